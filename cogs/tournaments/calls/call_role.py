"""The role that is called before a set start: choosing it, and whether it may be pinged."""

from collections.abc import Sequence
from dataclasses import replace

import discord

from cogs.core.buttons import read_number
from cogs.core.forms import RoleField
from cogs.delivery.courier import Courier
from cogs.tournaments.settings.form_setting import Editing, Offer, Setting
from data.storage.database import Reader, Transaction
from data.tournaments.model import Stage, Tournament
from data.tournaments.notices import News
from engine.errors import Refusal

_NAME = "call_role"


def obstacle(guild: discord.Guild, tournament: Tournament, *pingers: discord.Member) -> News | None:
    """Why the role cannot be called. Each of `pingers` must be able to ping it by themselves."""
    role = guild.get_role(tournament.call_role_id or 0)
    channel = guild.get_channel(tournament.channel_id or 0)
    if role is None or role.is_default():
        return News.ROLE_GONE
    if channel is None:  # in a thread, a ping adds the role's members, or fails if they are many
        return News.ROLE_IN_THREAD
    if role.mentionable:
        return None
    if not pingers or not all(channel.permissions_for(each).mention_everyone for each in pingers):
        return News.ROLE_NOT_YOURS
    return None if channel.permissions_for(guild.me).mention_everyone else News.ROLE_LOCKED


async def obstacle_now(
    guild: discord.Guild, courier: Courier, tournament: Tournament
) -> News | None:
    """Asked again at each call: a game night may outlast its organiser's permissions."""
    why, organiser_id = obstacle(guild, tournament), tournament.organiser_id
    if why is not News.ROLE_NOT_YOURS or organiser_id is None:
        return why
    try:
        organiser = await courier.ask(lambda: guild.fetch_member(organiser_id))
    except discord.NotFound:
        return why
    return obstacle(guild, tournament, organiser)


async def _offer(editing: Editing, reader: Reader, tournament: Tournament) -> Offer | None:
    is_ahead = tournament.stage is Stage.SIGN_UP and tournament.timed
    if not is_ahead and tournament.recurrence_id is None:
        return None
    words, guild = editing.reply.words, editing.reply.interaction.guild
    role = guild and guild.get_role(tournament.call_role_id or 0)
    field = RoleField(_NAME, words("call-role-label"), words("call-role-hint"))
    return Offer(field, [str(role.id)] if role else [])


def _with_role(tournament: Tournament, entered: Sequence[str]) -> Tournament:
    return replace(tournament, call_role_id=read_number(entered[0]) if entered else None)


async def _edit(
    editing: Editing, tx: Transaction, tournament: Tournament, entered: Sequence[str]
) -> Tournament:
    return _with_role(tournament, entered)


async def _check(editing: Editing, tournament: Tournament, entered: Sequence[str]) -> None:
    """Whoever picks it must be able to ping it. So must the organiser, as at each call."""
    edited = _with_role(tournament, entered)
    guild, member = editing.reply.interaction.guild, editing.reply.interaction.user
    if edited.call_role_id is None:
        return
    if guild is None or guild.id != tournament.guild_id or not isinstance(member, discord.Member):
        raise Refusal("tournament-unknown")
    if edited.call_role_id == guild.id:
        raise Refusal("call-role-everyone")
    if why := obstacle(guild, edited, member):
        raise Refusal(f"call-{why}")
    if member.id != edited.organiser_id and await obstacle_now(guild, editing.courier, edited):
        raise Refusal("call-role-not-organisers")


CALL_ROLE = Setting(_NAME, _offer, _edit, check=_check)
