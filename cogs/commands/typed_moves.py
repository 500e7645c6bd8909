"""A move made by slash command, in any game."""

from collections.abc import Callable
from dataclasses import replace

from discord import ButtonStyle

from cogs.interactions.reply import Reply
from cogs.interactions.routing import Feature
from cogs.screens.message import Screen, lines
from cogs.screens.names import escaped_names
from cogs.screens.viewing import Viewing, board_name, table_link
from data.game_tables import table_queries
from data.game_tables.model import Table
from render.words import Words
from service import play


class MoveCommands(Feature):
    async def make_move(self, reply: Reply, game: str, move: object) -> None:
        async with self.kit.presenter.players_table(reply, game) as table:
            await self.move_at(reply, table, move)

    async def stop_solitaire(self, reply: Reply, game: str, move: object) -> None:
        async with self.kit.presenter.players_table(reply, game) as table:
            play.move(table, reply.user_id, move, table.move_count)  # for its refusal, if any
            await ask_before_leaving(reply, table)

    async def move_at(self, reply: Reply, table: Table, move: object) -> None:
        await self.act(
            reply, table, lambda now: play.move(now, reply.user_id, move, table.move_count)
        )

    async def act(self, reply: Reply, table: Table, edit: Callable[[Table], Table]) -> None:
        """The answer is the player's live panel."""
        elsewhere = table.channel_id != reply.interaction.channel_id
        in_doubt = elsewhere and await table_queries.count_of_player(self.kit.db, reply.user_id) > 1
        table = await self.kit.tables.change(table, edit)
        if table.seat_of(reply.user_id) is None:
            await reply.note(reply.words("left-lobby"))
            return
        which = reply.words("moved-in", game=_which_game(table, reply.user_id, reply.words))

        def saying_which(screen: Screen) -> Screen:
            return replace(screen, text=lines(f"-# {which}", screen.text))

        await self.kit.presenter.open_panel(reply, table, dress=saying_which if in_doubt else None)


async def ask_before_leaving(reply: Reply, table: Table) -> None:
    """In a message of its own, which no other player's move redraws."""
    words, viewing = reply.words, Viewing(table, reply.words, reply.preferences)
    verb = "stop" if table.solitaire else "resign"
    cost = "daily" if table.day is not None else "rated" if table.rated else verb
    question = words(f"ask-leave-{cost}", game=_which_game(table, reply.user_id, words))
    leave = viewing.table_button(f"button-{verb}-now", "resign", ButtonStyle.danger)
    await reply.send(Screen(question, [[viewing.back_button(), leave]]))


def _which_game(table: Table, user_id: int, words: Words) -> str:
    names, own = escaped_names(table, words), table.seat_of(user_id)
    game = f"**{board_name(table.board, words)}**"
    if others := [name for seat, name in enumerate(names) if seat != own]:
        game = words("game-with", game=game, players=", ".join(others))
    return game if table.channel_id is None else f"{game} ({table_link(table)})"
