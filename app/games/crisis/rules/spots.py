"""Questions that are answered with a point, and the spots that they list for those who play without a pointer."""

from collections.abc import Iterable, Iterator
from functools import partial

from app.games.field import measuring, spots
from app.games.field.plane import distance
from app.games.field.pointing import FREE, Placing, Pointing, distinct
from app.games.field.reach import Reach
from app.games.field.things import Base
from app.kernel.decisions import Option, Point
from app.kernel.words import Words, say

from ..board import Board
from ..state import Figure
from ..steps import Question
from ..text.names import figure_subject, token_subject

STAY = "stay"
TOKENS_LISTED, ENEMIES_LISTED = 4, 3


class PointQuestion(Pointing[Board], Question, frozen=True):
    pass


class SpotQuestion(Placing[Board], PointQuestion, frozen=True):
    pass


def pointer_aim(default: Point) -> Option:
    return Option(FREE, say("Point in a direction"), points=(default,))


def destinations(board: Board, figure: Figure, reach: Reach) -> list[Option]:
    """To the nearest objectives, to the nearest enemies, into cover and away."""
    here = reach.room.base.at
    enemies = sorted(board.standing(1 - figure.seat), key=lambda one: distance(here, board.base(one).at))
    listed = [*_to_tokens(board, figure, reach), *_to_enemies(board, figure, reach, enemies[:ENEMIES_LISTED])]
    if enemies:
        listed += _to_safety(board, figure, reach, enemies[0])
    return distinct(listed)


def _to_tokens(board: Board, figure: Figure, reach: Reach) -> Iterator[Option]:
    here, close = reach.room.base.at, board.pack.reach(1)
    lying = [(token.at, token) for token in board.table.tokens if token.at and not board.contests(figure, token)]
    for at, token in sorted(lying, key=lambda pair: distance(here, pair[0]))[:TOKENS_LISTED]:
        if spot := spots.into_range(reach, Base(at), close):
            label = say("To {token}", token=board.token_name(token))
        elif spot := spots.toward(reach, at):
            label = say("Toward {goal}", goal=board.token_name(token))
        else:
            continue
        yield Option(f"token:{token.id}", label, subject=token_subject(token.id), points=(spot,))


def _to_enemies(board: Board, figure: Figure, reach: Reach, enemies: Iterable[Figure]) -> Iterator[Option]:
    ranges = sorted({weapon.attack.range for weapon in board.profile(figure).weapons})
    for enemy in enemies:
        if found := _approach(board, reach, enemy, ranges):
            yield Option(f"enemy:{enemy.id}", found[0], subject=figure_subject(enemy.id), points=(found[1],))


def _approach(board: Board, reach: Reach, enemy: Figure, ranges: Iterable[int]) -> tuple[Words, Point] | None:
    """Into the shortest range that it can get to, from where the most attacks are possible."""
    here, target = reach.room.base, board.base(enemy)
    for range in ranges:
        far = board.pack.reach(range)
        if measuring.within(here, target, far) and board.attackable(here, enemy):
            return None
        if spot := spots.into_range(reach, target, far, partial(board.attackable, target=enemy)):
            return say("Into range {range} of {enemy}", range=range, enemy=board.name(enemy)), spot
    spot = spots.toward(reach, target.at)
    return spot and (say("Toward {goal}", goal=board.name(enemy)), spot)


def _to_safety(board: Board, figure: Figure, reach: Reach, enemy: Figure) -> Iterator[Option]:
    threat, size = board.base(enemy), board.profile(figure).size
    if not measuring.within(reach.room.base, threat, board.pack.reach(5) + board.pack.stride("long")):
        return
    shelters = (piece for piece in reach.room.field.pieces if piece.size >= size)
    if spot := spots.into_cover(reach, shelters, threat, partial(board.in_cover, threat, size=size)):
        yield Option("cover", say("Into cover from {enemy}", enemy=board.name(enemy)), points=(spot,))
    if spot := spots.away(reach, threat.at):
        yield Option("away", say("Away from {enemy}", enemy=board.name(enemy)), points=(spot,))
