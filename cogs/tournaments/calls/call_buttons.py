"""Answering the call."""

from dataclasses import dataclass

from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.tournaments.calls import call_screens
from cogs.tournaments.presenter import TournamentPresenter
from cogs.tournaments.teams import roles_of
from engine.errors import Refusal
from service.tournaments.tournament_changes import Tournaments


@dataclass(eq=False)
class CallButtons(Feature):
    tournaments: Tournaments
    presenter: TournamentPresenter

    @pressed("event-here")
    async def here(self, reply: Reply, tournament_id: int) -> None:
        """Checks in, signs up or comes late. Pressing it twice is no mistake."""
        async with self.presenter.changing(reply, tournament_id) as tournament:
            try:
                tournament = await self.tournaments.join(
                    tournament_id, reply.player, roles_of(reply)
                )
            except Refusal as refusal:
                if refusal.key != "tournament-already-in":
                    raise
                tournament = await self.tournaments.get(tournament_id)
            viewing = await self.presenter.viewing(reply, tournament)
            await reply.send(call_screens.welcome_screen(viewing, reply.user_id))
