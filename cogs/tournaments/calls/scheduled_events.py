"""Mirrors a tournament that has a set start as a Discord scheduled event."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from typing import Any, NamedTuple

import discord
from discord import EventStatus

from cogs.core.connection.requests import DISCORD_ERRORS, brief, fault_of
from cogs.core.message import lines
from cogs.core.safe_text import visible
from cogs.delivery import once
from cogs.delivery.courier import Courier
from cogs.tournaments.viewing import TournamentViewing
from data.catalogue import catalogue
from data.durations import MINUTE
from data.scheduler.scope import Scope
from data.storage.database import Database, Reader, Transaction
from data.tournaments import mirrors, tournament_queries
from data.tournaments.mirrors import Mirror
from data.tournaments.model import Stage, Tournament
from engine.tournaments import formats
from engine.tournaments.crosstable import ARENA
from service.scheduler.work import Queue
from service.tables.table_changes import Tables

log = logging.getLogger(__name__)

_USUAL_ROUNDS = 3  # for the end time, until the size of the field decides
_SPARE = 5 * MINUTE  # Discord ends an event at its end time, and then it cannot be extended
_SECOND_LOOK = 2 * MINUTE  # after creating one: a try that got no answer may have made another
_UNFINISHED = (EventStatus.scheduled, EventStatus.active)


class Listing(NamedTuple):
    """What the event should show. The organiser's text is only in `name`, which is plain."""

    name: str
    description: str
    location: str
    start_time: datetime | None  # None once it has started
    end_time: datetime


def _is_public(channel: object) -> bool:
    """A whole server sees an event, and a tournament is as private as its channel."""
    if isinstance(channel, discord.Thread):
        return not channel.is_private() and _is_public(channel.parent)
    if not isinstance(channel, discord.abc.GuildChannel):
        return False
    overwrites = {each.view_channel for each in channel.overwrites.values()}
    if channel.permissions_for(channel.guild.default_role).view_channel:
        return True
    return overwrites <= {None}  # the server as a whole is behind a role, not this channel


def _marker(tournament_id: int) -> str:
    """The description's last line, by which a tournament's event is found again."""
    return f"/tournament show event:{tournament_id}"


def _length_ahead(tournament: Tournament) -> float:
    """How long it may last after its deadline."""
    if tournament.format == ARENA:
        return tournament.minutes * MINUTE if tournament.stage is Stage.SIGN_UP else 0
    if tournament.stage is Stage.SIGN_UP:
        rounds = tournament.rounds or _USUAL_ROUNDS
    else:
        crosstable = tournament.crosstable
        rounds = formats.planned_rounds(crosstable) - max(crosstable.round, 1)
    return rounds * (tournament.minutes + tournament.break_minutes) * MINUTE


def _listing(guild: discord.Guild | None, tournament: Tournament) -> Listing | None:
    if not tournament.is_open or not tournament.timed or tournament.deadline is None:
        return None
    channel = guild and guild.get_channel_or_thread(tournament.channel_id or 0)
    if channel is not None and not _is_public(channel):  # it has moved, or was made private
        return None
    viewing = TournamentViewing(tournament, catalogue(tournament.locale))
    about = viewing.words(f"tournament-about-{tournament.format}")
    deadline = int(tournament.deadline)
    return Listing(
        visible(viewing.title),
        lines(viewing.kind, about, _marker(tournament.id)),
        f"https://discord.com/channels/{tournament.guild_id}/{tournament.channel_id}",
        datetime.fromtimestamp(deadline, UTC) if tournament.stage is Stage.SIGN_UP else None,
        datetime.fromtimestamp(deadline + _length_ahead(tournament) + _SPARE, UTC),
    )


def _may_create(guild: discord.Guild, tournament: Tournament) -> bool:
    is_allowed = guild.me is not None and guild.me.guild_permissions.create_events
    return is_allowed and _is_public(guild.get_channel_or_thread(tournament.channel_id or 0))


async def note_change(client: discord.Client, tables: Tables, tournament: Tournament) -> None:
    """Call it whenever a tournament is shown. It queues an update of its event, if that is due."""
    guild_id, guild = tournament.guild_id or 0, client.get_guild(tournament.guild_id or 0)
    mirror = await mirrors.load(tables.db, tournament.id)
    is_ahead = tournament.timed and tournament.stage is Stage.SIGN_UP
    # Without the server in this process's cache, the process that has it decides.
    if mirror is None and not (is_ahead and (guild is None or _may_create(guild, tournament))):
        return
    wanted, now = once.nonce((repr(_listing(guild, tournament)),)), tables.now()
    if mirror is None or mirror.wanted != wanted:
        await tables.db.write(lambda tx: mirrors.want(tx, tournament.id, guild_id, wanted, now))
        tables.on_due(now)


