"""Requests and answers, between HTTP and plain values."""

import io
import json
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

import discord
from aiohttp import BodyPartReader, web

from cli.simulator.internals import Backend, Channel, Interaction

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class Call(NamedTuple):
    """A request, once it has been read."""

    method: str
    path: str
    query: dict[str, str]
    authorization: str | None
    body: Any
    files: list[discord.File]
    size: int  # of its files, in bytes

    @property
    def parts(self) -> list[str]:
        return self.path.split("/")[1:]

    @property
    def token(self) -> str | None:
        """The interaction's token, if the request goes by that and not by the bot's."""
        parts = self.parts
        return parts[2] if parts[0] in ("interactions", "webhooks") and len(parts) > 2 else None

    @property
    def message(self) -> dict[str, Any]:
        """The fields of the message that it sends or edits."""
        return (self.body.get("data") or self.body) if isinstance(self.body, dict) else {}

    @property
    def is_channel_message(self) -> bool:
        return self.parts[0] == "channels" and self.parts[2:3] == ["messages"]

    @property
    def is_new_message_by_token(self) -> bool:
        """A follow-up, or a first answer that is a message."""
        if self.parts[0] == "interactions" and isinstance(self.body, dict):
            return self.body.get("type") == discord.InteractionResponseType.channel_message.value
        return self.method == "POST" and self.parts[0] == "webhooks"

    def interaction(self, backend: Backend) -> Interaction | None:
        return backend.interactions.get(backend.interaction_tokens.get(self.token or "", 0))

    def channel(self, backend: Backend) -> Channel | None:
        if self.parts[0] == "channels":
            return backend.channels.get(int(self.parts[1]))
        interaction = self.interaction(backend)
        return backend.channels.get(interaction.channel_id) if interaction else None


class Answer(NamedTuple):
    data: Any
    status: int = 200
    headers: Mapping[str, str] = {}

    def response(self) -> web.Response:
        # Without Via, discord.py takes a 429 for a ban by Cloudflare.
        headers = {"Via": "1.1 google", **self.headers}
        if self.data is None:
            return web.Response(status=204, headers=headers)
        # discord.py wants the content type without a charset.
        body, kind = json.dumps(self.data).encode(), "application/json"
        return web.Response(body=body, status=self.status, content_type=kind, headers=headers)


def error(status: int, message: str) -> Answer:
    return Answer({"message": f"{status}: {message}", "code": 0}, status)


async def read(request: web.Request) -> Call:
    body: Any = None
    files: list[discord.File] = []
    size = 0
    if request.content_type.startswith("multipart/"):
        async for part in await request.multipart():
            assert isinstance(part, BodyPartReader)
            data = bytes(await part.read())
            if part.name == "payload_json":
                body = json.loads(data)
                continue
            listed = body.get("data", body.get("message", body))["attachments"]
            [alt] = [each.get("description") for each in listed if each["id"] == len(files)]
            files.append(discord.File(io.BytesIO(data), part.filename, description=alt))
            size += len(data)
    elif request.can_read_body:
        body = await request.json()
    authorization = request.headers.get("Authorization")
    return Call(request.method, request.path, dict(request.query), authorization, body, files, size)


@asynccontextmanager
async def listening(gateway: Handler, rest: Handler) -> AsyncIterator[str]:
    """Serve on a free loopback port, and give the address."""
    application = web.Application(client_max_size=2**30)
    application.router.add_get("/gateway", gateway)
    application.router.add_route("*", "/{path:.*}", rest)
    runner = web.AppRunner(
        application, handler_cancellation=True, shutdown_timeout=0.1, access_log=None
    )
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()
