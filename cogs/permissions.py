"""What the bot needs in a channel, and what a moderator needs."""

import discord

from render.words import Words

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)


def missing(granted: discord.Permissions, *names: str) -> list[str]:
    return [name for name in names if not getattr(granted, name)]


def to_host_a_table(channel: object) -> tuple[str, ...]:
    """Without these a table cannot open. Without Attach Files it is played in text."""
    in_thread = isinstance(channel, discord.Thread)
    return "view_channel", "send_messages_in_threads" if in_thread else "send_messages"


FOR_THREADS = ("create_public_threads", "send_messages_in_threads")


def named(names: list[str], words: Words) -> str:
    return ", ".join(words(f"permission-{name}") for name in names)


def in_channel(client: discord.Client, channel_id: int) -> discord.Permissions | None:
    """Ours, if this process knows them. Looking costs no request, and so no refusal."""
    channel = client.get_channel(channel_id)
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return None
    if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and channel.guild.me:
        return channel.permissions_for(channel.guild.me)
    return None


def is_moderator(granted: discord.Permissions) -> bool:
    return granted.administrator or granted.manage_guild or granted.manage_messages
