"""The spots that a move lists: enough to play well without a pointer, and few enough to read."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from app.games.field import spots
from app.games.field.measuring import within
from app.games.field.plane import COMPASS, distance, heading, step, turned
from app.games.field.pointing import distinct
from app.games.field.room import Room
from app.games.field.things import Base
from app.games.field.walking import Walk
from app.kernel.decisions import Option, Point
from app.kernel.words import Words, say

from ..board import STRIDE, Board
from ..content.vocabulary import CM
from ..state import Figure
from .actions import range_of, tasks_left
from .ground import Ground, token_of

OBJECTIVES_LISTED, ENEMIES_LISTED = 4, 2
THREAT = 45 * CM
"""From further away, no spot is listed for getting out of an enemy's way."""


class Wish(NamedTuple):
    how: Literal["reach", "shot", "cover", "away"]
    target: Base
    far: int = 0


class Spot(NamedTuple):
    at: Point
    arrived: bool


def destinations(board: Board, figure: Figure) -> list[Option]:
    wishes = dict(_wishes(board, figure))
    found = zip(wishes.items(), spots_for(board, figure, wishes), strict=True)
    return distinct(_option(wish, name, spot) for (wish, name), spot in found if spot)


def _option(wish: Wish, name: Words, spot: Spot) -> Option:
    subject = wish.target.id if wish.how == "reach" else None
    return Option(f"{wish.how}:{wish.target.id}", _label(wish, name, spot), subject=subject, points=(spot.at,))


def _label(wish: Wish, name: Words, spot: Spot) -> Words:
    match wish.how:
        case "reach":
            return say("Right up to {goal}", goal=name) if spot.arrived else say("Toward {goal}", goal=name)
        case "shot":
            return say("To a clear shot at {enemy}", enemy=name)
        case "cover":
            return say("Into cover from {enemy}", enemy=name)
        case "away":
            return say("Away from {enemy}", enemy=name)


def _wishes(board: Board, figure: Figure) -> Iterator[tuple[Wish, Words]]:
    here = board.base(figure)
    objectives = [pair for pair in _objectives(board, figure) if not within(here, pair[0].target, pair[0].far)]
    yield from sorted(objectives, key=lambda pair: distance(here.at, pair[0].target.at))[:OBJECTIVES_LISTED]
    enemies = sorted(board.enemies(figure), key=lambda enemy: distance(here.at, board.base(enemy).at))
    carriers = [enemy for enemy in enemies[ENEMIES_LISTED:] if board.load(enemy)]
    for enemy in (*enemies[:ENEMIES_LISTED], *carriers[:1]):
        yield Wish("reach", board.base(enemy)), board.name(enemy)
    for enemy in [enemy for enemy in enemies if enemy.status == "able"][:1]:
        threat, name = board.base(enemy), board.name(enemy)
        if far := range_of(board, figure):
            yield Wish("shot", threat, far), name
        if within(here, threat, THREAT):
            yield from ((Wish("cover", threat), name), (Wish("away", threat), name))


def _objectives(board: Board, figure: Figure) -> Iterator[tuple[Wish, Words]]:
    """They depend on nothing secret: an attacker is offered the way to every possible target, and can feint."""
    table, here, load = board.table, board.base(figure), board.load(figure)
    places = board.places("marker") + ([] if load else board.unsearched)
    if tasks_left(board):
        places += [place for place in board.places("target") if table.target in (None, place.id)]
    if board.may_leave(figure):
        places += sorted(board.places("exit"), key=lambda exit: distance(here.at, exit.at))[: 2 if load else 1]
    for place in places:
        far = table.terms.marker_reach * CM if place.kind == "marker" else 0
        yield Wish("reach", token_of(place), far), board.place_name(place)
    for thing in table.things:
        if thing.at and (thing.kind != "civilian" or within(here, board.token(thing), STRIDE)):
            yield Wish("reach", board.token(thing)), board.thing_name(thing)
    for ally in board.members(board.team(figure)) if load else ():
        if ally.status == "able" and not board.load(ally) and within(here, board.base(ally), board.stride(figure)):
            yield Wish("reach", board.base(ally)), board.name(ally)


def spots_for(board: Board, figure: Figure, wishes: Iterable[Wish]) -> Sequence[Spot | None]:
    return _spots(board.ground, board.base(figure), board.bases, board.stride(figure), tuple(wishes))


# A question is asked again whenever its table is loaded.
@lru_cache(maxsize=512)
def _spots(
    ground: Ground, base: Base, bases: tuple[Base, ...], stride: int, wishes: tuple[Wish, ...]
) -> Sequence[Spot | None]:
    walk = Walk(Room(ground.field, base, bases), stride)
    return [_spot(ground, walk, wish) for wish in wishes]


def _spot(ground: Ground, walk: Walk, wish: Wish) -> Spot | None:
    base, target = walk.room.base, wish.target
    match wish.how:
        case "reach":
            if within(base, target, wish.far):
                return None
            if at := spots.into_range(walk, target, wish.far):
                return Spot(at, arrived=True)
            at = spots.toward(walk, target.at)
        case "shot":
            if within(base, target, wish.far) and ground.sees(base, target):
                return None
            at = _clear_shot(ground, walk, wish) if within(base, target, wish.far + walk.span) else None
        case "cover":
            at = spots.into_cover(walk, ground.field.pieces, target, partial(ground.covers, target))
        case "away":
            at = spots.away(walk, target.at)
    return at and Spot(at, arrived=False)


def _clear_shot(ground: Ground, walk: Walk, wish: Wish) -> Point | None:
    """Straight ahead if that will do, or else by a step to the side."""
    start = walk.room.base.at
    ahead = heading(start, wish.target.at)
    points = (step(start, turned(ahead, COMPASS[turn]), walk.span) for turn in (0, 6, -6, 12, -12))
    return spots.first_allowed(
        walk, points, lambda moved: within(moved, wish.target, wish.far) and ground.sees(moved, wish.target)
    )
