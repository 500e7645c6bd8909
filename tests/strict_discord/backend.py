"""simcord's state, in which the bot may do only what its invite link asks for."""

from collections.abc import Iterable
from typing import Any

import discord

from cli.simulator.archives import ArchivingBackend
from cli.simulator.internals import (
    DEFAULT_EVERYONE_PERMISSIONS,
    Clock,
    Guild,
    Member,
    serializers,
)
from cogs.core.permissions import ASKED_FOR
from tests.strict_discord.scheduled_events import StrictScheduledEvents

LONG_AGO = "2020-01-01T00:00:00+00:00"


class StrictBackend(StrictScheduledEvents, ArchivingBackend):
    """@everyone grants nothing. People have the usual permissions through a role of their own."""

    def __init__(self, clock: Clock | None = None) -> None:
        self._people_roles: dict[int, int] = {}  # by server
        super().__init__(clock=clock)

    def create_guild(self, name: str, **settings: Any) -> Guild:
        guild = super().create_guild(name, **settings)
        self.edit_role(guild.id, guild.id, {"permissions": 0})
        self._set_bot_permissions(guild.id, ASKED_FOR)
        people = self.create_role(guild.id, "People", permissions=DEFAULT_EVERYONE_PERMISSIONS)
        self._people_roles[guild.id] = people.id
        return guild

    def add_member(
        self, guild_id: int, user_id: int, *, roles: Iterable[int] = (), **details: Any
    ) -> Member:
        if user_id != self.bot_user.id and guild_id in self._people_roles:
            roles = [*roles, self._people_roles[guild_id]]
        member = super().add_member(guild_id, user_id, roles=roles, **details)
        if user_id == self.bot_user.id:  # so that a test's server gets no welcome unasked
            member.joined_at = LONG_AGO
        return member

    def invite_bot(self, guild_id: int, *, afresh: bool = True) -> None:
        """The server adds the bot. Without `afresh`, Discord only repeats that it did."""
        if afresh:
            self.get_member(guild_id, self.bot_user.id).joined_at = self.now_iso()
        joined = dict(serializers.guild_create_payload(self, self.get_guild(guild_id)))
        del joined["unavailable"]  # which would mean that it is back from an outage
        self.emit("GUILD_CREATE", joined)

    def grant_bot(self, guild_id: int, *names: str) -> None:
        self._change_bot_permissions(guild_id, dict.fromkeys(names, True))

    def deny_bot(self, guild_id: int, *names: str) -> None:
        self._change_bot_permissions(guild_id, dict.fromkeys(names, False))

    def _change_bot_permissions(self, guild_id: int, changes: dict[str, bool]) -> None:
        held = discord.Permissions(self.compute_permissions(guild_id, self.bot_user.id))
        held.update(**changes)
        self._set_bot_permissions(guild_id, held)

    def _set_bot_permissions(self, guild_id: int, permissions: discord.Permissions) -> None:
        role_id = self.get_member(guild_id, self.bot_user.id).role_ids[0]
        self.edit_role(guild_id, role_id, {"permissions": permissions.value})
