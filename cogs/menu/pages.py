"""/menu, and the buttons that turn its pages. No press alters a public menu."""

from dataclasses import dataclass

from cogs.core import sharing
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed, slash
from cogs.menu import screens
from data.storage.database import Database
from data.tables import table_queries
from engine.errors import Refusal
from engine.games import GAMES


def check_game(game: str) -> None:
    if game not in GAMES:
        raise Refusal("button-unknown")


@dataclass(eq=False)
class MenuPages(Feature):
    db: Database

    @slash("menu")
    async def post_menu(self, reply: Reply) -> None:
        words = await sharing.channel_words(self.db, reply)
        await sharing.post(reply, screens.main_menu(words), reply.words("main-menu-follows"))

    @pressed("menu")
    async def show_menu(self, reply: Reply) -> None:
        mine = await table_queries.of_player(self.db, reply.user_id)
        await reply.show(screens.main_menu(reply.words, mine))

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
