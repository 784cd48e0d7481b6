"""The final score (C1, C36), and leaving before it."""

from app.kernel.errors import Refusal
from app.kernel.game import Result
from app.kernel.words import say

from ..board import Board
from ..events.ages import Conceded, GameOver, ScoringBegan
from ..state import LEGEND_GLORY, Clan, Ending, Hand
from ..steps import Move
from .battle import call_off
from .gains import change_glory


def legend_glory(clan: Clan) -> int:
    return sum(LEGEND_GLORY[step] for step in clan.steps.values())


def leaders(board: Board) -> tuple[int, ...]:
    scores = {seat: board.clans[seat].score for seat in board.seats_from(0)}
    return tuple(seat for seat, score in scores.items() if score == max(scores.values()))


def end(move: Move, ending: Ending) -> None:
    board = move.board
    call_off(board)
    move.tell(ScoringBegan())
    for seat in board.seats:
        change_glory(move, seat, legend_glory(board.clans[seat]), "stats")
    board.table.ending, board.table.turn = ending, None
    winners = leaders(board)
    move.tell(GameOver(tuple(map(board.actor, winners)), board.clans[winners[0]].score))
    move.finish()


def concede(move: Move, seat: int) -> None:
    """The clan leaves with its figures and cards, so that it neither blocks nor feeds anybody. Its questions lapse."""
    board, clan = move.board, move.board.clans[seat]
    if clan.conceded:
        raise Refusal(say("You have already given up."))
    move.tell(Conceded(board.actor(seat)))
    clan.conceded, clan.rage, clan.quests_committed = True, 0, 0
    clan.reserve += [*clan.dead, *(figure for figures in clan.forces.values() for figure in figures)]
    clan.dead, clan.forces = [], {}
    board.secrets.unseen += [card for pile in board.hands[seat].piles for card in pile]
    board.hands[seat] = Hand()
    if (battle := board.table.battle) is not None:
        battle.sides = [side for side in battle.sides if side.seat != seat]
        if battle.pillager == seat:
            call_off(board)
    if len(board.seats) == 1:
        end(move, "conceded")


def end_early(move: Move) -> None:
    end(move, "ended")


def result_of(board: Board) -> Result | None:
    return None if board.table.ending is None else Result(leaders(board), board.table.ending)
