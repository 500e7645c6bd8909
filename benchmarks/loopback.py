"""simcord's Discord behind a real socket, for a bot in another process."""

import asyncio
import io
import json
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import discord
import simcord.http.routes  # noqa: F401
from aiohttp import BodyPartReader, web
from aiohttp.test_utils import TestServer
from simcord import intents
from simcord.backend import Backend, serializers
from simcord.backend.errors import BackendError
from simcord.backend.models import Interaction
from simcord.http import router

PATIENCE = 20
HEARTBEAT, IDENTIFY, HELLO, HEARTBEAT_ACK = 1, 2, 10, 11
DEFERRALS = (5, 6)  # kinds of response that promise the answer for later
_ROOM_TO_SPARE = {
    "X-Ratelimit-Limit": "1000",
    "X-Ratelimit-Remaining": "999",
    "X-Ratelimit-Reset-After": "1",
}


def json_answer(data: object, status: int = 200) -> web.Response:
    if data is None:
        return web.Response(status=204, headers=_ROOM_TO_SPARE)
    body = json.dumps(data).encode()
    # discord.py wants the content type without a charset.
    return web.Response(
        body=body, status=status, content_type="application/json", headers=_ROOM_TO_SPARE
    )


async def read_request(request: web.Request) -> tuple[Any, list[discord.File]]:
    if not request.content_type.startswith("multipart/"):
        return await request.json() if request.can_read_body else None, []
    body: Any = None
    files: list[discord.File] = []
    async for part in await request.multipart():
        assert isinstance(part, BodyPartReader)
        data = bytes(await part.read())
        if part.name == "payload_json":
            body = json.loads(data)
        else:
            alt = body.get("data", body)["attachments"][len(files)].get("description")
            files.append(discord.File(io.BytesIO(data), part.filename, description=alt))
    return body, files


def _event(name: str, data: object) -> str:
    return json.dumps({"op": 0, "s": 1, "t": name, "d": data})


class Loopback:
    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.address = ""
        self._socket = web.WebSocketResponse()
        self._awaited: dict[str, asyncio.Future[float]] = {}
        # Written out now, so that the bot never waits for the simulator as it starts.
        self._guilds = []
        for guild in backend.guilds.values():
            payload = dict(serializers.guild_create_payload(backend, guild), unavailable=False)
            intents.prune_guild_create(payload, discord.Intents(guilds=True), backend.bot_user.id)
            self._guilds.append(_event("GUILD_CREATE", payload))

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[None]:
        application = web.Application()
        application.router.add_get("/gateway", self._gateway)
        application.router.add_route("*", "/{path:.*}", self._request)
        async with TestServer(application, host="127.0.0.1") as server:
            self.address = f"http://127.0.0.1:{server.port}"
            yield

    async def seconds_to_answer(self, interaction: Interaction, payload: object) -> float:
        """From sending an interaction to having read all of its answer."""
        answered = asyncio.get_running_loop().create_future()
        self._awaited[interaction.token] = answered
        event = _event("INTERACTION_CREATE", payload)
        sent_at = time.perf_counter()
        await self._socket.send_str(event)
        try:
            answered_at: float = await asyncio.wait_for(answered, PATIENCE)
        finally:
            self._awaited.pop(interaction.token, None)
        return answered_at - sent_at

    async def _gateway(self, request: web.Request) -> web.WebSocketResponse:
        socket = self._socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 45_000}})
        async for message in socket:
            if message.json()["op"] == HEARTBEAT:
                await socket.send_json({"op": HEARTBEAT_ACK})
            elif message.json()["op"] == IDENTIFY:
                for event in (self._ready(), *self._guilds):
                    await socket.send_str(event)
        return socket

    def _ready(self) -> str:
        ready = {
            "user": serializers.user_payload(self.backend.bot_user),
            "guilds": [{"id": str(each), "unavailable": True} for each in self.backend.guilds],
            "session_id": "1",
            "resume_gateway_url": f"{self.address}/gateway",
            "shard": [0, 1],
        }
        return _event("READY", ready)

    async def _request(self, request: web.Request) -> web.Response:
        body, files = await read_request(request)
        if not (request.path.endswith("/callback") and body["type"] in DEFERRALS):
            for token in self._awaited.keys() & request.path.split("/"):
                self._awaited.pop(token).set_result(time.perf_counter())
        if request.path == "/users/@me":
            return json_answer(serializers.user_payload(self.backend.bot_user))
        method, path, query = request.method, request.path, dict(request.query)
        try:
            return json_answer(
                router.dispatch(self.backend, method, path, json=body, params=query, files=files)
            )
        except BackendError as error:
            return json_answer(error.to_json(), error.status)
