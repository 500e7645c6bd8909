"""A loopback Discord that is cheap enough to share a machine with the bot that it loads.

simcord checks and copies each message several times, which costs more than the bot's own work.
Here a request about a message is read whole, parsed, stored and answered with the whole message,
but not checked. Everything else, such as logging in and the gateway, is still simcord's.
"""

import asyncio
import json
import time
from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import count
from typing import Any

from aiohttp import web
from discord import InteractionResponseType as Response
from discord.utils import time_snowflake

from cli.simulator.internals import EPHEMERAL_FLAG, base_payload, serializers
from tests.strict_discord import transport
from tests.strict_discord.interactions import COMMAND, PRESS
from tests.strict_discord.server import StrictDiscord

Json = dict[str, Any]
PATIENCE = 60
_EDITS = (Response.message_update.value, Response.deferred_message_update.value)
_DEFERRALS = (Response.deferred_channel_message.value, Response.deferred_message_update.value)


@dataclass
class _Interaction:
    payload: Json
    answer: asyncio.Future[tuple[Json, float]] = field(default_factory=asyncio.Future)
    original: Json | None = None  # the message that its token edits

    @property
    def channel_id(self) -> int:
        return int(self.payload["channel_id"])

    def settle(self, message: Json) -> None:
        if not self.answer.done():
            self.answer.set_result((message, time.perf_counter()))


class LightDiscord(StrictDiscord):
    def __init__(self) -> None:
        super().__init__(real_time=True, keep_shown=False)
        self.traffic: Counter[str] = Counter()  # of messages: requests, pictures and their bytes
        self.last_heard = 0.0
        self.channels: dict[int, dict[str, Json]] = {}  # the messages of each, oldest first
        self._interactions: dict[str, _Interaction] = {}
        self._payloads: dict[tuple[int, int], Json] = {}
        self._author = serializers.user_payload(self.backend.bot_user)
        self._numbers = count()

    async def ask(self, user_id: int, channel_id: int, path: str, **options: str) -> Json:
        """A slash command's answer."""
        name, _, subcommand = path.partition(" ")
        given = [{"name": key, "type": 3, "value": value} for key, value in options.items()]
        inner = {"name": subcommand, "type": 1, "options": given}
        data = {"id": "1", "name": name, "type": 1, "options": [inner] if subcommand else given}
        return (await self._send(user_id, channel_id, {"type": COMMAND, "data": data}))[0]

    async def tap(self, user_id: int, message: Json, custom_id: str) -> tuple[Json, float]:
        """A press's answer, and the seconds from sending the press to having read all of that."""
        data = {"custom_id": custom_id, "component_type": 2}
        press = {"type": PRESS, "data": data, "message": message}
        return await self._send(user_id, int(message["channel_id"]), press)

    async def _send(self, user_id: int, channel_id: int, fields: Json) -> tuple[Json, float]:
        if (known := self._payloads.get((user_id, channel_id))) is None:
            guild_id = self.backend.get_channel(channel_id).guild_id
            place = {"channel_id": channel_id, "guild_id": guild_id, "user_id": user_id}
            _, known = base_payload(self.backend, type=PRESS, data={}, **place)  # type: ignore[arg-type]
            self._payloads[user_id, channel_id] = known
        number = self._new_id()
        payload = known | fields | {"id": number, "token": f"token{number}"}
        interaction = self._interactions[payload["token"]] = _Interaction(payload)
        self.gateway.dispatch("INTERACTION_CREATE", payload)
        sent_at = time.perf_counter()
        async with asyncio.timeout(PATIENCE):
            message, answered_at = await interaction.answer
        return message, answered_at - sent_at

    async def _handle(self, request: web.Request) -> web.Response:
        parts = request.path.split("/")[1:]
        if parts[0] not in ("interactions", "webhooks") and parts[2:3] != ["messages"]:
            return await super()._handle(request)
        body, sizes = _parsed(request.headers.get("Content-Type", ""), await request.read())
        self.last_heard = time.perf_counter()
        self.traffic.update(requests=1, pictures=len(sizes), bytes=sum(sizes))
        try:
            return transport.Answer(self._route(request.method, parts, body, sizes)).response()
        except KeyError:
            return transport.Answer({"message": "Unknown Message", "code": 10008}, 404).response()

    def _route(self, method: str, parts: list[str], body: Json, sizes: list[int]) -> Json | None:
        interaction = None if parts[0] == "channels" else self._interactions[parts[2]]
        channel_id = interaction.channel_id if interaction else int(parts[1])
        if interaction and parts[-1] == "callback":
            return self._respond(interaction, body["type"], body.get("data", {}), sizes)
        if method == "POST":
            message = self._create(channel_id)
        elif interaction and interaction.original and parts[-1] == "@original":
            message = self.channels[channel_id][interaction.original["id"]]
        else:
            message = self.channels[channel_id][parts[-1]]
        if method == "DELETE":
            del self.channels[channel_id][message["id"]]
            return None
        self._write(message, body, sizes)
        if interaction:
            interaction.settle(message)
        return message

    def _respond(self, interaction: _Interaction, kind: int, body: Json, sizes: list[int]) -> Json:
        pressed = interaction.payload.get("message")
        message = pressed if pressed and kind in _EDITS else self._create(interaction.channel_id)
        interaction.original = message
        self._write(message, body, sizes)
        told = {key: interaction.payload[key] for key in ("id", "type")}
        if kind in _DEFERRALS:
            return {"interaction": told}
        interaction.settle(message)
        told["response_message_id"] = message["id"]
        return {"interaction": told, "resource": {"type": kind, "message": message}}

    def _create(self, channel_id: int) -> Json:
        message: Json = {
            "id": self._new_id(),
            "channel_id": str(channel_id),
            "author": self._author,
            "timestamp": datetime.now(UTC).isoformat(),
            "content": "",
            "type": 0,
            "flags": 0,
            **dict.fromkeys(("tts", "mention_everyone", "pinned"), False),
            **{key: [] for key in ("mentions", "mention_roles", "embeds", "components")},
            "attachments": [],
        }
        self.channels.setdefault(channel_id, {})[message["id"]] = message
        return message

    def _write(self, message: Json, body: Json, sizes: list[int]) -> None:
        message.update(
            {key: body[key] for key in ("content", "embeds", "components") & body.keys()}
        )
        message["flags"] |= body.get("flags", 0) & EPHEMERAL_FLAG
        message["edited_timestamp"] = datetime.now(UTC).isoformat()
        if "attachments" in body:
            pairs = zip(body["attachments"], sizes, strict=True)
            message["attachments"] = [self._attachment(*pair) for pair in pairs]

    def _attachment(self, listed: Json, size: int) -> Json:
        number = self._new_id()
        url = f"{self.address}/attachments/{number}/{listed['filename']}"
        return listed | {"id": number, "size": size, "url": url, "proxy_url": url}

    def _new_id(self) -> str:
        return str(time_snowflake(datetime.now(UTC)) + next(self._numbers) % 2**22)


def _parsed(content_type: str, content: bytes) -> tuple[Json, list[int]]:
    """A request's JSON, and the size of each of its files."""
    kind, _, boundary = content_type.partition("; boundary=")
    if kind != "multipart/form-data":
        return json.loads(content or "{}"), []
    parts = (b"\r\n" + content).split(f"\r\n--{boundary}".encode())[1:-1]
    text, *files = (part.partition(b"\r\n\r\n")[2] for part in parts)
    return json.loads(text), [len(file) for file in files]
