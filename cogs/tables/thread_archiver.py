"""Archives the bot's own threads soon after their last game, and reopens one for a press."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import discord

from cogs.core.connection.requests import DISCORD_ERRORS, Fault, brief, fault_of, with_timeout
from cogs.delivery.courier import Courier
from data.scheduler.scope import Scope
from data.storage.database import Database, Reader, Transaction
from data.tables import finished_threads
from data.tables.finished_threads import QUIET, DueThread
from service.scheduler.work import Queue

log = logging.getLogger(__name__)

_REOPEN_WITHIN = 1.0  # seconds, of the three in which a press must be answered


@dataclass(eq=False)
class ThreadArchiver(Queue[DueThread]):
    client: discord.Client
    db: Database
    now: Callable[[], float]
    courier: Courier

    at_once = 2  # nobody waits for it, so it takes little of the rate limit

    async def next_due(self, reader: Reader, scope: Scope) -> float | None:
        return await finished_threads.next_due(reader)

    async def claim(
        self, tx: Transaction, now: float, until: float, most: int, scope: Scope
    ) -> list[DueThread]:
        return await finished_threads.claim(tx, now, until, most)

    async def handle(self, due: DueThread) -> None:
        try:
            again_at = await self._archive(due)
        except DISCORD_ERRORS as error:
            log.info("A thread was not archived: %s", brief(error))
            if fault_of(error) is Fault.CHANNEL_GONE:
                await self.db.write(partial(finished_threads.forget, thread_id=due.thread_id))
                return
            again_at = self.now() + QUIET if fault_of(error).is_temporary else None
        await self.db.write(partial(finished_threads.look_again_at, due=due, time=again_at))

    async def _archive(self, due: DueThread) -> float | None:
        """Returns when to look again, if that is needed."""
        if await finished_threads.is_in_use(self.db, due):
            return None
        if await finished_threads.has_unshown_result(self.db, due.thread_id):
            return self.now() + QUIET
        # The cache lacks the latest message, as the bot hears of none.
        thread = await self.courier.ask(lambda: self.client.fetch_channel(due.thread_id))
        me = self.client.user
        if not isinstance(thread, discord.Thread) or me is None or thread.owner_id != me.id:
            return None
        if thread.archived or thread.locked:
            return None
        quiet_at = discord.utils.snowflake_time(thread.last_message_id or 0).timestamp() + QUIET
        if quiet_at > self.now():
            return quiet_at
        await self.courier.ask(lambda: thread.edit(archived=True))
        if await finished_threads.is_in_use(self.db, due):  # a rematch came in between
            await self.courier.ask(lambda: thread.edit(archived=False))
        return None


async def reopen_for_press(interaction: discord.Interaction) -> None:
    """No message in an archived thread can be edited. Not all of Discord's apps reopen it first."""
    thread = interaction.channel
    if isinstance(thread, discord.Thread) and thread.archived and not thread.locked:
        with suppress(*DISCORD_ERRORS):  # a new message would reopen it too
            await with_timeout(thread.edit(archived=False), _REOPEN_WITHIN)
