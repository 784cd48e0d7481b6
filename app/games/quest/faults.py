"""What can be wrong with a pack that has the right shape."""

from collections import Counter
from collections.abc import Iterator, Mapping
from difflib import get_close_matches

from app.kernel.game import Fault
from app.kernel.words import render, say

from . import effects as fx
from .cards import Pack, QuestCard, Rank
from .decks import RANDOM, random_enemies, random_locations
from .offer import SMALLEST_PARTY
from .supply import SUPPLY
from .vocabulary import ACTION_KINDS, OWN_MOMENTS, Check, Not
from .walking import Path, parts_of

_IN_SUPPLY = (fx.ToPool, fx.Grant, fx.Treasure, fx.LoseGear, fx.Train, fx.GainCapacity)
_COMPOUND = (fx.If, fx.May, fx.Choose, fx.Trial, fx.EachHero)


def pack_faults(pack: Pack) -> Iterator[Fault]:
    yield from _of_ids(pack)
    if set(pack.dice.white) == {"critical"}:
        yield Fault(("dice", "white"), say("A die with nothing but criticals is rolled for ever."))
    for id, hero in pack.heroes.items():
        if set(hero.actions) != set(ACTION_KINDS):
            yield Fault(("heroes", id, "actions"), say("A hero needs all four actions: attack, explore, rest and aid."))
    if pack.quests and len(pack.heroes) < SMALLEST_PARTY:
        yield Fault(("heroes",), say("A quest needs at least two heroes."))
    yield from _of_lines(pack)
    for id, quest in pack.quests.items():
        yield from _of_quest(pack, quest, ("quests", id))
        yield from _of_stages(pack, quest, ("quests", id, "stages"))
    for id, campaign in pack.campaigns.items():
        yield from _unknown(campaign.quests, pack.quests, ("campaigns", id, "quests"))


def _of_lines(pack: Pack) -> Iterator[Fault]:
    for path, part in parts_of(pack):
        if isinstance(part, fx.BaseEffect):
            yield from _of_effect(pack, part, path)
            if path[0] == "quests" and path[2] in ("reward", "penalty"):
                yield from _of_aftermath(part, path)
        elif isinstance(part, fx.Trigger) and _never_comes(part, path):
            yield Fault((*path, "at"), say("This moment never comes for a card of this kind."))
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
        case fx.Choose() if len({render(branch.label) for branch in effect.branches}) < len(effect.branches):
            yield Fault(path, say("The branches of a choice need different labels."))
        case fx.Deplete() if path[0] != "gear":
            yield Fault(path, say("Only gear can be depleted."))
        case fx.EnemyEffect(enemy="self") if path[0] != "enemies":
            yield Fault(path, say("This card is no enemy, so the effect must say which enemy it means."))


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
        if set(stage.enemies) & set(quest.nemeses):
            yield Fault((*here, "enemies"), say("The quest's own nemesis is summoned, and cannot be in its deck."))
        if not stage.locations:
            yield Fault((*here, "locations"), say("A stage needs at least one location."))
        wanted[tier] += stage.locations.count(RANDOM)
        if wanted[tier] > len(set(random_locations(pack, tier)) - named):
            yield Fault((*here, "locations"), say("The pack has too few locations of this tier to draw from."))
        counts: dict[Rank, int] = {"standard": stage.standard, "elite": stage.elite}
        for rank, count in counts.items():
            if count > (Counter(random_enemies(pack, tier, rank)) - Counter(stage.enemies)).total():
                yield Fault((*here, rank), say("The pack has too few enemies of this tier and rank to draw from."))
