"""Server-sent events, as pages and the API both send them."""

from collections.abc import AsyncIterable

from starlette.responses import StreamingResponse
from starlette.types import Send

_UNBUFFERED = {"cache-control": "no-store, no-transform", "x-accel-buffering": "no"}


def event(data: bytes) -> bytes:
    """From one line of data. No data is no event."""
    return data and b"data: %b\n\n" % data


class EventStream(StreamingResponse):
    def __init__(self, messages: AsyncIterable[bytes]) -> None:
        super().__init__(messages, media_type="text/event-stream", headers=_UNBUFFERED)

    async def stream_response(self, send: Send) -> None:
        await send({"type": "http.response.start", "status": self.status_code, "headers": self.raw_headers})
        async for message in self.body_iterator:
            if message:
                await send({"type": "http.response.body", "body": message, "more_body": True})
            del message  # Or every waiting stream would keep a whole board.
        await send({"type": "http.response.body", "body": b""})
