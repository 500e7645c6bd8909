"""The scheduler's queue for game nights: it asks Discord what a step needs, and sends the notes."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import discord

from cogs.core import permissions
from cogs.core.buttons import actions_on
from cogs.core.connection.requests import (
    DISCORD_ERRORS,
    Fault,
    brief,
    fault_of,
    suppress_lasting_faults,
)
from cogs.delivery.courier import Courier
from cogs.servers import allowed_channels
from cogs.tournaments.nights.night_screens import rest_note
from data.catalogue import catalogue
from data.people import preferences
from data.scheduler.scope import Scope
from data.servers import server_settings
from data.storage.database import Reader, Transaction
from data.tournaments import recurrences
from data.tournaments.recurrences import Recurrence, Rest, Status
from service.scheduler.work import Queue
from service.tournaments import next_night, rhythm
from service.tournaments.recurring import GameNights, Posted

log = logging.getLogger(__name__)

_MOST_READ = 500  # messages, in search of a sign-up that a restored database does not know


class NightJob(NamedTuple):
    recurrence_id: int
    only_tell: bool = False


@dataclass(eq=False)
class NightKeeper(Queue[NightJob]):
    client: discord.Client
    nights: GameNights
    courier: Courier
    show: Callable[[int], None]

    at_once = 4

    async def next_due(self, reader: Reader, scope: Scope) -> float | None:
        return await recurrences.next_due(reader, scope)

    async def claim(
        self, tx: Transaction, now: float, until: float, most: int, scope: Scope
    ) -> list[NightJob]:
        due = await recurrences.claim(tx, "due_at", now, until, most, scope)
        untold = await recurrences.claim(tx, "tell_at", now, until, most, scope)
        return [*map(NightJob, due), *(NightJob(each, only_tell=True) for each in untold)]

    async def handle(self, job: NightJob) -> None:
        db = self.nights.db
        recurrence = await recurrences.load(db, job.recurrence_id)
        try:
            if recurrence is None:
                await db.write(partial(recurrences.set_aside, recurrence_id=job.recurrence_id))
            elif job.only_tell:
                await self._tell(recurrence)
            else:
                await self._look(recurrence)
        except DISCORD_ERRORS as error:
            log.warning("Game night %d will be tried again: %s", job.recurrence_id, brief(error))

    async def _look(self, recurrence: Recurrence) -> None:
        guild = self.client.get_guild(recurrence.guild_id)
        if guild is not None and guild.unavailable:
            return  # until the lease runs out
        is_over = recurrence.status is Status.STOPPED
        trouble = None if is_over else await self.trouble(recurrence)
        may_be_posted = recurrence.restored_at is not None and not (is_over or trouble)
        posted = await self._posted(recurrence) if may_be_posted else None
        roles = None if is_over or guild is None else {role.id: role.name for role in guild.roles}
        for night_id in await self.nights.look(recurrence, trouble, posted, roles):
            self.show(night_id)

    async def trouble(self, recurrence: Recurrence) -> Rest | None:
        """What keeps a sign-up from opening. Raises errors that are worth a retry."""
        client, db = self.client, self.nights.db
        guild_id, channel_id = recurrence.guild_id, recurrence.channel_id
        channel = permissions.known_channel(client, channel_id, guild_id)
        try:  # Only Discord can tell a deleted channel from an archived thread.
            channel = channel or await self.courier.ask(lambda: client.fetch_channel(channel_id))
        except DISCORD_ERRORS as error:
            if fault_of(error).is_temporary:
                raise
            if client.get_guild(guild_id) is None:
                return Rest.BOT_REMOVED
            return Rest.CHANNEL_GONE if fault_of(error) is Fault.CHANNEL_GONE else Rest.NO_ACCESS
        is_locked = isinstance(channel, discord.Thread) and channel.locked and channel.archived
        where = getattr(channel, "parent_id", None) or channel_id
        granted = permissions.in_channel(client, channel_id, guild_id)
        if granted is None:
            granted = permissions.in_channel(client, where, guild_id)
        needed = permissions.to_host_a_table(channel)
        if is_locked or (granted is not None and permissions.missing(granted, *needed)):
            return Rest.NO_ACCESS
        settings = await server_settings.load(db, guild_id)
        if not allowed_channels.allows_channel(settings, channel_id, channel):
            settings = await allowed_channels.without_deleted(client, db, guild_id, settings)
            if not allowed_channels.allows_channel(settings, channel_id, channel):
                return Rest.WRONG_CHANNEL
        return Rest.BARRED if await self.nights.is_barred(recurrence) else None

    async def has_lost_organiser(self, recurrence: Recurrence) -> bool:
        """To an erasure, a bar or their leaving the server."""
        if recurrence.organiser_id is None or await self.nights.is_barred(recurrence):
            return True
        return await self.courier.has_left(recurrence.guild_id, recurrence.organiser_id)

    async def _posted(self, recurrence: Recurrence) -> Posted | None:
        """The next night's message, if it was posted after the backup and history shows it."""
        if await self.nights.sign_up(recurrence):
            return None
        start = rhythm.next_start(recurrence, self.nights.now())
        night_id = next_night.night_id(recurrence, start)
        channel = self.client.get_partial_messageable(recurrence.channel_id)

        async def search() -> Posted | None:
            async for message in channel.history(limit=_MOST_READ):
                actions = (
                    actions_on(message, night_id) if message.author == self.client.user else ()
                )
                if "event-manage" in actions or "event-standings" in actions:
                    return Posted(night_id, message.id, is_open="event-start" in actions)
            return None

        with suppress_lasting_faults():
            return await self.courier.ask(search)
        return None

    async def _tell(self, recurrence: Recurrence) -> None:
        """By DM, or else in its channel. A retry has the same nonce."""
        if recurrence.note is not None:
            # If the organiser is barred, post in the channel, without the cause or a mention.
            is_lost = recurrence.note is Rest.BARRED or await self.has_lost_organiser(recurrence)
            organiser_id = None if is_lost else recurrence.organiser_id
            if not await self._send(recurrence, organiser_id, by_dm=True):
                await self._send(recurrence, organiser_id, by_dm=False)

        async def told(tx: Transaction) -> None:
            latest = await recurrences.lock(tx, recurrence.id)
            if latest is not None and latest.notes == recurrence.notes:
                now = self.nights.now()
                await recurrences.save(tx, replace(latest, note=None), now, now)

        await self.nights.db.write(told)

    async def _send(self, recurrence: Recurrence, organiser_id: int | None, *, by_dm: bool) -> bool:
        """False if it cannot arrive."""
        identity = "game night", recurrence.id, recurrence.notes
        locale = str(recurrence.settings.get("locale", ""))
        with suppress_lasting_faults():
            if not by_dm:
                note = rest_note(recurrence, catalogue(locale), mention=organiser_id)
                await self.courier.send_once(recurrence.channel_id, identity, note)
            elif organiser_id is not None:
                wishes = await preferences.load(self.nights.db, organiser_id)
                note = rest_note(recurrence, catalogue(wishes.language or locale))
                await self.courier.dm_once(organiser_id, identity, note)
            return organiser_id is not None
        return False
