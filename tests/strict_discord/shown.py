"""What the bot's requests put into messages, to the last byte of each picture."""

import hashlib
import io
import json
import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import discord

from cli.simulator.internals import EPHEMERAL_FLAG, Backend
from tests.strict_discord.installs import BOT_DM, context_of
from tests.strict_discord.mentions import as_written
from tests.strict_discord.transport import Call


class Shown(NamedTuple):
    content: str
    embeds: tuple[str, ...]
    components: str
    alts: tuple[str, ...]
    pictures: tuple[str, ...]

    @classmethod
    def of(
        cls, content: str | None, embeds: Any, components: Any, files: Sequence[discord.File]
    ) -> Self:
        return cls(
            as_written(content or ""),  # only the bot's process knows its commands' ids
            tuple(as_written(json.dumps(embed, sort_keys=True)) for embed in embeds or ()),
            json.dumps(components or [], sort_keys=True, ensure_ascii=False),
            tuple(f"{file.filename}: {file.description}" for file in files),
            tuple(map(_digest, files)),
        )


def _digest(file: discord.File) -> str:
    assert isinstance(file.fp, io.BytesIO)
    return hashlib.sha256(_unpacked(file.fp.getvalue())).hexdigest()


def _unpacked(content: bytes) -> bytes:
    """Every chunk of a PNG. ISA-L now and then packs the same pixels into other bytes."""
    if not content.startswith(b"\x89PNG"):
        return content
    chunks, pixels, start = [], b"", 8
    while start < len(content):
        end = start + 12 + int.from_bytes(content[start : start + 4])
        if content[start + 4 : start + 8] == b"IDAT":
            pixels += content[start + 8 : end - 4]
        else:
            chunks.append(content[start:end])
        start = end
    return b"".join(chunks) + zlib.decompress(pixels)


def shown_by(call: Call) -> Shown | None:
    sent = call.message
    if "content" not in sent:
        return None
    return Shown.of(sent["content"], sent.get("embeds"), sent.get("components"), call.files)


def public_channel(backend: Backend, call: Call) -> int | None:
    """The channel in which several people would see this request's message, if any."""
    channel = call.channel(backend)
    if channel is None or context_of(backend, channel) == BOT_DM:
        return None
    if (record := call.interaction(backend)) is None:
        return channel.id
    last, edited = call.parts[-1], None
    if call.body.get("type") == discord.InteractionResponseType.message_update.value:
        edited = record.source_message_id
    elif last == "@original" or (record.loading and last == record.token):
        edited = record.message_id
    elif last.isdigit():
        edited = int(last)
    if edited is None:
        return None if call.message.get("flags", 0) & EPHEMERAL_FLAG else channel.id
    message = backend.messages[channel.id].get(edited)
    return None if message is None or message.is_ephemeral else channel.id
