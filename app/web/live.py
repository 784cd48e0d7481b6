"""Pages that follow the server: they are sent only the regions that differ, by a stream or by polling.

A page prints each region inside an element of that id and passes `live=Live(path, picture)` to its template. The route
at that path returns `await follow(...)`. static/scripts/live.js does the rest.
"""

from collections.abc import AsyncGenerator, Awaitable, Callable, Mapping
from contextlib import aclosing
from dataclasses import dataclass, field
from typing import Annotated, TypeVar

import msgspec
from fastapi import Depends, Query
from starlette.responses import Response

from app.kernel.errors import Refusal
from app.store.database import Unavailable
from app.web.readers import Reader
from app.web.regions import Region, differing, digests, sealed
from app.web.streams import EventStream, event

T = TypeVar("T")

_HEARTBEAT = b"data: {}\n\n"  # A message, since scripts cannot see a comment.


@dataclass(slots=True)
class Picture:
    regions: Mapping[str, Region]
    """The inside of each element that can change, by its id."""
    edition: str = ""
    """When this changes, the page is loaded again."""
    additions: Mapping[str, str] = field(default_factory=dict)
    """For lists that only grow: what came after the page's cursor, by the list's id."""
    cursor: int = 0
    partial: bool = False
    """The regions that it lacks are as they were in the picture before."""


@dataclass(frozen=True)
class Live:
    path: str
    picture: Picture

    @property
    def have(self) -> str:
        return _listed(digests(self.picture.regions))


@dataclass
class Shown:
    """What one open page shows, as far as we know."""

    digests: dict[str, str]
    cursor: int
    hidden: bool
    """Nobody is looking at it, so it does not count as being here."""
    edition: str | None = None
    """None until it has been sent something."""

    def update(self, picture: Picture) -> bytes:
        """The message that brings the page to this picture. After the first, it is empty where nothing differs."""
        before, now, was = self.digests, digests(picture.regions), (self.cursor, self.edition)
        self.digests = before | now if picture.partial else now
        self.cursor, self.edition = picture.cursor, picture.edition
        regions = differing(picture.regions, now, before)
        additions = {id: sealed(html).json for id, html in picture.additions.items() if html and not html.isspace()}
        if not (regions or additions) and was == (self.cursor, self.edition):
            return b""  # Even an empty message would tell that the other side has done something in secret.
        message = {
            "regions": regions,
            "additions": additions,
            "have": _listed(self.digests),
            "cursor": picture.cursor,
            "edition": picture.edition,
        }
        return msgspec.json.encode(message)


def _listed(digests: Mapping[str, str]) -> str:
    return ",".join(map(":".join, digests.items()))


async def _shown(
    have: Annotated[str, Query(max_length=4000)] = "",
    cursor: Annotated[int, Query(ge=0, lt=2**31)] = 0,
    hidden: bool = False,
) -> Shown:
    return Shown(dict(pair.partition(":")[::2] for pair in have.split(",")), cursor, hidden)


Showing = Annotated[Shown, Depends(_shown)]


async def follow(
    reader: Reader,
    shown: Shown,
    current: T,
    changes: Callable[[T], AsyncGenerator[T | None, None]],
    paint: Callable[[T, int], Awaitable[Picture]],
) -> Response:
    """`changes` gives the current state first, and None for a heartbeat. `paint` also gets the page's cursor."""
    if "text/event-stream" not in reader.request.headers.get("accept", ""):
        return Response(shown.update(await paint(current, shown.cursor)), media_type="application/json")

    states = changes(current)

    async def messages() -> AsyncGenerator[bytes, None]:
        try:
            async with aclosing(states):
                async for state in states:
                    if state is None:
                        yield _HEARTBEAT
                    else:
                        yield event(shown.update(await paint(state, shown.cursor)))
        except (Refusal, Unavailable):
            return  # The status has gone out already. The page polls next, and is told why.

    return EventStream(messages())
