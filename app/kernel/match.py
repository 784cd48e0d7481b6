"""One game in progress: it runs the agenda until somebody has to decide."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeAlias, TypeVar

from app.kernel.agenda import Agenda, Lane, Move, Question
from app.kernel.chance import Chance
from app.kernel.decisions import Answer, Decision
from app.kernel.errors import Refusal, RuleFailure, Runaway
from app.kernel.events import Audience, Event
from app.kernel.game import B, C, Control, Game, Result, S, V
from app.kernel.records import Record
from app.kernel.setups import Setup
from app.kernel.words import Words, say

T = TypeVar("T")

STEP_BUDGET = 20_000
"""Steps in one move. Real moves take a few hundred at most."""


class Snapshot(Record, Generic[S, T]):
    """All that is stored of a match."""

    format: int
    state: S
    agenda: Agenda[T]
    chance: Chance
    preferences: dict[int, dict[str, str]] = {}
    """By seat."""


@dataclass(frozen=True, slots=True)
class Outcome:
    events: list[Event[Any]]
    revealing: bool
    """Somebody has seen something new, so the move cannot simply be taken back."""


class Match(Generic[C, S, B, V]):
    """Moves change it in place. After any exception but a refused answer it is spoilt: load it again."""

    def __init__(self, game: Game[C, S, B, V], content: C, snapshot: Snapshot[S, Any]) -> None:
        self.game = game
        self.content = content
        self.snapshot = snapshot
        self.board = game.board(content, snapshot.state)
        self.runaways: list[Words] = []
        """The endless effects that were stopped since it was loaded. Play goes on, but the pack is at fault."""
        self._open: list[tuple[Lane[Any], Decision]] | None = None

    @classmethod
    def start(cls, game: Game[C, S, B, V], content: C, setup: Setup, seed: bytes) -> tuple[Self, Outcome]:
        state, first = game.set_up(content, game.offer(content).complete(setup))
        match = cls(game, content, Snapshot(game.format, state, Agenda([Lane(0, [first])]), Chance(seed)))
        return match, match._settle(match._move())

    @property
    def decisions(self) -> list[Decision]:
        return [decision for _, decision in self._asked()]

    @property
    def result(self) -> Result | None:
        return self.game.result(self.board)

    def view(self, audience: Audience) -> V:
        return self.game.view(self.board, audience)

    def answer(self, key: str, answer: Answer) -> Outcome:
        for lane, decision in self._asked():
            if decision.key == key:
                move, accepted = self._move(), decision.accept(answer)
                move.mover = decision.seat
                lane.steps[-1].vet(self.board, accepted)
                self._resolve(move, lane, accepted)
                return self._settle(move)
        raise Refusal(say("That decision is no longer open."))

    def control(self, control: Control) -> Outcome:
        if self.result is not None:
            raise Refusal(say("The game is over."))
        if control.name == "prefer" and control.seat is not None:
            self.snapshot.preferences[control.seat] = control.preferences
            return Outcome([], revealing=False)
        move = self._move()
        move.enter(self.snapshot.agenda.lanes[0])
        if control.name == "concede" and control.seat is not None:
            self.game.concede(move, control.seat)
        else:
            self.game.end_early(move)
        return self._settle(move)

    def asks(self, decisions: Sequence[Decision]) -> None:
        """Take over the open decisions of an equal match, instead of working them out again."""
        self._open = list(zip(self.snapshot.agenda.free_lanes(), decisions, strict=True))

    def rekey(self, seed: bytes) -> None:
        """After a rewind, so that rolls which everybody has seen do not come again."""
        self.snapshot.chance = Chance(seed)

    def _move(self) -> Move[B]:
        return Move(self.board, self.snapshot.agenda, self.snapshot.chance, self.snapshot.preferences)

    def _asked(self) -> list[tuple[Lane[Any], Decision]]:
        if self._open is None:
            lanes = self.snapshot.agenda.free_lanes()
            self._open = [(lane, self._keyed(lane, lane.steps[-1].ask(self.board))) for lane in lanes]
        return self._open

    def _keyed(self, lane: Lane[Any], decision: Decision) -> Decision:
        lane.asked = lane.asked or self.snapshot.agenda.next_serial()
        decision.key = f"{lane.asked}/{decision.seat}/{'/'.join(option.id for option in decision.options)}"
        decision.question = lane.steps[-1]
        return decision

    def _resolve(self, move: Move[B], lane: Lane[Any], answer: Answer) -> None:
        question, lane.asked = lane.steps.pop(), 0
        move.enter(lane)
        question.resolve(move, answer)

    def _settle(self, move: Move[B]) -> Outcome:
        for _ in range(STEP_BUDGET):
            # Every lane is looked at again after each step, since a step in one may change the question in another.
            asked = []
            for lane in self.snapshot.agenda.free_lanes():
                decision = self._advance(move, lane)
                if decision is None:
                    break
                asked.append((lane, decision))
            else:
                if not asked and self.result is None:
                    raise RuleFailure("The game has come to a dead end: nobody is asked, and it is not over.")
                self._open = [(lane, self._keyed(lane, decision)) for lane, decision in asked]
                self.runaways += move.runaways
                return Outcome(move.events, move.revealing)
        waiting = [lane.steps[-1] for lane in self.snapshot.agenda.lanes if lane.steps]
        endless = say("The game runs on and on without anybody being asked anything.")
        reason = move.runaways[0] if move.runaways else endless
        raise Runaway(reason, f"A move took more than {STEP_BUDGET} steps and was stopped at {waiting}.")

    def _advance(self, move: Move[B], lane: Lane[Any]) -> Decision | None:
        """Take one step in this lane, or give the decision that it waits for."""
        if not lane.steps:
            self.snapshot.agenda.lanes.remove(lane)
        elif not isinstance(lane.steps[-1], Question):
            step, lane.asked = lane.steps.pop(), 0
            move.enter(lane)
            step.run(move)
        else:
            decision = lane.steps[-1].ask(self.board)
            if decision.options and (not decision.forced or decision.when_forced == "ask"):
                return decision
            move.revealing |= decision.when_forced == "skip_revealing"
            if decision.options:
                self._resolve(move, lane, Answer(tuple(option.id for option in decision.options)))
            else:
                lane.steps.pop()
                lane.asked = 0
        return None


AnyGame: TypeAlias = Game[Any, Any, Any, Any]
AnyMatch: TypeAlias = Match[Any, Any, Any, Any]
