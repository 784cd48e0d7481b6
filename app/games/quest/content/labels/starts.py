"""What new cards begin with: enough to be played as soon as they have a name."""

from collections.abc import Mapping

from app.games.common.labels import Kind
from app.kernel.words import say

from ...rules.decks import RANDOM, random_enemies, random_locations
from ..cards import Pack
from ..vocabulary import ACTION_KINDS

Start = Mapping[str, object]


def _card(*, icon: str, **fields: object) -> Start:
    return {"icon": icon, **fields}


_ACTIONS: Mapping[str, tuple[Start, Start]] = {
    "attack": (_card(name=say("Swift Blow"), icon="gladius"), _card(name=say("Mighty Blow"), icon="sword-spin")),
    "explore": (_card(name=say("Look Around"), icon="footprint"), _card(name=say("Scout Ahead"), icon="spyglass")),
    "rest": (_card(name=say("Short Breather"), icon="bandage-roll"), _card(name=say("Good Nap"), icon="campfire")),
    "aid": (_card(name=say("Lend a Hand"), icon="pointing"), _card(name=say("Stand Together"), icon="three-friends")),
}


def _hero(pack: Pack) -> Start:
    actions = {
        kind: {"basic": {**_ACTIONS[kind][0], "dice": 2}, "advanced": {**_ACTIONS[kind][1], "dice": 3}}
        for kind in ACTION_KINDS
    }
    return _card(icon="swordman", health=[22, 15, 11], ready="rest", actions=actions)


def _enemy(pack: Pack) -> Start:
    return _card(icon="goblin", tier=1, health=3, attack=1, bar=["advance", "inflict"])


def _location(pack: Pack) -> Start:
    return _card(icon="cave-entrance", tier=1, explore=8, face_up=2, face_down=2)


def _exploration(pack: Pack) -> Start:
    return _card(icon="locked-chest", effects=[{"do": "gain_progress"}])


def _gear(pack: Pack) -> Start:
    return _card(icon="gladius", kind="weapon")


def _quest(pack: Pack) -> Start:
    """A crawl through as much of the first tier as the pack has."""
    stage = {
        "locations": [RANDOM] * max(1, min(3, len(random_locations(pack, 1)))),
        "standard": min(12, len(random_enemies(pack, 1, "standard"))),
        "elite": min(3, len(random_enemies(pack, 1, "elite"))),
    }
    peril = {
        "track": ["plain", "plain", "amber", "plain", "plain", "amber", "plain", "plain", "red"],
        "effects": {"amber": [{"do": "spawn"}], "red": [{"do": "wound", "hero": "each", "amount": 2}]},
    }
    victory = {"when": ["last_location", "explored"]}
    return _card(icon="treasure-map", tier=1, stages=[stage], peril=peril, victory=victory)


KINDS = {
    "heroes": Kind(say("New hero"), icon="swordman", start=_hero),
    "enemies": Kind(say("New enemy"), icon="goblin-head", start=_enemy),
    "locations": Kind(say("New location"), icon="cave-entrance", start=_location),
    "exploration": Kind(say("New exploration card"), icon="locked-chest", start=_exploration),
    "gear": Kind(say("New gear"), icon="gladius", start=_gear),
    "quests": Kind(say("New quest"), icon="treasure-map", start=_quest),
    "campaigns": Kind(say("New campaign"), icon="open-book", start=lambda pack: {}),
}
