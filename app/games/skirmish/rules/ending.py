"""When a game is over, and who has won (S12, S17, S18, S26, S34, S43)."""

from collections.abc import Sequence

from app.kernel.game import Result

from ..board import Board
from ..content.vocabulary import End
from ..events.course import DroppedOut, GameOver
from ..state import Decider, Ending, Outcome
from ..steps import Move
from .handling import remove
from .scoring import achieve, score_prevention
from .standings import best_of, count, has_anybody, has_hope, meets_a_goal


def judge(move: Move, round: int | None = None) -> bool:
    """Ends the game if it is over. Between two rounds, `round` is the one to come."""
    board = move.board
    if len(board.teams) == 1:
        end(move, "conceded", board.teams, "last")
    elif board.table.round > 0:
        _judge_play(move, round or board.table.round)
    return board.table.outcome is not None


def _judge_play(move: Move, round: int) -> None:
    board, teams = move.board, move.board.teams
    able = [team for team in teams if count(board, team, "able")]
    # The last figure of a side may have left the field with its goal met, and then nobody has beaten it.
    if len(able) == 1 and not _done(board) and not board.achieved(able[0], "foes_down"):
        achieve(move, board.seats_of(able[0])[0], "foes_down")
    last_stand = board.scenario.last_stand and board.table.terms.rounds is None
    ends: tuple[End, ...] = ("one_able", *board.scenario.ends) if last_stand else board.scenario.ends
    if done := _done(board):
        end(move, "goal", done, "goal")
    elif not board.scenario.scoring and len(hopeful := [one for one in teams if has_hope(board, one, round)]) <= 1:
        end(move, "hopeless", hopeful, "last")
    elif ending := next((one for one in ends if _has_come(board, one, able)), None):
        end(move, ending)
    elif not able and not any(has_anybody(board, team) for team in teams):
        end(move, "deserted")
    elif last_stand:
        _drop_out(move)


def _done(board: Board) -> list[int]:
    return [team for team in board.teams if meets_a_goal(board, team, at_end=False)]


def _has_come(board: Board, ending: End, able: Sequence[int]) -> bool:
    match ending:
        case "one_able":
            return len(able) <= 1
        case "one_able_of_two":
            return len(able) <= 1 and len({gang.team for gang in board.gangs}) == 2
        case "one_left":
            return sum(has_anybody(board, team) for team in board.teams) <= 1
        case "loot_settled":
            secured = sum(thing.secured_by is not None for thing in board.table.things)
            return secured == all_loot(board) or not any(has_anybody(board, team) for team in board.teams)


def all_loot(board: Board) -> int:
    """Everybody knows how much there is, so sites that must be empty keep nobody playing."""
    scenario = board.scenario
    hidden = scenario.sites.loot if scenario.sites else 0
    return hidden + scenario.captives + (scenario.targets is not None)


def _drop_out(move: Move) -> None:
    board = move.board
    for seat in board.seats:
        if not board.gangs[seat].dropped_out and not board.able(seat):
            board.gangs[seat].dropped_out = True
            move.tell(DroppedOut(seat))
            for figure in board.table.figures:
                if figure.seat == seat and figure.status in ("down", "waiting"):
                    remove(move, figure)


def end(move: Move, ending: Ending, ahead: Sequence[int] = (), why: Decider = "goal") -> None:
    """`ahead` are the teams that have won, as far as the ending itself says."""
    board, table = move.board, move.board.table
    if table.round > 0:
        score_prevention(move)
    if ending in ("rounds", "idle", "deserted"):
        ahead, why = _when_time_is_up(board)
    if len(ahead) == 1:
        winner: int | None = ahead[0]
    elif ending == "ended" and not (board.scenario.scoring and table.round):
        winner, why = None, "draw"
    else:
        winner, why = best_of(board, ahead or board.teams)
    table.outcome = Outcome(ending, () if winner is None else tuple(board.seats_of(winner)), why)
    table.phase, table.activation = "over", None
    call_off_attack(move)
    board.secrets.chosen.clear()
    move.tell(GameOver(table.outcome))
    move.finish()


def _when_time_is_up(board: Board) -> tuple[list[int], Decider]:
    if holding := [team for team in board.teams if meets_a_goal(board, team, at_end=True)]:
        return holding, "goal"
    otherwise = board.scenario.otherwise
    return [team for team in board.teams if otherwise and board.side_of(team) == otherwise], "otherwise"


def call_off_attack(move: Move) -> None:
    table = move.board.table
    if table.clash is not None and table.clash.harm is None:
        table.clash = None
        move.board.secrets.chosen.clear()


def end_early(move: Move) -> None:
    end(move, "ended")


def result_of(board: Board) -> Result | None:
    outcome = board.table.outcome
    return Result(outcome.winners, outcome.ending) if outcome else None
