"""Prometheus metrics at /metrics. Without the operator's token there is no such address, and nothing is counted."""

import asyncio
import hmac
import os
import time
from collections.abc import Sequence
from dataclasses import dataclass
from http import HTTPMethod

from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.store import census
from app.store.database import Unavailable, Unit
from app.tables.service import Service
from app.web.middleware import route_of

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
"""The variable that names the folder in which several workers keep their counts."""

_SECONDS = (0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metering:
    def __init__(self, app: ASGIApp, service: Service, token: str) -> None:
        self.app = app
        self._service = service
        self._authorization = f"Bearer {token}".encode()
        self._registry = CollectorRegistry()
        own = self._registry
        if folder := os.environ.get(SHARED_FOLDER):
            MultiProcessCollector(self._registry, folder)  # type: ignore[no-untyped-call]
            own = CollectorRegistry()
        self._requests = Counter("torchtable_requests", "Replies", ("method", "route", "status"), registry=own)
        self._seconds = Histogram(
            "torchtable_request_seconds", "Until a reply began", ("route",), registry=own, buckets=_SECONDS
        )
        self._streams = Gauge("torchtable_streams", "Open event streams", registry=own, multiprocess_mode="livesum")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        if scope["path"] == "/metrics":
            return await (await self._report(Request(scope)))(scope, receive, send)
        began, streaming = time.perf_counter(), False

        async def send_and_count(message: Message) -> None:
            nonlocal streaming
            if message["type"] == "http.response.start":
                # Labels come from fixed sets, or anybody could fill the memory with new ones.
                method, route = scope["method"] if scope["method"] in HTTPMethod.__members__ else "", route_of(scope)
                self._requests.labels(method, route, message["status"]).inc()
                self._seconds.labels(route).observe(time.perf_counter() - began)
                if streaming := Headers(raw=message["headers"]).get("content-type", "").startswith("text/event-stream"):
                    self._streams.inc()
            await send(message)

        try:
            return await self.app(scope, receive, send_and_count)
        finally:
            if streaming:
                self._streams.dec()

    async def _report(self, request: Request) -> Response:
        if not hmac.compare_digest(request.headers.get("authorization", "").encode("latin-1"), self._authorization):
            return PlainTextResponse("The metrics need their token.\n", 401, {"www-authenticate": "Bearer"})
        stored = _Collected([*await _of_the_database(self._service), *await asyncio.to_thread(self._of_the_backups)])
        return Response(generate_latest(self._registry) + generate_latest(stored), media_type=CONTENT_TYPE_LATEST)

    def _of_the_backups(self) -> list[Metric]:
        backups = self._service.tuning.backups
        taken_at = backups and backups.latest_daily_at(self._service.database.url)
        return [GaugeMetricFamily("torchtable_backup_timestamp_seconds", "The latest daily backup", taken_at or 0)]


@dataclass(frozen=True)
class _Collected:
    metrics: Sequence[Metric]

    def collect(self) -> Sequence[Metric]:
        return self.metrics


async def _of_the_database(service: Service) -> list[Metric]:
    async def count(unit: Unit) -> list[Metric]:
        counted = {row.status: row for row in await census.tables_by_status(unit)}
        tables = GaugeMetricFamily("torchtable_tables", "Stored tables", labels=("status",))
        for status in ("lobby", "running", "finished"):
            tables.add_metric((status,), counted[status].tables if status in counted else 0)
        return [
            tables,
            GaugeMetricFamily("torchtable_moves", "Stored moves", sum(row.moves for row in counted.values())),
            GaugeMetricFamily("torchtable_campaigns", "Stored campaigns", await census.count_campaigns(unit)),
        ]

    try:
        counts = await service.database.read(count)
    except Unavailable:
        counts = []
    return [GaugeMetricFamily("torchtable_database_up", "Whether the database answers", bool(counts)), *counts]
