"""The gateway: sessions that can be resumed, shards, and its outages."""

import asyncio
import json
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

import discord
from aiohttp import web

from cli.simulator.internals import Backend, serializers
from tests.strict_discord import events
from tests.strict_discord.installs import has_bot
from tests.strict_discord.timeline import TAG_HEADER, Timeline, current_tag

HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 1, 2, 6, 9, 10, 11
REQUEST_MEMBERS = 8
HEARTBEAT_INTERVAL = 41.25
IDENTIFY_EVERY = 5
AUTHENTICATION_FAILED = 4004
_EVEN_WITHOUT_THE_BOT = ("INTERACTION_CREATE", "GUILD_DELETE")


class Identify(NamedTuple):
    at: float
    shard: int
    accepted: bool


@dataclass(eq=False)
class Connection:
    sent: int = 0
    received: int = 0
    session: "_Session | None" = None
    outbox: asyncio.Queue[str] = field(default_factory=asyncio.Queue)
    unheard: list[Any] = field(default_factory=list)  # what the bot said during a silence

    def send(self, text: str) -> None:
        self.sent += 1
        self.outbox.put_nowait(text)


@dataclass(eq=False)
class _Session:
    id: str
    shard: int
    shard_count: int
    intents: discord.Intents
    connection: Connection | None = None
    sequence: int = 0
    delivered: int = 0
    unconfirmed: deque[tuple[int, str]] = field(default_factory=deque)

    def serves(self, guild_id: int | None) -> bool:
        return ((guild_id or 0) >> 22) % self.shard_count == self.shard


