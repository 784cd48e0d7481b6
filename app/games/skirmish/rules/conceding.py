"""Giving up, in a way that leaves a fair game to the others."""

from app.kernel.errors import Refusal
from app.kernel.words import say

from ..board import Board
from ..events.course import Conceded
from ..steps import Move
from .actions import COSTS
from .ending import call_off_attack, judge
from .handling import remove


def heir_of(board: Board, seat: int) -> int | None:
    return next((ally for ally in board.seats_of(board.gangs[seat].team) if ally != seat), None)


def concede(move: Move, seat: int) -> None:
    """An ally takes over the figures. Without one they leave their loot behind and score for nobody."""
    board, table = move.board, move.board.table
    if board.gangs[seat].conceded:
        raise Refusal(say("You have already given up."))
    heir = heir_of(board, seat)
    board.gangs[seat].conceded = True
    move.tell(Conceded(seat, heir))
    board.secrets.chosen.pop(seat, None)
    clash = table.clash
    if clash and table.activation and clash.harm is None and seat in (clash.attacker.seat, clash.defender.seat):
        table.activation.ap += COSTS["shoot" if clash.shot else "melee"]
        board.figure(clash.attacker.id).aiming = "aim" in clash.attack
        call_off_attack(move)
    if heir is None and (active := board.active) and active.seat == seat:
        table.activation = None
    if len(board.teams) > 1:
        for figure in (figure for figure in table.figures if figure.seat == seat):
            if heir is not None:
                figure.seat = heir
            elif figure.status != "escaped":
                remove(move, figure)
    judge(move)
