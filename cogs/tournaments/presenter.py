"""Answering a press or a command with a tournament."""

import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial

from cogs.core.message import MAX_OPTIONS, Screen, in_rows
from cogs.core.permissions import manages_events, server_wide
from cogs.core.reply import Reply
from cogs.delivery.presenter import Presenter
from cogs.delivery.publisher import Publisher
from cogs.tables import access
from cogs.tournaments import subject
from cogs.tournaments.private_screens import standings_screen
from cogs.tournaments.searching import matching_ids, needed_in_name
from cogs.tournaments.viewing import TournamentViewing
from data.delivery.posts import Post, PostKind
from data.storage.database import Database
from data.tournaments import tournament_queries
from data.tournaments.model import Tournament
from data.tournaments.tournament_queries import ListedTournament
from engine.errors import Refusal
from service.tournaments.organising import Organiser, check_may_organise
from service.tournaments.tournament_changes import Tournaments
from service.workers.pool import Workers

_ID = re.compile("[1-9][0-9]{0,18}")  # a suggestion's value
_READ_FIRST = 5 * MAX_OPTIONS  # a letter or a digit is in many labels, so these often suffice


def as_organiser(reply: Reply, tournament: Tournament) -> Organiser:
    """A permission counts only in the tournament's own server."""
    is_here = reply.guild_id == tournament.guild_id
    return Organiser(reply.user_id, is_here and manages_events(server_wide(reply.interaction)))


def _may_watch(reply: Reply, tournament: Tournament | ListedTournament) -> bool:
    """For non-entrants, a tournament's name and entrants are as private as its channel."""
    if reply.guild_id != tournament.guild_id:
        return False
    is_in_its_thread = (
        getattr(reply.interaction.channel, "parent_id", None) == tournament.channel_id
    )
    is_own = reply.user_id == tournament.organiser_id
    return is_own or is_in_its_thread or access.is_open_to(reply.interaction, tournament.channel_id)


def _visible(reply: Reply, found: Sequence[ListedTournament]) -> list[ListedTournament]:
    return [each for each in found if each.is_entered or _may_watch(reply, each)]


@dataclass(eq=False)
class TournamentPresenter:
    db: Database
    workers: Workers
    publisher: Publisher
    tournaments: Tournaments
    messages: Presenter

    async def find(self, reply: Reply, tournament_id: int) -> Tournament:
        tournament = await self.tournaments.get(tournament_id)
        if tournament.entrant_of(reply.user_id) is None and not _may_watch(reply, tournament):
            raise Refusal("tournament-unknown")
        return tournament

    async def organisers_view(self, reply: Reply, tournament_id: int) -> TournamentViewing:
        """Refuses anyone else. The tournament may be over."""
        tournament = await self.find(reply, tournament_id)
        check_may_organise(tournament, as_organiser(reply, tournament))
        return TournamentViewing(tournament, reply.words)

    @asynccontextmanager
    async def changing(self, reply: Reply, tournament_id: int) -> AsyncIterator[Tournament]:
        """Loads it for a change, then refreshes its message, which after a refusal may be stale."""
        tournament = await self.find(reply, tournament_id)
        try:
            yield tournament
        finally:
            self.publisher.show(tournament.id)

    async def in_server(self, reply: Reply) -> list[ListedTournament]:
        """The open tournaments that someone may see, and then past ones: a menu's worth."""
        asked = self.db, reply.guild_id or 0, reply.user_id
        found = await tournament_queries.listing(*asked, MAX_OPTIONS)
        seen = _visible(reply, found)
        if len(seen) < len(found) == MAX_OPTIONS:
            return _visible(reply, await tournament_queries.listing(*asked))
        return seen

    async def search(self, reply: Reply, typed: str, most: int) -> list[ListedTournament]:
        """The first that they may see, among all whose id is `typed` or whose label has it."""
        guild_id, in_name = reply.guild_id or 0, needed_in_name(typed, reply.words)
        listed = partial(tournament_queries.listed_by_id, self.db, guild_id, reply.user_id)
        if _ID.fullmatch(typed) and int(typed) < 2**63 and (found := await listed([int(typed)])):
            return _visible(reply, found)
        for limit in (_READ_FIRST, tournament_queries.ALL):
            rows = await tournament_queries.for_search(self.db, guild_id, in_name, limit)
            ids = await self.workers.page(matching_ids, typed, rows, reply.words)
            if len(ids) < most and len(rows) == limit:
                continue
            seen: list[ListedTournament] = []
            for some in in_rows(ids, MAX_OPTIONS):
                seen += _visible(reply, await listed(some))
                if len(seen) >= most:
                    return seen[:most]
            if len(rows) < limit:
                break
        return seen

    async def viewing(self, reply: Reply, tournament: Tournament) -> TournamentViewing:
        return await subject.viewing_of(self.db, tournament, reply.words, reply.preferences)

    async def standings(
        self,
        reply: Reply,
        tournament: Tournament,
        page: int | None = None,
        others: Sequence[ListedTournament] = (),
    ) -> Screen:
        viewing = await self.viewing(reply, tournament)
        return await self.workers.page(standings_screen, viewing, page, reply.user_id, others)

    async def update(self, reply: Reply, tournament: Tournament) -> None:
        """Redraw the pressed message, which is the tournament's own."""
        await self.messages.update(reply, _post(tournament), await self._draw(reply, tournament))

    async def post(self, reply: Reply, tournament: Tournament) -> None:
        """Put its message at the bottom of its channel, where the command came from."""
        publisher = self.publisher
        try:
            with self.messages.posting(reply, _post(tournament)):
                sent = await reply.send_publicly(await self._draw(reply, tournament))
            if sent:
                await self.messages.adopt(reply, _post(tournament), sent)
                return
            await publisher.adopt(_post(tournament)._replace(version=0), tidy=True)
        finally:
            publisher.show(tournament.id)
        await reply.note(reply.words("tournament-is-in", link=f"<#{tournament.channel_id}>"))

    async def _draw(self, reply: Reply, tournament: Tournament) -> Screen:
        return await subject.draw(self.db, self.workers, tournament, pictures=reply.may_attach)


def _post(tournament: Tournament) -> Post:
    return Post(
        tournament.id, PostKind.TABLE, channel_id=tournament.channel_id, version=tournament.version
    )
