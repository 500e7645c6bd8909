"""What an organiser presses. The service checks again who may."""

from dataclasses import dataclass

from cogs.core.button_ids import read_number
from cogs.core.message import Screen
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.core.safe_text import escaped
from cogs.delivery.publisher import Publisher
from cogs.tournaments import organiser_screens as screens
from cogs.tournaments.presenter import TournamentPresenter, as_organiser
from cogs.tournaments.viewing import EventViewing
from engine.errors import Refusal
from render.narration import explain
from service.tournaments import organising
from service.tournaments.tournament_changes import Tournaments


@dataclass(eq=False)
class OrganiserButtons(Feature):
    publisher: Publisher
    tournaments: Tournaments
    presenter: TournamentPresenter

    @pressed("event-start")
    async def start(self, reply: Reply, event_id: int) -> None:
        async with self.presenter.changing(reply, event_id) as event:
            try:
                event = await self.tournaments.start(event_id, as_organiser(reply, event))
            except Refusal as refusal:
                if refusal.key != "pairing-impossible-rounds":
                    raise
                viewing, why = EventViewing(event, reply.words), explain(refusal, reply.words)
                await reply.send(screens.fewer_rounds_question(viewing, why))
            else:
                await self.presenter.update(reply, event)

    @pressed("event-start-shorter")
    async def start_shorter(self, reply: Reply, event_id: int) -> None:
        async with self.presenter.changing(reply, event_id) as event:
            await self.tournaments.start(event_id, as_organiser(reply, event), shorten=True)
            await reply.show(Screen(reply.words("tournament-started")))

    @pressed("event-computer")
    async def add_computer(self, reply: Reply, event_id: int) -> None:
        """At the level of the last one."""
        async with self.presenter.changing(reply, event_id) as event:
            level = next((e.level for e in reversed(event.entrants) if e.level), "normal")
            event = await self.tournaments.add_computers(
                event_id, as_organiser(reply, event), level
            )
            await self.presenter.update(reply, event)

    @pressed("event-manage")
    async def manage(self, reply: Reply, event_id: int, page: int) -> None:
        await reply.show(screens.tools_screen(await self._own(reply, event_id), page))

    @pressed("event-choose-computer")
    async def add_chosen_computer(self, reply: Reply, event_id: int, level: str) -> None:
        async with self.presenter.changing(reply, event_id) as event:
            event = await self.tournaments.add_computers(
                event_id, as_organiser(reply, event), level
            )
            viewing = EventViewing(event, reply.words)
            done = reply.words("tournament-added", player=viewing.names[event.entrants[-1].number])
            await reply.show(screens.tools_screen(viewing, 0, done))

    @pressed("event-choose-remove")
    async def choose_entrant(self, reply: Reply, event_id: int, chosen: str) -> None:
        viewing, number = await self._own(reply, event_id), read_number(chosen)
        if number not in viewing.names:
            raise Refusal("contest-no-such-entrant")
        await reply.show(screens.removal_question(viewing, number))

    @pressed("event-remove")
    async def remove(self, reply: Reply, event_id: int, number: int) -> None:
        async with self.presenter.changing(reply, event_id) as event:
            await self.tournaments.remove(event_id, as_organiser(reply, event), number)
            await self._done(reply, EventViewing(event, reply.words), "tournament-removed", number)

    @pressed("event-choose-table")
    async def choose_table(self, reply: Reply, event_id: int, chosen: str) -> None:
        viewing, table_id = await self._own(reply, event_id), read_number(chosen)
        live = viewing.event.live_at(table_id)
        if live is None:
            raise Refusal("contest-table-over")
        await reply.show(screens.table_question(viewing, live))

    @pressed("event-award")
    async def award(self, reply: Reply, event_id: int, table_id: int, number: int) -> None:
        async with self.presenter.changing(reply, event_id) as event:
            await self.tournaments.award(event_id, as_organiser(reply, event), table_id, number)
            await self._done(reply, EventViewing(event, reply.words), "tournament-awarded", number)

    @pressed("event-replay")
    async def replay(self, reply: Reply, event_id: int, table_id: int) -> None:
        async with self.presenter.changing(reply, event_id) as event:
            await self.tournaments.replay(event_id, as_organiser(reply, event), table_id)
            self.publisher.show(table_id)
            viewing = EventViewing(event, reply.words)
            await reply.show(screens.done_screen(viewing, reply.words("tournament-replayed")))

    @pressed("event-cancel")
    async def ask_before_cancelling(self, reply: Reply, event_id: int) -> None:
        await reply.show(screens.cancelling_question(await self._own(reply, event_id)))

    @pressed("event-cancel-now")
    async def cancel(self, reply: Reply, event_id: int) -> None:
        async with self.presenter.changing(reply, event_id) as event:
            await self.tournaments.cancel(event_id, as_organiser(reply, event))
            await reply.show(Screen(reply.words("contest-cancelled-organiser")))

    async def _own(self, reply: Reply, event_id: int) -> EventViewing:
        event = await self.presenter.find(reply, event_id)
        organising.check_organiser(event, as_organiser(reply, event))
        return EventViewing(event, reply.words)

    async def _done(self, reply: Reply, viewing: EventViewing, key: str, number: int) -> None:
        text = reply.words(key, player=escaped(viewing.names.get(number, "")))
        await reply.show(screens.done_screen(viewing, text))
