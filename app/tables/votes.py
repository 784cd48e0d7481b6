"""What takes agreement: giving up, ending early, rewinding, revealing and exporting."""

import logging

from msgspec.structs import replace

from app.kernel.errors import Refusal
from app.kernel.events import PUBLIC
from app.kernel.game import Control
from app.kernel.words import Words, say
from app.tables import undo
from app.tables.errors import Conflict, Forbidden
from app.tables.keeper import Edit, Keeper
from app.tables.keys import new_id
from app.tables.moves import Entry, packed_events, running_match, trusting_no_rule
from app.tables.position import Position
from app.tables.records import Head, Motion, Player, Vote
from app.tables.remarks import EndedEarly, ExportAgreed, Revealed
from app.tables.table import Table
from app.tables.visit import Visit

logger = logging.getLogger(__name__)


class Votes:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

    async def propose(self, visit: Visit, motion: Motion, version: int | None = None, seat: int | None = None) -> Visit:
        """With opposing sides, giving up concedes one's own `seat` and needs nobody's agreement."""

        async def work(edit: Edit, visit: Visit) -> None:
            player, table = visit.as_seated_or_host(), edit.table
            target = version if motion == "rewind" else None
            await _check(edit, visit, motion, target)
            if motion == "give_up" and not table.game.cooperative:
                await _end(edit, Control("concede", _own_seat(visit, seat)), (player.name,))
                return
            vote = table.vote or Vote(new_id(), motion, player.id, (), target)
            if (vote.motion, vote.version) != (motion, target):
                raise Conflict(say("Another vote is open. Settle that one first."))
            await _agree(edit, vote, player)

        return await self._keeper.change(visit, work)

    async def cast(self, visit: Visit, vote_id: str, agree: bool) -> Visit:
        async def work(edit: Edit, visit: Visit) -> None:
            player, vote = visit.as_seated_or_host(), edit.table.vote
            if vote is None or vote.id != vote_id:
                raise Conflict(say("That vote is over."))
            await (_agree(edit, vote, player) if agree else edit.set(vote=None))

        return await self._keeper.change(visit, work)


def undecided(table: Table) -> list[Player]:
    """Whose agreement is still missing. Secrets are given away only by everybody, present or not."""
    vote = table.vote
    if vote is None:
        return []
    seated = [player for player in table.group.players if table.is_seated(player.id)]
    if vote.motion == "end" and not table.game.cooperative:
        # Whoever leads could otherwise stop the game while a rival is away.
        return [player for player in seated if player.id in _contenders(table) and player.id not in vote.agreed]
    present = [player for player in seated if player.here]
    # Among rivals, going back lets one play again with what the others have shown since.
    tells = vote.motion in ("reveal", "export") or (vote.motion == "rewind" and not table.game.cooperative)
    everybody = tells or not (present or table.is_seated(vote.proposer))
    return [player for player in (seated if everybody else present) if player.id not in vote.agreed]


def _contenders(table: Table) -> set[str]:
    """The people with a seat that is still in the game."""
    game, view = table.game, table.view(PUBLIC)
    departed = game.departed(view) if view is not None and game.departed else frozenset()
    return {id for seat in table.seats if seat.number not in departed for id in (seat.owner, seat.played_by)}


def question(table: Table) -> Words:
    vote = table.vote
    if vote is None:
        return ""
    proposer = table.group.player(vote.proposer)
    name = proposer.name if proposer else ""
    return {
        "give_up": say("{name} wants to give up. Do you agree?", name=name),
        "end": say("{name} wants to end the game early. Do you agree?", name=name),
        "rewind": say("{name} wants to go back to move {move}. Do you agree?", name=name, move=vote.version or 0),
        "reveal": say("{name} wants the replay to reveal everything, which bars rewinding. Do you agree?", name=name),
        "export": say("{name} wants to export the game, with everybody's secrets. Do you agree?", name=name),
    }[vote.motion]


async def recount(edit: Edit) -> None:
    """For when somebody has left. A motion that cannot be carried out any more lapses."""
    vote = edit.table.vote
    # If everybody has gone, nobody would see it happen.
    if vote is not None and any(player.here for player in edit.table.group.players if player.id in vote.agreed):
        try:
            await _carry_if_agreed(edit, vote)
        except Refusal as refusal:
            logger.info("A vote at table %s has lapsed: %s", edit.table.id, refusal)


async def _check(edit: Edit, visit: Visit, motion: Motion, version: int | None) -> None:
    if motion == "rewind":
        await undo.rewind_target(edit, version)
    elif motion == "reveal":
        if edit.table.status != "finished" or edit.table.revealed:
            raise Conflict(say("Everything can be revealed once, when the game is over."))
    elif motion == "export":
        running_match(edit.table)
        if edit.table.vote is None:
            visit.as_host()
    elif motion == "end" or edit.table.game.cooperative:
        # Tried on a copy, so that nobody is asked to agree to what the game would then refuse.
        with trusting_no_rule(edit.table.id):
            running_match(edit.table).control(Control("end" if motion == "end" else "concede"))
    else:
        running_match(edit.table)


def _own_seat(visit: Visit, wanted: int | None) -> int:
    seats = visit.table.seats
    owned = [seat.number for seat in seats if seat.owner == visit.player_id and wanted in (None, seat.number)]
    if not owned:
        raise Forbidden(say("You can only give up a seat of your own."))
    if len(owned) > 1:
        raise Refusal(say("You have several seats. Say which one gives up."))
    return owned[0]


async def _agree(edit: Edit, vote: Vote, player: Player) -> None:
    vote = replace(vote, agreed=tuple(dict.fromkeys((*vote.agreed, player.id))))
    await edit.set(vote=vote)
    await _carry_if_agreed(edit, vote)


async def _carry_if_agreed(edit: Edit, vote: Vote) -> None:
    if undecided(edit.table):
        return
    names = tuple(player.name for player in edit.table.group.players if player.id in vote.agreed)
    await edit.set(vote=None)
    match vote.motion:
        case "give_up":
            await _end(edit, Control("concede"), names)
        case "end":
            await _end(edit, Control("end"), names)
        case "rewind":
            await undo.rewind(edit, vote.version or 0, names)
        case "reveal":
            await edit.set(revealed=True)
            await edit.remark(Revealed())
        case "export":
            await edit.set(head=replace(edit.table.head, export_agreed=True))
            await edit.remark(ExportAgreed())


async def _end(edit: Edit, control: Control, names: tuple[str, ...]) -> None:
    table = edit.table
    with trusting_no_rule(table.id):
        match = running_match(table)
        outcome = match.control(control)
        position, events = Position.after(table.edition, match), packed_events(match.game, outcome.events)
    remarks = [EndedEarly(names)] if control.seat is None else []
    head = Head(table.head.salt)
    await edit.append(Entry("control", position, head, events, remarks, True, control.seat, answer=control))
