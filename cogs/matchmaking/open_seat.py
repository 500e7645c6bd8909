"""A search's public message, from which anyone in its channel can join.

It is up while its player can be matched, and says nothing that changes meanwhile. So it costs the
channel one request to post and one to delete.
"""

import discord
from discord import ButtonStyle

from cogs.core import permissions
from cogs.core.buttons import button_id
from cogs.core.formatting import board_name
from cogs.core.message import Button, Screen, lines
from cogs.core.reply import Reply
from cogs.core.safe_text import escaped
from cogs.delivery.courier import Courier
from cogs.servers.allowed_channels import allows_channel
from data.catalogue import catalogue
from data.delivery.posts import Post, PostKind
from data.matchmaking.searches import Search, SearchState
from data.servers.server_settings import ServerSettings


def blank_post(search: Search) -> Post:
    """Each stretch of waiting has its own nonce, since the last one's message was deleted."""
    where, occasion = search.channel_id, int(search.good_until)
    return Post(search.ticket, PostKind.OPEN_SEAT, channel_id=where, occasion=occasion)


def is_waiting_in_a_server(search: Search) -> bool:
    return search.state is SearchState.WAITING and None not in (search.guild_id, search.channel_id)


def may_show(client: discord.Client, search: Search, settings: ServerSettings) -> bool:
    """Whether a table could still open in its channel, as far as the cache knows."""
    assert search.channel_id is not None
    channel = permissions.known_channel(client, search.channel_id, search.guild_id)
    needed = permissions.to_host_a_table(channel)
    is_allowed = allows_channel(settings, search.channel_id, channel)
    return is_allowed and not permissions.is_lacking(client, search.channel_id, *needed)


def screen(search: Search, settings: ServerSettings) -> Screen:
    words = catalogue(settings.language or search.table_locale)
    text = lines(
        words("search-open-seat", player=escaped(search.name), game=board_name(search.game, words)),
        "-# " + words(f"pace-{search.pace}"),
    )
    join = Button(words("button-join"), _join_id(search.ticket), ButtonStyle.success)
    return Screen(text, [[join]])


async def delete_if_pressed(courier: Courier, reply: Reply, ticket: int) -> None:
    """For a message that has outlived its search, as after a restore."""
    message = reply.interaction.message
    assert message is not None
    controls = (each for row in message.components for each in getattr(row, "children", ()))
    if any(control.custom_id == _join_id(ticket) for control in controls):
        await courier.delete(Post(ticket, PostKind.OPEN_SEAT, 0, message.channel.id, message.id))


def _join_id(ticket: int) -> str:
    return button_id("seek-join", ticket)
