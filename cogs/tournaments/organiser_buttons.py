"""What an organiser presses. The service checks again who may."""

from dataclasses import dataclass

from cogs.core.buttons import read_number
from cogs.core.formatting import timestamp
from cogs.core.message import Screen
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.core.safe_text import escaped
from cogs.delivery.publisher import Publisher
from cogs.tournaments import organiser_screens as screens
from cogs.tournaments.presenter import TournamentPresenter, as_organiser
from cogs.tournaments.viewing import TournamentViewing
from data.tournaments.model import Tournament
from engine.errors import Refusal
from render.narration import explain
from service.tournaments import breaks, correcting, entering, organising
from service.tournaments.tournament_changes import Tournaments


@dataclass(eq=False)
class OrganiserButtons(Feature):
    publisher: Publisher
    tournaments: Tournaments
    presenter: TournamentPresenter

    @pressed("event-start")
    async def start(self, reply: Reply, tournament_id: int) -> None:
        async with self.presenter.changing(reply, tournament_id) as tournament:
            try:
                tournament = await self.tournaments.start(
                    tournament_id, as_organiser(reply, tournament)
                )
            except Refusal as refusal:
                if refusal.key != "pairing-impossible-rounds":
                    raise
                viewing, why = (
                    TournamentViewing(tournament, reply.words),
                    explain(refusal, reply.words),
                )
                await reply.send(screens.fewer_rounds_question(viewing, why))
            else:
                await self.presenter.update(reply, tournament)

    @pressed("event-start-shorter")
    async def start_shorter(self, reply: Reply, tournament_id: int) -> None:
        async with self.presenter.changing(reply, tournament_id) as tournament:
            await self.tournaments.start(
                tournament_id, as_organiser(reply, tournament), shorten=True
            )
            await reply.show(Screen(reply.words("tournament-started")))

    @pressed("event-computer")
    async def add_computer(self, reply: Reply, tournament_id: int) -> None:
        """Adds one at the level of the last computer added."""
        async with self.presenter.changing(reply, tournament_id) as tournament:
            level = next((e.level for e in reversed(tournament.entrants) if e.level), "normal")
            tournament = await self.tournaments.add_computers(
                tournament_id, as_organiser(reply, tournament), level
            )
            await self.presenter.update(reply, tournament)

    @pressed("event-manage")
    async def manage(self, reply: Reply, tournament_id: int, page: int) -> None:
        tournament, now = await self.presenter.find(reply, tournament_id), self.tournaments.now()
        organising.check_may_organise(tournament, as_organiser(reply, tournament))
        # Once it is over, only its game night and its last results are left to manage.
        if tournament.every is None and not correcting.correctable(tournament, now):
            entering.check_open(tournament)
        await reply.show(
            screens.tools_screen(TournamentViewing(tournament, reply.words), page, now)
        )

    @pressed("event-choose-computer")
    async def add_chosen_computer(self, reply: Reply, tournament_id: int, level: str) -> None:
        async with self.presenter.changing(reply, tournament_id) as tournament:
            tournament = await self.tournaments.add_computers(
                tournament_id, as_organiser(reply, tournament), level
            )
            viewing = TournamentViewing(tournament, reply.words)
            done = reply.words(
                "tournament-added", player=viewing.names[tournament.entrants[-1].number]
            )
            await reply.show(screens.tools_screen(viewing, 0, self.tournaments.now(), done))

    @pressed("event-choose-remove")
    async def choose_entrant(self, reply: Reply, tournament_id: int, chosen: str) -> None:
        viewing, number = await self._organisers_view(reply, tournament_id), read_number(chosen)
        if number not in viewing.names:
            raise Refusal("tournament-no-such-entrant")
        await reply.show(screens.removal_question(viewing, number))

    @pressed("event-remove")
    async def remove(self, reply: Reply, tournament_id: int, number: int) -> None:
        async with self.presenter.changing(reply, tournament_id) as tournament:
            by, words = as_organiser(reply, tournament), reply.words
            new = await self.tournaments.remove(tournament_id, by, number)
            name = TournamentViewing(tournament, words).names.get(number, "")
            text = words("tournament-removed", player=escaped(name))
            viewing = TournamentViewing(new, words)
            await reply.show(screens.put_right_screen(viewing, tournament, text))

    @pressed("event-choose-table")
    async def choose_table(self, reply: Reply, tournament_id: int, chosen: str) -> None:
        viewing, table_id = await self._organisers_view(reply, tournament_id), read_number(chosen)
        live = viewing.tournament.live_at(table_id)
        if live is None:
            raise Refusal("tournament-table-over")
        await reply.show(screens.table_question(viewing, live))

    @pressed("event-award")
    async def award(self, reply: Reply, tournament_id: int, table_id: int, number: int) -> None:
        async with self.presenter.changing(reply, tournament_id) as tournament:
            await self.tournaments.award(
                tournament_id, as_organiser(reply, tournament), table_id, number
            )
            viewing = TournamentViewing(tournament, reply.words)
            text = reply.words("tournament-awarded", player=escaped(viewing.names.get(number, "")))
            await reply.show(screens.done_screen(viewing, text))

    @pressed("event-replay")
    async def replay(self, reply: Reply, tournament_id: int, table_id: int) -> None:
        async with self.presenter.changing(reply, tournament_id) as tournament:
            await self.tournaments.replay(tournament_id, as_organiser(reply, tournament), table_id)
            self.publisher.show(table_id)
            viewing = TournamentViewing(tournament, reply.words)
            await reply.show(screens.done_screen(viewing, reply.words("tournament-replayed")))

    @pressed("event-next-round")
    async def end_break(self, reply: Reply, tournament_id: int, after_round: int) -> None:
        def end(tournament: Tournament) -> Tournament:
            if tournament.crosstable.round != after_round:  # a button from an earlier break
                raise Refusal("tournament-not-in-break")
            return breaks.end_early(tournament, self.tournaments.now())

        async with self.presenter.changing(reply, tournament_id) as tournament:
            new = await self.tournaments.organise(
                tournament_id, as_organiser(reply, tournament), end
            )
            assert new.deadline is not None
            is_called = new.deadline > new.changed_at
            key = "tournament-round-called" if is_called else "tournament-round-starting"
            text = reply.words(key, time=timestamp(new.deadline))
            await reply.show(screens.done_screen(TournamentViewing(new, reply.words), text))

    @pressed("event-cancel")
    async def ask_before_cancelling(self, reply: Reply, tournament_id: int) -> None:
        await reply.show(
            screens.cancelling_question(await self._organisers_view(reply, tournament_id))
        )

    @pressed("event-cancel-now")
    async def cancel(self, reply: Reply, tournament_id: int) -> None:
        async with self.presenter.changing(reply, tournament_id) as tournament:
            await self.tournaments.cancel(tournament_id, as_organiser(reply, tournament))
            await reply.show(Screen(reply.words("tournament-cancelled-organiser")))

    async def _organisers_view(self, reply: Reply, tournament_id: int) -> TournamentViewing:
        viewing = await self.presenter.organisers_view(reply, tournament_id)
        entering.check_open(viewing.tournament)
        return viewing
