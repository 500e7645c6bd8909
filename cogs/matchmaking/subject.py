"""Keeps a search's messages current, and notifies its player when its state changes."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import discord

from cogs.core import permissions
from cogs.core.connection.requests import DISCORD_ERRORS, Fault, brief, fault_of
from cogs.core.message import Screen
from cogs.delivery.courier import Courier
from cogs.delivery.limiter import Urgency
from cogs.delivery.publisher import Publisher
from cogs.delivery.subject import DeliveryResult, Plan, Skip, SyncProgress
from cogs.matchmaking import open_seat, screens
from cogs.matchmaking.sight import Sight
from data.catalogue import catalogue
from data.delivery import posts
from data.delivery.panels import TOKEN_LIFE
from data.delivery.posts import Post, PostKind
from data.matchmaking import searches
from data.matchmaking.searches import Search, SearchState
from data.people import preferences
from data.people.preferences import Preferences
from data.servers import server_settings
from data.storage.database import Transaction
from service.matchmaking.queue import SearchQueue, live_until
from service.tables.table_changes import Tables

log = logging.getLogger(__name__)

_RETRY = 15.0
_LOOKS_AWAY_AFTER = 30.0  # of waiting. A mention in a private message may not wake a phone.
_ANSWER_TIME = 4.0  # Discord takes no first answer after 3 s


def has_message(post: Post, now: float) -> bool:
    return post.message_id is not None and now < post.token_until


class _SearchRecord(NamedTuple):
    id: int
    version: int
    changed_at: float
    guild_id: int | None
    is_open: bool


@dataclass(frozen=True)
class SearchLoader:
    client: discord.Client
    tables: Tables
    queue: SearchQueue
    courier: Courier
    publisher: Publisher

    async def __call__(self, ticket: int, progress: SyncProgress) -> "SearchSubject | None":
        if (search := await searches.with_ticket(self.tables.db, ticket)) is None:
            return None
        wishes = await preferences.load(self.tables.db, search.user_id)
        return SearchSubject(self, search, wishes, progress)


class SearchSubject:
    def __init__(
        self, loader: SearchLoader, search: Search, wishes: Preferences, progress: SyncProgress
    ) -> None:
        self._client, self._courier, self._queue = loader.client, loader.courier, loader.queue
        self._tables, self._publisher = loader.tables, loader.publisher
        self._db, self._now = loader.tables.db, loader.tables.now
        self._search, self._wishes, self._progress = search, wishes, progress
        self._sight = Sight(loader.client, loader.courier)
        self._words = catalogue(wishes.language or search.locale)
        self._post = Post(search.ticket, PostKind.SEARCH)
        self._settings = server_settings.DEFAULTS
        self._deletes_later = False
        self._is_behind = self._post.key in progress.in_flight  # its private message may be stale
        self.record = _SearchRecord(
            search.ticket, search.version, search.since, search.guild_id, search.is_queued
        )

    @property
    def _must_notify(self) -> bool:
        return not self._search.told and self._search.state is not SearchState.WAITING

    async def plan(self) -> Plan | None:
        known = {post.key: post for post in await posts.of_subject(self._db, self.record.id)}
        post = self._post = known.pop(self._post.key, self._post)
        stale = [post] if post.token and post.version < self.record.version else []
        if await self._has_open_seat():
            blank = open_seat.blank_post(self._search)
            seat = known.pop(blank.key, blank)
            if not seat.version and not seat.refused:
                stale.append(seat)
        elif self._must_notify:  # first, since a deletion may wait long in a busy channel
            self._deletes_later, known = bool(known), {}
        return Plan(stale, [*known.values()]) if stale or known or self._must_notify else None

    async def _has_open_seat(self) -> bool:
        if not open_seat.is_waiting_in_a_server(self._search):
            return False
        self._settings = await server_settings.load(self._db, self._search.guild_id)
        return open_seat.may_show(self._client, self._search, self._settings)

    def urgency(self, post: Post) -> Urgency:
        return Urgency.OTHER

    async def show(self, post: Post) -> Post | None:
        if post.kind is PostKind.OPEN_SEAT:
            return await self._courier.deliver(post, self._draw_open_seat, Urgency.OTHER)
        if post.message_id is None:
            post = self._post = await self._find_message(post)
        search, now = self._search._replace(token_until=post.token_until), self._now()
        if not has_message(post, now):
            return None
        if search.table_id is not None:
            await self._hand_over(post, search.table_id)
        else:
            screen = await screens.search_screen(self._db, self._sight, search, self._words, now)
            await self._courier.overwrite(post, screen)
            if now >= live_until(search):  # it now says that it no longer updates
                return None
        return post._replace(version=search.version)

    async def _draw_open_seat(self) -> tuple[int, Screen]:
        """The search may have ended while this message waited for its turn."""
        search = await searches.with_ticket(self._db, self._search.ticket)
        if search is None or not open_seat.is_waiting_in_a_server(search):
            raise Skip
        return search.version, open_seat.screen(search, self._settings)

    async def may_delete(self, post: Post) -> bool:
        return True

    async def sync_again_at(self, tx: Transaction, time: float | None) -> bool:
        """Makes the search due, since the queue redraws each search that it runs."""
        if time is not None:
            self._tables.on_due(time := self._now() + _RETRY)
        return await searches.look_again_by(tx, self._search, time)

    async def before_retry(
        self, tx: Transaction, outcomes: Sequence[DeliveryResult], at: float
    ) -> None:
        """No clock waits for this message."""

    async def after_delivery(self, outcomes: Sequence[DeliveryResult]) -> bool:
        """Notifies only once the message is current, since a `told` search is soon deleted."""
        await self._delete_if_erased(outcomes)
        search = self._search
        if search.table_id is not None:
            self._publisher.show(search.table_id)
        self._is_behind |= self._post.key in self._progress.in_flight
        is_pending = self._is_behind or any(each.needs_retry for each in outcomes)
        if is_pending or not self._must_notify:
            return False
        try:
            await self._announce_state()
        except DISCORD_ERRORS as error:
            log.warning("Search %d was not shown: %s", search.ticket, brief(error))
            if fault_of(error).is_temporary:
                await self._queue.note(search, due_at=self._now() + _RETRY)
                return False
        await self._queue.note(search, told=True)
        return self._deletes_later

    async def _delete_if_erased(self, outcomes: Sequence[DeliveryResult]) -> None:
        """No later sync would find a public message that was posted as its search was erased."""
        for post in (each.shown for each in outcomes if each.shown):
            is_public = post.kind is PostKind.OPEN_SEAT
            if is_public and await searches.with_ticket(self._db, post.subject_id) is None:
                await self._courier.delete(post)

    async def _find_message(self, post: Post) -> Post:
        """Finds a message whose sending Discord never confirmed, once it cannot be in flight."""
        assert post.token is not None
        age = self._now() - (post.token_until - TOKEN_LIFE)
        if age < _ANSWER_TIME:
            raise Skip
        found = await self._courier.find_private_answer(post.token) if age < TOKEN_LIFE else None
        return post._replace(message_id=found)

    async def _hand_over(self, post: Post, table_id: int) -> None:
        """Turns the message into their hand or pad, unless that will arrive in the same DM."""
        user_id = self._search.user_id
        panel = post._replace(
            subject_id=table_id, kind=PostKind.PRIVATE, user_id=user_id, version=0
        )
        if self._search.channel_id is None and self._wishes.hand_by_dm:
            await self._courier.delete(panel)
        else:
            await self._publisher.adopt(panel, tidy=True)

    async def _announce_state(self) -> None:
        """Sends a new message, since an edit notifies nobody."""
        search, words = self._search, self._words
        if search.state is SearchState.ASKED:
            await self._send(screens.still_there_screen(search, words))
        elif search.state is SearchState.STOPPED and not has_message(self._post, self._now()):
            ended = await screens.search_screen(self._db, self._sight, search, words, self._now())
            await self._notify(ended)
        elif search.table_id is not None:
            table = await self._tables.get(search.table_id)
            if table.is_open:
                await self._send(screens.found_screen(search, table, words))

    async def _send(self, screen: Screen) -> None:
        """Sends a private follow-up; and a ping, after a long wait or if the follow-up fails."""
        if (token := self._post.token) and has_message(self._post, self._now()):
            try:
                is_first = await self._follow_up(token, screen)
            except DISCORD_ERRORS as error:
                if fault_of(error).is_temporary:
                    raise
            else:
                if is_first and self._now() - self._search.since >= _LOOKS_AWAY_AFTER:
                    await self._notify(screen, is_last_try=True)
                return
        await self._notify(screen)

    async def _notify(self, screen: Screen, *, is_last_try: bool = False) -> None:
        """By DM, or else by a mention where they searched."""
        if not self._wishes.notify:
            return
        search = self._search
        identity = search.ticket, search.state.value, int(search.good_until)
        ways: list[Callable[[], Awaitable[object]]] = [
            partial(self._courier.dm_once, search.user_id, identity, screen)
        ]
        may_be_public = search.guild_id and search.state is not SearchState.STOPPED
        if may_be_public and search.channel_id and self._may_post(search.channel_id):
            ways.append(partial(self._courier.send_once, search.channel_id, identity, screen))
        for way in ways:
            try:
                await way()
                return
            except DISCORD_ERRORS as error:
                # A DM may wait for minutes, while a clock runs.
                gives_way = fault_of(error) is Fault.DM_WAITS and way is not ways[-1]
                if fault_of(error).is_temporary and not (is_last_try or gives_way):
                    raise

    async def _follow_up(self, token: str, screen: Screen) -> bool:
        """A follow-up has no nonce, so it is marked as sent first. False if it already was."""
        search = self._search
        noted = await self._queue.note(search, told=True)
        if noted is None or noted[0].told:
            return False
        try:
            await self._courier.follow_up(token, screen)
        except TimeoutError:
            log.warning("Search %d: Discord did not say if its call was sent", search.ticket)
        except DISCORD_ERRORS:
            await self._queue.note(search, told=False)
            raise
        return True

    def _may_post(self, channel_id: int) -> bool:
        return not permissions.is_lacking(self._client, channel_id, "view_channel")
