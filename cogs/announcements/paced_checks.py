"""Checks that those whom an announcement names are still members, when many are due at once.

A shard may ask the gateway only twice a second, so waiting for it would make the last of 2,000
servers half an hour late.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Set
from functools import partial

import discord

from cogs.delivery.courier import Courier
from cogs.delivery.limiter import Limiter, Urgency
from cogs.rankings.member_checks import MemberChecks
from service.scheduler.tasks import Tasks

_PER_SECOND, _BURST = 1.0, 10  # about half of what a shard may send
_MOST_FETCHED = 4  # each costs a request


class PacedChecks:
    def __init__(
        self,
        members: MemberChecks,
        courier: Courier,
        tasks: Tasks,
        now: Callable[[], float],
        on_due: Callable[[float], None],
    ) -> None:
        self._members, self._courier, self._tasks = members, courier, tasks
        self._now, self._on_due = now, on_due
        self._gateways = defaultdict[int, Limiter](lambda: Limiter(_PER_SECOND, now, _BURST))

    async def now_or_later(self, guild: discord.Guild, user_ids: Set[int]) -> None:
        """For a post that is kept current. If the gateway is busy, an edit follows the check."""
        if not await self._members.any_due(guild.id, user_ids):
            return
        if self._gateways[guild.shard_id].is_free:
            await self._by_gateway(guild, user_ids)
        else:
            later = self._tasks.until_stop(self._later(guild, user_ids))
            self._tasks.start(later, "checking a daily post's solvers")

    async def now(self, guild: discord.Guild, user_ids: Set[int]) -> None:
        """For a title. If the gateway is busy, a few people are fetched one by one."""
        if not await self._members.any_due(guild.id, user_ids):
            return
        if self._gateways[guild.shard_id].is_free or len(user_ids) > _MOST_FETCHED:
            await self._by_gateway(guild, user_ids, Urgency.TABLE)
        else:
            await self._members.refresh(guild.id, user_ids, partial(self._fetch, guild))

    async def _later(self, guild: discord.Guild, user_ids: Set[int]) -> None:
        await self._by_gateway(guild, user_ids)
        self._on_due(self._now())

    async def _by_gateway(
        self, guild: discord.Guild, user_ids: Set[int], urgency: Urgency = Urgency.OTHER
    ) -> None:
        await self._gateways[guild.shard_id].slot(urgency)
        await self._members.refresh(guild.id, user_ids)

    async def _fetch(self, guild: discord.Guild, user_ids: Collection[int]) -> set[int] | None:
        members = set()
        for user_id in user_ids:
            if (is_member := await self._courier.is_member(guild, user_id)) is None:
                return None
            if is_member:
                members.add(user_id)
        return members
