"""Removes, when a day is over, what was kept of erased players' tries at its puzzle."""

import asyncio
import logging

from cogs.interactions.routing import Feature
from data.game_tables import erased_tries
from data.storage.database import StoreUnavailable
from service.clocks.pacing import DAY

log = logging.getLogger(__name__)

_LONGEST_SLEEP = 3600.0  # in case the database was out of reach, or the machine slept


class Forgetting(Feature):
    async def cog_load(self) -> None:
        self._task = asyncio.create_task(self._forget_daily(), name="forgetting erased tries")

    async def cog_unload(self) -> None:
        self._task.cancel()

    async def _forget_daily(self) -> None:
        tables = self.kit.tables
        while not self.kit.answering.closing:
            today = tables.today()
            try:
                await erased_tries.remove_before(self.kit.db, today)
            except StoreUnavailable as error:
                log.warning("Erased tries wait for the database: %s", error)
            await asyncio.sleep(min((today + 1) * DAY - tables.now() + 0.001, _LONGEST_SLEEP))
