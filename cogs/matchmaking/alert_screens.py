"""What an alert says."""

from typing import NamedTuple

import discord
from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.formatting import board_name, jump_url, timestamp
from cogs.core.message import Button, Screen, lines
from cogs.core.safe_text import escaped
from data.matchmaking.searches import Search
from render.words import Words


class AlertTopic(NamedTuple):
    """Whom an alert is about: someone in the queue, or alone in their lobby."""

    search: Search
    in_lobby: bool = False


def welcome(guild_id: int, guild: discord.Guild | None, words: Words) -> Screen:
    text = words("alerts-welcome", server=_server_name(guild, words))
    return Screen(text, [[_stop_button(guild_id, words)]])


def role_alert(topic: AlertTopic, role: discord.Role, words: Words) -> Screen:
    stop = Button(words("button-no-alert-role"), button_id("no-alert-role"))
    text = f"{role.mention} {_news(topic, words)}"
    return Screen(text, [[_way_in(topic, words), stop]], notify_role=role.id)


def dm_alert(topic: AlertTopic, guild: discord.Guild, words: Words) -> Screen:
    text = lines(f"**{_server_name(guild, words)}**", _news(topic, words))
    return Screen(text, [[_way_in(topic, words), _stop_button(guild.id, words)]])


def _news(topic: AlertTopic, words: Words) -> str:
    """Worded in the past tense, so that it needs no edit later."""
    search = topic.search
    text = words(
        "alerts-lobby" if topic.in_lobby else "alerts-search",
        player=escaped(search.name),
        game=board_name(search.game, words),
        time=timestamp(search.since),
    )
    return lines(text, "-# " + words(f"pace-{search.pace}"))


def _way_in(topic: AlertTopic, words: Words) -> Button:
    search = topic.search
    if topic.in_lobby:
        url = jump_url(search.guild_id, search.channel_id)
        return Button(words("button-go-to-table"), None, ButtonStyle.link, url=url)
    answer = button_id("seek-with", search.ticket)
    return Button(words("button-search-with"), answer, ButtonStyle.success)


def _stop_button(guild_id: int, words: Words) -> Button:
    return Button(words("button-alerts-stop"), button_id("alerts-stop", guild_id))


def _server_name(guild: discord.Guild | None, words: Words) -> str:
    return escaped(guild.name) if guild and guild.name else words("board-where-unknown")
