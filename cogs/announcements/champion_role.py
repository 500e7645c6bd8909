"""Giving and taking the champion role. Each step can be repeated, should it be cut short."""

import logging
from collections.abc import Collection

import discord

from cogs.announcements import obstacles
from cogs.core.connection.errors import UNKNOWN_MEMBER, Fault, brief, fault_of
from cogs.delivery.courier import Courier
from data.announcements import champions
from data.announcements.champions import Holder
from data.storage.database import Database

log = logging.getLogger(__name__)

_NEEDS_TWO_FACTORS = 60003


class ChampionRole:
    """Raises only what is worth another try."""

    def __init__(self, db: Database, courier: Courier, guild: discord.Guild, reason: str) -> None:
        """`reason` goes in the server's audit log."""
        self._db, self._courier, self._guild, self._reason = db, courier, guild, reason

    async def take_back(self, holders: Collection[Holder]) -> bool:
        """False if some must keep it, because the bot may not move their role for now."""
        all_taken = True
        for holder in holders:
            role = self._guild.get_role(holder.role_id)
            if role is not None and obstacles.to_moving(role):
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
        if member.get_role(role.id) is None:  # or else it may not be ours to take later
            await champions.note(self._db, holder)  # first, in case the answer is lost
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
        if fault_of(error) is Fault.PASSING:
            raise error
        if error.code == _NEEDS_TWO_FACTORS:
            log.warning(
                "Server %d refused its champion role, since it requires two-factor authentication."
                " Turn that on for the Discord account that owns the bot.",
                self._guild.id,
            )
        elif error.code != UNKNOWN_MEMBER:
            log.warning("Server %d refused its champion role: %s", self._guild.id, brief(error))
        return error.code == UNKNOWN_MEMBER
