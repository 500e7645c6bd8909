"""The handlers of handing over a seat, taking one over, and asking for one in the next game."""

from dataclasses import dataclass

from cogs.core.message import Screen
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.tables.presenter import TablePresenter
from cogs.tables.screens import seats
from cogs.tables.screens.running_table import game_with_opponents
from cogs.tables.screens.viewing import Viewing, table_link
from data.tables.model import Table
from engine.errors import Refusal
from service.tables import line, seat_requests, stand_ins
from service.tables.table_changes import Tables


@dataclass(eq=False)
class SeatButtons(Feature):
    tables: Tables
    presenter: TablePresenter

    @pressed("hand-over")
    async def ask_before_handing_over(self, reply: Reply, table_id: int) -> None:
        async with self.presenter.pressed_table(reply, table_id) as table:
            stand_ins.hand_over(table, reply.user_id)  # for its refusal, if any
            viewing = _viewing(reply, table)
            await reply.send(seats.hand_over_question(viewing, game_with_opponents(viewing)))

    @pressed("hand-over-agreed")
    async def hand_over(self, reply: Reply, table_id: int) -> None:
        """The publisher deletes their hands, as it does for anyone without a seat."""
        async with self.presenter.pressed_table(reply, table_id) as table:
            await self.tables.change(table, stand_ins.hand_over, reply.user_id)
            await reply.show(Screen(reply.words("hand-over-done", link=table_link(table))))

    @pressed("seat")
    async def choose(self, reply: Reply, table_id: int) -> None:
        """With no computer's seat to choose, it asks for the next game at once."""
        async with self.presenter.pressed_table(reply, table_id) as table:
            _check_spectator(reply, table)
            if stand_ins.applies_to(table) and stand_ins.computer_seats(table):
                await reply.send(seats.seat_choice(_viewing(reply, table), reply.user_id))
            else:
                await self._ask(reply, table, None)

    @pressed("take-over")
    async def take_over(self, reply: Reply, table_id: int, seat: int) -> None:
        async with self.presenter.pressed_table(reply, table_id) as table:
            await self._ask(reply, table, seat)

    @pressed("next-seat")
    async def next_seat(self, reply: Reply, table_id: int) -> None:
        async with self.presenter.pressed_table(reply, table_id) as table:
            await self._ask(reply, table, None)

    async def _ask(self, reply: Reply, table: Table, seat: int | None) -> None:
        _check_spectator(reply, table)
        table = await seat_requests.ask(self.tables, table, reply.player.seat(), seat)
        if request := line.request_of(table, reply.user_id):
            await reply.show(seats.request_note(_viewing(reply, table), request))
        elif reply.pressed_privately:
            await self.presenter.update(reply, table)
        else:
            await self.presenter.open_panel(reply, table)

    @pressed("withdraw-request")
    async def withdraw(self, reply: Reply, table_id: int) -> None:
        async with self.presenter.pressed_table(reply, table_id) as table:
            await self.tables.change(table, seat_requests.withdraw, reply.user_id)
            await reply.show(Screen(reply.words("seat-request-withdrawn")))

    @pressed("let-in")
    async def ask_before_letting_in(self, reply: Reply, table_id: int) -> None:
        async with self.presenter.pressed_table(reply, table_id) as table:
            request = seat_requests.to_answer(table, reply.user_id)
            await reply.send(seats.let_in_question(_viewing(reply, table), request))

    @pressed("let-in-agreed")
    async def let_in(self, reply: Reply, table_id: int, asker_id: int) -> None:
        async with self.presenter.pressed_table(reply, table_id) as table:
            await seat_requests.let_in(self.tables, table, reply.user_id, asker_id)
            await reply.show(Screen(reply.words("seat-let-in")))

    @pressed("turn-away")
    async def turn_away(self, reply: Reply, table_id: int, asker_id: int) -> None:
        async with self.presenter.pressed_table(reply, table_id) as table:
            await self.tables.change(table, seat_requests.turn_away, reply.user_id, asker_id)
            await reply.show(Screen(reply.words("seat-turned-away")))


def _viewing(reply: Reply, table: Table) -> Viewing:
    return Viewing(table, reply.words, reply.preferences, table.seat_of(reply.user_id))


def _check_spectator(reply: Reply, table: Table) -> None:
    if table.channel_id != reply.interaction.channel_id:
        raise Refusal("table-unknown")
    seat_requests.check(table, reply.user_id)
