"""simcord's Discord on loopback, so that it outlives a bot and can serve several at once.

The bot reaches it through discord.py's real HTTP client and gateway. simcord keeps the state and
checks each request. Added here: the transport, sharding, `enforce_nonce`, delays and faults.
"""

import asyncio
import hashlib
import io
import json
from collections import Counter
from contextlib import asynccontextmanager, suppress
from fnmatch import fnmatch
from typing import NamedTuple

import discord
import simcord.http.routes  # noqa: F401
from aiohttp import web
from simcord import intents, interactions
from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.http import router

from tests.strict_discord.backend import StrictBackend

EPHEMERAL = 64
NONCE_LIFE = 120
HANG = 20  # longer than the bot waits for a message to be edited
LONGEST_DELAY, PAUSE = 8, 2
SERVER_ERRORS = (500, 502, 503)
FAULTS = ("error", "effect, error", "hang", "effect, hang", "delay, effect, hang")
_OPTION_TYPES = {str: 3, int: 4, bool: 5}
_HEADERS = {
    "X-Ratelimit-Limit": "1000",
    "X-Ratelimit-Remaining": "999",
    "X-Ratelimit-Reset-After": "1",
}


class Shown(NamedTuple):
    """All that a request puts into a message."""

    content: str
    embeds: tuple[str, ...]
    components: str
    alts: tuple[str, ...]
    pictures: tuple[str, ...]

    @classmethod
    def of(cls, content, embeds, components, files):
        return cls(
            content or "",
            tuple(json.dumps(embed, sort_keys=True) for embed in embeds or ()),
            json.dumps(components or [], sort_keys=True, ensure_ascii=False),
            tuple(f"{file.filename}: {file.description}" for file in files),
            tuple(hashlib.sha256(file.fp.getvalue()).hexdigest() for file in files),
        )


def _answer(data, status=200):
    if data is None:
        return web.Response(status=204, headers=_HEADERS)
    body = json.dumps(data).encode()
    return web.Response(body=body, status=status, content_type="application/json", headers=_HEADERS)


async def _read(request):
    if not request.content_type.startswith("multipart/"):
        return await request.json() if request.can_read_body else None, []
    body, files = None, []
    async for part in await request.multipart():
        data = bytes(await part.read())
        if part.name == "payload_json":
            body = json.loads(data)
        else:
            alt = body.get("data", body)["attachments"][len(files)].get("description")
            files.append(discord.File(io.BytesIO(data), part.filename, description=alt))
    return body, files


