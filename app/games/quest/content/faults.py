"""What can be wrong with a pack that has the right shape."""

from collections import Counter
from collections.abc import Iterator
from typing import get_args

from app.games.common.faults import Path, taken_ids, unknown_ids
from app.kernel.game import Fault
from app.kernel.words import render, say

from ..offer import SMALLEST_PARTY
from ..rules.decks import RANDOM, random_enemies, random_locations
from ..rules.supply import SUPPLY
from ..text.names import COLOURS
from . import effects as fx
from .cards import Goal, Pack, QuestCard, Rank
from .excesses import excesses
from .vocabulary import ACTION_KINDS, OWN_MOMENTS, Check, Not
from .walking import parts_of

_IN_SUPPLY = (fx.ToPool, fx.Grant, fx.Treasure, fx.LoseGear, fx.Train, fx.GainCapacity, fx.ByHand)
_CARDS = ("heroes", "enemies", "locations", "exploration", "gear", "quests")
_COMPOUND = (fx.If, fx.May, fx.Choose, fx.Trial, fx.EachHero)


class _Stock:
    """What cards may name or draw from. Worked out once, since a large pack asks thousands of times."""

    def __init__(self, pack: Pack) -> None:
        tiers = {None, *(card.tier for card in pack.enemies.values()), *(card.tier for card in pack.locations.values())}
        self.nemeses = {id for id, card in pack.enemies.items() if card.rank == "nemesis"}
        self.spawnable = pack.enemies.keys() - self.nemeses
        self.poolable = {*pack.enemies, *pack.exploration, *pack.gear}
        self.places = {RANDOM, *pack.locations}
        self._locations = {tier: set(random_locations(pack, tier)) for tier in tiers}
        self._enemies = {
            (tier, rank): Counter(random_enemies(pack, tier, rank)) for tier in tiers for rank in get_args(Rank)
        }
        self._copies = {kind: copies.total() for kind, copies in self._enemies.items()}

    def locations_besides(self, named: set[str], tier: int | None) -> int:
        drawable = self._locations.get(tier, set())
        return len(drawable) - len(drawable & named)

    def enemies_besides(self, named: dict[str, int], tier: int | None, rank: Rank) -> int:
        drawable = self._enemies.get((tier, rank), Counter())
        return self._copies.get((tier, rank), 0) - sum(min(count, drawable[id]) for id, count in named.items())


def pack_faults(pack: Pack) -> Iterator[Fault]:
    stock = _Stock(pack)
    yield from taken_ids(pack, _CARDS, reserved=(RANDOM, SUPPLY))
    yield from excesses(pack)
    for id, hero in pack.heroes.items():
        if set(hero.actions) != set(ACTION_KINDS):
            yield Fault(("heroes", id, "actions"), say("A hero needs all four actions: attack, explore, rest and aid."))
    if pack.quests and len(pack.heroes) < SMALLEST_PARTY:
        yield Fault(("heroes",), say("A quest needs at least two heroes."))
    yield from _of_lines(pack, stock)
    for id, quest in pack.quests.items():
        yield from _of_quest(pack, stock, quest, ("quests", id))
        yield from _of_stages(pack, stock, quest, ("quests", id, "stages"))
    for id, campaign in pack.campaigns.items():
        yield from unknown_ids(campaign.quests, pack.quests, ("campaigns", id, "quests"))


def _of_lines(pack: Pack, stock: _Stock) -> Iterator[Fault]:
    for path, part in parts_of(pack):
        if isinstance(part, fx.BaseEffect):
            yield from _of_effect(pack, stock, part, path)
            if path[0] == "quests" and path[2] in ("reward", "penalty"):
                yield from _of_aftermath(part, path)
        elif isinstance(part, fx.Trigger) and _never_comes(part, path):
            yield Fault((*path, "at"), say("This moment never comes for a card of this kind."))
        elif isinstance(part, Goal) and not part.when and not part.by_hand:
            yield Fault(path, say("A goal needs a condition, or a text that the players judge by hand."))
    for id, card in pack.exploration.items():
        if card.passives:
            cause = say("An exploration card does not stay in play, so it can have no passives.")
            yield Fault(("exploration", id, "passives"), cause)


