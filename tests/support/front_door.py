"""Discord's login and gateway handshake on loopback, which simcord skips."""

import asyncio
import base64
import json
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.test_utils import TestServer

APPLICATION_ID = 123456789012345678
TOKEN = base64.b64encode(str(APPLICATION_ID).encode()).decode() + ".G12345." + "s3cret" * 6
USER = {"id": str(APPLICATION_ID), "username": "Tables", "discriminator": "0", "avatar": None}


def _json(data, status=200):
    # discord.py wants the content type without a charset.
    return web.Response(
        body=json.dumps(data).encode(), status=status, content_type="application/json"
    )


class FrontDoor:
    def __init__(self):
        self.address = ""
        self.close_code = None  # answers the bot's identification instead of READY
        self.requests = 0
        self.closed_with = asyncio.Future()
        self.application = {
            "id": USER["id"],
            "name": "Tables",
            "description": "",
            "icon": None,
            "bot_public": True,
            "bot_require_code_grant": False,
            "owner": USER,
            "verify_key": "",
        }

    async def answer(self, request):
        self.requests += 1
        if request.path == "/gateway":
            return await self._gateway(request)
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json({"message": "401: Unauthorized", "code": 0}, 401)
        known = {"/users/@me": USER, "/oauth2/applications/@me": self.application}
        return _json(known.get(request.path, []))

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45_000}})
        async for message in socket:
            if message.json()["op"] != 2:
                continue
            if self.close_code:
                await socket.close(code=self.close_code)
                break
            ready = {
                "user": USER,
                "guilds": [],
                "session_id": "1",
                "resume_gateway_url": f"{self.address}/gateway",
                "shard": [0, 1],
            }
            await socket.send_json({"op": 0, "s": 1, "t": "READY", "d": ready})
        self.closed_with.set_result(socket.close_code)
        return socket


@asynccontextmanager
async def front_door():
    door, application = FrontDoor(), web.Application()
    application.router.add_route("*", "/{path:.*}", door.answer)
    async with TestServer(application, host="127.0.0.1") as server:
        door.address = f"http://127.0.0.1:{server.port}"
        yield door
