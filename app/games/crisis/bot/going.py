"""Where a figure should go, given the actions that it will have left."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from app.games.field import measuring, spots
from app.games.field.plane import distance
from app.games.field.reach import Reach
from app.games.field.things import Base
from app.kernel.decisions import Point
from app.kernel.words import Words, say

from ..state import Figure
from .fighting import best_blow
from .outlook import Outlook

GOALS_TRIED, ENEMIES_TRIED = 3, 2
SECOND_BLOW = 0.8
"""Another attack from the same spot is worth less: the target or the power may be gone."""


@dataclass(frozen=True, slots=True)
class Trip:
    worth: float
    to: Point
    reason: Words


def spot_worth(outlook: Outlook, figure: Figure, at: Point, actions: int) -> float:
    """Of being at a spot, and making the best of so many actions from there."""
    blow = best_blow(outlook, figure, at) if actions else None
    attack = max(blow.worth, 0) if blow else 0
    hunt, danger = _hunt(outlook, figure, at), outlook.danger(figure, at)
    staying = max(outlook.ground(figure, at), outlook.prospects(figure, at, 0)) + hunt - danger
    worth = staying + attack * (1 + SECOND_BLOW * (actions - 1))
    if actions:
        worth = max(worth, outlook.prospects(figure, at, actions) + hunt - danger)
    return worth + outlook.takings(figure, at)


def activation_worth(outlook: Outlook, figure: Figure, actions: int) -> float:
    """Of making the best of so many actions from where it stands."""
    worth = spot_worth(outlook, figure, outlook.board.base(figure).at, actions)
    trip = best_trip(outlook, figure, outlook.board.advance(figure), actions - 1) if actions else None
    return max(worth, trip.worth) if trip else worth


def _hunt(outlook: Outlook, figure: Figure, at: Point) -> float:
    """For being near enough to attack in the next round, above all those who hold tokens."""
    board, stride, best = outlook.board, outlook.stride(figure), 0.0
    for enemy in outlook.table.figures:
        if enemy.seat != figure.seat and enemy.at:
            strides = max(distance(at, enemy.at) / stride - 0.7, 0)
            best = max(best, (0.5 + 0.5 * len(board.held(enemy))) / (1 + strides))
    if outlook.deadlocked:
        return 2 * best
    return outlook.later * best * (0.3 if board.held(figure) else 1)


def best_trip(outlook: Outlook, figure: Figure, reach: Reach, actions: int) -> Trip | None:
    tried = {}
    for to, reason in _destinations(outlook, figure, reach):
        if to is not None and to not in tried:
            tried[to] = Trip(spot_worth(outlook, figure, to, actions), to, reason)
    return max(tried.values(), key=lambda trip: trip.worth, default=None)


def _destinations(outlook: Outlook, figure: Figure, reach: Reach) -> Iterator[tuple[Point | None, Words]]:
    board, here, stride = outlook.board, reach.room.base.at, outlook.stride(figure)
    goals = [goal for goal in outlook.goals(figure) if goal.staying + goal.taking > 0.1]
    goals.sort(key=lambda goal: -(goal.staying + goal.taking) / (1 + distance(here, goal.at) / stride))
    for goal in goals[:GOALS_TRIED]:
        reason = say("{token} is the objective that promises the most.", token=board.token_name(goal.token))
        yield spots.toward(reach, goal.at), reason
        yield spots.into_range(reach, Base(goal.at), outlook.pack.reach(1)), reason
    enemies = sorted(board.standing(1 - figure.seat), key=lambda one: distance(here, board.base(one).at))
    holders = [one for one in enemies[ENEMIES_TRIED:] if board.held(one)]
    for enemy in (*enemies[:ENEMIES_TRIED], *holders[:1]):
        reason = say("From there {enemy} can be attacked soonest.", enemy=board.name(enemy))
        yield from ((spot, reason) for spot in _approaches(outlook, figure, reach, enemy))
    if enemies and outlook.danger(figure, here) > 0.1:
        yield spots.away(reach, board.base(enemies[0]).at), say("It is too dangerous to stay.")


def _approaches(outlook: Outlook, figure: Figure, reach: Reach, enemy: Figure) -> list[Point | None]:
    board, target = outlook.board, outlook.board.base(enemy)
    ranges = {weapon.attack.range for weapon in board.profile(figure).weapons if weapon.attack.cost <= figure.power}
    in_sight, found = partial(board.attackable, target=enemy), list[Point | None]()
    for far in map(outlook.pack.reach, sorted(ranges)):
        if measuring.within(reach.room.base, target, far) and in_sight(reach.room.base):
            return found
        if spot := spots.into_range(reach, target, far, in_sight):
            found.append(spot)
    return found or [spots.toward(reach, target.at)]
