"""Whether an announcement whose answer was lost got posted, once Discord forgot its nonce."""

from datetime import UTC, datetime

import discord

from cogs.announcing.obstacles import CHATS
from cogs.publishing.courier import Courier

_CLOCK_SLACK = 5.0
_LATEST_LANDING = 300.0  # after the first try, counting every other with its nonce
_MOST_READ = 100


async def is_surely_missing(
    client: discord.Client, courier: Courier, channel_id: int, sent_at: float, title: str
) -> bool:
    """Without Read Message History, only a channel that has been silent since can prove it."""
    since = datetime.fromtimestamp(sent_at - _CLOCK_SLACK, UTC)
    channel = await courier.ask(lambda: client.fetch_channel(channel_id))
    assert isinstance(channel, CHATS)
    if not channel.permissions_for(channel.guild.me).read_message_history:
        return discord.utils.snowflake_time(channel.last_message_id or 0) < since

    async def read() -> list[discord.Message]:
        return [message async for message in channel.history(limit=_MOST_READ, after=since)]

    messages = await courier.ask(read)
    ours = (m for m in messages if m.author == client.user and m.interaction_metadata is None)
    if any(message.content.partition("\n")[0] == title for message in ours):
        return False
    read_until = messages[-1].created_at.timestamp() if messages else sent_at
    return len(messages) < _MOST_READ or read_until > sent_at + _LATEST_LANDING
