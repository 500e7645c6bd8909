"""/games"""

from discord import ButtonStyle

from cogs.interactions.button_ids import button_id
from cogs.interactions.reply import Reply
from cogs.interactions.routing import Feature, slash
from cogs.screens.message import MAX_LONG_TEXT, Button, Screen, clipped, in_rows, lines
from cogs.screens.names import seat_names
from cogs.screens.safe_text import escaped
from cogs.screens.viewing import board_name, opponents, table_link, timestamp
from data.game_tables import table_queries
from data.game_tables.model import Status, Table
from engine.errors import Refusal
from render.words import Words
from service.limits import TABLES_PER_PLAYER

_NAME_LENGTHS = (40, 16, 8, 4, 2)  # the longest with which every table is listed


class OpenGames(Feature):
    @slash("games")
    async def games(self, reply: Reply) -> None:
        mine = await table_queries.of_player(self.kit.db, reply.user_id)
        if not mine:
            raise Refusal("no-games")
        await reply.send(_screen(mine, reply.user_id, reply.words, self.kit.tables.now()))


def _screen(mine: list[Table], user_id: int, words: Words, now: float) -> Screen:
    ordered = sorted(mine, key=lambda table: (not table.waits_for(user_id), table.state is None))
    numbered = list(enumerate(ordered, 1))
    for most in _NAME_LENGTHS:
        listed = lines(*(f"{n}. {_game_line(each, user_id, words, most)}" for n, each in numbered))
        if len(listed) <= MAX_LONG_TEXT:
            break
    buttons = [
        Button(
            f"{number}. {board_name(table.board, words)}",
            button_id("hand", table.id),
            ButtonStyle.primary if table.waits_for(user_id) else ButtonStyle.secondary,
        )
        for number, table in numbered[:TABLES_PER_PLAYER]
        if table.status is Status.RUNNING
    ]
    title = lines(words("games-title", count=len(mine)), words("games-as-of", time=timestamp(now)))
    return Screen(title, in_rows(buttons), long_text=listed)


def _game_line(table: Table, user_id: int, words: Words, name_length: int) -> str:
    assert table.deadline is not None
    names = [escaped(clipped(name, name_length)) for name in seat_names(table, words)]
    game = f"**{board_name(table.board, words)}**"
    if others := opponents(table, table.seat_of(user_id), names):
        game = words("game-with", game=game, players=", ".join(others))
    if table.status is Status.LOBBY:
        status = words("games-lobby")
    elif table.waits_for(user_id):
        status = words("games-your-turn", time=timestamp(table.deadline))
    else:
        status = words("games-waiting", player=names[table.turn])
    return f"{game} · {table_link(table)} · {status}"
