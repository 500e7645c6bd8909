"""Sends the call before a set start and a game night's reminders, and never twice."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import discord

from cogs.core import permissions
from cogs.core.connection.requests import (
    is_unknown_member,
    suppress_lasting_faults,
)
from cogs.core.message import Screen, lines
from cogs.delivery import once
from cogs.delivery.courier import Courier
from cogs.tables import access
from cogs.tournaments.calls import call_role
from cogs.tournaments.calls.call_screens import call_screen, reminder_screen
from cogs.tournaments.viewing import TournamentViewing
from data.catalogue import catalogue
from data.people import preferences
from data.storage.database import Database, Transaction
from data.tournaments import call_times, night_reminders, notices
from data.tournaments.model import Tournament
from data.tournaments.notices import NOBODY, News, Notice
from service.tables import admission
from service.tournaments import calling, reminding


@dataclass(eq=False)
class CallSender:
    """Each try is stored before it leaves, since Discord forgets a nonce within minutes."""

    client: discord.Client
    db: Database
    now: Callable[[], float]
    courier: Courier

    async def send(self, notice: Notice, tournament: Tournament) -> None:
        """Raises errors that are worth a retry. Otherwise the notice is dealt with."""
        if not calling.is_near(tournament, self.now()):  # started, cancelled or put off
            return
        if notice.news is News.REMINDER and NOBODY in notice.user_ids:
            await self.db.write(partial(reminding.queue_dms, night=tournament, now=self.now()))
        elif notice.news is News.REMINDER:
            await self._remind(notice, tournament)
        elif notice.by_dm:
            await self._dm_entrant(notice, tournament)
        elif not await self._post(notice, tournament):
            await self.db.write(partial(notices.turn_into_dms, notice=notice, now=self.now()))

    async def _post(self, notice: Notice, tournament: Tournament) -> bool:
        """False if the bot cannot post in the channel."""
        channel_id = tournament.channel_id
        if channel_id is None or permissions.is_lacking(self.client, channel_id, "view_channel"):
            return False
        user_ids = [each for each in notice.user_ids if each != NOBODY]
        role_id = await self._role_to_ping(tournament) if NOBODY in notice.user_ids else None
        if not user_ids and role_id is None:
            return True
        wishes = await preferences.load_many(self.db, user_ids)
        pinged = [each for each in user_ids if wishes[each].notify]
        viewing = TournamentViewing(tournament, catalogue(tournament.locale))
        screen = replace(
            call_screen(viewing, user_ids, role_id), notify=pinged, notify_role=role_id
        )
        with suppress_lasting_faults():
            if await self._may_send(notice, channel_id, screen):
                noted = partial(self._noting_try, notice, screen)
                await self.courier.send_once(channel_id, _identity(notice), noted)
            return True
        return False

    async def _may_send(self, notice: Notice, channel_id: int, screen: Screen) -> bool:
        if notice.tried_at is None or self._nonce_holds(notice):
            return True
        first_line = screen.content.partition("\n")[0]
        return await once.is_surely_missing(
            self.client, self.courier.ask, channel_id, notice.tried_at, first_line
        )

    def _nonce_holds(self, notice: Notice) -> bool:
        return notice.tried_at is not None and self.now() < notice.tried_at + once.NONCE_LIFE

    async def _noting_try(self, notice: Notice, screen: Screen) -> Screen:
        if not self._nonce_holds(notice):
            await self.db.write(partial(notices.note_try, batch=notice.batch, now=self.now()))
        return screen

    async def _role_to_ping(self, tournament: Tournament) -> int | None:
        """If it cannot be pinged, the organiser is told why."""
        guild = self.client.get_guild(tournament.guild_id or 0)
        if guild is None or tournament.call_role_id is None:
            return None
        if await call_times.may_repeat(self.db, tournament):
            return None
        why = await call_role.obstacle_now(guild, self.courier, tournament)
        if why is None:
            return tournament.call_role_id

        async def tell_organiser(tx: Transaction) -> None:
            if tournament.organiser_id is not None:
                first = replace(tournament, version=0)  # so that a retry adds no second note
                await notices.add(tx, first, {why: [tournament.organiser_id]}, self.now())

        await self.db.write(tell_organiser)
        return None

    async def _dm_entrant(self, notice: Notice, tournament: Tournament) -> None:
        [user_id] = notice.user_ids
        wishes, entrant = await preferences.load(self.db, user_id), tournament.entrant_of(user_id)
        if entrant is not None and wishes.notify:
            words = catalogue(wishes.language or entrant.locale or tournament.locale)
            screen = call_screen(TournamentViewing(tournament, words))
            text = lines(screen.text, f"-# <#{tournament.channel_id}>")
            await self._dm(notice, replace(screen, text=text))

    async def _remind(self, notice: Notice, night: Tournament) -> None:
        [user_id], guild = notice.user_ids, self.client.get_guild(night.guild_id or 0)
        locale = await night_reminders.locale_of(self.db, night.recurrence_id or 0, user_id)
        if locale is None or guild is None or user_id in night.barred:
            return
        wishes = await preferences.load(self.db, user_id)
        if reminding.is_reached_as_entrant(night, user_id, wishes):
            return
        if await self._needs_reminding(guild, night, user_id):
            words = catalogue(wishes.language or locale)
            await self._dm(notice, reminder_screen(TournamentViewing(night, words)))

    async def _needs_reminding(self, guild: discord.Guild, night: Tournament, user_id: int) -> bool:
        """Not if they cannot play there, or if the call has pinged them through their role."""
        if await admission.is_barred(self.db, guild.id, user_id, self.now()):
            return False
        try:
            member = await self.courier.ask(lambda: guild.fetch_member(user_id))
        except discord.NotFound as error:
            if is_unknown_member(error):
                forget = partial(night_reminders.remove, recurrence_id=night.recurrence_id or 0)
                await self.db.write(lambda tx: forget(tx, user_id=user_id))
            return False
        if access.is_shut_out(member, night.channel_id, turn=0):
            return False
        if member.get_role(night.call_role_id or 0) is None:
            return True
        return await call_role.obstacle_now(guild, self.courier, night) is not None

    async def _dm(self, notice: Notice, screen: Screen) -> None:
        """One that may have arrived is not sent again."""
        if notice.tried_at is not None and not self._nonce_holds(notice):
            return
        noted = partial(self._noting_try, notice, screen)
        with suppress_lasting_faults():
            await self.courier.dm_once(notice.user_ids[0], _identity(notice), noted)


def _identity(notice: Notice) -> once.Identity:
    return notice.news.value, notice.batch
