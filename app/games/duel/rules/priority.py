"""Priority windows: taking turns to add links, until both pass on an empty chain (D12 to D14)."""

from app.kernel.decisions import Answer, Decision
from app.kernel.words import say

from ..board import Arena
from ..steps import Move, Question, Step
from .actions import Action, all_actions, may_act_freely
from .announcing import announce
from .asking import is_asked
from .checks import put_right
from .combat import ChooseDefender, ChooseProtector, DamageStep, EndCombat, begin_combat, current, goes_on, strike
from .prompts import KEEP_PASSING, PASS, action_option, passing_options, prompt_for
from .resolving import resolve
from .resources import PlaceResource, place
from .stats import Stats, stats_of


class PriorityWindow(Step, frozen=True):
    keeper: int | None = None
    """Who has just acted and keeps priority. Otherwise the turn player gets it."""

    def run(self, move: Move) -> None:
        stats = stats_of(move.board)
        if put_right(move, stats):
            move.then(self)
        else:
            _give_priority(move, stats, move.board.table.active if self.keeper is None else self.keeper, passed=False)


def _give_priority(move: Move, stats: dict[int, Stats], seat: int, *, passed: bool) -> None:
    if is_asked(move, stats, seat):
        move.board.table.priority = seat
        move.then(Priority(seat, passed))
    else:
        _pass(move, stats, seat, passed=passed)


def _pass(move: Move, stats: dict[int, Stats], seat: int, *, passed: bool) -> None:
    chain = move.board.table.chain
    if not passed:
        _give_priority(move, stats, 1 - seat, passed=True)
    elif chain:
        if chain[-1].kind != "proposal":
            resolve(move, chain[-1])
        elif begin_combat(move, chain[-1]):
            move.then(PriorityWindow(), ProtectStep(), EndCombat())
        move.then(PriorityWindow())


class Priority(Question, frozen=True):
    seat: int
    passed: bool
    """The opponent has just passed."""

    def ask(self, board: Arena) -> Decision:
        seat, stats = self.seat, stats_of(board)
        free, hero = may_act_freely(board, seat), board.name(seat)
        actions = all_actions(board, stats, seat, board.choices_in_hand(seat))
        return Decision(
            seat,
            prompt_for(board, seat),
            say("{hero} is taking their turn.", hero=hero) if free else say("{hero} may respond.", hero=hero),
            [*(action_option(board, stats, seat, action) for action in actions), *passing_options(board, seat)],
            opens_turn=free,
            when_forced="ask",
        )

    def resolve(self, move: Move, answer: Answer) -> None:
        board, seat, stats = move.board, self.seat, stats_of(move.board)
        board.table.priority = None
        board.secrets[seat].keeps_passing |= answer.choice == KEEP_PASSING
        if answer.choice in (PASS, KEEP_PASSING):
            _pass(move, stats, seat, passed=self.passed)
        else:
            actions = all_actions(board, stats, seat, board.choices_in_hand(seat))
            self._take(move, next(action for action in actions if action.id == answer.choice))
            move.then(PriorityWindow(seat))

    def _take(self, move: Move, action: Action) -> None:
        board, seat = move.board, self.seat
        if action.verb == "resource":
            move.then(PlaceResource(seat))
        elif action.verb == "strike":
            strike(move, board.table.pieces[action.source.id])
        elif action.verb == "attack":
            move.then(ChooseDefender(action.link(seat, board.next_id())))
        elif action.verb == "quest":
            place(move, seat, action.source.card, face_up=True)
        else:
            announce(move, action.link(seat, board.next_id()))


class ProtectStep(Step, frozen=True):
    """After the attack window, and with no window before the defender defends (D22)."""

    def run(self, move: Move) -> None:
        if goes_on(move):
            current(move.board).step = "protect"
            move.then(ChooseProtector(), DefendStep())


class DefendStep(Step, frozen=True):
    def run(self, move: Move) -> None:
        current(move.board).step = "defend"
        move.then(PriorityWindow(), DamageStep())
