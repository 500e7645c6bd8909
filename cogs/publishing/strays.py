"""Finding a message whose sending got no answer, once Discord has forgotten its nonce."""

from collections.abc import Collection
from datetime import UTC, datetime

import discord

from cogs.channels import permissions
from data.game_tables.posts import Post

NONCE_LIFE = 60.0  # at least; Discord promises "a few minutes"
_CLOCK_SLACK = 5.0
_MOST_READ = 100


def may_have_strayed(client: discord.Client, lost: Post, now: float) -> bool:
    """A server's channel shows its history only if the server gave us more than we asked for."""
    assert lost.channel_id is not None
    granted = permissions.in_channel(client, lost.channel_id)
    return now > lost.token_until + NONCE_LIFE and (granted is None or granted.read_message_history)


async def find(
    client: discord.Client, lost: Post, known: Collection[int | None], now: float
) -> list[int]:
    """Our messages with this table's buttons, but for the `known` ones and any just sent."""
    assert lost.channel_id is not None
    after = datetime.fromtimestamp(lost.token_until - _CLOCK_SLACK, UTC)
    history = client.get_partial_messageable(lost.channel_id).history(limit=_MOST_READ, after=after)
    return [
        message.id
        async for message in history
        if message.author == client.user
        and message.interaction_metadata is None
        and message.id not in known
        and message.created_at.timestamp() < now - NONCE_LIFE / 2
        and _belongs_to(message, lost.table_id)
    ]


def _belongs_to(message: discord.Message, table_id: int) -> bool:
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    ids = (str(getattr(control, "custom_id", "")) for row in rows for control in row.children)
    return any(each.split(":")[1:2] == [str(table_id)] for each in ids)
