"""/metrics and /health over HTTP. They are served by the bot's event loop, so a stall shows."""

import os
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from itertools import accumulate

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, ProcessCollector, generate_latest
from prometheus_client.core import (
    CollectorRegistry,
    CounterMetricFamily,
    GaugeMetricFamily,
    HistogramMetricFamily,
    Metric,
)
from prometheus_client.registry import Collector

from cogs.status.readings import Monitor, Readings
from service.settings import PREFIX
from service.status.vitals import ANSWER_BOUNDS, LATE_DEADLINE


def _counter(name: str, meaning: str, value: float) -> Metric:
    return CounterMetricFamily(f"chromatable_{name}", meaning, value)


def _gauge(name: str, meaning: str, value: float) -> Metric:
    return GaugeMetricFamily(f"chromatable_{name}", meaning, value)


def _gauges(name: str, meaning: str, label: str, **values: float) -> Metric:
    family = GaugeMetricFamily(f"chromatable_{name}", meaning, labels=[label])
    for key, value in values.items():
        family.add_metric([key], value)
    return family


class _Families(Collector):
    def __init__(self, now: Readings) -> None:
        self._now = now

    def collect(self) -> Iterator[Metric]:
        now, vitals = self._now, self._now.vitals
        bounds = (*map(str, ANSWER_BOUNDS), "+Inf")
        yield HistogramMetricFamily(
            "chromatable_answer_seconds",
            "From a command's or press's arrival until Discord took its first answer",
            list(zip(bounds, accumulate(vitals.answers.counts), strict=True)),
            vitals.answers.total,
        )
        yield _counter("moves", "Moves stored", vitals.moves)
        yield _counter("rate_limited", "Answers of 429 from Discord", vitals.rate_limited)
        yield _counter("discord_failures", "Answers of 5xx, or none", vitals.discord_failures)
        yield _counter("errors", "Errors in the log", vitals.errors)
        late = f"Tables' deadlines seen to over {LATE_DEADLINE:g} s late"
        yield _counter("late_deadlines", late, vitals.late_deadlines)
        yield _gauges(
            "queue_depth",
            "Work that waits",
            "queue",
            showing=now.showing,
            requests=now.requests_waiting,
            thinking=now.workers.queued,
        )
        yield _gauges(
            "workers",
            "Processes for experts and coaches; none while none is needed",
            "state",
            alive=now.workers.alive,
            busy=now.workers.busy,
        )
        yield _gauge("servers", "Servers on this process's shards", now.servers)
        if now.gateway_latency is not None:
            yield _gauge("gateway_latency_seconds", "The last heartbeat", now.gateway_latency)
        yield _gauge("database_up", "1 if the database answers", now.stored is not None)
        if now.stored is not None:
            yield _gauge("open_tables", "Of all processes", now.stored.open_tables)
            yield _gauge("database_bytes", "The database's size", now.stored.size)
        if backup := now.stored and now.stored.backup:
            made_at, has_failed = backup.made_at or 0, backup.failed_at is not None
            yield _gauge("backup_timestamp_seconds", "The latest daily backup", made_at)
            yield _gauge("backup_failed", "1 if the latest try at one failed", has_failed)


@asynccontextmanager
async def serving_metrics(monitor: Monitor, host: str, port: int) -> AsyncIterator[None]:
    async def metrics(request: web.Request) -> web.Response:
        registry = CollectorRegistry()
        registry.register(_Families(await monitor.readings()))
        ProcessCollector(registry=registry)
        headers = {"Content-Type": CONTENT_TYPE_LATEST}
        return web.Response(body=generate_latest(registry), headers=headers)

    async def health(request: web.Request) -> web.Response:
        problem = await monitor.problem()
        return web.Response(text=f"{problem or 'ok'}\n", status=503 if problem else 200)

    app = web.Application()
    app.add_routes([web.get("/metrics", metrics), web.get("/health", health)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await _listen(runner, host, port)
        yield
    finally:
        await runner.cleanup()


async def _listen(runner: web.AppRunner, host: str, port: int) -> None:
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else error
        raise OSError(
            f"Cannot serve metrics on port {port} of {host}: {cause}. "
            f"Change {PREFIX}METRICS_PORT or {PREFIX}METRICS_HOST."
        ) from None
