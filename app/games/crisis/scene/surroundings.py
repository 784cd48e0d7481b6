"""What a figure would have around it at some spot: objectives, ranges, sight and cover."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from app.games.field import measuring
from app.games.field.plane import distance, heading, rounded, step
from app.games.field.things import Base
from app.kernel.previews import Mark, Preview, caption, disc, line
from app.kernel.words import Number, Words, join, say, say_as

from ..board import Board
from ..content.cards import INCH
from ..state import Figure

_NORTH_WEST = heading((0, 0), (-2, -1))


class Sighting(NamedTuple):
    enemy: Figure
    range: int
    look: Literal["sight", "cover", "blocked"]


def surroundings(board: Board, figure: Figure, base: Base) -> Preview:
    ranges = sorted({weapon.attack.range for weapon in board.profile(figure).weapons})
    enemies = board.standing(1 - figure.seat)
    sightings = [one for enemy in enemies if (one := sighting(board, base, enemy)) and one.range <= ranges[-1]]
    close = board.pack.reach(1)
    tokens = [(one, one.at) for one in board.table.tokens if one.at and measuring.within(base, Base(one.at), close)]
    marks = [mark for range in ranges for mark in ring(board, base, range)]
    marks += (disc("goal", at, close) for _, at in tokens)
    marks += (mark for one in sightings for mark in line_to(board, base, one))
    notes: list[Words] = []
    if tokens:
        notes.append(say("Within reach of {tokens}.", tokens=join(board.token_name(one) for one, _ in tokens)))
    elif lying := [(distance(base.at, one.at), one.id) for one in board.table.tokens if one.at]:
        apart, id = min(lying)
        short, token = Number(max((apart - base.radius - close) / INCH, 0.1)), board.token_name(board.table.tokens[id])
        notes.append(say("{token} is {length}″ out of reach.", token=token, length=short))
    if board.table.round:
        notes += _told(board, sightings)
    size = board.profile(figure).size
    shooters = [one for one in enemies if _threatens(board, one, base) and board.in_cover(board.base(one), base, size)]
    if shooters:
        notes.append(say("In cover from {enemies}.", enemies=join(map(board.name, shooters))))
    return Preview(marks, notes)


def sighting(board: Board, base: Base, enemy: Figure) -> Sighting | None:
    """None beyond the longest range."""
    target = board.base(enemy)
    band = next((n for n in range(1, 6) if measuring.within(base, target, board.pack.reach(n))), None)
    if band is None:
        return None
    if not board.attackable(base, enemy):
        return Sighting(enemy, band, "blocked")
    return Sighting(enemy, band, "cover" if board.in_cover(base, target, board.profile(enemy).size) else "sight")


def ring(board: Board, base: Base, range: int) -> Iterator[Mark]:
    radius = base.radius + board.pack.reach(range)
    yield disc("range", base.at, radius)
    yield caption("range", rounded(step(base.at, _NORTH_WEST, radius)), say_as("range, short", "R{n}", n=range))


def line_to(board: Board, base: Base, it: Sighting) -> Iterator[Mark]:
    target, range = board.base(it.enemy), say_as("range, short", "R{n}", n=it.range)
    told: dict[str, Words] = {
        "sight": range,
        "cover": join((range, say_as("crisis", "in cover")), " · "),
        "blocked": say_as("crisis", "out of sight"),
    }
    yield line(it.look, (base.at, target.at))
    yield caption(it.look, target.at, told[it.look], above=target.radius)


def _told(board: Board, sightings: list[Sighting]) -> Iterator[Words]:
    seen = [one for one in sightings if one.look != "blocked"]
    for range in sorted({one.range for one in seen}):
        names = join(_in_words(board, one) for one in seen if one.range == range)
        yield say("In range {n}: {enemies}.", n=range, enemies=names)
    if unseen := [board.name(one.enemy) for one in sightings if one.look == "blocked"]:
        yield say("Out of sight: {enemies}.", enemies=join(unseen))
    if not sightings:
        yield say("No enemy is in range.")


def _in_words(board: Board, it: Sighting) -> Words:
    name = board.name(it.enemy)
    return say("{enemy} (in cover)", enemy=name) if it.look == "cover" else name


def _threatens(board: Board, enemy: Figure, base: Base) -> bool:
    longest = max(weapon.attack.range for weapon in board.profile(enemy).weapons)
    return measuring.within(board.base(enemy), base, board.pack.reach(longest))
