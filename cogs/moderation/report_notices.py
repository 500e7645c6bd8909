"""Telling the bot's owner that names were reported. A scheduler's queue."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from discord import ButtonStyle
from discord.ext import commands

from cogs.core.button_ids import button_id
from cogs.core.connection.errors import DISCORD_ERRORS, brief, fault_of
from cogs.core.message import Button, Screen
from cogs.delivery.courier import Courier
from data.catalogue import ENGLISH, catalogue
from data.moderation import reports
from data.people import preferences
from data.scheduler.schedule import Scope
from data.storage.database import Database, Reader, Transaction
from render.words import Words
from service.scheduler.queues import Queue
from service.tables.pacing import DAY

log = logging.getLogger(__name__)

_REPORT_RETRY = 300.0


def reports_button(words: Words, waiting: int) -> Button:
    style = ButtonStyle.primary if waiting else ButtonStyle.secondary
    return Button(words("button-reports", count=waiting), button_id("reports"), style)


@dataclass(eq=False)
class ReportNotices(Queue[float]):
    """Tells the bot's owner that names were reported. A job is the time at which its lease ends.

    The DM holds no name, because erasing a player's data could not remove it from there.
    """

    client: commands.AutoShardedBot
    db: Database
    now: Callable[[], float]
    courier: Courier

    at_once = 1

    async def next_due(self, reader: Reader, scope: Scope) -> float | None:
        return await reports.next_notice_at(reader)

    async def claim(
        self, tx: Transaction, now: float, until: float, most: int, scope: Scope
    ) -> list[float]:
        return [until] if await reports.claim_notice(tx, now, until) else []

    async def handle(self, until: float, /) -> None:
        owner_id, again_at = self._owner_id(), None
        waiting = await reports.count_open(self.db)
        words = catalogue((await preferences.load(self.db, owner_id)).language or ENGLISH)
        screen = Screen(words("notice-reports", count=waiting), [[reports_button(words, waiting)]])
        try:
            await self.courier.dm_once(owner_id, ("reports", repr(until)), screen)
        except DISCORD_ERRORS as error:
            again_at = self.now() + (_REPORT_RETRY if fault_of(error).passes else DAY)
            log.warning(
                "Reported names wait for the bot's owner, who got no DM (%s). /status lists them.",
                brief(error),
            )
        await self.db.write(partial(reports.release_notice, claimed_until=until, again_at=again_at))

    def _owner_id(self) -> int:
        """A team's application is owned by a stand-in account, which no DM reaches."""
        application = self.client.application
        assert application is not None
        team_owner = application.team and application.team.owner_id
        return self.client.owner_id or team_owner or application.owner.id
