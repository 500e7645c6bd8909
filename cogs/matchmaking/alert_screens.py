"""What an alert says."""

from typing import NamedTuple

import discord
from discord import ButtonStyle

from cogs.core.button_ids import button_id
from cogs.core.message import Button, Screen, lines
from cogs.core.safe_text import escaped
from cogs.tables.screens.viewing import board_name, jump_url, timestamp
from data.matchmaking.seekers import Seeker
from render.words import Words


class Looking(NamedTuple):
    """Whom an alert is about: someone in the queue, or alone in their lobby."""

    seeker: Seeker
    in_lobby: bool = False


def welcome(guild_id: int, guild: discord.Guild | None, words: Words) -> Screen:
    text = words("alerts-welcome", server=_server_name(guild, words))
    return Screen(text, [[_stop_button(guild_id, words)]])


def role_alert(looking: Looking, role: discord.Role, words: Words) -> Screen:
    stop = Button(words("button-no-alert-role"), button_id("no-alert-role"))
    text = f"{role.mention} {_news(looking, words)}"
    return Screen(text, [[_way_in(looking, words), stop]], notify_role=role.id)


def dm_alert(looking: Looking, guild: discord.Guild, words: Words) -> Screen:
    text = lines(f"**{_server_name(guild, words)}**", _news(looking, words))
    return Screen(text, [[_way_in(looking, words), _stop_button(guild.id, words)]])


def _news(looking: Looking, words: Words) -> str:
    """In the past tense, which stays true."""
    seeker = looking.seeker
    text = words(
        "alerts-lobby" if looking.in_lobby else "alerts-search",
        player=escaped(seeker.name),
        game=board_name(seeker.game, words),
        time=timestamp(seeker.since),
    )
    return lines(text, "-# " + words(f"pace-{seeker.pace}"))


def _way_in(looking: Looking, words: Words) -> Button:
    seeker = looking.seeker
    if looking.in_lobby:
        url = jump_url(seeker.guild_id, seeker.channel_id)
        return Button(words("button-go-to-table"), None, ButtonStyle.link, url=url)
    answer = button_id("seek-with", seeker.ticket)
    return Button(words("button-seek-with"), answer, ButtonStyle.success)


def _stop_button(guild_id: int, words: Words) -> Button:
    return Button(words("button-alerts-stop"), button_id("alerts-stop", guild_id))


def _server_name(guild: discord.Guild | None, words: Words) -> str:
    return escaped(guild.name) if guild and guild.name else words("board-where-unknown")
