"""At a start, finish each recount of ratings that a stop cut short, and an upgrade's."""

from dataclasses import dataclass

from cogs.core.routing import Feature
from data.rankings import month_upgrade, recount, recount_turns
from data.storage.database import Database
from service.scheduler.tasks import Tasks
from service.tables.table_changes import Tables


@dataclass(eq=False)
class Recounts(Feature):
    db: Database
    tables: Tables

    async def cog_load(self) -> None:
        self._tasks = Tasks()
        if await month_upgrade.begin(self.db, self.tables.now()):
            self._tasks.start(month_upgrade.finish(self.db), "points")
        if await recount_turns.pending(self.db):
            self._tasks.start(recount.resume(self.db), "recounts")

    async def cog_unload(self) -> None:
        await self._tasks.finish(patience=0)
