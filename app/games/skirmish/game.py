"""The skirmish game as the kernel sees it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from app.kernel.catalogue import Listing
from app.kernel.chance import Chance
from app.kernel.decisions import Decision, Option, Point
from app.kernel.errors import Refusal
from app.kernel.events import Audience
from app.kernel.game import Bot, Control, Fault, Lesson, Result
from app.kernel.previews import Preview
from app.kernel.records import union_of
from app.kernel.rulebook import Chapter, Reminder
from app.kernel.setups import Offer, Setup
from app.kernel.words import Words, say

from .board import Arena
from .bot.smart import smart_bot
from .cards import Pack
from .ending import end
from .events.base import SkirmishEvent
from .faults import pack_faults
from .foresight import foresee
from .invariants import broken_invariants
from .leaving import concede
from .offer import GANGS, offer_of, set_up
from .refresher import BOX, REFRESHER
from .rulebook import RULEBOOK
from .scene.faces import catalogue_of
from .scene.layout import Scene
from .scene.previews import preview
from .state import State
from .steps import Move, Question, Step
from .view import View, redeal, secrets_told, view_of


class Skirmish:
    id = "skirmish"
    name: Words = say("Cinder Junction")
    box = BOX
    cooperative = False
    one_view = False
    format = 1
    content_type = Pack
    state_type = State
    step_type = union_of(Step, Question)
    event_type = union_of(SkirmishEvent)
    rulebook: Sequence[Chapter] = RULEBOOK
    refresher: Sequence[Reminder] = REFRESHER
    bots: Mapping[str, Bot[Pack, View]] = {"smart": smart_bot}

    def faults(self, content: Pack) -> Iterable[Fault]:
        return pack_faults(content)

    def offer(self, content: Pack) -> Offer:
        return offer_of(content)

    def set_up(self, content: Pack, setup: Setup) -> tuple[State, Step]:
        return set_up(content, setup)

    def board(self, content: Pack, state: State) -> Arena:
        return Arena(content, state.table, state.secrets)

    def control(self, move: Move, control: Control) -> None:
        if control.name == "concede" and control.seat is not None:
            concede(move, control.seat)
        else:
            end(move, "agreed")

    def view(self, board: Arena, audience: Audience) -> View:
        return view_of(board, audience)

    def conceded(self, view: View) -> frozenset[int]:
        return frozenset(seat for seat, gang in enumerate(view.table.gangs) if gang.conceded or gang.dropped_out)

    def laid_open(self, board: Arena) -> Sequence[Words]:
        return secrets_told(board)

    def seat_roles(self, board: Arena) -> Sequence[str | None]:
        return [role.id for role in GANGS[: len(board.gangs)]]

    def scene(self, content: Pack, view: View) -> object:
        return Scene(content, view)

    def catalogue(self, content: Pack) -> Sequence[Listing]:
        return catalogue_of(content)

    def preview(
        self, content: Pack, view: View, decision: Decision, option: Option, points: Sequence[Point]
    ) -> Preview:
        return preview(content, view, decision, option, points)

    def foresee(self, content: Pack, view: View, decision: Decision) -> Mapping[str, Words]:
        return foresee(content, view, decision)

    def coach(self, content: Pack, view: View, decision: Decision | None) -> Lesson | None:
        return None

    def odds(self, content: Pack, query: Mapping[str, str]) -> Mapping[str, object]:
        raise Refusal(say("This game has no dice."))

    def result(self, board: Arena) -> Result | None:
        outcome = board.table.outcome
        return Result(outcome.winners, outcome.ending) if outcome else None

    def check(self, board: Arena) -> Iterable[str]:
        return broken_invariants(board)

    def redeal(self, board: Arena, audience: Audience, chance: Chance) -> None:
        redeal(board, audience, chance)

    def upgrade(self, stored: dict[str, Any], format: int) -> dict[str, Any]:
        raise Refusal(say("There has never been a format {format} of this game.", format=format))


SKIRMISH = Skirmish()
