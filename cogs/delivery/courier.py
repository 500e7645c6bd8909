"""Sending, editing or deleting one message: by interaction token if possible, else as the bot."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from typing import Any, TypeVar, cast

import discord

from cogs.core import permissions
from cogs.core.connection.requests import (
    DISCORD_ERRORS,
    ChannelHidden,
    Fault,
    HeldBack,
    brief,
    fault_of,
    is_outage,
    is_unknown_member,
    start_request,
    suppress_lasting_faults,
    with_timeout,
)
from cogs.core.message import Screen, plainer_if_blocked
from cogs.delivery import once
from cogs.delivery.channel_queues import ChannelQueues
from cogs.delivery.dms import PATIENCE, Dms
from cogs.delivery.limiter import Limiter, Overdue, Urgency
from data.delivery import posts
from data.delivery.posts import Post, PostKind
from data.storage.database import Database
from service.scheduler.reach import HealthCheck

log = logging.getLogger(__name__)

T = TypeVar("T")
# Returns a version and its screen. Called just before the request, so a queued edit is not stale.
Draw = Callable[[], Awaitable[tuple[int, Screen]]]

REQUEST_TIMEOUT = 15.0
TOKEN_TIMEOUT = 8.0  # both timeouts together are well within a fast turn
CLOCK_SLACK = 0.5  # between Discord's and ours. If ours is further ahead, it costs one edit.
OLD_MESSAGE = 3600.0


class LostSend(TimeoutError):
    """A new message may or may not have been posted."""

    def __init__(self, post: Post) -> None:
        super().__init__()
        self.post = post


class Courier:
    def __init__(
        self,
        client: discord.Client,
        db: Database,
        now: Callable[[], float],
        per_second: float,
        api: HealthCheck,
        on_late: Callable[[Post], None],
    ) -> None:
        """`on_late` is called when a request finishes after its timeout."""
        self._client = client
        self._limiter = Limiter(per_second, now)
        self._channels = ChannelQueues(self._limiter)
        self._now = now
        self._api = api
        self._on_late = on_late
        self._db = db
        self.dms = Dms(client, db, now)
        self._overdue = Overdue(api)

    @property
    def waiting(self) -> int:
        return self._channels.waiting

    async def deliver(
        self, post: Post, draw: Draw, urgency: Urgency, dm_patience: float = PATIENCE
    ) -> Post | None:
        """Edit the post's message, or send it anew. None if it needs a token, and has none."""
        await self._delete_strays(post)
        if webhook := self._webhook(post):
            version, screen = await draw()
            try:
                await plainer_if_blocked(screen, partial(self._edit_by_token, webhook, post))
                return post._replace(version=version)
            except DISCORD_ERRORS as error:
                if not fault_of(error).is_temporary:
                    post = post._replace(token=None)
                elif post.needs_token:
                    raise
        if post.needs_token:
            return None
        if post.channel_id is None:
            return await self.dms.reach(
                post.user_id,
                partial(self.ask, urgency=urgency),
                dm_patience,
                lambda dm: self._send(post._replace(channel_id=dm), draw, urgency),
            )
        if post.message_id is None:
            return await self._send(post, draw, urgency)
        try:
            return await self._edit(post, draw, urgency)
        except discord.HTTPException as error:
            if fault_of(error) is Fault.ARCHIVED:
                return await self._deliver_to_archive(post, draw, urgency)
            if fault_of(error) is not Fault.MESSAGE_GONE:
                raise
        return await self._send(post, draw, urgency)

    async def deliver_publicly(
        self,
        post: Post,
        guild_id: int | None,
        draw: Callable[[Post], Awaitable[tuple[int, Screen]]],
        urgency: Urgency,
    ) -> Post | None:
        """To a channel, in text where pictures are refused. `draw` heeds `text_only`."""
        assert post.channel_id is not None
        granted = permissions.in_channel(self._client, post.channel_id, guild_id)
        if granted is not None and not granted.view_channel:
            raise ChannelHidden
        text_only = post.text_only or (granted is not None and not granted.attach_files)
        in_text = post._replace(text_only=True)
        try:
            return await self.deliver(post, partial(draw, in_text if text_only else post), urgency)
        except discord.HTTPException as error:
            if text_only or fault_of(error) is not Fault.NO_PERMISSION:
                raise
        return await self.deliver(in_text, partial(draw, in_text), urgency)

    async def overwrite(self, post: Post, screen: Screen) -> None:
        """Edit a message if it can still be reached, and never send it anew."""

        async def draw() -> tuple[int, Screen]:
            return 0, screen

        if post.channel_id is None:
            await self.deliver(post._replace(kind=PostKind.PRIVATE), draw, Urgency.OTHER)
        else:
            await self._edit(post, draw, Urgency.OTHER)

    def hasten(self, post: Post, urgency: Urgency) -> None:
        self._limiter.hasten(post.key, urgency)
        self._channels.hasten(post.key, urgency)

    async def delete(self, post: Post) -> bool:
        """False if it is worth another try. A message that we may not delete just stays."""
        try:
            await self._delete(post)
        except DISCORD_ERRORS as error:
            log.debug("A message of %d was not deleted: %s", post.subject_id, brief(error))
            return fault_of(error) is not Fault.TEMPORARY
        return True

    async def find_lost(self, lost: Post) -> Post | None:
        """Get a lost send's message id, in order to delete it, by repeating its nonce.

        If it never arrived, this posts a blank one. None if a press has put it back in use.
        """
        await self._delete_strays(lost)
        found = await self._send(lost, _blank, Urgency.OTHER)
        return None if found.message_id in await self._known_messages(lost) else found

    async def send_once(
        self,
        channel_id: int,
        identity: once.Identity,
        screen: Screen | Callable[[], Awaitable[Screen]],
    ) -> discord.Message:
        """A message that is not kept current. A function is called when the request can leave."""
        channel = self._client.get_partial_messageable(channel_id)

        async def send() -> discord.Message:
            arguments = (await screen() if callable(screen) else screen).for_sending()
            nonce, route = once.nonce(identity), ("send", channel_id)
            return await self._request(None, lambda: channel.send(**arguments, nonce=nonce), route)

        return await self._channels.in_turn(channel_id, identity, Urgency.OTHER, send)

    async def edit_sent(
        self, channel_id: int, message_id: int, draw: Callable[[], Awaitable[Screen]]
    ) -> None:
        """Edit a message from `send_once`. It is drawn when the request can leave."""
        message = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)

        async def edit() -> None:
            arguments = (await draw()).for_editing()
            await self._request(None, lambda: message.edit(**arguments), ("edit", channel_id))

        is_old = self._now() - message.created_at.timestamp() > OLD_MESSAGE
        await self._channels.in_turn(
            channel_id, message_id, Urgency.OTHER, edit, edits=True, edits_old_message=is_old
        )

    async def dm_once(
        self,
        user_id: int,
        identity: once.Identity,
        screen: Screen | Callable[[], Awaitable[Screen]],
    ) -> None:
        """Raises `DmMustWait` if a new DM gets no turn within seconds."""
        send = partial(self.send_once, identity=(*identity, user_id), screen=screen)
        await self.dms.reach(user_id, self.ask, PATIENCE, send)

    async def ask(self, request: Callable[[], Awaitable[T]], urgency: Urgency = Urgency.OTHER) -> T:
        """Make any other request, in its turn within the global rate limit."""
        await self._limiter.slot(urgency)
        return await self._request(None, request)

    async def follow_up(self, token: str, screen: Screen) -> None:
        """A message that only the interaction's user sees. A token is outside the global limit."""
        webhook = self._webhook_of(token)
        webhook.type = discord.WebhookType.application  # no other may send an ephemeral message
        # A follow-up takes no nonce, so a retry could duplicate it. Wait long for the answer.
        await with_timeout(webhook.send(**screen.for_sending(), ephemeral=True), REQUEST_TIMEOUT)

    async def find_answer(self, token: str) -> discord.Message | None:
        """An interaction's first message, if Discord has one. Raises what is worth a retry."""
        fetch = self._webhook_of(token).fetch_message
        with suppress_lasting_faults():
            return await self._request(None, lambda: fetch(cast(int, _Original())), by_token=True)
        return None

    async def find_private_answer(self, token: str) -> int | None:
        found = await self.find_answer(token)
        return found.id if found and found.flags.ephemeral else None

    async def make_room(self, urgency: Urgency) -> None:
        """Take a rate-limit slot for a request whose slowness must not count as an outage."""
        await self._limiter.slot(urgency)

    async def has_left(self, guild_id: int | None, user_id: int) -> bool:
        guild = self._client.get_guild(guild_id) if guild_id else None
        return guild is not None and await self.is_member(guild, user_id) is False

    async def is_member(self, guild: discord.Guild, user_id: int) -> bool | None:
        """None if Discord does not say. Without the privileged members intent, we must ask."""
        try:
            await self.ask(lambda: guild.fetch_member(user_id))
        except DISCORD_ERRORS as error:
            return False if is_unknown_member(error) else None
        return True

    async def _known_messages(self, post: Post) -> set[int | None]:
        return {each.message_id for each in await posts.of_subject(self._db, post.subject_id)}

    async def _delete_strays(self, post: Post) -> None:
        """Delete what an old, lost send may have posted. Raises only what is worth a retry."""
        if not post.is_lost or not once.may_have_strayed(self._client, post, self._now()):
            return
        known = await self._known_messages(post)
        try:
            found = await self.ask(lambda: once.strays(self._client, post, known, self._now()))
            for message_id in found:
                await self._delete(post._replace(message_id=message_id, nonce=None))
        except DISCORD_ERRORS as error:
            if fault_of(error) is Fault.TEMPORARY:
                raise

    async def _edit_by_token(self, webhook: discord.Webhook, post: Post, screen: Screen) -> None:
        edit = webhook.edit_message(_address(post), **screen.for_editing())
        await self._request(post, lambda: edit, by_token=True)

    async def _edit(self, post: Post, draw: Draw, urgency: Urgency) -> Post:
        assert post.channel_id is not None and post.message_id is not None
        message = self._channel(post).get_partial_message(post.message_id)

        async def edit() -> Post:
            version, screen = await draw()
            route = "edit", post.channel_id
            await self._request(post, lambda: message.edit(**screen.for_editing()), route)
            return post._replace(version=version)

        is_old = self._now() - message.created_at.timestamp() > OLD_MESSAGE
        return await self._channels.in_turn(
            post.channel_id, post.key, urgency, edit, edits=True, edits_old_message=is_old
        )

    async def _send(self, post: Post, draw: Draw, urgency: Urgency) -> Post:
        channel = self._channel(post)

        async def send() -> Post:
            version, screen = await draw()
            began = self._now()
            nonce, route = once.nonce_of(post), ("send", channel.id)
            try:
                message = await self._request(
                    post, lambda: channel.send(**screen.for_sending(), nonce=nonce), route
                )
            except DISCORD_ERRORS as error:
                if not is_outage(error):
                    raise
                first = post.sent_at if post.is_lost else began
                lost = post._replace(message_id=None, version=0, nonce=nonce, sent_at=first)
                raise LostSend(lost._replace(token=None)) from error
            # For a repeated nonce Discord returns the first message, which may be stale or gone.
            repeated = message.created_at.timestamp() < began - CLOCK_SLACK
            if post.kind in (PostKind.TABLE, PostKind.DM) and (
                repeated or message.content != screen.content
            ):
                version = 0
            return post._replace(message_id=message.id, version=version, token=None, nonce=None)

        return await self._channels.in_turn(channel.id, post.key, urgency, send)

    async def _delete(self, post: Post) -> None:
        if webhook := self._webhook(post):
            try:
                await self._request(
                    post, lambda: webhook.delete_message(_address(post)), by_token=True
                )
                return
            except DISCORD_ERRORS as error:
                if post.channel_id is None or fault_of(error) is Fault.MESSAGE_GONE:
                    raise
        if post.kind is PostKind.PRIVATE or post.message_id is None or post.channel_id is None:
            return
        message = self._channel(post).get_partial_message(post.message_id)
        delete = partial(self._request, post, message.delete, ("delete", post.channel_id))
        await self._channels.in_turn(post.channel_id, post.key, Urgency.OTHER, delete)

    async def _deliver_to_archive(self, post: Post, draw: Draw, urgency: Urgency) -> Post:
        """Reopening a thread takes Send Messages in its channel. A new message reopens it too."""
        try:
            await self._reopen_thread(post, urgency)
            return await self._edit(post, draw, urgency)
        except discord.HTTPException as error:
            if fault_of(error).is_temporary or fault_of(error) is Fault.CHANNEL_GONE:
                raise
        return await self._send(post, draw, urgency)

    async def _reopen_thread(self, post: Post, urgency: Urgency) -> None:
        thread_id = self._channel(post).id
        await self._limiter.slot(urgency, post.key)
        thread = await self._request(None, lambda: self._client.fetch_channel(thread_id))
        if isinstance(thread, discord.Thread):
            await self._limiter.slot(urgency, post.key)
            await self._request(None, lambda: thread.edit(archived=False))

    async def _request(
        self,
        post: Post | None,
        request: Callable[[], Awaitable[T]],
        route: Hashable = None,
        *,
        by_token: bool = False,
    ) -> T:
        """`post` is the message that it changes, which goes to `on_late` if it ends late."""
        if not by_token and self._overdue.holds_back(route):
            raise HeldBack
        running = start_request(request())
        try:
            answer = await with_timeout(running, TOKEN_TIMEOUT if by_token else REQUEST_TIMEOUT)
        except DISCORD_ERRORS as error:
            if is_outage(error):
                self._api.doubt()
            raise
        finally:
            if not running.done():
                self._overdue.add(running, route)
                running.add_done_callback(lambda _: self._ended_late(running, post))
        if not by_token:
            self._api.heard()
        return answer

    def _ended_late(self, request: asyncio.Future[Any], post: Post | None) -> None:
        if post is not None and not request.cancelled():
            self._on_late(post)

    def _channel(self, post: Post) -> discord.PartialMessageable:
        assert post.channel_id is not None
        return self._client.get_partial_messageable(post.channel_id)

    def _webhook(self, post: Post) -> discord.Webhook | None:
        if post.token is None or post.message_id is None or post.token_until <= self._now():
            return None
        return self._webhook_of(post.token)

    def _webhook_of(self, token: str) -> discord.Webhook:
        assert self._client.application_id is not None
        return discord.Webhook.partial(self._client.application_id, token, client=self._client)


class _Original:
    """discord.py would percent-encode the @ of a plain string."""

    def __str__(self) -> str:
        return "@original"


def _address(post: Post) -> int:
    """Through an interaction's token, Discord knows only follow-ups by their ids."""
    assert post.message_id is not None
    return post.message_id if post.followup else cast(int, _Original())


async def _blank() -> tuple[int, Screen]:
    return 0, Screen("…")