class DiscordServer:
    def __init__(self, chance, shard_count, on_change):
        self.backend = StrictBackend()
        self.address = ""
        self.failing = 0.0  # the share of requests
        self.scripted = {}  # what befalls the next request that fits, such as 'PATCH /channels/*'
        self.latency = 0.0  # at most, in real seconds, each way
        self.stalled = False  # every request waits until this is over
        self.counts = Counter()
        self.shown = {}  # by message id
        self.public_requests = []  # the channel and what was sent, be it taken or not
        self.errors = []
        self.waiting = {}  # requests that wait for the clock, and until when
        self.gateways = {}
        self._chance, self._shard_count, self._on_change = chance, shard_count, on_change
        self._nonces = {}

    @property
    def now(self):
        return self.backend.clock.now().timestamp()

    @asynccontextmanager
    async def serving(self):
        application = web.Application()
        application.router.add_get("/gateway", self._gateway)
        application.router.add_route("*", "/{path:.*}", self._request)
        runner = web.AppRunner(application, handler_cancellation=True, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        self.address = f"http://127.0.0.1:{runner.addresses[0][1]}"
        try:
            yield self
        finally:
            await runner.cleanup()

    def advance(self, seconds):
        self.backend.advance_clock(seconds)
        for future, until in list(self.waiting.items()):
            if until <= self.now and not self.stalled and not future.done():
                del self.waiting[future]
                future.set_result(None)

    async def send(self, shard, event, data):
        """As on Discord, an event for a shard that is not connected is lost."""
        if (socket := self.gateways.get(shard)) is not None:
            with suppress(ConnectionError):
                await socket.send_json({"op": 0, "s": 1, "t": event, "d": data})

    async def command(self, user_id, channel_id, path, options):
        given = [
            {"name": name, "type": _OPTION_TYPES[type(value)], "value": value}
            for name, value in options.items()
        ]
        name, *rest = path.split()
        if rest:
            given = [{"name": rest[0], "type": 1, "options": given}]
        data = {"id": "1", "name": name, "type": 1, "options": given}
        return await self._interact(2, user_id, channel_id, data)

    async def press(self, user_id, message, custom_id):
        data = {"custom_id": custom_id, "component_type": 2}
        return await self._interact(3, user_id, message.channel_id, data, message)

    def messages(self, channel_id):
        return list(self.backend.messages[channel_id].values())

    def note(self, interaction):
        """The text of the last new private message that answered an interaction, if any."""
        answers = [interaction.message_id] if interaction.ephemeral else []
        answers += interaction.followup_ids
        return self.shown[answers[-1]].content if answers else None

    def forget(self, channel_ids):
        """Drop these channels' messages, and whatever else a long run need not keep."""
        backend = self.backend
        for channel_id in channel_ids:
            for message_id in backend.messages[channel_id]:
                self.shown.pop(message_id, None)
            backend.messages[channel_id].clear()
        expired = backend.now_iso()
        while (old := next(iter(backend.interactions.values()), None)) and old.expires_at < expired:
            del backend.interactions[old.id], backend.interaction_tokens[old.token]
        self._nonces = {key: sent for key, sent in self._nonces.items() if sent[0] > self.now}

    def shard_of(self, guild_id):
        return (guild_id >> 22) % self._shard_count if guild_id else 0

    async def _interact(self, kind, user_id, channel_id, data, message=None):
        guild_id = self.backend.get_channel(channel_id).guild_id
        record, payload = interactions.base_payload(
            self.backend,
            type=kind,
            channel_id=channel_id,
            guild_id=guild_id,
            user_id=user_id,
            data=data,
        )
        if message is not None:
            payload["message"] = dict(serializers.message_payload(self.backend, message))
            record.source_message_id = message.id
        await self.send(self.shard_of(guild_id), "INTERACTION_CREATE", payload)
        return record

    async def _gateway(self, request):
        socket, shard = web.WebSocketResponse(), None
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45_000}})
        try:
            async for message in socket:
                sent = message.json()
                if sent["op"] == 1:
                    await socket.send_json({"op": 11})
                elif sent["op"] == 2:
                    shard = sent["d"]["shard"][0]
                    self.gateways[shard] = socket
                    await self._welcome(shard, discord.Intents._from_value(sent["d"]["intents"]))
                    self._on_change()
        finally:
            if self.gateways.get(shard) is socket:
                del self.gateways[shard]
        return socket

    async def _welcome(self, shard, wanted):
        backend = self.backend
        guilds = [guild for guild in backend.guilds.values() if self.shard_of(guild.id) == shard]
        ready = {
            "user": dict(serializers.user_payload(backend.bot_user)),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": "1",
            "resume_gateway_url": f"{self.address}/gateway",
        }
        await self.send(shard, "READY", {**ready, "shard": [shard, self._shard_count]})
        for guild in guilds:
            payload = dict(serializers.guild_create_payload(backend, guild), unavailable=False)
            intents.prune_guild_create(payload, wanted, backend.bot_user.id)
            await self.send(shard, "GUILD_CREATE", payload)

    async def _request(self, request):
        body, files = await _read(request)
        self.counts["requests"] += 1
        shown = None
        if isinstance(body, dict) and "content" in (sent := body.get("data") or body):
            shown = Shown.of(sent["content"], sent.get("embeds"), sent.get("components"), files)
            if channel_id := self._public_channel(request.path, body):
                self.public_requests.append((channel_id, shown))
        fault = self._chance.choice(FAULTS) if self._chance.random() < self.failing else "effect"
        for pattern in self.scripted:
            if fnmatch(f"{request.method} {request.path}", pattern):
                fault = self.scripted.pop(pattern)
                break
        self.counts[fault] += 1
        if self.stalled:
            await self._wait(0)
        await self._travel()
        for step in fault.split(", "):
            if step == "effect":
                answer = self._carry_out(request, body, files, shown)
            elif step == "error":
                answer = _answer({"message": "", "code": 0}, self._chance.choice(SERVER_ERRORS))
            elif step == "delay":
                await self._wait(self._chance.randint(1, LONGEST_DELAY))
            elif step == "pause":
                await self._wait(PAUSE)
            else:
                await self._wait(HANG)
                request.transport.abort()
                answer = _answer(None)
        await self._travel()
        return answer

    async def _travel(self):
        if self.latency:
            await asyncio.sleep(self._chance.random() * self.latency)

    async def _wait(self, seconds):
        future = asyncio.get_running_loop().create_future()
        self.waiting[future] = self.now + seconds
        self._on_change()
        try:
            await future
        finally:
            self.waiting.pop(future, None)
            self._on_change()

    def _carry_out(self, request, body, files, shown):
        backend, path = self.backend, request.path
        if path == "/users/@me":
            return _answer(serializers.user_payload(backend.bot_user))
        nonce = isinstance(body, dict) and body.get("enforce_nonce") and body["nonce"]
        until, first = self._nonces.get(nonce, (0, None))
        if until > self.now:
            return _answer(first)
        try:
            result = router.dispatch(
                backend, request.method, path, json=body, params=dict(request.query), files=files
            )
        except BackendError as error:
            if error.status == 501 or error.code == 50035:  # not simulated, or not valid
                self.errors.append(f"{request.method} {path}: {error}")
            return _answer(error.to_json(), error.status)
        finally:
            for kept in (backend.http_requests, backend.transcript, backend.cdn._blobs):
                kept.clear()
        if shown is not None:
            message = result["resource"]["message"] if "resource" in result else result
            self.shown[int(message["id"])] = shown
            if nonce:
                self._nonces[nonce] = self.now + NONCE_LIFE, message
        return _answer(result)

    def _public_channel(self, path, body):
        """The server's channel in which everyone would see this request's message, if any."""
        backend, (_, route, first, *rest) = self.backend, path.split("/")
        private = (body.get("data") or body).get("flags", 0) & EPHEMERAL
        if route == "channels":
            channel_id, private = int(first), False
        elif record := backend.interactions.get(backend.interaction_tokens.get(rest[0])):
            channel_id, edited = record.channel_id, None
            if body.get("type") == discord.InteractionResponseType.message_update.value:
                edited = record.source_message_id
            elif rest[-1] == "@original" or (record.loading and len(rest) == 1):
                edited = record.message_id
            elif rest[-1].isdigit():
                edited = int(rest[-1])
            if edited is not None:
                message = backend.messages[channel_id].get(edited)
                private = message is None or message.is_ephemeral
        else:
            return None
        return None if private or not backend.get_channel(channel_id).guild_id else channel_id
