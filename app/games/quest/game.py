"""The quest game as the kernel sees it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from app.kernel.box import Box
from app.kernel.catalogue import Listing
from app.kernel.chance import Chance
from app.kernel.decisions import Decision
from app.kernel.errors import Refusal
from app.kernel.events import Audience
from app.kernel.game import Bot, Control, Fault, Lesson, Result
from app.kernel.records import union_of
from app.kernel.rulebook import Chapter, Reminder
from app.kernel.setups import Offer, Setup
from app.kernel.words import Words, say

from . import branching  # noqa: F401 (no other mechanic needs it, but its effects and steps must be known)
from .board import Board, Dungeon
from .bot.smart import smart_bot
from .by_hand import adjusting  # noqa: F401 (likewise)
from .cards import Pack
from .catalogue import catalogue_of
from .coaching import coach
from .dealing import Deal, Gather
from .ending import end
from .events.base import QuestEvent
from .faults import pack_faults
from .foresight import dice_odds, foresee
from .handover import Party
from .invariants import broken_invariants
from .labels import LABELS
from .offer import offer_of, rules_from
from .party import party_after, party_faults
from .rulebook import RULEBOOK
from .rulebook.refresher import REFRESHER
from .scene.faces import Faces, faces_of
from .scene.layout import Scene
from .spreadsheet.sheets import SHEETS
from .state import Secrets, State, Table
from .steps import Move, Question, Step
from .supply import SUPPLY, BeginSupply
from .view import View, redeal, secrets_told, view_of


class Quest:
    id = "quest"
    name: Words = say("The Emberdeep")
    box = Box(
        say("Go into the dark together: dice, gear and a campaign, with the dungeon as your only enemy."),
        icon="dungeon-gate",
        minutes=(30, 60),
        tint="ember",
    )
    cooperative = True
    one_view = True
    format = 1
    content_type = Pack
    state_type = State
    step_type = union_of(Step, Question)
    event_type = union_of(QuestEvent)
    rulebook: Sequence[Chapter] = RULEBOOK
    labels = LABELS
    refresher: Sequence[Reminder] = REFRESHER
    sheets = SHEETS
    bots: Mapping[str, Bot[Pack, View]] = {"smart": smart_bot}

    def faults(self, content: Pack) -> Iterable[Fault]:
        return pack_faults(content)

    def offer(self, content: Pack) -> Offer:
        return offer_of(content)

    def catalogue(self, content: Pack) -> Sequence[Listing]:
        return catalogue_of(content)

    def set_up(self, content: Pack, setup: Setup) -> tuple[State, Step]:
        table = Table(setup.scenario, rules_from(setup.options), list(setup.roles))
        if setup.handover is None:
            if setup.scenario == SUPPLY:
                raise Refusal(say("Only a campaign can start a supply phase."))
            return State(table, Secrets()), Gather()
        party = Party.unpack(setup.handover)
        for fault in party_faults(content, party):
            raise Refusal(fault)
        if tuple(member.hero for member in party.members) != setup.roles:
            raise Refusal(say("The party's heroes are not those of the seats."))
        table.pool, table.reserved = list(party.pool), list(party.reserved)
        if setup.scenario != SUPPLY:
            return State(table, Secrets()), Deal(party.members)
        table.quest, table.after = party.after.quest if party.after else None, party.after
        return State(table, Secrets()), BeginSupply(party.members)

    def board(self, content: Pack, state: State) -> Dungeon:
        return Dungeon(content, state.table, state.secrets)

    def control(self, move: Move, control: Control) -> None:
        if move.board.table.phase == "supply":
            raise Refusal(say("A supply phase cannot be given up. Lend a hero to the bot if their player is away."))
        end(move, "gave_up")

    def view(self, board: Dungeon, audience: Audience) -> View:
        return view_of(board)

    def laid_open(self, board: Dungeon) -> Sequence[Words]:
        return secrets_told(board)

    def seat_roles(self, board: Dungeon) -> Sequence[str | None]:
        return board.table.picks

    def scene(self, content: Pack, view: View) -> Scene:
        return Scene(content, view)

    def faces(self, content: Pack) -> Faces:
        """For templates that show cards away from a table."""
        return faces_of(content)

    def foresee(self, content: Pack, view: View, decision: Decision) -> Mapping[str, Words]:
        return foresee(Board(content, view.table), decision)

    def coach(self, content: Pack, view: View, decision: Decision | None) -> Lesson | None:
        return coach(Board(content, view.table), decision)

    def odds(self, content: Pack, query: Mapping[str, str]) -> Mapping[str, object]:
        return dice_odds(content, query)

    def result(self, board: Dungeon) -> Result | None:
        ending = board.table.ending
        if ending is None:
            return None
        winners = tuple(range(len(board.table.picks))) if ending in ("victory", "supplied") else ()
        return Result(winners, ending, party_after(board).pack())

    def check(self, board: Dungeon) -> Iterable[str]:
        return broken_invariants(board)

    def redeal(self, board: Dungeon, audience: Audience, chance: Chance) -> None:
        redeal(board, chance)

    def upgrade(self, stored: dict[str, Any], format: int) -> dict[str, Any]:
        raise Refusal(say("There has never been a format {format} of this game.", format=format))


QUEST = Quest()
