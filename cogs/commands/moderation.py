"""/end"""

from cogs import permissions
from cogs.button_ids import button_id, read_number
from cogs.reply import Reply
from cogs.routing import Feature, pressed, slash
from cogs.screen import Menu, Option, Screen
from cogs.screens.viewing import board_name, seat_names, table_link
from data import tables
from data.table import Table
from engine.errors import Refusal
from service import lobby


class Moderation(Feature):
    @slash("end")
    async def end(self, reply: Reply) -> None:
        """The only table in this channel ends at once. Otherwise it asks which."""
        guild_id = _moderated_server(reply)
        public = await tables.open_in_guild(self.bot.db, guild_id)
        here = [table for table in public if table.channel_id == reply.interaction.channel_id]
        if not public:
            raise Refusal("nothing-to-end")
        if len(here) == 1:
            await self._end(reply, here[0])
            return
        offered = [self._option(reply, table) for table in here or public]
        menu = Menu(reply.words("menu-end"), button_id("end"), offered)
        await reply.send(Screen(reply.words("end-which"), [[menu]]))

    @pressed("end")
    async def end_chosen(self, reply: Reply, chosen: str) -> None:
        guild_id = _moderated_server(reply)
        table = await self.bot.tables.get(read_number(chosen))
        if table.guild_id != guild_id:
            raise Refusal("table-unknown")
        await self._end(reply, table)

    async def _end(self, reply: Reply, table: Table) -> None:
        await self.bot.tables.change(table, lobby.close, "moderator")
        self.bot.publisher.show(table.id)
        await reply.show(Screen(reply.words("end-done", link=table_link(table))))

    def _option(self, reply: Reply, table: Table) -> Option:
        channel = self.bot.get_channel(table.channel_id or 0)
        label = board_name(table.board, reply.words)
        if name := getattr(channel, "name", None):
            label += f" · #{name}"
        return Option(label, str(table.id), ", ".join(seat_names(table, reply.words)))


def _moderated_server(reply: Reply) -> int:
    if reply.guild_id is None or not permissions.is_moderator(reply.interaction.permissions):
        raise Refusal("moderators-only")
    return reply.guild_id
