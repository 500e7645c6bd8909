"""A season's buttons. Each names a night, and whoever may see that night may see the seasons."""

from dataclasses import dataclass

from cogs.core.message import Screen
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.tournaments.presenter import TournamentPresenter
from cogs.tournaments.seasons.screens import SeasonViewing, table_file, table_screen
from cogs.tournaments.viewing import TournamentViewing
from data.storage.database import Database
from data.tournaments import recurrences, seasons
from engine.errors import Refusal
from service.workers.pool import Workers


@dataclass(eq=False)
class SeasonButtons(Feature):
    db: Database
    workers: Workers
    presenter: TournamentPresenter

    @pressed("event-season")
    async def open_season(self, reply: Reply, night_id: int) -> None:
        await reply.send(await self._screen(reply, night_id, None, None))

    @pressed("event-season-page")
    async def turn_page(self, reply: Reply, number: int, night_id: int, page: int) -> None:
        await reply.show(await self._screen(reply, night_id, number, page))

    @pressed("event-season-export")
    async def export(self, reply: Reply, night_id: int, number: int) -> None:
        with self.workers.serving(reply.user_id), reply.thinking_if_slow():
            viewing = await self._viewing(reply, night_id, number)
            await reply.send(await self.workers.chore(table_file, reply, viewing))

    async def _screen(
        self, reply: Reply, night_id: int, number: int | None, page: int | None
    ) -> Screen:
        viewing = await self._viewing(reply, night_id, number)
        return await self.workers.page(table_screen, viewing, page, reply.user_id)

    async def _viewing(self, reply: Reply, night_id: int, number: int | None) -> SeasonViewing:
        """Without `number`, the season in which this night counted, or else the current one."""
        db, night = self.db, await self.presenter.find(reply, night_id)
        if night.recurrence_id is None:
            raise Refusal("button-unknown")
        if number is None:
            found = await seasons.of_night(db, night_id)
        else:
            found = await seasons.numbered(db, night.recurrence_id, number)
        season = found or await seasons.current(db, night)
        recurrence = await recurrences.load(db, night.recurrence_id)
        return SeasonViewing(
            TournamentViewing(night, reply.words, reply.preferences),
            season,
            await seasons.table_for(db, season.id, night.guild_id, reply.user_id),
            is_stopped=recurrence is None or recurrence.status is recurrences.Status.STOPPED,
        )
