"""Keeping each search's private message current, and calling its player. A timekeeper's queue."""

import logging
from functools import partial

from cogs.channels import permissions
from cogs.connection.errors import DISCORD_ERRORS, Fault, brief, fault_of
from cogs.interactions.kit import Kit
from cogs.interactions.reply import Reply, Sent
from cogs.screens.message import Screen
from cogs.seeking import screens
from data.catalogue import Catalogue, catalogue
from data.game_tables.panels import TOKEN_LIFE
from data.game_tables.posts import Kind, Post
from data.game_tables.schedule import Scope
from data.people import preferences
from data.people.preferences import Preferences
from data.seeking import seekers
from data.seeking.seeker import Seeker, State
from data.storage.database import Reader, Transaction
from service.clocks.queues import Queue
from service.seeking.queue import SearchQueue, Step, live_until

log = logging.getLogger(__name__)

_RETRY = 15.0
_LOOKS_AWAY_AFTER = 30.0  # of waiting. A mention in a private message may not wake a phone.
_ANSWER_TIME = 4.0  # Discord takes no first answer after 3 s
_NO_MESSAGE = {"message_id": None, "token": None, "token_until": 0.0}


class Searches(Queue[int]):
    at_once = 10

    def __init__(self, kit: Kit, queue: SearchQueue) -> None:
        self._kit = kit
        self._queue = queue
        self._now = kit.tables.now

    async def next_due(self, reader: Reader, scope: Scope) -> float | None:
        return await seekers.next_due(reader, scope)

    async def claim(
        self, tx: Transaction, now: float, until: float, most: int, scope: Scope
    ) -> list[int]:
        return await seekers.claim(tx, now, until, most, scope)

    async def handle(self, ticket: int) -> None:
        if step := await self._queue.look(ticket):
            await self.tell(step.seeker)
            await self.tell_partner(step)

    async def tell_partner(self, step: Step) -> None:
        if step.partner is None:
            return
        if self._has_looked_away(step.partner):  # a DM can be slow, so the timekeeper sends it
            await self._queue.note(step.partner, due_at=self._now())
        else:
            await self.tell(step.partner)

    async def answer(self, reply: Reply, seeker: Seeker) -> None:
        """The answer becomes the search's one live message."""
        token, until = reply.interaction.token, self._now() + TOKEN_LIFE
        if not self._has_message(seeker):  # so that it can be found, even if this process dies
            await self._queue.note(
                seeker, message_id=None, token=token, token_until=until, followup=False
            )
        shown = seeker._replace(token_until=until)
        screen = await screens.search_screen(self._kit.db, shown, reply.words, self._now())
        was_lost = False
        try:
            sent = await _answer_with(reply, screen)
        except DISCORD_ERRORS:
            if (found := await self._kit.publisher.courier.find_private_answer(token)) is None:
                raise
            sent, was_lost = Sent(found), True
        latest = await self.replace_message(
            seeker, sent.message_id, token=token, token_until=until, followup=sent.followup
        )
        if latest is not None and (was_lost or latest.state is not seeker.state):
            await self._draw(latest, reply.preferences)

    async def replace_message(
        self, seeker: Seeker, message_id: int | None, **changes: object
    ) -> Seeker | None:
        """Their press or command was answered with how the search stands. Its old message goes."""
        if message_id is None:
            changes |= {"token": None}
        noted = await self._queue.note(seeker, message_id=message_id, told=True, **changes)
        if noted is None:
            return None
        old, new = noted
        if old.message_id not in (None, message_id) and old.state is seeker.state:
            await self._kit.publisher.courier.delete(_as_post(old))
        return new

    async def tell(self, seeker: Seeker) -> None:
        wishes = await preferences.load(self._kit.db, seeker.user_id)
        try:
            if seeker.is_in_doubt:
                seeker = await self._with_message(seeker)
            await self._draw(seeker, wishes)
            if not seeker.told and seeker.state is not State.WAITING:
                await self._call(seeker, wishes)
                await self._queue.note(seeker, told=True)
        except DISCORD_ERRORS as error:
            log.warning("Search %d was not shown: %s", seeker.ticket, brief(error))
            if fault_of(error).passes:
                await self._queue.note(seeker, due_at=self._now() + _RETRY)
            else:
                await self._queue.note(seeker, told=True)

    async def _with_message(self, seeker: Seeker) -> Seeker:
        """Look for an answer that we never heard of again, once it can no longer be on its way."""
        assert seeker.token is not None
        age = self._now() - (seeker.token_until - TOKEN_LIFE)
        if age < _ANSWER_TIME:
            return seeker
        find = self._kit.publisher.courier.find_private_answer
        found = await find(seeker.token) if age < TOKEN_LIFE else None
        return await self._queue.settle_doubt(seeker, found) or seeker

    async def _draw(self, seeker: Seeker, wishes: Preferences) -> None:
        """Until the message shows the stored state: an edit may land after a newer one."""
        kit = self._kit
        while seeker.table_id is None:
            if not self._has_message(seeker):
                return
            now = self._now()
            screen = await screens.search_screen(kit.db, seeker, _words(seeker, wishes), now)
            await kit.publisher.courier.overwrite(_as_post(seeker), screen)
            if (latest := await seekers.with_ticket(kit.db, seeker.ticket)) is None:
                return
            if (latest.state, latest.token) == (seeker.state, seeker.token):
                if now >= live_until(seeker):
                    await self._queue.note(seeker, **_NO_MESSAGE)
                return
            seeker = latest
        try:
            if self._has_message(seeker):
                await self._hand_over(seeker, wishes)
        finally:
            kit.publisher.show(seeker.table_id)

    async def _hand_over(self, seeker: Seeker, wishes: Preferences) -> None:
        """The message becomes their hand or pad, unless that is sent to the same DM."""
        kit = self._kit
        if seeker.channel_id is None and wishes.hand_by_dm:
            await kit.publisher.courier.delete(_as_post(seeker))
        else:
            await kit.publisher.adopt(_as_post(seeker), tidy=True)

    async def _call(self, seeker: Seeker, wishes: Preferences) -> None:
        """An edit notifies nobody."""
        words = _words(seeker, wishes)
        if seeker.state is State.ASKED:
            await self._send(seeker, wishes, screens.question(seeker, words))
        elif seeker.state is State.STOPPED and not self._has_message(seeker):
            ended = await screens.search_screen(self._kit.db, seeker, words, self._now())
            await self._notify(seeker, wishes, ended)
        elif seeker.table_id is not None:
            table = await self._kit.tables.get(seeker.table_id)
            if table.is_open:
                await self._send(seeker, wishes, screens.good_news(seeker, table, words))

    async def _send(self, seeker: Seeker, wishes: Preferences, screen: Screen) -> None:
        """Privately where they searched. After a while, or if that fails, by a notification."""
        if seeker.token is not None and self._has_message(seeker):
            try:
                is_first = await self._follow_up(seeker, seeker.token, screen)
            except DISCORD_ERRORS as error:
                if fault_of(error).passes:
                    raise
            else:
                if is_first and self._has_looked_away(seeker):
                    await self._notify(seeker, wishes, screen, is_last_try=True)
                return
        await self._notify(seeker, wishes, screen)

    async def _notify(
        self, seeker: Seeker, wishes: Preferences, screen: Screen, *, is_last_try: bool = False
    ) -> None:
        """By DM, or else by a mention where they searched."""
        if not wishes.notify:
            return
        kit, identity = self._kit, (seeker.ticket, seeker.state.value, int(seeker.good_until))
        ways = [partial(kit.publisher.courier.dm_once, seeker.user_id, identity, screen)]
        may_be_public = seeker.guild_id and seeker.state is not State.STOPPED
        if may_be_public and seeker.channel_id and self._may_post(seeker.channel_id):
            ways.append(
                partial(kit.publisher.courier.send_once, seeker.channel_id, identity, screen)
            )
        for way in ways:
            try:
                await way()
                return
            except DISCORD_ERRORS as error:
                # A DM may wait for minutes, while a clock runs.
                gives_way = fault_of(error) is Fault.DM_WAITS and way is not ways[-1]
                if fault_of(error).passes and not (is_last_try or gives_way):
                    raise

    async def _follow_up(self, seeker: Seeker, token: str, screen: Screen) -> bool:
        """It has no nonce, so it is marked as sent first. False if it already was."""
        noted = await self._queue.note(seeker, told=True)
        if noted is None or noted[0].told:
            return False
        try:
            await self._kit.publisher.courier.follow_up(token, screen)
        except TimeoutError:
            log.warning("Search %d: Discord did not say if its call was sent", seeker.ticket)
        except DISCORD_ERRORS:
            await self._queue.note(seeker, told=False)
            raise
        return True

    def _has_looked_away(self, seeker: Seeker) -> bool:
        return self._now() - seeker.since >= _LOOKS_AWAY_AFTER

    def _may_post(self, channel_id: int) -> bool:
        return not permissions.is_lacking(self._kit.client, channel_id, "view_channel")

    def _has_message(self, seeker: Seeker) -> bool:
        return seeker.message_id is not None and self._now() < seeker.token_until


async def remove_search_message(kit: Kit, user_id: int) -> None:
    """Before a player's search is erased, and nothing can keep its message true."""
    if (seeker := await seekers.of_player(kit.db, user_id)) and seeker.is_queued:
        await kit.publisher.courier.delete(_as_post(seeker))


async def _answer_with(reply: Reply, screen: Screen) -> Sent:
    pressed = reply.interaction.message
    if pressed is None or not pressed.flags.ephemeral:
        return await reply.send(screen)
    await reply.update(screen)
    return Sent(pressed.id)


def _words(seeker: Seeker, wishes: Preferences) -> Catalogue:
    return catalogue(wishes.language or seeker.locale)


def _as_post(seeker: Seeker) -> Post:
    return Post(
        seeker.table_id or seeker.ticket,
        Kind.PRIVATE,
        seeker.user_id,
        message_id=seeker.message_id,
        token=seeker.token,
        token_until=seeker.token_until,
        followup=seeker.followup,
    )