@dataclass(eq=False)
class ScheduledEvents(Queue[int]):
    """A job is a tournament's id. Creating takes no nonce, so each job first asks what exists."""

    client: discord.Client
    db: Database
    now: Callable[[], float]
    courier: Courier

    at_once = 2

    async def next_due(self, reader: Reader, scope: Scope) -> float | None:
        return await mirrors.next_due(reader, scope)

    async def claim(
        self, tx: Transaction, now: float, until: float, most: int, scope: Scope
    ) -> list[int]:
        return await mirrors.claim(tx, now, until, most, scope)

    def identity(self, tournament_id: int, /) -> int:
        return tournament_id

    async def handle(self, tournament_id: int, /) -> None:
        if mirror := await mirrors.load(self.db, tournament_id):
            await self._update(mirror)

    async def _update(self, mirror: Mirror) -> None:
        tournament = await tournament_queries.load(self.db, mirror.tournament_id)
        guild = self.client.get_guild(tournament.guild_id or 0) if tournament else None
        listing, again_at = _listing(guild, tournament) if tournament else None, None
        try:
            if tournament and guild:
                event = await self._find(guild, mirror)
                if event is not None:
                    mirror = mirror._replace(discord_id=event.id)
                    await self._edit(event, listing)
                # One that somebody deleted stays deleted.
                elif listing and mirror.discord_id is None and _may_create(guild, tournament):
                    mirror = mirror._replace(discord_id=await self._create(guild, listing))
                    again_at = self.now() + _SECOND_LOOK if mirror.discord_id else None
        except DISCORD_ERRORS as error:
            log.info("Event %d was not mirrored: %s", mirror.tournament_id, brief(error))
            if fault_of(error).is_temporary:
                return
        if listing and guild:
            await self.db.write(partial(mirrors.settle, mirror=mirror, again_at=again_at))
        else:
            await self.db.write(partial(mirrors.delete, mirror=mirror))

    async def _find(self, guild: discord.Guild, mirror: Mirror) -> discord.ScheduledEvent | None:
        """The tournament's unfinished event. Any double of it is deleted."""
        events = await self.courier.ask(lambda: guild.fetch_scheduled_events(with_counts=False))
        marker = _marker(mirror.tournament_id)
        ours = [
            each
            for each in events
            if each.status in _UNFINISHED
            and each.creator_id == guild.me.id
            and (each.id == mirror.discord_id or (each.description or "").endswith(marker))
        ]
        ours.sort(key=lambda each: (each.id != mirror.discord_id, each.id))
        for double in ours[1:]:
            await self.courier.ask(double.delete)
        return next(iter(ours), None)

    def _is_ahead(self, time: datetime | None) -> bool:
        """Discord takes no time that has passed."""
        return time is not None and time.timestamp() > self.now()

    async def _create(self, guild: discord.Guild, listing: Listing) -> int | None:
        if not self._is_ahead(listing.start_time):
            return None
        create = partial(
            guild.create_scheduled_event,
            entity_type=discord.EntityType.external,
            privacy_level=discord.PrivacyLevel.guild_only,
            **listing._asdict(),
        )
        return (await self.courier.ask(create)).id

    async def _edit(self, event: discord.ScheduledEvent, listing: Listing | None) -> None:
        """Discord allows three steps: scheduled to active or cancelled, and active to completed."""
        is_scheduled = event.status is EventStatus.scheduled
        if listing is None:
            await self.courier.ask(event.cancel if is_scheduled else event.end)
            return
        if is_scheduled and listing.start_time is None:
            event = await self.courier.ask(event.start)
            is_scheduled = False
        wanted: dict[str, Any] = listing._asdict()
        if not (is_scheduled and self._is_ahead(listing.start_time)):
            del wanted["start_time"]
            if not self._is_ahead(listing.end_time) or listing.end_time <= event.start_time:
                del wanted["end_time"]
        if any(getattr(event, name) != value for name, value in wanted.items()):
            await self.courier.ask(partial(event.edit, **wanted))
