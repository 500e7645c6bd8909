"""Answering a press or a command with a tournament."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass

from cogs.core.message import Screen
from cogs.core.permissions import manages_events, server_wide
from cogs.core.reply import Reply
from cogs.delivery.presenter import Presenter
from cogs.delivery.publisher import Publisher
from cogs.tables import access
from cogs.tournaments import subject
from cogs.tournaments.private_screens import standings_screen
from cogs.tournaments.viewing import EventViewing
from data.delivery.posts import Post, PostKind
from data.storage.database import Database
from data.tournaments import tournament_queries
from data.tournaments.model import Tournament
from data.tournaments.tournament_queries import Listed
from engine.errors import Refusal
from service.tournaments.organising import Organiser
from service.tournaments.tournament_changes import Tournaments
from service.workers.pool import Workers


def as_organiser(reply: Reply, event: Tournament) -> Organiser:
    """A permission counts only in the tournament's own server."""
    is_here = reply.guild_id == event.guild_id
    return Organiser(reply.user_id, is_here and manages_events(server_wide(reply.interaction)))


def _may_watch(reply: Reply, event: Tournament | Listed) -> bool:
    """To all but its entrants, its name and entrants are as private as its channel."""
    if reply.guild_id != event.guild_id:
        return False
    is_in_its_thread = getattr(reply.interaction.channel, "parent_id", None) == event.channel_id
    is_own = reply.user_id == event.organiser_id
    return is_own or is_in_its_thread or access.is_open_to(reply.interaction, event.channel_id)


@dataclass(eq=False)
class TournamentPresenter:
    db: Database
    workers: Workers
    publisher: Publisher
    tournaments: Tournaments
    messages: Presenter

    async def find(self, reply: Reply, event_id: int) -> Tournament:
        event = await self.tournaments.get(event_id)
        if event.entrant_of(reply.user_id) is None and not _may_watch(reply, event):
            raise Refusal("contest-unknown")
        return event

    @asynccontextmanager
    async def changing(self, reply: Reply, event_id: int) -> AsyncIterator[Tournament]:
        """Afterwards its message is brought up to date, which a refused press may need most."""
        event = await self.find(reply, event_id)
        try:
            yield event
        finally:
            self.publisher.show(event.id)

    async def in_server(self, reply: Reply) -> list[Listed]:
        """The open tournaments that someone may see, and then the past ones."""
        found = await tournament_queries.listing(self.db, reply.guild_id or 0, reply.user_id)
        return [each for each in found if each.is_entered or _may_watch(reply, each)]

    async def viewing(self, reply: Reply, event: Tournament) -> EventViewing:
        return await subject.viewing_of(self.db, event, reply.words, reply.preferences)

    async def standings(
        self,
        reply: Reply,
        event: Tournament,
        page: int | None = None,
        others: Sequence[Listed] = (),
    ) -> Screen:
        viewing = await self.viewing(reply, event)
        return await self.workers.page(standings_screen, viewing, page, reply.user_id, others)

    async def update(self, reply: Reply, event: Tournament) -> None:
        """Redraw the pressed message, which is the tournament's own."""
        await self.messages.update(reply, _post(event), await self._draw(reply, event))

    async def post(self, reply: Reply, event: Tournament) -> None:
        """Put its message at the bottom of its channel, where the command came from."""
        publisher = self.publisher
        try:
            if sent := await reply.send_publicly(await self._draw(reply, event)):
                await self.messages.adopt(reply, _post(event), sent)
                return
            await publisher.adopt(_post(event)._replace(version=0), tidy=True)
        finally:
            publisher.show(event.id)
        await reply.note(reply.words("tournament-is-in", link=f"<#{event.channel_id}>"))

    async def _draw(self, reply: Reply, event: Tournament) -> Screen:
        return await subject.draw(self.db, self.workers, event, pictures=reply.may_attach)


def _post(event: Tournament) -> Post:
    return Post(event.id, PostKind.TABLE, channel_id=event.channel_id, version=event.version)
