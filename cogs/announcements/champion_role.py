"""Gives and takes back the champion role. Each step is idempotent."""

import asyncio
import logging
from collections.abc import Collection

import discord

from cogs.announcements import checks
from cogs.announcements.screens import server_words
from cogs.core.connection.requests import Fault, brief, fault_of, is_unknown_member
from cogs.delivery.courier import Courier
from data.announcements import champions
from data.announcements.champions import Holder
from data.servers import server_settings
from data.storage.database import Database

log = logging.getLogger(__name__)

_NEEDS_TWO_FACTORS = 60003
_ERASURE_WAITS = 10.0  # seconds, at most, for each role to be taken back


class ChampionRole:
    """Raises only the errors that are worth a retry."""

    def __init__(self, db: Database, courier: Courier, guild: discord.Guild, reason: str) -> None:
        """`reason` goes in the server's audit log."""
        self._db, self._courier, self._guild, self._reason = db, courier, guild, reason

    async def take_back(self, holders: Collection[Holder]) -> bool:
        """False if some must keep it, because the bot may not move their role for now."""
        all_taken = True
        for holder in holders:
            role = self._guild.get_role(holder.role_id)
            if role is not None and checks.obstacle_to_moving(role):
                all_taken = False
            elif role is None or await self._take(role, holder.user_id):
                await champions.forget(self._db, holder)
        return all_taken

    async def give(self, role: discord.Role, user_id: int) -> bool:
        """False if Discord refuses, as it then would for the next winner too."""
        holder = Holder(user_id, self._guild.id, role.id)
        try:
            member = await self._courier.ask(lambda: self._guild.fetch_member(user_id))
        except discord.HTTPException as error:
            return self._has_left(error)
        if member.get_role(role.id) is None:  # if they already have it, we must not take it later
            await champions.note(self._db, holder)  # first, in case Discord's answer is lost
            try:
                await self._courier.ask(lambda: member.add_roles(role, reason=self._reason))
            except discord.HTTPException as error:
                has_left = self._has_left(error)
                await champions.forget(self._db, holder)
                return has_left
        return True

    async def _take(self, role: discord.Role, user_id: int) -> bool:
        try:
            member = await self._courier.ask(lambda: self._guild.fetch_member(user_id))
            if member.get_role(role.id) is not None:
                await self._courier.ask(lambda: member.remove_roles(role, reason=self._reason))
        except discord.HTTPException as error:
            return self._has_left(error)
        return True

    def _has_left(self, error: discord.HTTPException) -> bool:
        """Whether the error says that the member has left. Raises it if it is temporary."""
        if fault_of(error) is Fault.TEMPORARY:
            raise error
        if error.code == _NEEDS_TWO_FACTORS:
            log.warning(
                "Server %d refused its champion role, since it requires two-factor authentication."
                " Turn that on for the Discord account that owns the bot.",
                self._guild.id,
            )
        elif not is_unknown_member(error):
            log.warning("Server %d refused its champion role: %s", self._guild.id, brief(error))
        return is_unknown_member(error)


async def take_titles_back(
    client: discord.Client, db: Database, courier: Courier, user_id: int
) -> None:
    """Before an erasure, takes the player's champion roles in this process's servers.

    A role that cannot be taken back stays with them.
    """

    async def take(holder: Holder, guild: discord.Guild) -> None:
        words = server_words(guild, await server_settings.load(db, guild.id))
        mover = ChampionRole(db, courier, guild, words("champion-reason"))
        await mover.take_back([holder])

    for holder in await champions.of_player(db, user_id):
        if guild := client.get_guild(holder.guild_id):
            try:
                await asyncio.wait_for(take(holder, guild), _ERASURE_WAITS)
            except Exception as error:
                log.warning("A champion role in server %d was not taken back: %r", guild.id, error)
