"""What can be wrong with a pack that has the right shape."""

from collections import Counter
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from typing import TypeAlias

import msgspec

from app.kernel.game import Fault
from app.kernel.words import say

from . import effects as fx
from .cards import Pack, QuestCard, Rank
from .decks import RANDOM, random_enemies, random_locations
from .supply import SUPPLY
from .vocabulary import ACTION_KINDS

Path: TypeAlias = tuple[str | int, ...]

_IN_SUPPLY = (fx.ToPool, fx.Grant, fx.Treasure, fx.LoseGear, fx.Train, fx.GainCapacity)
_COMPOUND = (fx.If, fx.May, fx.Choose, fx.Trial, fx.EachHero)


def effects_within(value: object, path: Path = ()) -> Iterator[tuple[Path, fx.BaseEffect]]:
    """Every effect anywhere in a part of a pack, however deep, with the way to it."""
    if isinstance(value, fx.BaseEffect):
        yield path, value
    parts: Mapping[str, object] | Mapping[int, object] = {}
    if isinstance(value, msgspec.Struct):
        parts = msgspec.structs.asdict(value)
    elif isinstance(value, dict):
        parts = value
    elif isinstance(value, tuple):
        parts = dict(enumerate(value))
    for key, part in parts.items():
        yield from effects_within(part, (*path, key))


def pack_faults(pack: Pack) -> Iterator[Fault]:
    yield from _of_ids(pack)
    if set(pack.dice.white) == {"critical"}:
        yield Fault(("dice", "white"), say("A die with nothing but criticals is rolled for ever."))
    for id, hero in pack.heroes.items():
        if set(hero.actions) != set(ACTION_KINDS):
            yield Fault(("heroes", id, "actions"), say("A hero needs all four actions: attack, explore, rest and aid."))
    for path, effect in effects_within(pack):
        yield from _of_effect(pack, effect, path)
    for id, quest in pack.quests.items():
        yield from _of_quest(pack, quest, ("quests", id))
        yield from _of_stages(pack, quest, ("quests", id, "stages"))
    for id, campaign in pack.campaigns.items():
        yield from _unknown(campaign.quests, pack.quests, ("campaigns", id, "quests"))


def _of_ids(pack: Pack) -> Iterator[Fault]:
    seen = {RANDOM, SUPPLY}
    for kind in ("heroes", "enemies", "locations", "exploration", "gear", "quests"):
        for id in getattr(pack, kind):
            if id in seen:
                yield Fault((kind, id), say("The id “{id}” is already taken.", id=id))
            seen.add(id)


def _unknown(ids: tuple[str, ...], known: Mapping[str, object], path: Path) -> Iterator[Fault]:
    for id in ids:
        if id not in known:
            cause = say("The pack has no card “{id}” of that kind.", id=id)
            for close in get_close_matches(id, known, 1):
                cause = say("{cause} Did you mean “{close}”?", cause=cause, close=close)
            yield Fault(path, cause)


def _of_effect(pack: Pack, effect: fx.BaseEffect, path: Path) -> Iterator[Fault]:
    match effect:
        case fx.Spawn(card=str(card)):
            yield from _unknown(
                (card,), {id: one for id, one in pack.enemies.items() if one.rank != "nemesis"}, (*path, "card")
            )
        case fx.Grant():
            yield from _unknown(effect.cards, pack.gear, (*path, "cards"))
        case fx.ToPool():
            yield from _unknown(effect.cards, {**pack.enemies, **pack.exploration, **pack.gear}, (*path, "cards"))
        case fx.Choose() if len(effect.branches) < 2:
            yield Fault(path, say("A choice needs at least two branches."))
        case fx.Deplete() if path[0] != "gear":
            yield Fault(path, say("Only gear can be depleted."))
        case fx.EnemyEffect(enemy="self") if path[0] != "enemies":
            yield Fault(path, say("This card is no enemy, so the effect must say which enemy it means."))
    if path[0] == "quests" and path[2] in ("reward", "penalty") and not isinstance(effect, _IN_SUPPLY + _COMPOUND):
        yield Fault(path, say("This effect cannot happen in the supply phase."))


def _of_quest(pack: Pack, quest: QuestCard, path: Path) -> Iterator[Fault]:
    nemeses = {id: card for id, card in pack.enemies.items() if card.rank == "nemesis"}
    yield from _unknown(quest.nemeses, nemeses, (*path, "nemeses"))
    yield from _unknown(quest.add_exploration, pack.exploration, (*path, "add_exploration"))
    yield from _unknown(quest.remove_exploration, pack.exploration, (*path, "remove_exploration"))
    for colour in dict.fromkeys(quest.peril.track):
        if colour != "plain" and colour not in quest.peril.effects:
            cause = say("The track has a space in {colour}, but no effects for it.", colour=colour)
            yield Fault((*path, "peril", "track"), cause)


def _of_stages(pack: Pack, quest: QuestCard, path: Path) -> Iterator[Fault]:
    named = {id for stage in quest.stages for id in stage.locations}
    wanted: Counter[int | None] = Counter()
    for index, stage in enumerate(quest.stages):
        tier, here = stage.tier or quest.tier, (*path, index)
        yield from _unknown(tuple(stage.enemies), pack.enemies, (*here, "enemies"))
        yield from _unknown(stage.locations, {RANDOM: None, **pack.locations}, (*here, "locations"))
        if not stage.locations:
            yield Fault((*here, "locations"), say("A stage needs at least one location."))
        wanted[tier] += stage.locations.count(RANDOM)
        if wanted[tier] > len(set(random_locations(pack, tier)) - named):
            yield Fault((*here, "locations"), say("The pack has too few locations of this tier to draw from."))
        counts: dict[Rank, int] = {"standard": stage.standard, "elite": stage.elite}
        for rank, count in counts.items():
            if count > (Counter(random_enemies(pack, tier, rank)) - Counter(stage.enemies)).total():
                yield Fault((*here, rank), say("The pack has too few enemies of this tier and rank to draw from."))
