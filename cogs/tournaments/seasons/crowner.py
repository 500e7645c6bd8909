"""Names a season's winners in its channel, once, and corrects that message when they change."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import discord

from cogs.core import permissions
from cogs.core.connection.requests import DISCORD_ERRORS, brief, fault_of
from cogs.core.message import Screen
from cogs.delivery import once
from cogs.delivery.courier import Courier
from cogs.tournaments.seasons.screens import SeasonViewing, crowning_line, crowning_screen
from cogs.tournaments.viewing import TournamentViewing
from data.catalogue import catalogue
from data.people.preferences import Preferences
from data.scheduler.scope import Scope
from data.storage.database import Database, Reader, Transaction
from data.tournaments import crownings, seasons, tournament_queries
from data.tournaments.crownings import NEVER, Crowning
from service.scheduler.work import Queue
from service.workers.pool import Workers

log = logging.getLogger(__name__)


@dataclass(eq=False)
class SeasonCrowner(Queue[Crowning]):
    client: discord.Client
    db: Database
    now: Callable[[], float]
    courier: Courier
    workers: Workers

    at_once = 2

    async def next_due(self, reader: Reader, scope: Scope) -> float | None:
        return await crownings.next_due(reader)

    async def claim(
        self, tx: Transaction, now: float, until: float, most: int, scope: Scope
    ) -> list[Crowning]:
        return await crownings.claim(tx, now, until, most)

    def identity(self, job: Crowning) -> int:
        return job.season_id

    async def handle(self, job: Crowning) -> None:
        try:
            message_id = await self._tell(job)
            # An earlier try may be the one that arrived, so the next look edits the message.
            stale = job.message_id is None and job.sent_at is not None
            await self.db.write(lambda tx: crownings.note_told(tx, job, message_id, stale))
        except DISCORD_ERRORS as error:
            log.warning("A season's winners will be named later: %s", brief(error))

    async def _tell(self, job: Crowning) -> int:
        """Returns the message's id. Raises the errors that are worth a retry."""
        if job.message_id == NEVER or (viewing := await self._viewing(job.season_id)) is None:
            return NEVER
        channel_id = viewing.night.tournament.channel_id
        assert channel_id is not None
        try:
            if job.message_id is None:
                return await self._send(job, channel_id, viewing)
            await self.courier.edit_sent(channel_id, job.message_id, partial(self._draw, viewing))
        except DISCORD_ERRORS as error:
            if fault_of(error).is_temporary:
                raise
            log.warning("A season's winners cannot be named: %s", brief(error))
        return job.message_id or NEVER

    async def _send(self, job: Crowning, channel_id: int, viewing: SeasonViewing) -> int:
        client, ask, sent_at = self.client, self.courier.ask, job.sent_at
        is_forgotten = sent_at is not None and self.now() > sent_at + once.NONCE_LIFE
        if sent_at is not None and is_forgotten:
            earlier_try = channel_id, sent_at, crowning_line(viewing)
            if found := await ask(lambda: once.find_sent(client, *earlier_try)):
                return found.id
            if not await once.is_surely_missing(client, ask, *earlier_try):
                return NEVER
        if sent_at is None or is_forgotten:
            await self.db.write(lambda tx: crownings.note_try(tx, job.season_id, self.now()))
        identity = "season", job.season_id
        return (await self.courier.send_once(channel_id, identity, await self._draw(viewing))).id

    async def _draw(self, viewing: SeasonViewing) -> Screen:
        return await self.workers.page(crowning_screen, viewing)

    async def _viewing(self, season_id: int) -> SeasonViewing | None:
        season = await seasons.load(self.db, season_id)
        night = await tournament_queries.load(self.db, season.last_night_id) if season else None
        if season is None or night is None or night.channel_id is None:
            return None
        pictures = not permissions.is_lacking(self.client, night.channel_id, "attach_files")
        viewing = TournamentViewing(night, catalogue(night.locale), Preferences(pictures=pictures))
        table = await seasons.table_for(self.db, season_id, night.guild_id)
        return SeasonViewing(viewing, season, table)
