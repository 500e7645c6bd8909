"""The optional endpoint for Prometheus."""

import socket

import aiohttp
import pytest
from aiohttp import web
from prometheus_client.parser import text_string_to_metric_families

from cogs.core.connection.base_bot import request_counter
from cogs.status.metrics import serving_metrics
from data.storage.database import StoreUnavailable
from service.status.vitals import AnswerTimes, Vitals


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


async def get(port, path):
    async with aiohttp.ClientSession() as http, http.get(f"http://127.0.0.1:{port}{path}") as got:
        return got.status, await got.text()


async def samples(port):
    families = text_string_to_metric_families((await get(port, "/metrics"))[1])
    return [sample for family in families for sample in family.samples]


async def test_answers_and_moves_are_counted_and_nobody_is_named(club, port):
    await club.start("chromeld")
    await club.wait(130)
    async with serving_metrics(club.bot.monitor, "127.0.0.1", port):
        found = await samples(port)
    value = {sample.name: sample.value for sample in found}
    assert value["chromatable_answer_seconds_count"] == 3  # new, Join and Start
    assert value["chromatable_moves_total"] == (await club.table()).move_count > 0
    assert value["chromatable_late_deadlines_total"] == 0
    assert value["chromatable_open_tables"] == value["chromatable_database_up"] == 1
    assert {label for sample in found for label in sample.labels} == {"le", "queue", "state"}


async def test_health_fails_while_the_database_does(club, port, monkeypatch):
    async def unavailable(*_):
        raise StoreUnavailable("gone")

    async with serving_metrics(club.bot.monitor, "127.0.0.1", port):
        assert await get(port, "/health") == (200, "ok\n")
        with monkeypatch.context() as broken:
            broken.setattr(club.bot.db, "rows", unavailable)
            assert await get(port, "/health") == (503, "the database does not answer\n")
            found = {sample.name: sample.value for sample in await samples(port)}
            assert found["chromatable_database_up"] == 0


async def test_a_port_in_use_is_one_line_that_names_its_setting(club):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(OSError) as raised:
        async with serving_metrics(club.bot.monitor, "127.0.0.1", taken.getsockname()[1]):
            pass
    assert "in use" in str(raised.value) and "CHROMATABLE_METRICS_PORT" in str(raised.value)


async def test_rate_limits_and_failures_are_counted_apart(port):
    async def answer(request):
        return web.Response(status=int(request.match_info["status"]))

    app, vitals = web.Application(), Vitals()
    app.router.add_get("/{status}", answer)
    await (runner := web.AppRunner(app)).setup()
    await web.TCPSite(runner, "127.0.0.1", port).start()
    async with aiohttp.ClientSession(trace_configs=[request_counter(vitals)]) as http:
        for status in (200, 404, 429, 429, 502):
            (await http.get(f"http://127.0.0.1:{port}/{status}")).close()
        await runner.cleanup()
        with pytest.raises(aiohttp.ClientError):
            await http.get(f"http://127.0.0.1:{port}/200")
    assert (vitals.rate_limited, vitals.discord_failures) == (2, 2)


def test_an_answer_time_falls_in_the_first_bucket_that_holds_it():
    times = AnswerTimes()
    for seconds in (0.025, 0.026, 9):
        times.add(seconds)
    assert (times.counts[:2], times.counts[-1]) == ([1, 1], 1)
    assert (times.recent_quantile(0.5), times.recent_quantile(0.99)) == (0.026, 9)
