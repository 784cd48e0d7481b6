"""Who calls the API: their token, their table and their language."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated

import msgspec
from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.responses import Response

from app.kernel.errors import Refusal
from app.kernel.words import Language
from app.tables.errors import Missing
from app.tables.keys import Bearer
from app.tables.service import Service
from app.tables.visit import Visit
from app.web.api.documents import table_document
from app.web.languages import language_for

bearer = HTTPBearer(
    auto_error=False,
    scheme_name="token",
    description="A host's, seat's, spectator's or shelf's token. For something new, the server's password, if any.",
)
encode = msgspec.json.Encoder().encode


def reply(document: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(encode(document), status, headers, "application/json")


@contextmanager
def refusals_as_missing() -> Iterator[None]:
    """What is unknown in a body is not allowed, but in a path it is not found."""
    try:
        yield
    except Refusal as unknown:
        raise Missing(unknown.reason) from None


@dataclass(frozen=True)
class Stranger:
    service: Service
    language: Language


@dataclass(frozen=True)
class Caller(Stranger):
    visit: Visit

    def document(self, visit: Visit) -> Response:
        return reply(table_document(visit, self.language))


async def _stranger(request: Request) -> Stranger:
    return Stranger(request.app.state.service, language_for(request, request.app.state.languages))


async def _caller(
    request: Request, id: str, token: Annotated[HTTPAuthorizationCredentials | None, Depends(bearer)]
) -> Caller:
    site = request.app.state
    visit = await site.service.access.visit(Bearer(token.credentials) if token else None, id)
    return Caller(site.service, language_for(request, site.languages), visit)


Anybody = Annotated[Stranger, Depends(_stranger)]
AtTable = Annotated[Caller, Depends(_caller)]