class Gateway:
    def __init__(
        self, backend: Backend, timeline: Timeline, token: str, on_change: Callable[[], None]
    ) -> None:
        self.url = ""
        self.identify_limit = False  # a second identify within 5 s gets op 9
        self.identifies: list[Identify] = []
        self.resumes = 0
        self.session_start_limit = {
            "total": 1000,
            "remaining": 1000,
            "reset_after": 86_400_000,
            "max_concurrency": 1,
        }
        self.close_code: int | None = None  # answers an identify instead of READY
        self.closed_with: asyncio.Queue[int | None] = asyncio.Queue()  # as each connection ends
        self.connections: dict[str, Connection] = {}  # by the tag of the request that opened each
        self.unavailable: set[int] = set()
        self._backend, self._timeline, self._token = backend, timeline, token
        self._on_change = on_change
        self._sessions: dict[int, _Session] = {}  # by shard
        self._silences = 0
        self._held: list[Callable[[], None]] = []
        self._written_guilds: dict[int, str] = {}
        backend.subscribers.append(self.dispatch)

    @property
    def silent(self) -> bool:
        return self._silences > 0

    def silence(self, seconds: float) -> None:
        """Sockets stay open, but nothing comes through, and a new connection gets no answer."""
        self._silences += 1
        self._timeline.call_later(seconds, self._end_silence)

    def make_unavailable(self, guild_id: int, seconds: float) -> None:
        """An outage of one server. Requests for its channels get 503 meanwhile."""
        self.dispatch("GUILD_DELETE", {"id": str(guild_id), "unavailable": True})
        self.unavailable.add(guild_id)
        self._timeline.call_later(seconds, partial(self._bring_back, guild_id))

    def reaches(self, guild_id: int | None) -> bool:
        """Whether an event from this server, or from a DM, would get to the bot now."""
        heard = any(each.connection and each.serves(guild_id) for each in self._sessions.values())
        return heard and not self.silent and guild_id not in self.unavailable

    def is_connected(self, shard: int) -> bool:
        return shard in self._sessions and self._sessions[shard].connection is not None

    def end_session(self, shard: int) -> None:
        """Forget it, so that it cannot be resumed."""
        self._sessions.pop(shard, None)

    def write_guilds_now(self, wanted: discord.Intents) -> None:
        """So that a bot never waits for the simulator as it starts."""
        for guild_id in self._backend.guilds:
            payload = events.guild_create(self._backend, guild_id, wanted)
            self._written_guilds[guild_id] = json.dumps(payload)

    def dispatch(self, event: str, payload: events.Payload) -> None:
        """As on Discord, an event for a shard without a session is lost."""
        guild_id = events.guild_of(event, payload)
        if event not in _EVEN_WITHOUT_THE_BOT and not has_bot(self._backend, guild_id):
            return
        for session in self._sessions.values():
            if session.serves(guild_id) and guild_id not in self.unavailable:
                for name, data in events.told(self._backend, event, payload, session.intents):
                    self._tell(session, name, json.dumps(data))

    async def handle(self, request: web.Request) -> web.WebSocketResponse:
        tag = request.headers.get(TAG_HEADER, str(id(request)))
        current_tag.set(tag)
        while self.silent:
            await self._timeline.wait(self._held.append)
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        connection = self.connections[tag] = Connection()
        writing = asyncio.create_task(_write(connection, socket))
        connection.send(_op(HELLO, {"heartbeat_interval": HEARTBEAT_INTERVAL * 1000}))
        try:
            async for message in socket:
                connection.received += 1
                if code := self._refusal(said := message.json()):
                    await socket.close(code=code)
                elif not self.silent:
                    self._hear(connection, said)
                elif said["op"] != HEARTBEAT:
                    connection.unheard.append(said)
                self._on_change()
        finally:
            writing.cancel()
            del self.connections[tag]
            if (session := connection.session) and session.connection is connection:
                session.connection = None
            self.closed_with.put_nowait(socket.close_code)
            self._on_change()
        return socket

    def _refusal(self, said: Any) -> int | None:
        if said["op"] not in (IDENTIFY, RESUME):
            return None
        return self.close_code if said["d"]["token"] == self._token else AUTHENTICATION_FAILED

    def _hear(self, connection: Connection, said: Any) -> None:
        if said["op"] == HEARTBEAT:
            connection.send(_op(HEARTBEAT_ACK, None))
            kept = connection.session.unconfirmed if connection.session else deque()
            while kept and kept[0][0] <= (said["d"] or 0):
                kept.popleft()
        elif said["op"] == IDENTIFY:
            self._identify(connection, said["d"])
        elif said["op"] == RESUME:
            self._resume(connection, said["d"])
        elif said["op"] == REQUEST_MEMBERS and connection.session:
            self._tell_of_members(connection.session, said["d"])

    def _identify(self, connection: Connection, given: Any) -> None:
        shard, shard_count = given.get("shard", (0, 1))
        now, lanes = self._timeline.now, self.session_start_limit["max_concurrency"]
        too_soon = self.identify_limit and any(
            each.accepted and each.shard % lanes == shard % lanes and now < each.at + IDENTIFY_EVERY
            for each in self.identifies
        )
        self.identifies.append(Identify(now, shard, not too_soon))
        self.session_start_limit["remaining"] -= 1
        if too_soon:
            connection.send(_op(INVALID_SESSION, False))
            return
        wanted = discord.Intents._from_value(given["intents"])
        session = _Session(str(len(self.identifies)), shard, shard_count, wanted, connection)
        self._sessions[shard] = connection.session = session
        joined = (each for each in self._backend.guilds if has_bot(self._backend, each))
        guild_ids = list(filter(session.serves, joined))
        ready = {
            "user": serializers.user_payload(self._backend.bot_user),
            "guilds": [{"id": str(each), "unavailable": True} for each in guild_ids],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [shard, shard_count],
        }
        self._tell(session, "READY", json.dumps(ready))
        for guild_id in guild_ids:
            if guild_id not in self.unavailable:
                self._tell_of_guild(session, guild_id)

    def _resume(self, connection: Connection, given: Any) -> None:
        session = next((s for s in self._sessions.values() if s.id == given["session_id"]), None)
        if session is None:
            connection.send(_op(INVALID_SESSION, False))
            return
        self.resumes += 1
        connection.session, session.connection = session, connection
        session.delivered = given["seq"]
        self._tell(session, "RESUMED", "{}")

    def _tell_of_members(self, session: _Session, asked: Any) -> None:
        """Only by id, as without the members intent. A server that is not there gives no answer."""
        guild = self._backend.guilds.get(int(asked["guild_id"]))
        if guild is None or guild.id in self.unavailable:
            return
        found = filter(None, map(guild.members.get, map(int, asked["user_ids"])))
        chunk = {
            "guild_id": str(guild.id),
            "members": [serializers.member_payload(self._backend, guild, each) for each in found],
            "chunk_index": 0,
            "chunk_count": 1,
            "nonce": asked.get("nonce"),
        }
        self._tell(session, "GUILD_MEMBERS_CHUNK", json.dumps(chunk))

    def _tell_of_guild(self, session: _Session, guild_id: int) -> None:
        written = self._written_guilds.get(guild_id) or json.dumps(
            events.guild_create(self._backend, guild_id, session.intents)
        )
        self._tell(session, "GUILD_CREATE", written)

    def _tell(self, session: _Session, event: str, data: str) -> None:
        session.sequence += 1
        text = f'{{"op": 0, "s": {session.sequence}, "t": "{event}", "d": {data}}}'
        session.unconfirmed.append((session.sequence, text))
        self._deliver(session)

    def _deliver(self, session: _Session) -> None:
        if session.connection is not None and not self.silent:
            for behind in range(session.sequence - session.delivered, 0, -1):
                session.connection.send(session.unconfirmed[-behind][1])
            session.delivered = session.sequence

    def _end_silence(self) -> None:
        self._silences -= 1
        if self.silent:
            return
        for session in self._sessions.values():
            self._deliver(session)
        for connection in self.connections.values():
            while connection.unheard:
                self._hear(connection, connection.unheard.pop(0))
        while self._held:
            self._held.pop()()

    def _bring_back(self, guild_id: int) -> None:
        self.unavailable.discard(guild_id)
        for session in self._sessions.values():
            if session.serves(guild_id):
                self._tell_of_guild(session, guild_id)


def _op(op: int, data: object) -> str:
    return json.dumps({"op": op, "d": data})


async def _write(connection: Connection, socket: web.WebSocketResponse) -> None:
    with suppress(ConnectionError):
        while True:
            await socket.send_str(await connection.outbox.get())
