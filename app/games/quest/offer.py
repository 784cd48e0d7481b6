"""What a lobby can choose: the quest, the heroes and the table's options."""

import msgspec

from app.kernel.setups import Offer, Role, Scenario, Setting
from app.kernel.words import say

from .cards import Pack
from .state import Rules
from .supply import SUPPLY

SMALLEST_PARTY, LARGEST_PARTY = 2, 4

_SWITCH = {"off": say("Off"), "on": say("On")}

SETTINGS = (
    Setting(
        "difficulty",
        say("Difficulty"),
        {"easy": say("Easy"), "normal": say("Normal"), "hard": say("Hard")},
        "normal",
    ),
    Setting(
        "auto_enemies",
        say("Enemies act by themselves"),
        _SWITCH,
        "on",
        say("Nobody is asked which enemy goes first where the order makes no difference."),
    ),
    Setting(
        "slain_strike",
        say("Slain enemies strike"),
        _SWITCH,
        "off",
        say("A house rule: an enemy that your attack defeats can still hit you in that action."),
    ),
)


def offer_of(pack: Pack) -> Offer:
    quests = sorted(pack.quests.items(), key=lambda item: not item[1].tutorial)
    most = min(LARGEST_PARTY, len(pack.heroes))
    scenarios = [Scenario(id, card.name, card.flavour, SMALLEST_PARTY, most, card.icon) for id, card in quests]
    summary = say("Train, find gear and trade before the next quest.")
    supply = Scenario(SUPPLY, say("Supply phase"), summary, 1, len(pack.heroes), icon="anvil", listed=False)
    roles = [Role(id, card.name, card.title, card.icon) for id, card in pack.heroes.items()]
    return Offer([*scenarios, supply], roles, SETTINGS)


def rules_from(options: dict[str, str]) -> Rules:
    return msgspec.convert({id: {"on": True, "off": False}.get(value, value) for id, value in options.items()}, Rules)