def _never_comes(trigger: fx.Trigger, path: Path) -> bool:
    on_an_action = path[0] == "heroes" and path[2] == "actions"
    return (
        path[0] == "exploration"
        or (trigger.at in OWN_MOMENTS and path[0] != "enemies")
        or (on_an_action and trigger.at in ("round_start", "location_phase", "arrive"))
    )


def _of_aftermath(effect: fx.BaseEffect, path: Path) -> Iterator[Fault]:
    if not isinstance(effect, _IN_SUPPLY + _COMPOUND):
        yield Fault(path, say("This effect cannot happen in the supply phase."))
    if isinstance(effect, fx.If) and not all(map(_outlasts_the_quest, effect.when)):
        yield Fault((*path, "when"), say("The supply phase only knows the nemesis's fate, the leader and the gear."))


def _outlasts_the_quest(check: Check) -> bool:
    about = check if isinstance(check, str) else check.fact if isinstance(check, Not) else check.of
    return about in ("nemesis_defeated", "leader", "gear")


def _of_effect(pack: Pack, stock: _Stock, effect: fx.BaseEffect, path: Path) -> Iterator[Fault]:
    match effect:
        case fx.Spawn(card=str(card)):
            yield from unknown_ids((card,), stock.spawnable, (*path, "card"))
        case fx.Grant():
            yield from unknown_ids(effect.cards, pack.gear, (*path, "cards"))
        case fx.ToPool():
            yield from unknown_ids(effect.cards, stock.poolable, (*path, "cards"))
        case fx.Choose() if len(effect.branches) < 2:
            yield Fault(path, say("A choice needs at least two branches."))
        case fx.Choose() if len({render(branch.label) for branch in effect.branches}) < len(effect.branches):
            yield Fault(path, say("The branches of a choice need different labels."))
        case fx.ByHand() if not render(effect.text).strip():
            yield Fault((*path, "text"), say("An effect by hand needs a text that tells the players what to do."))
        case fx.Deplete() if path[0] != "gear":
            yield Fault(path, say("Only gear can be depleted."))
        case fx.EnemyEffect(enemy="self") if path[0] != "enemies":
            yield Fault(path, say("This card is no enemy, so the effect must say which enemy it means."))


def _of_quest(pack: Pack, stock: _Stock, quest: QuestCard, path: Path) -> Iterator[Fault]:
    yield from unknown_ids(quest.nemeses, stock.nemeses, (*path, "nemeses"))
    yield from unknown_ids(quest.add_exploration, pack.exploration, (*path, "add_exploration"))
    yield from unknown_ids(quest.remove_exploration, pack.exploration, (*path, "remove_exploration"))
    for colour in dict.fromkeys(quest.peril.track):
        if colour != "plain" and colour not in quest.peril.effects:
            cause = say("The track has a space in {colour}, but no effects for it.", colour=COLOURS[colour])
            yield Fault((*path, "peril", "track"), cause)


def _of_stages(pack: Pack, stock: _Stock, quest: QuestCard, path: Path) -> Iterator[Fault]:
    named = {id for stage in quest.stages for id in stage.locations}
    nemeses = set(quest.nemeses)
    wanted: Counter[int | None] = Counter()
    for index, stage in enumerate(quest.stages):
        tier, here = stage.tier or quest.tier, (*path, index)
        yield from unknown_ids(tuple(stage.enemies), pack.enemies, (*here, "enemies"))
        yield from unknown_ids(stage.locations, stock.places, (*here, "locations"))
        if not nemeses.isdisjoint(stage.enemies):
            yield Fault((*here, "enemies"), say("The quest's own nemesis is summoned, and cannot be in its deck."))
        if not stage.locations:
            yield Fault((*here, "locations"), say("A stage needs at least one location."))
        wanted[tier] += stage.locations.count(RANDOM)
        if wanted[tier] > stock.locations_besides(named, tier):
            yield Fault((*here, "locations"), say("The pack has too few locations of this tier to draw from."))
        counts: dict[Rank, int] = {"standard": stage.standard, "elite": stage.elite}
        for rank, count in counts.items():
            if count > stock.enemies_besides(stage.enemies, tier, rank):
                yield Fault((*here, rank), say("The pack has too few enemies of this tier and rank to draw from."))
