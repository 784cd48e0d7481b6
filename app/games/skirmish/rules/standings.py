"""Who is ahead: goals, points and tie-breaks (S11, S12, S21, S27, S35)."""

from collections.abc import Sequence

from ..board import Board
from ..content.vocabulary import Goal, TieBreak
from ..state import Decider, Status

_UNHURT: tuple[Status, ...] = "able", "escaped"


def count(board: Board, team: int, *statuses: Status) -> int:
    return sum(figure.status in statuses for figure in board.members(team))


def goals_of(board: Board, team: int) -> list[Goal]:
    return [goal for goal in board.scenario.goals if goal.side in (None, board.side_of(team))]


def meets_a_goal(board: Board, team: int, *, at_end: bool) -> bool:
    def progress(goal: Goal) -> int:
        return measure(board, team, "markers_held") if goal.at_end else board.achieved(team, goal.feat)

    goals = (goal for goal in goals_of(board, team) if goal.at_end == at_end and _open(goal, board.table.round))
    return any(progress(goal) >= goal.times for goal in goals)


def _open(goal: Goal, round: int) -> bool:
    return goal.by_round is None or round <= goal.by_round


def has_anybody(board: Board, team: int) -> bool:
    """On the field, or still to come."""
    sides, round = (None, board.side_of(team)), board.table.round
    coming = any(relief.round > round and relief.side in sides for relief in board.scenario.reinforcements)
    return coming or count(board, team, "able", "down", "waiting") > 0


def has_hope(board: Board, team: int, round: int) -> bool:
    """The side that wins when time runs out has hope even without figures."""
    if board.scenario.otherwise is not None and board.scenario.otherwise == board.side_of(team):
        return True
    return has_anybody(board, team) and any(_open(goal, round) for goal in goals_of(board, team))


def measure(board: Board, team: int, by: TieBreak) -> int:
    match by:
        case "able_leader":
            return any(figure.status in _UNHURT and board.profile(figure).leader for figure in board.members(team))
        case "able_figures":
            return count(board, team, *_UNHURT)
        case "figures_left":
            return count(board, team, *_UNHURT, "down")
        case "markers_held":
            return sum(board.controller(marker) in board.seats_of(team) for marker in board.places("marker"))
        case "main_loot_secured" | "small_loot_secured":
            return board.achieved(team, by)


def best_of(board: Board, teams: Sequence[int]) -> tuple[int | None, Decider]:
    """The winner among these, if there is one, and what decided."""
    steps: list[TieBreak | None] = [None, *board.scenario.tie_breaks]
    for by in steps:
        values = {team: measure(board, team, by) if by else board.score(team) for team in teams}
        teams = [team for team in teams if values[team] == max(values.values())]
        if len(teams) == 1:
            return teams[0], by or "points"
    return None, "draw"
