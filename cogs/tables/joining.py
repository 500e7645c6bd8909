"""Joining a lobby in a channel where one already has a game: the lobby moves to a thread."""

from collections.abc import Callable

from cogs.core.message import Screen
from cogs.core.reply import Reply
from cogs.core.safe_text import escaped
from cogs.delivery.publisher import Publisher
from cogs.tables.screens.viewing import table_link
from cogs.tables.table_threads import in_thread, thread_for
from data.catalogue import catalogue
from data.delivery.posts import Post, PostKind
from data.tables.model import Table
from engine.errors import Refusal
from service.tables.table_changes import Tables


async def join_in_a_thread(
    tables: Tables, publisher: Publisher, reply: Reply, table: Table, join: Callable[..., Table]
) -> None:
    def move_and_join(latest: Table) -> Table:
        if latest.channel_id != table.channel_id:
            raise Refusal("lobby-changed")
        return join(in_thread(latest, thread), reply.player)

    async with thread_for(tables, reply, table) as thread:
        moved = await tables.change(table, move_and_join)
    words, name = catalogue(moved.locale), escaped(reply.player.name)
    try:  # first, since the move deletes the lobby's message, which may be the one pressed
        await reply.send_publicly(Screen(words("lobby-moved", player=name, link=table_link(moved))))
    finally:
        await publisher.adopt(Post(moved.id, PostKind.TABLE, 0, thread.id), tidy=True)
