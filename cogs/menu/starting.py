"""The menu's buttons that seat a player."""

from dataclasses import dataclass

from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.menu.pages import check_game
from cogs.tables.new_table import open_table
from cogs.tables.presenter import TablePresenter
from data.servers import server_settings
from data.tables.model import Status
from engine.errors import Refusal
from engine.games import GAMES
from service.games.registry import SOLITAIRE_DEALERS
from service.tables import lobby
from service.tables.table_changes import Tables


@dataclass(eq=False)
class MenuStarts(Feature):
    tables: Tables
    presenter: TablePresenter

    @pressed("menu-computer")
    async def play_computer(self, reply: Reply, game: str) -> None:
        check_game(game)
        settings = await server_settings.load(self.tables.db, reply.guild_id)
        options = settings.options_for(GAMES[game])
        table = lobby.new_table(
            game, reply.venue, reply.player, options, pace=settings.pace, computers=1
        )
        table = lobby.start(table, reply.user_id)
        await open_table(self.tables, self.presenter, reply, table, settings)

    @pressed("menu-friends")
    async def play_friends(self, reply: Reply, game: str) -> None:
        check_game(game)
        settings = await server_settings.load(self.tables.db, reply.guild_id)
        options = settings.options_for(GAMES[game])
        table = lobby.new_table(game, reply.venue, reply.player, options, pace=settings.pace)
        await open_table(self.tables, self.presenter, reply, table, settings)

    @pressed("menu-solo")
    async def play_solitaire(self, reply: Reply, game: str, board: str) -> None:
        if game not in SOLITAIRE_DEALERS:
            raise Refusal("button-unknown")
        settings = await server_settings.load(self.tables.db, reply.guild_id)
        table = SOLITAIRE_DEALERS[game](reply.venue, reply.player, board)
        await open_table(self.tables, self.presenter, reply, table, settings)

    @pressed("menu-resume")
    async def resume(self, reply: Reply, table_id: int) -> None:
        table = await self.tables.get(table_id)
        if table.seat_of(reply.user_id) is None:
            raise Refusal("table-unknown")
        if table.status is Status.LOBBY and not table.is_private:
            await self.presenter.post_table(reply, table)
        else:
            await self.presenter.open_panel(reply, table)
