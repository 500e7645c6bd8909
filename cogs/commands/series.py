"""The buttons between two games of a series."""

from cogs.interactions.reply import Reply
from cogs.interactions.routing import Feature, pressed
from cogs.screens.viewing import table_link
from service.events import series, series_games


class Series(Feature):
    @pressed("next-game")
    async def next_game(self, reply: Reply, table_id: int) -> None:
        kit = self.kit
        old = await kit.tables.get(table_id)
        kit.presenter.lend_token(reply, old)
        try:
            table, is_new = await series_games.next_game(kit.events, old, reply.user_id)
        finally:
            kit.publisher.show(old.id)
        if is_new or table.token_only:
            await kit.presenter.post_table(reply, table)
        else:
            await reply.note(reply.words("table-is-at", link=table_link(table)))

    @pressed("leave-series")
    async def leave(self, reply: Reply, table_id: int) -> None:
        async with self.kit.presenter.pressed_table(reply, table_id) as table:
            table = await self.kit.tables.change(table, series.leave, reply.user_id)
            await self.kit.presenter.update(reply, table)
