"""Which of the backend's events Discord tells a bot, and in what form."""

from collections.abc import Iterator, Mapping
from typing import Any

import discord

from cli.simulator.internals import Backend, channel_accessible, intents, serializers

Payload = Mapping[str, Any]


def guild_of(event: str, payload: Payload) -> int | None:
    whole = event in ("GUILD_CREATE", "GUILD_UPDATE", "GUILD_DELETE")
    guild_id = payload.get("id" if whole else "guild_id")
    return int(guild_id) if guild_id else None


def guild_create(backend: Backend, guild_id: int, wanted: discord.Intents) -> dict[str, Any]:
    payload: dict[str, Any] = dict(
        serializers.guild_create_payload(backend, backend.guilds[guild_id])
    )
    intents.prune_guild_create(payload, wanted, backend.bot_user.id)
    payload["threads"] = [
        thread
        for thread in payload["threads"]
        if _sees(backend, thread) and not thread["thread_metadata"]["archived"]
    ]
    return payload


def told(
    backend: Backend, event: str, payload: Payload, wanted: discord.Intents
) -> Iterator[tuple[str, Payload]]:
    bot_id = str(backend.bot_user.id)
    about_bot = event == "GUILD_MEMBER_UPDATE" and payload["user"]["id"] == bot_id
    intent = intents.required_intent(event, payload)
    if intent and not getattr(wanted, intent) and not about_bot:
        return
    if event == "GUILD_CREATE":
        joined = guild_create(backend, int(payload["id"]), wanted)
        del joined["unavailable"]  # which would mean that it is back from an outage
        yield event, joined
    elif event == "THREAD_MEMBERS_UPDATE":
        added = [member["user_id"] for member in payload.get("added_members", ())]
        if bot_id in added:
            thread = backend.get_channel(int(payload["id"]))
            yield "THREAD_CREATE", serializers.channel_payload(backend, thread)
        if bot_id in (*added, *payload.get("removed_member_ids", ())):
            yield event, payload
    elif event not in ("THREAD_CREATE", "THREAD_UPDATE") or _sees(backend, payload):
        yield event, payload


def _sees(backend: Backend, thread: Payload) -> bool:
    return channel_accessible(backend, int(thread["id"]), backend.bot_user.id)
