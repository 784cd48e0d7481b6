"""Who calls the API: their token, their table and their language."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

import msgspec
from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.responses import Response

from app.kernel.words import Language
from app.tables.keys import Bearer
from app.tables.service import Service
from app.tables.visit import Visit
from app.web.api.documents import table_document
from app.web.languages import language_for

bearer = HTTPBearer(auto_error=False, scheme_name="token", description="A host's, seat's or spectator's token.")
encode = msgspec.json.Encoder().encode


def reply(document: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(encode(document), status, headers, "application/json")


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
