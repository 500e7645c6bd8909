"""What entrants and spectators press."""

from dataclasses import dataclass

from cogs.core.buttons import read_number
from cogs.core.message import Screen, lines
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.tables.presenter import TablePresenter
from cogs.tables.screens.tournament_table import my_game_button
from cogs.tournaments import private_screens
from cogs.tournaments.presenter import TournamentPresenter
from cogs.tournaments.standings_export import standings_file
from cogs.tournaments.team_screens import own_team_line
from cogs.tournaments.teams import roles_of
from data.tournaments.model import Stage, Tournament
from engine.tournaments.crosstable import ARENA, KNOCKOUT
from service.tournaments import entering
from service.tournaments.tournament_changes import Tournaments


@dataclass(eq=False)
class EntrantButtons(Feature):
    table_presenter: TablePresenter
    tournaments: Tournaments
    presenter: TournamentPresenter

    @pressed("event-join")
    async def join(self, reply: Reply, tournament_id: int) -> None:
        async with self.presenter.changing(reply, tournament_id):
            tournament = await self.tournaments.join(tournament_id, reply.player, roles_of(reply))
            if tournament.stage is Stage.SIGN_UP and not reply.pressed_privately:
                await self.presenter.update(reply, tournament)
                return
            words, is_arena = reply.words, tournament.format == ARENA
            text = words("tournament-awaiting-opponent" if is_arena else "tournament-joined")
            text = lines(own_team_line(tournament, reply.user_id, words), text)
            await reply.show(Screen(text, [[my_game_button(tournament.id, words)]]))

    @pressed("event-leave")
    async def leave(self, reply: Reply, tournament_id: int) -> None:
        tournament = await self.presenter.find(reply, tournament_id)
        if tournament.stage is Stage.RUNNING and tournament.format == KNOCKOUT:
            entering.withdraw(tournament, reply.user_id)  # refuses whoever has nothing to confirm
            viewing = await self.presenter.viewing(reply, tournament)
            await reply.show(private_screens.withdrawal_question(viewing))
        else:
            await self.withdraw(reply, tournament_id)

    @pressed("event-withdraw")
    async def withdraw(self, reply: Reply, tournament_id: int) -> None:
        async with self.presenter.changing(reply, tournament_id):
            tournament = await self.tournaments.withdraw(tournament_id, reply.user_id)
            if tournament.stage is Stage.SIGN_UP:
                await self.presenter.update(reply, tournament)
            else:
                await reply.show(await self._absence(reply, tournament))

    @pressed("event-pause")
    async def pause(self, reply: Reply, tournament_id: int) -> None:
        """Answers with a new message: the pressed one may be a result, which they keep."""
        async with self.presenter.changing(reply, tournament_id):
            tournament = await self.tournaments.pause(tournament_id, reply.user_id)
            await reply.send(await self._absence(reply, tournament))

    async def _absence(self, reply: Reply, tournament: Tournament) -> Screen:
        entrant = tournament.entrant_of(reply.user_id)
        assert entrant is not None
        viewing = await self.presenter.viewing(reply, tournament)
        return private_screens.absence_screen(viewing, entrant)

    @pressed("event-game")
    async def my_game(self, reply: Reply, tournament_id: int) -> None:
        tournament = await self.presenter.find(reply, tournament_id)
        table = await self.tournaments.table_of(tournament_id, reply.user_id)
        if table is None:
            viewing = await self.presenter.viewing(reply, tournament)
            await reply.send(private_screens.no_game_screen(viewing, reply.user_id))
        elif table.held:
            await reply.note(reply.words("tournament-table-coming"))
        else:
            await self.table_presenter.open_panel(reply, table)

    @pressed("event-standings")
    async def standings(self, reply: Reply, tournament_id: int) -> None:
        """Always a new message: the pressed one may be a hand, which is kept current."""
        tournament = await self.presenter.find(reply, tournament_id)
        await reply.send(await self.presenter.standings(reply, tournament))

    @pressed("event-page")
    async def turn_page(self, reply: Reply, tournament_id: int, page: int) -> None:
        tournament = await self.presenter.find(reply, tournament_id)
        await reply.show(await self.presenter.standings(reply, tournament, page))

    @pressed("event-export")
    async def export(self, reply: Reply, tournament_id: int) -> None:
        workers = self.presenter.workers
        with workers.serving(reply.user_id), reply.thinking_if_slow():
            tournament = await self.presenter.find(reply, tournament_id)
            viewing = await self.presenter.viewing(reply, tournament)
            await reply.send(await workers.chore(standings_file, reply, viewing))

    @pressed("event-open")
    async def open_another(self, reply: Reply, chosen: str) -> None:
        tournament = await self.presenter.find(reply, read_number(chosen))
        others = await self.presenter.in_server(reply)
        await reply.show(await self.presenter.standings(reply, tournament, others=others))

    @pressed("event-tables")
    async def tables(self, reply: Reply, tournament_id: int, page: int) -> None:
        viewing = await self.presenter.viewing(
            reply, await self.presenter.find(reply, tournament_id)
        )
        await reply.show(private_screens.tables_screen(viewing, page))
