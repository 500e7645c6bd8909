"""The daily puzzle's buttons. Opening it says what is at stake before the try is spent."""

from dataclasses import dataclass, replace

from cogs.core.message import Screen, lines
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.puzzles.sharing import share
from cogs.tables.presenter import TablePresenter
from service.puzzles.daily import DailyPuzzles
from service.tables import admission
from service.tables.table_changes import Tables


@dataclass(frozen=True)
class PuzzleOpener:
    puzzles: DailyPuzzles
    tables: Tables
    presenter: TablePresenter

    async def open(self, reply: Reply) -> None:
        tables = self.tables
        await admission.check_not_barred(tables.db, reply.guild_id, reply.user_id, tables.now())
        table = await self.puzzles.todays(reply.venue, reply.player)
        assert table.par is not None
        terms = reply.words("daily-terms", par=table.par[0])

        def with_terms(screen: Screen) -> Screen:
            return replace(screen, text=lines(terms, screen.text))

        await self.presenter.open_panel(
            reply, table, decorate=None if table.move_count else with_terms
        )


@dataclass(eq=False)
class DailyButtons(Feature):
    daily: PuzzleOpener
    tables: Tables

    @pressed("play-daily")
    async def play_daily(self, reply: Reply) -> None:
        await self.daily.open(reply)

    @pressed("share-daily")
    async def share_daily(self, reply: Reply, table_id: int) -> None:
        await share(self.tables, reply, await self.tables.get(table_id))
