"""What the bot needs in a channel, and what a moderator or an organiser needs."""

from typing import NamedTuple

import discord

from data.tables.model import Table
from render.words import Words

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)
# We read history only to find a message whose send got no answer, so it is optional.
ASKED_FOR = NEEDED | discord.Permissions(read_message_history=True)
_ONLY_SERVER_WIDE = discord.Permissions(administrator=True, manage_guild=True)
_WITH_VOICE = (discord.VoiceChannel, discord.StageChannel)


class Spot(NamedTuple):
    """Where a table of a server stands, which decides who may see and moderate it."""

    guild_id: int
    channel_id: int | None
    parent_id: int | None

    @property
    def is_private(self) -> bool:
        return self.channel_id is None


def invite_link(application_id: int, guild_id: int) -> str:
    return discord.utils.oauth_url(
        application_id, permissions=ASKED_FOR, guild=discord.Object(guild_id)
    )


def missing(granted: discord.Permissions, *names: str) -> list[str]:
    return [name for name in names if not getattr(granted, name)]


def to_host_a_table(channel: object) -> tuple[str, ...]:
    """Without these a table cannot open. Without Attach Files it is played in text."""
    if isinstance(channel, discord.Thread):
        return "view_channel", "send_messages_in_threads"
    if isinstance(channel, _WITH_VOICE):
        return "view_channel", "connect", "send_messages"
    return "view_channel", "send_messages"


FOR_THREADS = ("create_public_threads", "send_messages_in_threads")


def named(names: list[str], words: Words) -> str:
    return ", ".join(words(f"permission-{name}") for name in names)


def known_channel(client: discord.Client, channel_id: int, guild_id: int | None) -> object:
    """From the cache. Without `guild_id`, discord.py searches every server."""
    guild = client.get_guild(guild_id or 0)
    return guild.get_channel_or_thread(channel_id) if guild else client.get_channel(channel_id)


def in_channel(
    client: discord.Client, channel_id: int, guild_id: int | None = None
) -> discord.Permissions | None:
    """The bot's permissions there, if they are cached. This makes no request.

    They are empty where nothing of ours can be posted or edited: in a voice channel's chat
    without Connect, and in a locked thread.
    """
    channel = known_channel(client, channel_id, guild_id)
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return None
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread) or not channel.guild.me:
        return None
    granted = channel.permissions_for(channel.guild.me)
    if isinstance(channel, _WITH_VOICE) and not granted.connect:
        return discord.Permissions.none()
    if isinstance(channel, discord.Thread) and channel.locked and not granted.manage_threads:
        return discord.Permissions.none()
    return granted


def is_lacking(client: discord.Client, channel_id: int, *names: str) -> bool:
    """Whether the cache shows that the bot lacks any of these, so a request would be refused."""
    granted = in_channel(client, channel_id)
    return granted is not None and bool(missing(granted, *names))


def server_wide(interaction: discord.Interaction) -> discord.Permissions:
    """What the sender's roles grant. `interaction.permissions` includes a channel's overwrites."""
    member = interaction.user
    if isinstance(member, discord.Member) and not member.guild.unavailable:
        return member.guild_permissions
    return interaction.permissions & _ONLY_SERVER_WIDE  # the server's roles are not known


def manages_server(granted: discord.Permissions) -> bool:
    return granted.administrator or granted.manage_guild


def manages_events(granted: discord.Permissions) -> bool:
    return manages_server(granted) or granted.manage_events


def is_moderator(granted: discord.Permissions) -> bool:
    return manages_server(granted) or granted.manage_messages


def moderates(interaction: discord.Interaction, table: Table | Spot) -> bool:
    """Someone who moderates only a channel may act only there, on its and its threads' tables."""
    if table.guild_id is None or table.guild_id != interaction.guild_id:
        return False
    here = getattr(interaction.channel, "parent_id", None) or interaction.channel_id
    is_here = not table.is_private and (
        table.channel_id == interaction.channel_id or _home_of(table, interaction.guild) == here
    )
    granted = server_wide(interaction)
    if is_here:
        granted |= interaction.permissions
    return is_moderator(granted) and not is_hidden_from(interaction, table)


def is_hidden_from(interaction: discord.Interaction, table: Table | Spot) -> bool:
    """Whether a table of this server is in a channel that the sender may be unable to view."""
    member = interaction.user
    if table.channel_id in (None, interaction.channel_id) or server_wide(interaction).administrator:
        return False
    if not isinstance(member, discord.Member):
        return True
    channel = member.guild.get_channel(_home_of(table, member.guild))
    if channel is None or not (granted := channel.permissions_for(member)).view_channel:
        return True
    thread = member.guild.get_thread(table.channel_id or 0)
    return thread is not None and thread.is_private() and not granted.manage_threads


def _home_of(table: Table | Spot, guild: discord.Guild | None) -> int:
    """The channel whose permissions hold at a table. A thread may lack a `parent_id`."""
    thread = guild.get_thread(table.channel_id or 0) if guild else None
    return thread.parent_id if thread else table.parent_id or table.channel_id or 0


def changed_for_bot(before: discord.abc.GuildChannel, after: discord.abc.GuildChannel) -> set[int]:
    """The ids of a channel and its threads, if its update changed what the bot may do there."""
    me = after.guild.me
    if me is None or before.permissions_for(me) == after.permissions_for(me):
        return set()
    return {after.id, *(each.id for each in after.guild.threads if each.parent_id == after.id)}
