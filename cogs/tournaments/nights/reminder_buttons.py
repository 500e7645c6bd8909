"""Asking for reminders of a game night."""

from dataclasses import dataclass

from cogs.core.message import Screen
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.tournaments.calls import call_screens
from cogs.tournaments.presenter import TournamentPresenter
from data.tournaments import night_reminders
from service.tournaments import reminding
from service.tournaments.tournament_changes import Tournaments


@dataclass(eq=False)
class NightReminderButtons(Feature):
    tournaments: Tournaments
    presenter: TournamentPresenter

    @pressed("event-remind")
    async def remind(self, reply: Reply, tournament_id: int) -> None:
        night, player = await self.presenter.find(reply, tournament_id), reply.player
        recurrence_id = await self.tournaments.db.write(
            lambda tx: reminding.subscribe(tx, night, player)
        )
        stop = call_screens.stop_button(recurrence_id, reply.words)
        await reply.send(Screen(reply.words("night-reminders-on"), [[stop]]))

    @pressed("night-forget")
    async def stop_reminding(self, reply: Reply, recurrence_id: int) -> None:
        await self.tournaments.db.write(
            lambda tx: night_reminders.remove(tx, recurrence_id, reply.user_id)
        )
        await reply.show(Screen(reply.words("night-reminders-off")))
