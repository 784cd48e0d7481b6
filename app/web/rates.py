"""Limits on how fast and how much at once one address may ask, far above what several groups behind it do."""

import math
import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from app.kernel.words import Words, say, say_n
from app.web.errors import answer_error
from app.web.problems import Problem

MOST_ADDRESSES = 10_000
STREAMS_FROM_ONE_ADDRESS, STREAMS = 300, 10_000
UPLOADS_FROM_ONE_ADDRESS, UPLOADS = 4, 8

_CREATING = ("/tables", "/lists", "/lists/read", "/campaigns", "/packs", "/shelves", "/trial", "/import")
_LINKS = ("/join/", "/watch/", "/seat/")


def address_of(scope: Scope) -> str:
    """With IPv6, one home has a whole network of addresses."""
    host: str = scope["client"][0] if scope.get("client") else ""
    if ":" not in host:
        return host
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or address.packed[:8].hex())


def too_fast(seconds: float) -> Problem:
    whole = math.ceil(seconds)
    advice = say_n("Try again in {n} second.", "Try again in {n} seconds.", whole)
    detail = say("Too many requests have come from your address. {advice}", advice=advice)
    return Problem(429, detail, {"retry-after": str(whole)})


class Allowance:
    """A bucket for each address that holds `burst` requests and refills at `per_second`."""

    def __init__(self, burst: int, per_second: float) -> None:
        self.burst = burst
        self.per_second = per_second
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def wait(self, address: str, now: float, *, counts: bool = True) -> float:
        """Seconds until this address may ask again. At 0 the request is allowed, and counted."""
        left, then = self._buckets.pop(address, (self.burst, now))
        left = min(self.burst, left + (now - then) * self.per_second)
        self._buckets[address] = (left - 1 if left >= 1 and counts else left, now)
        if len(self._buckets) > MOST_ADDRESSES:
            self._buckets.popitem(last=False)
        return max(0.0, (1 - left) / self.per_second)


class Places:
    """For requests that last: so many at once for each address, and so many in all."""

    def __init__(self, for_one_address: int, in_all: int, when_full: Words) -> None:
        self.for_one_address = for_one_address
        self.in_all = in_all
        self.when_full = when_full
        self._taken: Counter[str] = Counter()
        self._total = 0

    def is_full(self, address: str) -> bool:
        return self._total >= self.in_all or self._taken[address] >= self.for_one_address

    @contextmanager
    def taken(self, address: str) -> Iterator[None]:
        self._taken[address] += 1
        self._total += 1
        try:
            yield
        finally:
            self._total -= 1
            self._taken[address] -= 1
            if not self._taken[address]:
                del self._taken[address]


class RateLimits:
    """Middleware, so that a refusal comes before any body is read."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self.creating = Allowance(burst=200, per_second=1)
        self.entering = Allowance(burst=200, per_second=1)
        self.writing = Allowance(burst=5000, per_second=200)
        self.streams = Places(
            STREAMS_FROM_ONE_ADDRESS, STREAMS, say("Too many live connections are open. Close some, or try again soon.")
        )
        self.uploads = Places(
            UPLOADS_FROM_ONE_ADDRESS, UPLOADS, say("Too many files are being uploaded at once. Try again soon.")
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        address, places = address_of(scope), self._places_for(scope)
        if problem := self._refusal(scope, address, places):
            return await (await answer_error(Request(scope), problem))(scope, receive, send)
        if places is None:
            return await self.app(scope, receive, send)
        with places.taken(address):
            return await self.app(scope, receive, send)

    def _places_for(self, scope: Scope) -> Places | None:
        if scope["method"] != "GET":
            return self.uploads if scope["path"].endswith("/import") else None
        streaming = scope["path"].endswith("/events") or "text/event-stream" in Headers(scope=scope).get("accept", "")
        return self.streams if streaming else None

    def _refusal(self, scope: Scope, address: str, places: Places | None) -> Problem | None:
        if places is not None and places.is_full(address):
            return Problem(429, places.when_full, {"retry-after": "5"})
        allowance = self._allowance_for(scope["method"], scope["path"])
        seconds = allowance and allowance.wait(address, time.monotonic())
        return too_fast(seconds) if seconds else None

    def _allowance_for(self, method: str, path: str) -> Allowance | None:
        if path.startswith(_LINKS):
            return self.entering  # Each browser that opens one is stored.
        if path.endswith("/export"):
            return self.creating  # It is as much work as an import.
        if method in ("GET", "HEAD"):
            return None
        return self.creating if path.endswith(_CREATING) else self.writing
