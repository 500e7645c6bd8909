"""Finding a message whose sending got no answer, once Discord has forgotten its nonce."""

from collections.abc import Collection
from datetime import UTC, datetime
from typing import NamedTuple

import discord

from cogs.channels import permissions
from data.game_tables.posts import Post

NONCE_LIFE = 60.0  # at least; Discord promises "a few minutes"
_CLOCK_SLACK = 5.0
_LATEST_LANDING = 300.0  # after the first try, counting every other with its nonce
_MOST_READ = 100


class Candidates(NamedTuple):
    """Our own messages that a lost send may have posted."""

    messages: list[discord.Message]
    are_all: bool  # the channel was read as far as that send can have landed


def earliest_landing(sent_at: float) -> datetime:
    return datetime.fromtimestamp(sent_at - _CLOCK_SLACK, UTC)


async def candidates(client: discord.Client, channel_id: int, sent_at: float) -> Candidates:
    channel = client.get_partial_messageable(channel_id)
    read = [m async for m in channel.history(limit=_MOST_READ, after=earliest_landing(sent_at))]
    return Candidates(
        [m for m in read if m.author == client.user and m.interaction_metadata is None],
        len(read) < _MOST_READ or read[-1].created_at.timestamp() > sent_at + _LATEST_LANDING,
    )


def may_have_strayed(client: discord.Client, lost: Post, now: float) -> bool:
    """A server's channel shows its history only with a permission that it may withhold."""
    assert lost.channel_id is not None
    granted = permissions.in_channel(client, lost.channel_id)
    return now > lost.token_until + NONCE_LIFE and (granted is None or granted.read_message_history)


async def find(
    client: discord.Client, lost: Post, known: Collection[int | None], now: float
) -> list[int]:
    """Our messages with its subject's buttons, but for the `known` ones and any just sent."""
    assert lost.channel_id is not None
    return [
        message.id
        for message in (await candidates(client, lost.channel_id, lost.token_until)).messages
        if message.id not in known
        and message.created_at.timestamp() < now - NONCE_LIFE / 2
        and _belongs_to(message, lost.table_id)
    ]


def _belongs_to(message: discord.Message, table_id: int) -> bool:
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    ids = (str(getattr(control, "custom_id", "")) for row in rows for control in row.children)
    return any(each.split(":")[1:2] == [str(table_id)] for each in ids)
