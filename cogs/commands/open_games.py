"""/games"""

from cogs.reply import Reply
from cogs.routing import Feature, slash
from cogs.screen import Screen, lines
from cogs.screens.viewing import board_name, escaped_names, table_link, timestamp
from data import tables
from data.table import Status, Table
from engine.errors import Refusal
from render.words import Words


class OpenGames(Feature):
    @slash("games")
    async def games(self, reply: Reply) -> None:
        mine = await tables.of_player(self.bot.db, reply.user_id)
        if not mine:
            raise Refusal("no-games")
        mine.sort(key=lambda table: not table.waits_for(reply.user_id))
        listed = lines(*(_game_line(table, reply.user_id, reply.words) for table in mine))
        title = reply.words("games-title", count=len(mine))
        await reply.send(Screen(title, long_text=listed))


def _game_line(table: Table, user_id: int, words: Words) -> str:
    assert table.deadline is not None
    if table.status is Status.LOBBY:
        status = words("games-lobby")
    elif table.waits_for(user_id):
        status = words("games-your-turn", time=timestamp(table.deadline))
    else:
        status = words("games-waiting", player=escaped_names(table, words)[table.turn])
    return f"- **{board_name(table.board, words)}** · {table_link(table)} · {status}"
