"""Sending a message exactly once.

Every try at one message has the same nonce, so a retry or a second process adds none. Discord
forgets a nonce within minutes. After that, only the channel's history tells if a lost send landed.
"""

import hashlib
from collections.abc import Awaitable, Callable, Collection
from datetime import UTC, datetime
from typing import Any, NamedTuple

import discord

from cogs.core import permissions
from cogs.core.buttons import actions_on
from data.delivery.posts import Post, PostKind

NONCE_LIFE = 60.0  # at least; Discord promises "a few minutes"
_CLOCK_SLACK = 5.0
_LATEST_LANDING = 300.0  # after the first try; this covers all retries with its nonce
_MOST_READ = 100


Identity = tuple[int | str, ...]  # the same for each try at one message


def nonce(identity: Identity) -> str:
    return hashlib.sha256(repr(identity).encode()).hexdigest()[:24]


def nonce_of(post: Post) -> str:
    if post.nonce is not None:
        return post.nonce
    if post.message_id is not None:
        which = post.message_id  # the one that it replaces
    else:
        which = post.revision if post.kind is PostKind.TABLE else post.occasion
    return nonce((post.subject_id, post.kind.value, post.user_id, which))


class _Candidates(NamedTuple):
    """Our own messages that a lost send may have posted."""

    messages: list[discord.Message]
    are_all: bool  # the channel was read as far as that send can have landed


def _earliest_landing(sent_at: float) -> datetime:
    return datetime.fromtimestamp(sent_at - _CLOCK_SLACK, UTC)


async def _candidates(client: discord.Client, channel_id: int, sent_at: float) -> _Candidates:
    channel = client.get_partial_messageable(channel_id)
    read = [m async for m in channel.history(limit=_MOST_READ, after=_earliest_landing(sent_at))]
    return _Candidates(
        [m for m in read if m.author == client.user and m.interaction_metadata is None],
        len(read) < _MOST_READ or read[-1].created_at.timestamp() > sent_at + _LATEST_LANDING,
    )


async def is_surely_missing(
    client: discord.Client,
    ask: Callable[[Callable[[], Awaitable[Any]]], Awaitable[Any]],
    channel_id: int,
    sent_at: float,
    first_line: str,
) -> bool:
    """Without Read Message History, only a channel that has been silent since can prove it."""
    channel = await ask(lambda: client.fetch_channel(channel_id))
    if not channel.permissions_for(channel.guild.me).read_message_history:
        latest = discord.utils.snowflake_time(channel.last_message_id or 0)
        return latest < _earliest_landing(sent_at)
    found: _Candidates = await ask(lambda: _candidates(client, channel_id, sent_at))
    return found.are_all and all(m.content.partition("\n")[0] != first_line for m in found.messages)


async def find_sent(
    client: discord.Client, channel_id: int, sent_at: float, first_line: str
) -> discord.Message | None:
    """The message of a lost send, if the channel's history can be read and shows it."""
    if permissions.is_lacking(client, channel_id, "read_message_history"):
        return None
    found = (await _candidates(client, channel_id, sent_at)).messages
    return next((m for m in found if m.content.partition("\n")[0] == first_line), None)


def may_have_strayed(client: discord.Client, lost: Post, now: float) -> bool:
    """Whether a retry could duplicate it, and we may read the history to look for it."""
    assert lost.channel_id is not None
    granted = permissions.in_channel(client, lost.channel_id)
    return now > lost.sent_at + NONCE_LIFE and (granted is None or granted.read_message_history)


async def strays(
    client: discord.Client, lost: Post, known: Collection[int | None], now: float
) -> list[int]:
    """Ids of our messages with its subject's buttons, except `known` ones and any just sent."""
    assert lost.channel_id is not None
    return [
        message.id
        for message in (await _candidates(client, lost.channel_id, lost.sent_at)).messages
        if message.id not in known
        and message.created_at.timestamp() < now - NONCE_LIFE / 2
        and actions_on(message, lost.subject_id)
    ]
