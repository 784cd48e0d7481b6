"""People's own packs: uploading, checking, downloading and deleting them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from fastapi.security import HTTPAuthorizationCredentials
from starlette.responses import Response

from app.kernel.words import Language, say
from app.packs.faults import FaultyPack
from app.packs.reading import PACK_LIMITS
from app.shelf.keys import no_shelf
from app.shelf.pack import Pack
from app.shelf.service import Packs, need_editable
from app.shelf.trials import Trials
from app.tables.keys import Bearer
from app.web.api import pack_documents as documents
from app.web.api import shapes
from app.web.api.callers import Anybody, bearer, reply
from app.web.downloads import pack_download
from app.web.problems import Problem

router = APIRouter(tags=["Packs"])

_A_FILE = {"content": {"application/yaml": {"schema": {"type": "string"}}}}
_AN_UPLOAD = {"requestBody": {"required": True, **_A_FILE}}
FileName = Annotated[str, Query(max_length=200, description="For faults to name. One in `.json` is read as JSON.")]


@dataclass(frozen=True)
class Author:
    packs: Packs
    trials: Trials
    key: Bearer | None
    language: Language

    async def document(self, pack: Pack, status: int = 200, location: str | None = None) -> Response:
        document = documents.pack_document(pack, await self.trials.of(pack), self.language)
        return reply(document, status, {"location": location} if location else None)


async def _author(
    request: Request, caller: Anybody, token: Annotated[HTTPAuthorizationCredentials | None, Depends(bearer)]
) -> Author:
    site = request.app.state
    return Author(site.packs, site.trials, Bearer(token.credentials) if token else None, caller.language)


AnAuthor = Annotated[Author, Depends(_author)]


async def _pack(author: AnAuthor, pack_id: str) -> Pack:
    return await author.packs.open(author.key, pack_id)


ThePack = Annotated[Pack, Depends(_pack)]


async def pack_named(request: Request, id: str, token: str | None) -> Pack:
    """For a new table or campaign, whose bearer token may be taken by the server's password."""
    packs: Packs = request.app.state.packs
    return await packs.open(Bearer(token) if token else None, id)


@router.post("/shelves", response_model=shapes.Token, status_code=201)
async def create_shelf(request: Request) -> Response:
    """Its token is the bearer token of the other routes here. `/packs/link/{token}` opens it in a browser."""
    packs: Packs = request.app.state.packs
    return reply(shapes.Token(token=await packs.keys.new_shelf()), 201)


@router.get("/packs", response_model=list[documents.PackLabel], openapi_extra={"security": [{}]})
async def list_packs(author: AnAuthor) -> Response:
    """Those on the token's shelf, and then the server's own, which need no token."""
    if author.key is not None and await author.packs.keys.token(author.key) is None:
        raise no_shelf()  # A mistyped token must not look like an empty shelf.
    return reply([documents.label_document(label) for label in await author.packs.of(author.key)])


@router.post("/packs/import", response_model=documents.PackDocument, status_code=201, openapi_extra=_AN_UPLOAD)
async def import_pack(author: AnAuthor, request: Request, file: FileName = "pack.yaml") -> Response:
    """It is kept even with `faults`. A file that cannot be read at all gives 422 with `faults`."""
    if author.key is None or await author.packs.keys.token(author.key) is None:
        raise no_shelf()
    with _explained(author.language):
        pack = await author.packs.upload(author.key, file, await _body(request))
    return await author.document(pack, 201, request.app.state.urls.path(f"/api/v1/packs/{pack.id}"))


@router.get("/packs/{pack_id}", response_model=documents.PackDocument)
async def read_pack(author: AnAuthor, pack: ThePack) -> Response:
    return await author.document(pack)


@router.post("/packs/{pack_id}/import", response_model=documents.PackDocument, openapi_extra=_AN_UPLOAD)
async def replace_pack(
    author: AnAuthor, pack: ThePack, request: Request, version: int, file: FileName = "pack.yaml"
) -> Response:
    """409 if it is no longer at `version`. A sound pack does not give way to a faulty file: 422 with `faults`."""
    with _explained(author.language):
        return await author.document(
            await author.packs.replace(need_editable(pack), version, file, await _body(request))
        )


@router.post("/packs/{pack_id}/trial", response_model=documents.PackDocument, status_code=202)
async def start_pack_trial(author: AnAuthor, pack: ThePack) -> Response:
    """Bots play it in the background. Read the pack again until `trial.state` is `done`."""
    await author.trials.ask(pack)
    return await author.document(pack, 202)


@router.get("/packs/{pack_id}/export", response_class=Response, responses={200: _A_FILE})
async def export_pack(pack: ThePack) -> Response:
    return await pack_download(pack)


@router.delete("/packs/{pack_id}", status_code=204)
async def delete_pack(author: AnAuthor, pack: ThePack) -> None:
    """Tables and campaigns that play with it keep their cards."""
    await author.packs.delete(pack)


async def _body(request: Request) -> bytes:
    """Just past the limit, and no further."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > PACK_LIMITS.max_bytes:
            break
    return bytes(body)


@contextmanager
def _explained(language: Language) -> Iterator[None]:
    try:
        yield
    except FaultyPack as faulty:
        detail = say("Nothing was saved. {fault}", fault=faulty.faults[0].words)
        raise Problem(422, detail, faults=documents.fault_documents(faulty.faults, language)) from None
