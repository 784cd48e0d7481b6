"""What can be wrong with a pack that has the right shape."""

from collections.abc import Iterator

from app.games.common.faults import Path, same_names, taken_ids, unknown_ids
from app.games.field.arranging import piece_fault
from app.games.field.things import Field
from app.kernel.game import Fault
from app.kernel.words import say

from ..board import CLIMBING_SIZE, SPEEDS, pieces_of, shape_of
from ..state import TABLE
from .cards import Battlefield, Character, Crisis
from .lists import RosterRules
from .pack import NO_ONE_SHOT, Pack
from .rule_faults import all_power_faults, body_faults, mission_faults, power_faults

FEWEST_PIECES = 12
_CARDS = ("characters", "forms", "grunts", "shards", "tactics", "crises", "one_shots")


def pack_faults(pack: Pack) -> Iterator[Fault]:
    if broken := list(_of_references(pack)):
        yield from broken  # The other checks follow these references.
        return
    ranges, moves = list(pack.measures.ranges), [pack.measures.moves[speed] for speed in SPEEDS]
    if ranges != sorted(ranges) or moves != sorted(moves):
        yield Fault(("measures",), say("Ranges and moves go from the shortest to the longest."))
    yield from _of_names(pack)
    yield from _of_cards(pack)
    for id, battlefield in pack.battlefields.items():
        yield from _of_battlefield(pack, battlefield, ("battlefields", id, "pieces"))
    yield from _of_rosters(pack)


def _of_cards(pack: Pack) -> Iterator[Fault]:
    for section, bodies in (("characters", pack.characters), ("forms", pack.forms), ("grunts", pack.grunts)):
        for id, body in bodies.items():
            yield from body_faults(body, (section, id))
    for id, one in pack.characters.items():
        yield from _of_character(one, ("characters", id))
    for id, shard in pack.shards.items():
        yield from all_power_faults(shard.powers, ("shards", id, "powers"))
    for id, tactic in pack.tactics.items():
        if tactic.use == "innate":
            yield Fault(("tactics", id, "use"), say("A tactic card is played, so it cannot be innate."))
        yield from power_faults(tactic, ("tactics", id), played_once=True)
    for id, crisis in pack.crises.items():
        yield from _of_crisis(crisis, ("crises", id))
    for id, one_shot in pack.one_shots.items():
        yield from mission_faults(one_shot.rules, ("one_shots", id, "rules"), has_tokens=False)


def _of_references(pack: Pack) -> Iterator[Fault]:
    yield from taken_ids(pack, _CARDS, reserved=[NO_ONE_SHOT])
    for id, one in pack.characters.items():
        path = ("characters", id)
        yield from unknown_ids(one.affiliations, pack.affiliations, (*path, "affiliations"))
        yield from unknown_ids(one.shards, pack.shards, (*path, "shards"))
        yield from unknown_ids([one.grunt], pack.grunts, (*path, "grunt"))
        yield from unknown_ids([one.form], pack.forms, (*path, "form"))
    for id, tactic in pack.tactics.items():
        yield from unknown_ids([tactic.affiliation], pack.affiliations, ("tactics", id, "affiliation"))
    for id, field in pack.battlefields.items():
        for at, piece in enumerate(field.pieces):
            yield from unknown_ids([piece.terrain], pack.terrain, ("battlefields", id, "pieces", at, "terrain"))
    for id, roster in pack.rosters.items():
        yield from unknown_ids(roster.characters, pack.characters, ("rosters", id, "characters"))
        yield from unknown_ids(roster.tactics, pack.tactics, ("rosters", id, "tactics"))
        yield from unknown_ids(roster.crises, pack.crises, ("rosters", id, "crises"))
        for shard, bearer in roster.shards.items():
            if (shard, bearer) not in pack.borne.values():
                cause = say("“{bearer}” cannot bear “{shard}”.", bearer=bearer, shard=shard)
                yield Fault(("rosters", id, "shards", shard), cause)


def _of_names(pack: Pack) -> Iterator[Fault]:
    """Players tell options apart by their labels. Only characters may share a name (X9)."""
    for sections in (("characters", "forms", "grunts"), ("tactics",), ("crises",), ("affiliations",), ("rosters",)):
        named = (((one, id, "name"), card.name) for one in sections for id, card in getattr(pack, one).items())
        yield from (fault for fault in same_names(named) if fault.path[0] != "characters")
    owners: dict[str, str] = {}
    for id, one in pack.characters.items():
        if one.form and owners.setdefault(one.form, id) != id:
            yield Fault(("characters", id, "form"), say("A form belongs to one character only."))


def _of_character(one: Character, path: Path) -> Iterator[Fault]:
    if one.leadership:
        if one.leadership.affiliation not in one.affiliations:
            cause = say("A character can lead only an affiliation to which it belongs.")
            yield Fault((*path, "leadership", "affiliation"), cause)
        yield from power_faults(one.leadership, (*path, "leadership"))


def _of_crisis(crisis: Crisis, path: Path) -> Iterator[Fault]:
    carried = crisis.token in ("civilian", "asset")
    if not carried == (crisis.scoring == "held") == (crisis.type == "extraction"):
        cause = say("Civilians and assets belong to extraction crises and are held. No other tokens are.")
        yield Fault((*path, "scoring"), cause)
    yield from mission_faults(crisis.rules, (*path, "rules"), has_tokens=True)


def _of_battlefield(pack: Pack, battlefield: Battlefield, path: Path) -> Iterator[Fault]:
    shapes = tuple(shape_of(pack, piece) for piece in pieces_of(battlefield))
    sizes = [shape.size for shape in shapes if shape.size <= CLIMBING_SIZE]
    if len(sizes) < FEWEST_PIECES or sum(2 <= size <= 4 for size in sizes) * 2 <= len(sizes):
        cause = say("A battlefield has at least {count} pieces of size 1 to 5, mostly 2 to 4.", count=FEWEST_PIECES)
        yield Fault(path, cause)
    for at, shape in enumerate(shapes):
        if reason := piece_fault(Field(TABLE, TABLE, shapes[:at]), shape):
            yield Fault((*path, at), reason)


def _of_rosters(pack: Pack) -> Iterator[Fault]:
    if not pack.battlefields or not pack.rosters:
        yield Fault((), say("A pack needs a battlefield and a ready roster."))
    rules = RosterRules(pack)
    for id, roster in pack.rosters.items():
        for flaw in rules.judge(roster.listed(), "", {}).flaws:
            yield Fault(("rosters", id), flaw.reason)
