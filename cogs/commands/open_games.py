"""/games"""

from cogs.interactions.reply import Reply
from cogs.interactions.routing import Feature, slash
from cogs.screens.game_list import game_list, hand_button
from cogs.screens.message import lines
from cogs.screens.viewing import timestamp
from data.game_tables import table_queries
from engine.errors import Refusal


class OpenGames(Feature):
    @slash("games")
    async def games(self, reply: Reply) -> None:
        mine, words = await table_queries.of_player(self.kit.db, reply.user_id), reply.words
        if not mine:
            raise Refusal("no-games")
        as_of = words("games-as-of", time=timestamp(self.kit.tables.now()))
        title = lines(words("games-title", count=len(mine)), as_of)
        await reply.send(game_list(title, mine, reply.user_id, words, hand_button))
