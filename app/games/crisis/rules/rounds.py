"""A round: power, turns and cleanup (X5, X22, X23, X25, X26)."""

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import say, say_as

from ..board import Arena
from ..content.vocabulary import Moment
from ..events.figures import GotUp, PowerLeaked, ShardCharged
from ..events.rounds import CleanupBegan, Passed, PriorityPassed, RoundBegan
from ..state import SEATS
from ..steps import Move, Question, Step, figure_options
from .activation import Activate, PickCardUser, tactic_options
from .damage import charge
from .deployment import PickEntry
from .ending import check_rounds
from .objectives import ScoreCrises
from .timing import PASS, Occasion, open_window

LATECOMERS_ROUND = 2


def _window_for_all(move: Move, moment: Moment) -> None:
    open_window(move, [Occasion(one.id, moment) for one in move.board.figures if one.standing])


class StartRound(Step, frozen=True):
    def run(self, move: Move) -> None:
        table = move.board.table
        table.round, table.phase, table.used_this_round, table.used_this_turn = table.round + 1, "power", [], []
        table.last_to_activate = None
        move.tell(RoundBegan(table.round))
        if table.round == LATECOMERS_ROUND:
            late = [one for one in table.figures if one.at is None and not one.out]
            late.sort(key=lambda one: one.seat != table.priority)
            move.then(*(PickEntry(one.seat, one.id) for one in late))
        move.then(PowerPhase())


class PowerPhase(Step, frozen=True):
    def run(self, move: Move) -> None:
        board = move.board
        for figure in board.figures:
            if figure.standing:
                charge(board, figure, 1)
                if figure.shard and charge(board, figure, 1):
                    move.tell(ShardCharged(figure.actor, figure.shard))
                if "leaking" in figure.conditions and figure.power:
                    figure.power -= 1
                    move.tell(PowerLeaked(figure.actor))
        _window_for_all(move, "power_phase")
        move.then(StartTurn(board.table.priority))


class StartTurn(Step, frozen=True):
    seat: int

    def run(self, move: Move) -> None:
        board, table = move.board, move.board.table
        ready = [len(board.ready(seat)) for seat in SEATS]
        table.used_this_turn = []
        if not any(ready):
            table.phase, table.turn, table.may_pass = "cleanup", None, False
            move.tell(CleanupBegan())
            move.then(ScoreCrises(), CleanupEffects(), EndRound())
            return
        table.phase, table.turn, table.may_pass = "activation", self.seat, ready[self.seat] < ready[1 - self.seat]
        move.then(PickFigure(self.seat), StartTurn(1 - self.seat))


class PickFigure(Question, frozen=True):
    def decision(self, board: Arena) -> Decision:
        ready = board.ready(self.seat)
        options = [*figure_options(board, ready, "activate:"), *tactic_options(board, self.seat)]
        if board.table.may_pass or not ready:
            options.append(Option(PASS, say_as("crisis", "Pass")))
        prompt = say("Whom do you activate?") if ready else say("You have nobody left to activate.")
        return Decision(self.seat, prompt, say("A character is being chosen."), options, opens_turn=True)

    def resolve(self, move: Move, answer: Answer) -> None:
        board = move.board
        match answer.choice.split(":"):
            case ["tactic", card]:
                move.then(PickCardUser(self.seat, card), self)
            case ["activate", id]:
                board.table.last_to_activate = self.seat
                grunt = board.grunt(self.seat)
                if grunt and board.figures[int(id)] in board.parents(grunt):
                    move.then(Activate(grunt.id))
                move.then(Activate(int(id)))
            case _:
                move.tell(Passed(self.seat))


class CleanupEffects(Step, frozen=True):
    def run(self, move: Move) -> None:
        _window_for_all(move, "cleanup")


class EndRound(Step, frozen=True):
    def run(self, move: Move) -> None:
        table = move.board.table
        check_rounds(move)
        if table.ending:
            return
        for figure in table.figures:
            figure.activated = False
            if figure.dazed:
                figure.dazed, figure.injured, figure.damage, figure.conditions = False, True, 0, []
                move.tell(GotUp(figure.actor))
        if table.last_to_activate == table.priority:
            table.priority = 1 - table.priority
            move.tell(PriorityPassed(table.priority))
        move.then(StartRound())
