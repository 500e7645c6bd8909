"""The buttons between two games of a series."""

from dataclasses import dataclass

from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.message import Button, Screen
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.delivery.publisher import Publisher
from cogs.tables.presenter import TablePresenter
from cogs.tables.screens.viewing import table_link
from service.tables.table_changes import Tables
from service.tournaments import series, series_games
from service.tournaments.tournament_changes import Tournaments


@dataclass(eq=False)
class SeriesButtons(Feature):
    tables: Tables
    presenter: TablePresenter
    publisher: Publisher
    tournaments: Tournaments

    @pressed("next-game")
    async def next_game(self, reply: Reply, table_id: int) -> None:
        old = await self.tables.get(table_id)
        self.presenter.renew_token_before_answering(reply, old)
        try:
            table, is_new = await series_games.next_game(self.tournaments, old, reply.user_id)
        finally:
            self.publisher.show(old.id)
        if is_new or table.token_only:
            await self.presenter.post_table(reply, table)
        else:
            await reply.note(reply.words("table-is-at", link=table_link(table)))

    @pressed("leave-series")
    async def ask_before_leaving(self, reply: Reply, table_id: int) -> None:
        table = await self.tables.get(table_id)
        self.presenter.renew_token_before_answering(reply, table)
        series.leave(table, reply.user_id)  # for its refusal, if any
        await series_games.prolong_break(self.tournaments, table)
        yes = button_id("leave-series-now", table.id)
        row = [Button(reply.words("button-leave-series-now"), yes, ButtonStyle.danger)]
        await reply.send(Screen(reply.words("ask-leave-series"), [row]))

    @pressed("leave-series-now")
    async def leave(self, reply: Reply, table_id: int) -> None:
        tables = self.tables
        await tables.change(await tables.get(table_id), series.leave, reply.user_id)
        try:
            await reply.show(Screen(reply.words("series-you-left")))
        finally:
            self.publisher.show(table_id)
