"""/table and /games: the way back to a game that is open."""

from dataclasses import dataclass

from cogs.core.message import lines
from cogs.core.reply import Reply
from cogs.core.routing import Feature, slash
from cogs.tables import access
from cogs.tables.presenter import TablePresenter
from cogs.tables.screens.game_list import game_list, hand_button, which_game
from cogs.tables.screens.viewing import table_link, timestamp
from cogs.tables.watching import live_tables, watch_screen
from data.storage.database import Database
from data.tables import table_queries
from data.tables.model import Status
from engine.errors import Refusal
from service.tables import which_table
from service.tables.table_changes import Tables


@dataclass(eq=False)
class OpenGames(Feature):
    db: Database
    tables: Tables
    presenter: TablePresenter

    @slash("table")
    async def table(self, reply: Reply) -> None:
        here, live = reply.interaction.channel_id, await live_tables(self.db, reply)
        try:
            table = await which_table.table_to_watch(self.db, reply.user_id, reply.venue)
        except which_table.SeveralTables as doubt:
            if not live:
                await reply.send(which_game(doubt.tables, reply.user_id, reply.words, hand_button))
                return
            table = None
        except Refusal:
            await self.presenter.answer_if_just_ended(reply)
            if not live:
                raise
            table = None
        if table is None or (len(live) > 1 and table.seat_of(reply.user_id) is None):
            await reply.send(watch_screen(live, here, reply.words))
        elif table.channel_id == here:
            await self.presenter.post_table(reply, table)
            if warning := await access.warning(reply):
                await reply.note(warning)
        elif table.status is Status.RUNNING:
            await self.presenter.open_panel(reply, table)
        else:
            await reply.note(reply.words("table-is-at", link=table_link(table)))

    @slash("games")
    async def games(self, reply: Reply) -> None:
        mine, words = await table_queries.of_player(self.db, reply.user_id), reply.words
        if not mine:
            raise Refusal("no-games")
        as_of = words("games-as-of", time=timestamp(self.tables.now()))
        title = lines(words("games-title", count=len(mine)), as_of)
        await reply.send(game_list(title, mine, reply.user_id, words, hand_button))
