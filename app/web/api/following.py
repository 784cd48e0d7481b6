"""A stream of one document, sent whenever it reads differently."""

from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable
from contextlib import aclosing, suppress
from typing import Any, TypeVar

from starlette.responses import Response, StreamingResponse

from app.kernel.errors import Refusal
from app.store.database import Unavailable
from app.web.api.callers import encode
from app.web.streams import EventStream, event

T = TypeVar("T")

AS_A_STREAM: dict[str, Any] = {
    "response_class": StreamingResponse,
    "responses": {200: {"content": {"text/event-stream": {"schema": {"type": "string"}}}}},
}
"""A route's arguments, for OpenAPI."""


def follow(changes: AsyncGenerator[T | None, None], document_of: Callable[[T], Awaitable[object]]) -> Response:
    """`changes` gives the current state first, and None for a heartbeat."""

    async def messages() -> AsyncIterator[bytes]:
        sent = b""
        # The status has gone out already, so a deletion or an outage just ends the stream.
        with suppress(Refusal, Unavailable):
            async with aclosing(changes):
                async for state in changes:
                    if state is None:
                        yield b": still here\n\n"
                    elif (document := encode(await document_of(state))) != sent:
                        sent = document
                        yield event(document)

    return EventStream(messages())
