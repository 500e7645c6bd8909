"""Whether an announcement whose answer was lost got posted, once Discord forgot its nonce."""

import discord

from cogs.announcing.obstacles import CHATS
from cogs.publishing import strays
from cogs.publishing.courier import Courier


async def is_surely_missing(
    client: discord.Client, courier: Courier, channel_id: int, sent_at: float, title: str
) -> bool:
    """Without Read Message History, only a channel that has been silent since can prove it."""
    channel = await courier.ask(lambda: client.fetch_channel(channel_id))
    assert isinstance(channel, CHATS)
    if not channel.permissions_for(channel.guild.me).read_message_history:
        latest = discord.utils.snowflake_time(channel.last_message_id or 0)
        return latest < strays.earliest_landing(sent_at)
    found = await courier.ask(lambda: strays.candidates(client, channel_id, sent_at))
    return found.are_all and all(m.content.partition("\n")[0] != title for m in found.messages)
