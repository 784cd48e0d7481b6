"""Who is asking, and what they may see and do."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

from app.kernel.events import Audience
from app.kernel.setups import Side
from app.kernel.words import say
from app.tables.admission import Admission
from app.tables.errors import Forbidden
from app.tables.keys import Key
from app.tables.log import LogEntry
from app.tables.records import BOT, FreeStep, Group, Knock, Message, Player, Rank
from app.tables.table import OpenDecision, Table


@dataclass(frozen=True)
class Member:
    """Somebody who has a way into a group."""

    key: Key = field(repr=False)
    rank: Rank
    player_id: str | None
    group: Group

    @property
    def player(self) -> Player | None:
        return self.group.player(self.player_id)

    @property
    def is_host(self) -> bool:
        return self.player is not None and self.player.host

    @property
    def knock(self) -> Knock | None:
        """Their own, while they wait to be let in."""
        return next((knock for knock in self.group.knocks if knock.browser_hash == self.key.hash), None)

    def admission(self, knock: Knock) -> Admission:
        return Admission(self.group, knock, self.as_player(), among_rivals=False)

    def as_player(self) -> Player:
        if self.player is None:
            raise Forbidden(say("Only players can do that."))
        return self.player

    def as_host(self) -> Player:
        if not self.is_host:
            raise Forbidden(say("Only the host can do that."))
        return self.as_player()


@dataclass(frozen=True)
class Visit(Member):
    """A member looking at one of the group's tables."""

    table: Table
    shown: Audience | None = None
    """Fewer seats than are held, on a page that several rivals take turns to look at."""

    def at(self, table: Table) -> Self:
        return type(self)(self.key, self.rank, self.player_id, table.group, table)

    def admission(self, knock: Knock) -> Admission:
        return Admission(self.group, knock, self.as_player(), among_rivals=not self.table.game.cooperative)

    @cached_property
    def held(self) -> Audience:
        return self.table.audience_of(self.player_id)

    @property
    def audience(self) -> Audience:
        return self.held if self.shown is None else self.shown

    @property
    def shares_device(self) -> bool:
        """Whether the seats that are held have secrets from each other."""
        game = self.table.game
        return len(self.held) > 1 and self.table.status == "running" and not (game.cooperative or game.one_view)

    @property
    def is_seated(self) -> bool:
        return self.table.is_seated(self.player_id)

    @property
    def view(self) -> Any:
        return self.table.view(self.audience)

    @property
    def decisions(self) -> Sequence[OpenDecision]:
        audience = self.audience
        return [asked for asked in self.table.open_decisions if asked.decision.seat in audience]

    @property
    def log(self) -> list[LogEntry]:
        """The latest entries, oldest first."""
        return self.table.entries(self.table.recent, self.audience)

    @property
    def sides(self) -> list[Side]:
        """Those whose chat is open to the visitor. In a lobby people still change sides, so none is."""
        if self.table.status == "lobby" or not self.table.setup.sides or self.table.scenario is None:
            return []
        own = {self.table.setup.sides[seat] for seat in self.audience}
        return [side for side in self.table.scenario.sides if side.id in own]

    def as_side(self, id: str) -> Side:
        for side in self.sides:
            if side.id == id:
                return side
        raise Forbidden(say("That is not your side’s chat."))

    def chat_of(self, side_id: str) -> list[Message]:
        side = self.as_side(side_id)
        return [message for message in self.table.side_chat if message.side == side.id]

    @property
    def can_undo(self) -> bool:
        return bool(self.steps_to_undo(whole_action=False))

    @property
    def can_undo_action(self) -> bool:
        """Whether taking back the whole action goes further than one step."""
        return len(self.steps_to_undo(whole_action=True)) > 1

    @property
    def can_redo(self) -> bool:
        return bool(self.table.head.redo) and self._may_change(self.table.head.redo[-1])

    def steps_to_undo(self, *, whole_action: bool) -> tuple[FreeStep, ...]:
        if self.table.head.mover != self.player_id:
            return ()
        steps = self.table.head.trail
        openings = [index for index, step in enumerate(steps) if step.opened_turn]
        steps = steps[max(openings, default=0) :] if whole_action else steps[-1:]
        return steps if self._may_change(steps) else ()

    @property
    def may_start(self) -> bool:
        """The host may, and so that nobody blocks the evening, anybody seated while the host is away."""
        host_is_here = any(player.host and player.here for player in self.group.players)
        return self.is_host or (self.is_seated and not host_is_here)

    def may_take_over(self, number: int) -> bool:
        """With opposing sides, only a seat that is nobody else's, and only for somebody who has known no other."""
        seats, me = self.table.seats, self.player_id
        if self.table.game.cooperative or seats[number].owner == me:
            return True
        return seats[number].owner == BOT and not any(me in seat.known_to for seat in seats if seat.number != number)

    def as_seated(self) -> Player:
        if not self.is_seated:
            raise Forbidden(say("Only somebody with a seat can do that."))
        return self.as_player()

    def as_seated_or_host(self) -> Player:
        return self.as_host() if self.is_host else self.as_seated()

    def _may_change(self, steps: Sequence[FreeStep]) -> bool:
        return self.table.head.mover == self.player_id and {step.seat for step in steps} <= self.audience
