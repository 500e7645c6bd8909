"""/games"""

from dataclasses import dataclass

from cogs.core.message import lines
from cogs.core.reply import Reply
from cogs.core.routing import Feature, slash
from cogs.tables.screens.game_list import game_list, hand_button
from cogs.tables.screens.viewing import timestamp
from data.storage.database import Database
from data.tables import table_queries
from engine.errors import Refusal
from service.tables.table_changes import Tables


@dataclass(eq=False)
class OpenGames(Feature):
    db: Database
    tables: Tables

    @slash("games")
    async def games(self, reply: Reply) -> None:
        mine, words = await table_queries.of_player(self.db, reply.user_id), reply.words
        if not mine:
            raise Refusal("no-games")
        as_of = words("games-as-of", time=timestamp(self.tables.now()))
        title = lines(words("games-title", count=len(mine)), as_of)
        await reply.send(game_list(title, mine, reply.user_id, words, hand_button))
