"""The mission, the squad and its deployment."""

from collections.abc import Sequence

from app.games.field.plane import distance
from app.games.field.reach import Reach
from app.kernel.decisions import Point
from app.kernel.words import Words, say

from ..rules.deployment import Deploy
from ..rules.squads import AGAIN, DONE, MOST_TACTICS, Muster
from ..state import Figure, Plan
from .outlook import Outlook
from .worth import might, rule_worth

A_BODY = 0.9
"""Every figure can hold a token, whatever its threat."""
LEADERSHIP = 1.0


def _squad_worth(muster: Muster, squad: Sequence[str]) -> float:
    pack = muster.pack
    bodies = [*squad, *{grunt for id in squad if (grunt := pack.characters[id].grunt)}]
    return sum(A_BODY + might(pack.profiles[id, False]) for id in bodies) + LEADERSHIP * bool(muster.led(squad))


def next_for_the_squad(outlook: Outlook, plan: Plan, options: Sequence[str]) -> str:
    """The next step toward the best squad. It starts again if somebody else has begun another."""
    muster = Muster.of(outlook.board, outlook.seat)
    squad = max(muster.full_squads(), key=lambda squad: _squad_worth(muster, squad))
    if not set(plan.squad) <= set(squad):
        return AGAIN
    wanted = [f"add:{id}" for id in squad if id not in plan.squad]
    wanted += [f"{DONE}:{affiliation}" for affiliation in (*muster.led(squad), *muster.affiliations(squad))]
    return next((option for option in wanted if option in options), DONE)


def best_tactics(outlook: Outlook, cards: Sequence[str]) -> list[str]:
    return sorted(cards, key=lambda card: -rule_worth(outlook.pack.tactics[card]))[:MOST_TACTICS]


def deploy(outlook: Outlook, question: Deploy) -> tuple[Point | None, Words]:
    """Facing the token that is soonest reached and has the fewest of the squad facing it already."""
    board = outlook.board
    figure, reach = board.figures[question.figure], question.reach(board)
    friends = [one.at for one in board.standing(outlook.seat) if one.at]

    def appeal(at: Point, worth: float) -> float:
        start = reach.lead(at)
        crowd = sum(1 / (1 + (distance(start, friend) / 3000) ** 2) for friend in friends)
        return worth / (1 + distance(start, at) / outlook.stride(figure)) / (1 + crowd)

    goal = max(outlook.goals(figure), key=lambda goal: appeal(goal.at, goal.staying + goal.taking), default=None)
    if goal is None:
        return None, say("From the middle it can go anywhere.")
    return _clear_start(outlook, figure, reach, goal.at), say(
        "{token} is the objective that promises the most.", token=board.token_name(goal.token)
    )


def _clear_start(outlook: Outlook, figure: Figure, reach: Reach, goal: Point) -> Point | None:
    """Of a few spots across from a goal, the one that is nearest to it, counting a wall in the way as a stride more."""
    size, far = outlook.board.profile(figure).size, outlook.pack.reach(2)
    walls = [piece.polygon for piece in reach.room.pieces if piece.size > size]
    aims = [(goal[0] + dx, goal[1] + dy) for dx, dy in ((0, 0), (far, far), (-far, -far))]
    starts = [spot for aim in aims if (spot := reach.nearest(aim))]
    return min(
        starts,
        key=lambda at: distance(at, goal) + far * any(wall.crossed_by(at, goal) for wall in walls),
        default=None,
    )
