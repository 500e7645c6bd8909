"""/games: a player's own open tables, and the live ones that they can watch."""

from dataclasses import dataclass

from cogs.core.buttons import button_id
from cogs.core.formatting import board_name, timestamp
from cogs.core.message import Button, Screen, clipped, in_rows, lines
from cogs.core.permissions import Spot
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed, slash
from cogs.core.safe_text import escaped
from cogs.tables import access, server_tables
from cogs.tables.access import is_open_to
from cogs.tables.presenter import TablePresenter
from cogs.tables.screens.game_list import game_list, hand_button, which_game
from cogs.tables.screens.viewing import seat_names, table_link
from cogs.tables.server_tables import Listed
from data.storage.database import Database, Reader
from data.tables import table_queries
from data.tables.model import Status, Table
from engine.errors import Refusal
from render.words import Words
from service.tables import which_table
from service.tables.table_changes import Tables


@dataclass(eq=False)
class OpenGames(Feature):
    db: Database
    tables: Tables
    presenter: TablePresenter

    @slash("table")
    async def table(self, reply: Reply) -> None:
        await server_tables.until_current(lambda: self._show_table(reply))

    async def _show_table(self, reply: Reply) -> None:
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
            shown = await server_tables.read(self.db, live[:_MOST_LISTED])
            await reply.send(watch_screen(shown, len(live), here, reply.words))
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
        await self.list_games(reply)

    @pressed("menu-games")
    async def list_games(self, reply: Reply) -> None:
        mine, words = await table_queries.of_player(self.db, reply.user_id), reply.words
        if not mine:
            raise Refusal("no-games")
        as_of = words("games-as-of", time=timestamp(self.tables.now()))
        title = lines(words("games-title", count=len(mine)), as_of)
        await reply.send(game_list(title, mine, reply.user_id, words, hand_button))


_MOST_LISTED = 10
_LONGEST_NAME = 16


async def live_tables(db: Reader, reply: Reply) -> list[Listed]:
    """In the channels that this person can see: this one first, then its threads."""
    here = reply.interaction.channel_id or 0
    if reply.guild_id is None:
        tables = await table_queries.open_in_channel(db, here)
        return [Listed(table.id, Spot(0, here, None)) for table in tables]
    everywhere = await server_tables.in_server(db, reply.interaction)
    seen = server_tables.only(
        everywhere, lambda spot: is_open_to(reply.interaction, spot.channel_id)
    )
    return sorted(
        seen, key=lambda each: (each.spot.channel_id != here, each.spot.parent_id != here)
    )


def watch_screen(tables: list[Table], total: int, here: int | None, words: Words) -> Screen:
    numbered = list(enumerate(tables, 1))
    more = total - len(numbered)
    text = lines(
        words("watch-title"),
        *(f"{number}. {_line(table, words)}" for number, table in numbered),
        "-# " + words("watch-more", count=more) if more else None,
    )
    buttons = [
        Button(words("button-watch", number=number), button_id("bring-table", table.id))
        for number, table in numbered
        if table.channel_id == here
    ]
    return Screen(text, in_rows(buttons, 3))


def _line(table: Table, words: Words) -> str:
    names = ", ".join(escaped(clipped(name, _LONGEST_NAME)) for name in seat_names(table, words))
    parts = [f"**{board_name(table.board, words)}**", names, table_link(table)]
    return " · ".join([*parts, words("watch-lobby")] if table.status is Status.LOBBY else parts)
