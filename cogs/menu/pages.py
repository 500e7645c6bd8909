"""/menu, and the buttons that turn its pages. No press alters a public menu."""

from dataclasses import dataclass
from functools import partial

from cogs.core import sharing
from cogs.core.message import Screen
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed, slash
from cogs.menu import screens
from data.storage.database import Database
from data.tables import table_queries
from engine.errors import Refusal
from engine.games import GAMES
from service.workers.pool import Workers


def check_game(game: str) -> None:
    if game not in GAMES:
        raise Refusal("button-unknown")


@dataclass(eq=False)
class MenuPages(Feature):
    db: Database
    workers: Workers

    @slash("menu")
    async def post_menu(self, reply: Reply) -> None:
        words = await sharing.channel_words(self.db, reply)
        if reply.in_own_dm:
            menu = await self._own_menu(reply)
        else:
            menu = await self.workers.page(
                partial(screens.public_menu, words, pictures=reply.may_attach)
            )
        await sharing.post(reply, menu, reply.words("main-menu-follows"))

    @pressed("menu")
    async def show_menu(self, reply: Reply) -> None:
        await reply.show(await self._own_menu(reply))

    async def _own_menu(self, reply: Reply) -> Screen:
        mine = await table_queries.of_player(self.db, reply.user_id)
        return await self.workers.page(screens.own_menu, reply.words, reply.preferences, mine)

    @pressed("menu-game")
    async def show_game(self, reply: Reply, game: str) -> None:
        check_game(game)
        mine = await table_queries.of_player(self.db, reply.user_id)
        await reply.show(screens.game_page(reply.words, game, mine))

    @pressed("menu-learn")
    async def show_lessons(self, reply: Reply) -> None:
        await reply.show(screens.learn_page(reply.words))

    @pressed("menu-more")
    async def show_more(self, reply: Reply) -> None:
        await reply.show(screens.more_page(reply.words))
