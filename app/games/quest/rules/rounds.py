"""The round and its four phases (Q9 to Q11, Q49)."""

from ..board import Board
from ..events.flow import PhaseBegan, RoundBegan
from ..state import Phase
from ..steps import Move, Step
from .activation import begin_activation
from .by_hand.lasting import Pause
from .ending import CheckGoals, check_goals, sum_up_round
from .enemy_phase import EnemyTurn
from .peril import raise_peril
from .runaway import begin_stretch, refuse_unasked_rounds
from .travel import OfferTravel
from .triggers import fire_at_table, waiting_at_table


def turn_order(board: Board) -> list[int | None]:
    size = len(board.table.heroes)
    once: list[int | None] = [(board.table.leader + place) % size for place in range(size)]
    return {2: once * 2, 3: [*once, None]}.get(size, once)


def _enter(move: Move, phase: Phase, worth_a_line: bool) -> None:
    move.board.table.phase = phase
    begin_stretch(move.board)
    if worth_a_line:
        move.tell(PhaseBegan(phase))


class BeginRound(Step, frozen=True):
    def run(self, move: Move) -> None:
        board, table = move.board, move.board.table
        refuse_unasked_rounds(move)
        table.round += 1
        begin_stretch(board)
        table.phase, table.turns = "hero", turn_order(board)
        move.tell(RoundBegan(table.round, board.hero(board.leader).card))
        check_goals(move)
        fire_at_table(move, "round_start")
        move.then(NextActivation(), EnemyPhase(), LocationPhase(), PerilPhase(), CheckGoals(round_end=True), EndRound())


class NextActivation(Step, frozen=True):
    def run(self, move: Move) -> None:
        board = move.board
        if board.table.turns:
            turn = board.table.turns.pop(0)
            seat = board.leader if turn is None else turn
            if not board.hero(seat).defeated:
                begin_activation(move, seat)
            move.then(self)


class EnemyPhase(Step, frozen=True):
    def run(self, move: Move) -> None:
        _enter(move, "enemy", any(not enemy.in_lair for enemy in move.board.table.enemies))
        move.then(EnemyTurn(move.board.leader))


class LocationPhase(Step, frozen=True):
    def run(self, move: Move) -> None:
        board = move.board
        effects = waiting_at_table(board, "location_phase")
        eventful = any(effect.applies(board) for effect in effects)
        _enter(move, "location", eventful or (board.explored and board.locations_left > 0))
        move.then(*effects, OfferTravel())


class PerilPhase(Step, frozen=True):
    def run(self, move: Move) -> None:
        has_track = bool(move.board.quest.peril.track)
        _enter(move, "peril", has_track)
        if has_track:
            raise_peril(move)
        move.then(Pause())


class EndRound(Step, frozen=True):
    def run(self, move: Move) -> None:
        board = move.board
        sum_up_round(board)
        board.table.leader = board.standing_from(board.table.leader + 1)
        move.then(BeginRound())
