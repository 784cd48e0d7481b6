"""A limit on how fast one address may send, far above what people do."""

import math
import time
from collections import OrderedDict

from fastapi import Request

from app.kernel.words import say, say_n
from app.web.problems import Problem

MOST_ADDRESSES = 10_000
_CREATING = ("/tables", "/campaigns", "/import")


class Allowance:
    """A bucket for each address that holds `burst` requests and refills at `per_second`."""

    def __init__(self, burst: int, per_second: float) -> None:
        self.burst = burst
        self.per_second = per_second
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def wait(self, address: str, now: float) -> float:
        """Seconds until this address may ask again. At 0 the request is allowed, and counted."""
        left, then = self._buckets.pop(address, (self.burst, now))
        left = min(self.burst, left + (now - then) * self.per_second)
        self._buckets[address] = (left - 1 if left >= 1 else left, now)
        if len(self._buckets) > MOST_ADDRESSES:
            self._buckets.popitem(last=False)
        return max(0.0, (1 - left) / self.per_second)


class RateLimits:
    def __init__(self) -> None:
        self.creating = Allowance(burst=200, per_second=1)
        self.writing = Allowance(burst=5000, per_second=200)

    async def __call__(self, request: Request) -> None:
        if request.method in ("GET", "HEAD"):
            return
        allowance = self.creating if request.scope["path"].endswith(_CREATING) else self.writing
        seconds = math.ceil(allowance.wait(request.client.host if request.client else "", time.monotonic()))
        if seconds:
            advice = say_n("Try again in {n} second.", "Try again in {n} seconds.", seconds)
            detail = say("Too many requests have come from your address. {advice}", advice=advice)
            raise Problem(429, detail, {"retry-after": str(seconds)})
