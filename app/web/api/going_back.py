"""Undo, redo, votes and the replay."""

from typing import Annotated

from fastapi import APIRouter, Query
from starlette.responses import Response

from app.kernel.words import render
from app.web.api import bodies, documents, shapes
from app.web.api.callers import Anybody, AtTable, reply

router = APIRouter(tags=["Going back"])

Version = Annotated[int | None, Query(ge=0, lt=2**31)]


@router.post("/tables/{id}/undo", response_model=shapes.TableDocument)
async def undo_move(caller: AtTable, body: bodies.UndoRequest) -> Response:
    """Take back your own last step, or action, if it revealed nothing and nobody else has moved since."""
    return caller.document(await caller.service.undo.undo(caller.visit, body.version, body.whole_action))


@router.post("/tables/{id}/redo", response_model=shapes.TableDocument)
async def redo_move(caller: AtTable, body: bodies.RedoRequest) -> Response:
    return caller.document(await caller.service.undo.redo(caller.visit, body.version))


@router.get("/tables/{id}/rewind-points", response_model=list[shapes.RewindPoint])
async def list_rewind_points(caller: AtTable, before: Version = None) -> Response:
    """A page of them, newest first."""
    points = await caller.service.undo.rewind_points(caller.visit, before)
    return reply(
        [
            shapes.RewindPoint(
                version=point.version,
                doing=render(point.doing, caller.language),
                heading=documents.optional(point.heading, caller.language),
            )
            for point in points
        ]
    )


@router.post("/tables/{id}/votes", response_model=shapes.TableDocument)
async def propose_vote(caller: AtTable, body: bodies.NewVote) -> Response:
    """Proposing what is already proposed agrees to it. With nobody else to ask, it is carried out at once."""
    return caller.document(await caller.service.votes.propose(caller.visit, body.motion, body.version, body.seat))


@router.post("/tables/{id}/votes/{vote_id}", response_model=shapes.TableDocument)
async def cast_vote(caller: AtTable, vote_id: str, body: bodies.Ballot) -> Response:
    """One refusal ends the vote."""
    return caller.document(await caller.service.votes.cast(caller.visit, vote_id, body.agree))


@router.get("/tables/{id}/replay", response_model=shapes.ReplayFrame)
async def read_replay(caller: AtTable, version: Version = None) -> Response:
    """A stored version as this token's seats saw it."""
    return reply(documents.frame_document(await caller.service.replay.frame(caller.visit, version), caller.language))


@router.post("/tables/{id}/replay-links", response_model=shapes.Token)
async def share_replay(caller: AtTable, body: bodies.NewReplayLink | None = None) -> Response:
    """With `own_seats` it also shows your secrets, up to the current version and no further."""
    return reply(shapes.Token(token=caller.service.replay.link(caller.visit, bool(body and body.own_seats))))


@router.get("/tables/{id}/replay-links/{token}", response_model=shapes.ReplayFrame)
async def read_shared_replay(caller: Anybody, id: str, token: str, version: Version = None) -> Response:
    frame = await caller.service.replay.shared_frame(id, token, version)
    return reply(documents.frame_document(frame, caller.language))
