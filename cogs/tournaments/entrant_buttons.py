"""What entrants and spectators press."""

from dataclasses import dataclass

from cogs.core.button_ids import read_number
from cogs.core.message import Screen
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.tables.presenter import TablePresenter
from cogs.tables.screens.tournament_table import my_game_button
from cogs.tournaments import private_screens
from cogs.tournaments.presenter import TournamentPresenter
from data.tournaments.model import Stage, Tournament
from engine.tournaments.contest import ARENA, KNOCKOUT
from service.tournaments import entering
from service.tournaments.tournament_changes import Tournaments


@dataclass(eq=False)
class EntrantButtons(Feature):
    table_presenter: TablePresenter
    tournaments: Tournaments
    presenter: TournamentPresenter

    @pressed("event-join")
    async def join(self, reply: Reply, event_id: int) -> None:
        async with self.presenter.changing(reply, event_id):
            event = await self.tournaments.join(event_id, reply.player)
            if event.stage is Stage.SIGN_UP and not reply.pressed_privately:
                await self.presenter.update(reply, event)
                return
            words, is_arena = reply.words, event.format == ARENA
            text = words("tournament-awaiting-opponent" if is_arena else "tournament-joined")
            await reply.show(Screen(text, [[my_game_button(event.id, words)]]))

    @pressed("event-leave")
    async def leave(self, reply: Reply, event_id: int) -> None:
        event = await self.presenter.find(reply, event_id)
        if event.stage is Stage.RUNNING and event.format == KNOCKOUT:
            entering.withdraw(event, reply.user_id)  # refuses whoever has nothing to confirm
            viewing = await self.presenter.viewing(reply, event)
            await reply.show(private_screens.withdrawal_question(viewing))
        else:
            await self.withdraw(reply, event_id)

    @pressed("event-withdraw")
    async def withdraw(self, reply: Reply, event_id: int) -> None:
        async with self.presenter.changing(reply, event_id):
            event = await self.tournaments.withdraw(event_id, reply.user_id)
            if event.stage is Stage.SIGN_UP:
                await self.presenter.update(reply, event)
            else:
                await self._tell_absence(reply, event)

    @pressed("event-pause")
    async def pause(self, reply: Reply, event_id: int) -> None:
        async with self.presenter.changing(reply, event_id):
            await self._tell_absence(reply, await self.tournaments.pause(event_id, reply.user_id))

    async def _tell_absence(self, reply: Reply, event: Tournament) -> None:
        entrant = event.entrant_of(reply.user_id)
        assert entrant is not None
        viewing = await self.presenter.viewing(reply, event)
        await reply.show(private_screens.absence_screen(viewing, entrant))

    @pressed("event-game")
    async def my_game(self, reply: Reply, event_id: int) -> None:
        event = await self.presenter.find(reply, event_id)
        table = await self.tournaments.table_of(event_id, reply.user_id)
        if table is None:
            viewing = await self.presenter.viewing(reply, event)
            await reply.send(private_screens.no_game_screen(viewing, reply.user_id))
        elif table.held:
            await reply.note(reply.words("tournament-table-coming"))
        else:
            await self.table_presenter.open_panel(reply, table)

    @pressed("event-standings")
    async def standings(self, reply: Reply, event_id: int) -> None:
        """Always a new message: the pressed one may be a hand, which is kept current."""
        event = await self.presenter.find(reply, event_id)
        await reply.send(await self.presenter.standings(reply, event))

    @pressed("event-page")
    async def turn_page(self, reply: Reply, event_id: int, page: int) -> None:
        event = await self.presenter.find(reply, event_id)
        await reply.show(await self.presenter.standings(reply, event, page))

    @pressed("event-open")
    async def open_another(self, reply: Reply, chosen: str) -> None:
        event = await self.presenter.find(reply, read_number(chosen))
        others = await self.presenter.in_server(reply)
        await reply.show(await self.presenter.standings(reply, event, others=others))

    @pressed("event-tables")
    async def tables(self, reply: Reply, event_id: int, page: int) -> None:
        viewing = await self.presenter.viewing(reply, await self.presenter.find(reply, event_id))
        await reply.show(private_screens.tables_screen(viewing, page))
