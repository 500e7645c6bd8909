"""At a start, finish each recount of ratings that a stop cut short, and an upgrade's."""

from cogs.core.routing import Feature
from data.rankings import month_upgrade, recount, recount_turns
from service.scheduler.tasks import Tasks


class Recounts(Feature):
    async def cog_load(self) -> None:
        self._tasks = Tasks()
        if await month_upgrade.begin(self.kit.db, self.kit.tables.now()):
            self._tasks.start(month_upgrade.finish(self.kit.db), "points")
        if await recount_turns.pending(self.kit.db):
            self._tasks.start(recount.resume(self.kit.db), "recounts")

    async def cog_unload(self) -> None:
        await self._tasks.finish(patience=0)
