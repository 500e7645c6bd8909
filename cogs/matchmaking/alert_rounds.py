"""The scheduler's queue that sends alerts when someone is looking for a game."""

import logging
from dataclasses import dataclass
from functools import partial

import discord

from cogs.core import permissions
from cogs.core.connection.requests import DISCORD_ERRORS, DmMustWait, brief, is_unknown_member
from cogs.delivery.courier import Courier
from cogs.matchmaking.alert_screens import AlertTopic, dm_alert, role_alert
from cogs.tables import access
from data.catalogue import catalogue
from data.delivery import dm_channels
from data.matchmaking import alerts, searches
from data.matchmaking.alerts import AlertRound
from data.matchmaking.searches import Search, SearchState
from data.people import preferences
from data.scheduler.scope import Scope
from data.servers import server_settings
from data.servers.server_settings import ServerSettings
from data.storage.database import Database, Reader, Transaction
from data.tables import table_queries
from service.matchmaking import open_lobbies
from service.scheduler.work import Queue
from service.tables import admission
from service.tables.table_changes import Tables

log = logging.getLogger(__name__)

_RETRY = 30.0
_RETRY_FOR = 1800.0  # well within the hour after which the role would be pinged again


@dataclass(eq=False)
class AlertRounds(Queue[alerts.AlertRound]):
    client: discord.Client
    db: Database
    tables: Tables
    courier: Courier

    at_once = 2

    async def next_due(self, reader: Reader, scope: Scope) -> float | None:
        return await alerts.next_due(reader, scope)

    async def claim(
        self, tx: Transaction, now: float, until: float, most: int, scope: Scope
    ) -> list[AlertRound]:
        return await alerts.take_due(tx, now, most, scope)

    async def handle(self, due: AlertRound) -> None:
        guild = self.client.get_guild(due.guild_id)
        if guild is None or (topic := await self._topic_if_still_open(due)) is None:
            return
        host = topic.search
        if topic.in_lobby and await self.tables.unable_to_play(
            guild.id, host.channel_id, [host.user_id]
        ):
            return
        try:
            await self._ping_role(guild, topic)
        except DISCORD_ERRORS as error:
            log.warning("The role of server %d was not pinged: %s", guild.id, brief(error))
        wishes = await alerts.next_to_tell(
            self.db, guild.id, topic.search.user_id, self.tables.now()
        )
        told = await alerts.count_told(self.db, guild.id, host.since)  # by an earlier try
        dms_wait = False  # once one must, trying the others would only hold up other servers
        for user_id, locale in [*wishes.items()][: max(alerts.MOST_PER_ROUND - told, 0)]:
            if await self._topic_if_still_open(due) is None:
                return
            if dms_wait and await dm_channels.of_player(self.db, user_id) is None:
                continue
            try:
                await self._tell(guild, topic, user_id, locale)
            except DmMustWait:
                dms_wait = True
                if (again := self.tables.now() + _RETRY) < host.since + _RETRY_FOR:
                    await self.db.write(partial(alerts.plan, planned=due, due_at=again))
                    self.tables.on_due(again)
            except DISCORD_ERRORS as error:
                log.info("An alert of server %d did not arrive: %s", guild.id, brief(error))
                if is_unknown_member(error):
                    await self.db.write(partial(alerts.stop, guild_id=guild.id, user_id=user_id))

    async def _topic_if_still_open(self, due: AlertRound) -> AlertTopic | None:
        if search := await searches.with_ticket(self.db, due.subject_id):
            return AlertTopic(search) if search.state is SearchState.WAITING else None
        table = await table_queries.load(self.db, due.subject_id)
        if table is None or not open_lobbies.is_lonely(table):
            return None
        [host] = table.seats
        fields = table.id, table.game, table.pace, table.guild_id, table.channel_id
        search = Search(host.user_id or 0, *fields, host.name, host.locale, table.locale)
        return AlertTopic(search._replace(since=table.changed_at), in_lobby=True)

    async def _ping_role(self, guild: discord.Guild, topic: AlertTopic) -> None:
        search = topic.search
        settings = await server_settings.load(self.db, guild.id)
        role = guild.get_role(settings.alert_role or 0)
        if role is None or search.channel_id is None:
            return
        channel_id = _where_to_ping(self.client, guild, search.channel_id, settings)
        if channel_id is None:
            return
        if await self.db.write(lambda tx: alerts.take_ping(tx, guild.id, self.tables.now())):
            words = catalogue(settings.language or search.table_locale)
            screen = role_alert(topic, role, words)
            await self.courier.send_once(channel_id, (search.ticket, role.id), screen)

    async def _tell(
        self, guild: discord.Guild, topic: AlertTopic, user_id: int, locale: str
    ) -> None:
        search, now = topic.search, self.tables.now()
        searching = await searches.of_player(self.db, user_id)
        if (searching and searching.is_queued) or await admission.is_barred(
            self.db, guild.id, user_id, now
        ):
            return
        member = await self.courier.ask(lambda: guild.fetch_member(user_id))
        if member.is_timed_out():
            return
        if topic.in_lobby and not access.is_visible(
            guild.get_channel_or_thread(search.channel_id or 0), member
        ):
            return
        if await self.db.write(lambda tx: alerts.take_turn(tx, user_id, now)):
            words = catalogue((await preferences.load(self.db, user_id)).language or locale)
            screen = dm_alert(topic, guild, words)
            try:
                await self.courier.dm_once(user_id, (search.ticket, "alert"), screen)
            except DmMustWait:
                await self.db.write(lambda tx: alerts.give_back_turn(tx, user_id, now))
                raise


def _where_to_ping(
    client: discord.Client, guild: discord.Guild, channel_id: int, settings: ServerSettings
) -> int | None:
    """Never in a thread, where a ping adds the role's members, or fails if they are many."""
    here = guild.get_channel_or_thread(channel_id)
    places = [here]
    if isinstance(here, discord.Thread):
        if here.is_private():
            return None
        places = [here.parent]
        if isinstance(here.parent, discord.ForumChannel):  # which takes no messages
            places = [guild.get_channel(each) for each in settings.channels]
    for place in places:
        needed = permissions.to_host_a_table(place)
        takes_messages = isinstance(place, discord.abc.Messageable)
        if place and takes_messages and not permissions.is_lacking(client, place.id, *needed):
            return place.id
    return None
