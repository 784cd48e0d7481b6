"""What can be wrong with a pack that has the right shape."""

from collections.abc import Iterator

from app.games.common.faults import Path, same_names
from app.kernel.game import Fault
from app.kernel.words import Text, join, say

from ..rules.drafting import DEALT
from ..steps import PLAIN_OPTIONS
from ..text.names import RESERVE
from .cards import AGES, CENTRE, SEATS, SLOTS, Map, Pack, StrengthCard, UpgradeCard
from .vocabulary import Effect, Moment, Power

MOST_IN_A_DECK = 200
_RESERVED = {*SLOTS, *PLAIN_OPTIONS, CENTRE, RESERVE}

_IN_BATTLE: set[Moment] = {"reveal", "won", "lost"}
_SOMEWHERE: set[Moment] = {*_IN_BATTLE, "invade", "reward", "doom"}
_MOMENTS: dict[str, set[Moment]] = {
    "battle": _IN_BATTLE,
    "clan": {*_IN_BATTLE, "action_phase", "reward", "quest", "doom", "return"},
}
"""For the upgrade of a figure: `_SOMEWHERE`."""
_ONLY_AT: dict[str, set[Moment]] = {
    "steal": {"lost"},
    "rage": {*_IN_BATTLE, "action_phase", "invade", "reward"},
    "drain": {*_IN_BATTLE, "invade"},
    "slay": {"reveal", "lost", "invade"},
    "muster": {*_IN_BATTLE, "invade", "reward"},
    # Not at "reveal": a battle is decided in the move that shows its cards.
    "raise": {"won", "lost", "action_phase", "invade", "reward", "quest", "doom", "return"},
}
_POWERS: dict[str, set[Power]] = {
    "battle": {"wins_ties", "silences"},
    "clan": {"wins_ties", "cheaper_upgrades"},
    "ship": {"wins_ties", "invades_free"},
}
_POWERS_ON_FOOT: set[Power] = {"wins_ties", "invades_free", "enters_centre", "roams"}


def pack_faults(pack: Pack) -> Iterator[Fault]:
    if len(pack.clans) < SEATS[-1]:
        yield Fault(("clans",), say("A pack needs at least {count} clans.", count=SEATS[-1]))
    yield from _of_ids(pack)
    yield from _of_map(pack.map)
    yield from _of_decks(pack)
    for id, quest in pack.quests.items():
        if (quest.goal == "region") != (quest.region is not None):
            yield Fault(("quests", id, "goal"), say("A quest names a region if its goal is “region”, and only then."))
        elif quest.region is not None:
            yield from _of_region(pack.map, quest.region, ("quests", id, "region"))
    for id, card in pack.battles.items():
        yield from _of_strength_card(card, ("battles", id))
    for id, upgrade in pack.upgrades.items():
        yield from _of_strength_card(upgrade, ("upgrades", id))
        if upgrade.slot == "monster" and len(upgrade.copies) > 1:
            yield Fault(("upgrades", id, "copies"), say("There is only one of each monster."))


def _of_ids(pack: Pack) -> Iterator[Fault]:
    """Options are told apart by their ids, and by players by their names."""
    sections = (("battles", pack.battles), ("quests", pack.quests), ("upgrades", pack.upgrades))
    yield from _of_twins([((section, id), id, pack.name(id)) for section, cards in sections for id in cards])
    ring = [(("map", "ring", at), one.id, one.name) for at, one in enumerate(pack.map.ring)]
    fjords = [(("map", "fjords", at), one.id, one.name) for at, one in enumerate(pack.map.fjords)]
    yield from _of_twins([*ring, *fjords])


def _of_twins(things: list[tuple[Path, str, Text]]) -> Iterator[Fault]:
    ids, names = set(_RESERVED), []
    for path, id, name in things:
        if id in ids:
            yield Fault(path, say("The id “{id}” is taken. Choose another.", id=id))
        else:
            names.append(((*path, "name"), name))
        ids.add(id)
    yield from same_names(names)


def _of_map(map: Map) -> Iterator[Fault]:
    for at, province in enumerate(map.ring):
        yield from _of_region(map, province.region, ("map", "ring", at, "region"))
    supported: set[str] = set()
    for at, fjord in enumerate(map.fjords):
        path, (one, other) = ("map", "fjords", at, "between"), fjord.between
        if one not in map.outer or other not in map.outer or other not in map.neighbours[one]:
            yield Fault(path, say("A fjord lies between two provinces that are neighbours on the ring."))
        elif supported & {one, other}:
            yield Fault(path, say("A province has at most one fjord."))
        supported |= {one, other}


def _of_region(map: Map, region: str, path: Path) -> Iterator[Fault]:
    if region not in map.regions:
        yield Fault(path, say("There is no region “{id}”. There are: {known}.", id=region, known=join(map.regions)))


def _of_decks(pack: Pack) -> Iterator[Fault]:
    for age in AGES:
        for seats in SEATS:
            count, least = len(pack.deck(age, seats)), DEALT * seats
            if not least <= count <= MOST_IN_A_DECK:
                cause = say(
                    "With {seats} players the deck of age {age} has {count} cards. It needs {least} to {most}.",
                    seats=seats,
                    age=age,
                    count=count,
                    least=least,
                    most=MOST_IN_A_DECK,
                )
                yield Fault((), cause)
                break


def _of_strength_card(card: StrengthCard, path: Path) -> Iterator[Fault]:
    holder = card.slot if isinstance(card, UpgradeCard) else "battle"
    for at, power in enumerate(card.powers):
        if power not in _POWERS.get(holder, _POWERS_ON_FOOT):
            yield Fault((*path, "powers", at), say("A card of this kind cannot have this power."))
    for at, effect in enumerate(card.effects):
        yield from _of_effect(effect, holder, (*path, "effects", at))


def _of_effect(effect: Effect, holder: str, path: Path) -> Iterator[Fault]:
    in_a_province = effect.at in _SOMEWHERE and (holder, effect.at) != ("ship", "invade")
    if effect.at not in _MOMENTS.get(holder, _SOMEWHERE):
        yield Fault((*path, "at"), say("This moment never comes for a card of this kind."))
    elif effect.at not in _ONLY_AT.get(effect.do, {effect.at}):
        moments = join(sorted(_ONLY_AT[effect.do]), "or")
        yield Fault((*path, "do"), say("This can be done only at {moments}.", moments=moments))
    elif not in_a_province and (effect.per in ("own", "rivals") or effect.do in ("drain", "slay", "muster")):
        yield Fault(path, say("This needs a province, and at this moment there is none."))
