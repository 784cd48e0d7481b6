"""Answering a decision: the one way in which pages, the API and bots move."""

from collections.abc import Mapping

from app.kernel.decisions import Answer, Point, refuse_unless_as_many
from app.kernel.errors import Refusal
from app.kernel.game import Advice
from app.kernel.previews import Preview
from app.kernel.words import say
from app.store import tables
from app.tables import bringing, limits
from app.tables.errors import Conflict, DecisionClosed, Forbidden
from app.tables.keeper import Edit, Keeper, Meanwhile
from app.tables.moves import Entry, packed_events, running_match, trusting_no_rule
from app.tables.position import Position
from app.tables.presence import Presence
from app.tables.records import BOT, FreeStep, Head
from app.tables.remarks import AidsSwitched
from app.tables.table import OpenDecision, Table
from app.tables.thinking import Thinker
from app.tables.visit import Visit

MOST_FREE_STEPS = 100


class Play:
    def __init__(self, keeper: Keeper, presence: Presence, thinker: Thinker) -> None:
        self._keeper = keeper
        self._presence = presence
        self._thinker = thinker

    async def answer(self, visit: Visit, decision_id: str, answer: Answer) -> Visit:
        player = visit.as_player()
        if player.declared_away:
            await self._presence.declare(visit, away=False)
        return visit.at(await self.answer_as(player.id, visit.table, decision_id, answer))

    async def answer_unchecked(
        self, visit: Visit, decision_id: str, answer: Answer, meanwhile: Meanwhile | None = None
    ) -> bool:
        """For a visit from `Access.recall`. Where this stores nothing, it tells nothing either: `answer` will."""
        table, asked = visit.table, _find(visit.table, decision_id)
        if asked is None or asked.decision.seat not in visit.held:
            return False
        try:
            entry = _move(table, visit.as_player().id, asked, answer)
            return await self._keeper.try_move(table, entry, meanwhile) is not None
        except Refusal:
            return False

    async def answer_as(self, player_id: str, table: Table, decision_id: str, answer: Answer) -> Table:
        """`table` may be out of date: the database is asked before anything is refused."""
        while True:
            asked = _find(table, decision_id)
            mine = asked is not None and table.seats[asked.decision.seat].played_by == player_id
            if asked and mine and (after := await self._keeper.try_move(table, _move(table, player_id, asked, answer))):
                return after
            fresh = await self._keeper.current(table.id)
            if fresh.stamp == table.stamp and not mine:
                raise await self._refusal(table, player_id, decision_id)
            table = fresh

    async def suggest(self, visit: Visit, decision_id: str) -> Advice:
        table, asked = visit.table, await self._own(visit, decision_id)
        if not table.aids:
            raise Conflict(say("Odds and suggestions are turned off at this table."))
        return await self._thinker.suggest(table, asked)

    async def preview(self, visit: Visit, decision_id: str, option_id: str, points: tuple[Point, ...]) -> Preview:
        """Measuring is no aid: at a real table anybody may."""
        table, decision = visit.table, (await self._own(visit, decision_id)).decision
        option = decision.offered(option_id)
        if points:
            refuse_unless_as_many(points, option.points)
        if table.game.preview is None:
            return Preview()
        return table.game.preview(table.content, table.view(frozenset({decision.seat})), decision, option, points)

    async def set_aids(self, visit: Visit, on: bool) -> Visit:
        async def work(edit: Edit, visit: Visit) -> None:
            player = visit.as_seated_or_host()
            if edit.table.aids != on:
                await edit.set(aids=on)
                await edit.remark(AidsSwitched(player.name, on))

        return await self._keeper.change(visit, work)

    async def prefer(self, visit: Visit, seat: int, chosen: Mapping[str, str]) -> Visit:
        bringing.playing_seat(visit, seat)
        return await self._keeper.change(visit, lambda edit, visit: bringing.prefer(edit, visit, seat, chosen))

    async def resume_bots(self, visit: Visit) -> Visit:
        visit.as_seated_or_host()
        return await self._keeper.change(visit, lambda edit, visit: edit.set(paused=False))

    async def _own(self, visit: Visit, decision_id: str) -> OpenDecision:
        player, asked = visit.as_player(), _find(visit.table, decision_id)
        if asked is None or asked.decision.seat not in visit.audience:
            raise await self._refusal(visit.table, player.id, decision_id)
        return asked

    async def _refusal(self, table: Table, player_id: str, decision_id: str) -> Conflict | Forbidden:
        if table.fault is not None:
            return Conflict(table.fault)
        if _find(table, decision_id) is not None:
            return Forbidden(say("That decision belongs to another seat."))
        if not limits.is_id(decision_id):
            return DecisionClosed(recorded=False)
        seat = await self._keeper.database.read(lambda unit: tables.seat_that_answered(unit, table.id, decision_id))
        return DecisionClosed(recorded=seat in table.audience_of(player_id))


def _find(table: Table, decision_id: str) -> OpenDecision | None:
    return next((asked for asked in table.open_decisions if asked.id == decision_id), None)


def _move(table: Table, player_id: str, asked: OpenDecision, answer: Answer) -> Entry:
    decision, head = asked.decision, table.head
    answer = decision.accept(answer)
    with trusting_no_rule(table.id):
        match = running_match(table, moving_on=True)
        outcome = match.answer(decision.key, answer)
        position, events = Position.after(table.edition, match), packed_events(match.game, outcome.events)
    earlier = head.trail[1 - MOST_FREE_STEPS :] if head.mover == player_id else ()
    step = FreeStep(table.version + 1, decision.seat, decision.opens_turn)
    trail = () if outcome.revealing or player_id == BOT else (*earlier, step)
    return Entry(
        "answer",
        position,
        Head(head.salt, mover=player_id, trail=trail),
        events,
        revealing=outcome.revealing,
        seat=decision.seat,
        player_id=player_id,
        decision_id=asked.id,
        answer=answer,
    )
