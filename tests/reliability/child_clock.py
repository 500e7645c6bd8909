"""The clock of a bot's process, which its parent moves through a pipe.

Whenever the bot has nothing left to do, it reports what it is waiting for. The parent can then
tell whether all of that waits for time to pass, or whether something is still on its way.
"""

import asyncio
import os
import selectors
import sys
import threading
from contextlib import suppress
from datetime import UTC, datetime
from functools import wraps
from importlib.util import find_spec
from itertools import count
from types import SimpleNamespace
from typing import NamedTuple

import aiohttp
import discord

from cogs.client import ChromatableBot
from data.storage.sqlite import Sqlite
from tests.strict_discord.timeline import TAG_HEADER


class Tick(NamedTuple):
    number: int
    now: float
    wall_clock_ahead: float = 0.0


class Socket(NamedTuple):
    """Gateway messages, as the bot has counted them."""

    sent: int = 0
    received: int = 0
    listening: bool = False


class Idle(NamedTuple):
    tick: int
    requests: frozenset[str]  # the tags of those still unanswered
    sockets: dict[str, Socket]  # by tag
    next_timer: float | None


class _Clock(selectors.DefaultSelector):
    """Waits for the parent instead of for timers."""

    def __init__(self, tick, pipe):
        super().__init__()
        self.tick, self._started_at = tick, tick.now
        self.jobs = 0  # work that takes real time, but no simulated time
        self.requests = set()
        self.sockets = {}
        self.starting = True  # opening the database is a job that is not counted
        self._pipe, self._reported = pipe, None

    def monotonic(self):
        return self.tick.now - self._started_at

    def utcnow(self):
        return datetime.fromtimestamp(self.tick.now + self.tick.wall_clock_ahead, UTC)

    def read_tick(self):
        try:
            self.tick = self._pipe.recv()
        except (EOFError, ConnectionError):  # the parent has gone
            os._exit(1)

    def select(self, timeout=None):
        if timeout == 0:
            return super().select(0)
        if not self.jobs and (self.requests or not self.starting):
            self.sockets = {socket: n for socket, n in self.sockets.items() if not socket.closed}
            sockets = {_tag_of(socket): counts for socket, counts in self.sockets.items()}
            next_timer = timeout and self.tick.now + timeout
            idle = Idle(self.tick.number, frozenset(self.requests), sockets, next_timer)
            if idle != self._reported:
                self._pipe.send(idle)
                self._reported = idle
        return super().select()

    def count_as_job(self, owner, name):
        work = getattr(owner, name)

        @wraps(work)
        async def counted(*args, **kwargs):
            self.jobs += 1
            try:
                return await work(*args, **kwargs)
            finally:
                self.jobs -= 1

        setattr(owner, name, counted)


def _tag_of(socket):
    return socket._response.request_info.headers[TAG_HEADER]


def follow_parent(tick, pipe):
    clock = _Clock(tick, pipe)

    class Loop(asyncio.SelectorEventLoop):
        def __init__(self):
            super().__init__(clock)
            self.add_reader(pipe, clock.read_tick)

        def time(self):
            return clock.monotonic()

    asyncio.events.new_event_loop = Loop
    sys.modules["uvloop"] = None  # its clock cannot be moved
    discord.utils.utcnow = clock.utcnow
    discord.gateway.time = discord.backoff.time = SimpleNamespace(
        perf_counter=clock.monotonic,
        monotonic=clock.monotonic,
        time=lambda: clock.utcnow().timestamp(),
    )
    _count_jobs(clock, Loop)
    _tag_requests(clock)
    _count_gateway_messages(clock)
    _pace_heartbeats(clock)


def _count_jobs(clock, loop_class):
    clock.count_as_job(loop_class, "run_in_executor")
    clock.count_as_job(aiohttp.ClientResponse, "read")
    clock.count_as_job(aiohttp.ClientWebSocketResponse, "close")
    stores = [Sqlite]
    if find_spec("asyncpg"):
        from data.storage.postgres import Postgres

        stores.append(Postgres)
    for store in stores:
        clock.count_as_job(store, "rows")
        clock.count_as_job(store, "write")
    connect = ChromatableBot.connect

    async def started(self, **options):
        clock.starting = False
        await connect(self, **options)

    ChromatableBot.connect = started


def _tag_requests(clock):
    request, numbers = aiohttp.ClientSession._request, count()

    async def tagged(self, *args, headers=None, **kwargs):
        tag = f"{os.getpid()}-{next(numbers)}"
        clock.requests.add(tag)
        try:
            headers = {**(headers or {}), TAG_HEADER: tag}
            return await request(self, *args, headers=headers, **kwargs)
        finally:
            clock.requests.remove(tag)

    aiohttp.ClientSession._request = tagged


def _count_gateway_messages(clock):
    socket_class = aiohttp.ClientWebSocketResponse
    send, receive = socket_class.send_str, socket_class.receive

    def note(socket, sent=0, received=0, **state):
        old = clock.sockets.get(socket, Socket())
        new = old._replace(sent=old.sent + sent, received=old.received + received, **state)
        clock.sockets[socket] = new

    async def sending(self, *args, **kwargs):
        await send(self, *args, **kwargs)
        note(self, sent=1)

    async def receiving(self, *args, **kwargs):
        note(self, listening=True)
        try:
            message = await receive(self, *args, **kwargs)
            note(self, received=message.type is aiohttp.WSMsgType.TEXT)
            return message
        finally:
            note(self, listening=False)

    socket_class.send_str, socket_class.receive = sending, receiving


def _pace_heartbeats(clock):
    """discord.py's own thread still beats and watches, but it sleeps on the loop's timers."""

    class KeepAlive(discord.gateway.KeepAliveHandler):
        def start(self):
            self._stop_ev = _Stop(clock, self.ws.loop)
            clock.jobs += 1
            super().start()

        def get_payload(self):
            # On loopback the answer can come before the thread has noted when it asked.
            self._last_send = clock.monotonic()
            return super().get_payload()

        def run(self):
            try:
                super().run()
            finally:
                self._stop_ev.rest()

    discord.gateway.KeepAliveHandler = KeepAlive


class _Stop:
    """In place of the thread's `threading.Event`. While the thread is awake, it is a job."""

    def __init__(self, clock, loop):
        self._clock, self._loop = clock, loop
        self._stopped = False
        self._alarm = threading.Semaphore(0)

    def set(self):
        self._stopped = True

    def wait(self, seconds):
        self.rest(seconds)
        self._alarm.acquire()
        return self._stopped

    def rest(self, seconds=None):
        def in_loop():
            self._clock.jobs -= 1
            if seconds is not None:
                self._loop.call_later(seconds, self._wake)

        with suppress(RuntimeError):  # the bot has stopped
            self._loop.call_soon_threadsafe(in_loop)

    def _wake(self):
        self._clock.jobs += 1
        self._alarm.release()
