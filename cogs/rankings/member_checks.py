"""Asking Discord who on a board is still in its server."""

import asyncio
from collections.abc import Collection, Coroutine, Iterable
from contextlib import suppress
from functools import partial
from typing import Any

import discord

from cogs.core.connection.requests import with_timeout
from cogs.core.members import members_among
from data.storage.database import StoreUnavailable
from service.rankings.membership import Ask, Membership
from service.scheduler.tasks import Tasks

_TIMEOUT = 6.0


class MemberChecks:
    """Takes people who left a server off its boards. A failure changes nothing."""

    def __init__(self, client: discord.Client, membership: Membership, tasks: Tasks) -> None:
        self._client, self._membership, self._tasks = client, membership, tasks

    async def any_due(self, guild_id: int, user_ids: Iterable[int]) -> bool:
        return await self._membership.any_due(guild_id, list(user_ids))

    async def refresh(self, guild_id: int, user_ids: Iterable[int], ask: Ask | None = None) -> None:
        """Asks the gateway, unless `ask` is another way."""
        if self._can_ask(guild_id):
            ask = ask or partial(self._ask, guild_id)
            await self._wait_for(self._membership.check(guild_id, list(user_ids), ask), _TIMEOUT)

    async def refresh_page(
        self, guild_id: int, board: str, period: int, number: int, wait: float = _TIMEOUT
    ) -> None:
        """Returns after `wait` seconds at most. The check then goes on in the background."""
        if self._can_ask(guild_id):
            ask = partial(self._ask, guild_id)
            check = self._membership.check_page(guild_id, board, period, number, ask)
            await self._wait_for(check, wait)

    def _can_ask(self, guild_id: int) -> bool:
        guild = self._client.get_guild(guild_id)
        return guild is not None and not guild.unavailable and not self._tasks.closing

    async def _wait_for(self, check: Coroutine[Any, Any, None], wait: float) -> None:
        self._tasks.add(task := asyncio.create_task(check))
        with suppress(TimeoutError, StoreUnavailable):  # a board can still be read
            await with_timeout(task, wait)

    async def _ask(self, guild_id: int, user_ids: Collection[int]) -> set[int] | None:
        guild, me = self._client.get_guild(guild_id), self._client.user
        if guild is None or me is None:
            return None
        found = await members_among(guild, me.id, user_ids)
        return None if found is None else {member.id for member in found}
