"""Commands and buttons that work at a table of any game."""

from cogs.core.reply import Reply
from cogs.core.routing import pressed, slash
from cogs.games.registry import SCREENS
from cogs.matchmaking.watching import live_tables, watch_screen
from cogs.tables import access
from cogs.tables.screens.game_list import hand_button, which_game
from cogs.tables.screens.viewing import GIVE_UP, table_link
from cogs.tables.typed_moves import MoveCommands, ask_before_leaving, give_up_button
from data.tables.model import Status, Table
from engine.errors import Refusal
from service.tables import lobby, play, which_table


class AnyTable(MoveCommands):
    @slash("hand")
    async def hand(self, reply: Reply) -> None:
        async with self.presenter.players_table(reply, to_act=False) as table:
            await self._show_hand(reply, table)

    @pressed("hand")
    async def hand_pressed(self, reply: Reply, table_id: int) -> None:
        async with self.presenter.pressed_table(reply, table_id) as table:
            await self._show_hand(reply, table)

    async def _show_hand(self, reply: Reply, table: Table) -> None:
        if not _ended_for(table, reply.user_id):
            play.seat_in_game(table, reply.user_id)
        await self.presenter.open_panel(reply, table)

    @pressed("move")
    async def move(self, reply: Reply, table_id: int, moves_seen: int, text: str) -> None:
        async with self.presenter.pressed_table(reply, table_id) as table:
            move = table.rules.read_move(text)
            table = await self.tables.change(table, play.move, reply.user_id, move, moves_seen)
            await self.presenter.update(reply, table)

    @pressed("pick")
    async def pick(self, reply: Reply, table_id: int, pick: str) -> None:
        """A step towards a move. Nothing is stored, so backing out changes nothing."""
        async with self.presenter.pressed_table(reply, table_id) as table:
            check = play.seat_in_game if pick in ("", GIVE_UP) else play.seat_to_act
            if pick or not (reply.pressed_privately and _ended_for(table, reply.user_id)):
                check(table, reply.user_id)
            in_place = table.solitaire and not SCREENS[table.game].is_private_pick(pick)
            if reply.pressed_privately or in_place:
                await self.presenter.update(reply, table, pick)
            else:
                await self.presenter.open_panel(reply, table, pick)

    @slash("resign")
    async def resign(self, reply: Reply) -> None:
        async with self.presenter.players_table(reply, None, give_up_button) as table:
            await self._give_up(reply, table)

    @pressed("give-up")
    async def give_up_chosen(self, reply: Reply, table_id: int) -> None:
        async with self.presenter.pressed_table(reply, table_id) as table:
            await self._give_up(reply, table)

    async def _give_up(self, reply: Reply, table: Table) -> None:
        if table.status is Status.LOBBY:
            await self.act(reply, table, lambda now: lobby.leave(now, reply.user_id))
        else:
            play.seat_in_game(table, reply.user_id)
            await ask_before_leaving(reply, table)

    @pressed("resign")
    async def resign_pressed(self, reply: Reply, table_id: int) -> None:
        async with self.presenter.pressed_table(reply, table_id) as table:
            play.seat_in_game(table, reply.user_id)
            table = await self.tables.change(table, play.give_up, reply.user_id)
            await self.presenter.update(reply, table)

    @slash("table")
    async def table(self, reply: Reply) -> None:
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
            await reply.send(watch_screen(live, here, reply.words))
        elif table.channel_id == here:
            await self.presenter.post_table(reply, table)
            if warning := await access.warning(reply):
                await reply.note(warning)
        elif table.status is Status.RUNNING:
            await self.presenter.open_panel(reply, table)
        else:
            await reply.note(reply.words("table-is-at", link=table_link(table)))


def _ended_for(table: Table, user_id: int) -> bool:
    return not table.is_open and table.seat_of(user_id) is not None
