"""Getting one message to Discord by the cheapest way that works."""

import asyncio
import hashlib
import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar, cast

import discord

from cogs.faults import DISCORD_ERRORS, UNKNOWN_MEMBER, Fault, brief, fault_of
from cogs.publishing.limiter import Limiter, Urgency
from cogs.screen import Screen
from data.posts import Kind, Post

log = logging.getLogger(__name__)

T = TypeVar("T")
# Called only once the request may go, so that an edit that queued shows the latest version.
Draw = Callable[[], Awaitable[tuple[int, Screen]]]

REQUEST_TIMEOUT = 15.0
CLOCK_SLACK = 0.5  # between Discord's and ours. If ours is further ahead, it costs one edit.


async def _in_time(request: Awaitable[T]) -> T:
    async with asyncio.timeout(REQUEST_TIMEOUT):
        return await request


class Courier:
    def __init__(self, client: discord.Client, per_second: float, now: Callable[[], float]) -> None:
        self._client = client
        self._limiter = Limiter(per_second, now)
        self._now = now

    async def deliver(self, post: Post, draw: Draw, urgency: Urgency) -> Post | None:
        """Edit the post's message, or send it anew. None if a private one is out of reach."""
        if webhook := self._webhook(post):
            version, screen = await draw()
            try:
                await _in_time(webhook.edit_message(_address(post), **screen.for_editing()))
                return post._replace(version=version)
            except DISCORD_ERRORS as error:
                if fault_of(error) is not Fault.PASSING:
                    post = post._replace(token=None)
                elif post.kind is Kind.PRIVATE:
                    raise
        if post.kind is Kind.PRIVATE:
            return None
        try:
            return await self._edit_or_send(post, draw, urgency)
        except discord.HTTPException as error:
            if fault_of(error) is not Fault.ARCHIVED:
                raise
        await self._reopen_thread(post, urgency)
        return await self._edit_or_send(post, draw, urgency)

    def hasten(self, post: Post, urgency: Urgency) -> None:
        self._limiter.hasten(post.place, urgency)

    async def delete(self, post: Post) -> bool:
        """False if it is worth another try. A message that we may not delete just stays."""
        if post.message_id is None:
            return True
        try:
            if webhook := self._webhook(post):
                await _in_time(webhook.delete_message(_address(post)))
            elif post.kind is not Kind.PRIVATE:
                await self._limiter.slot(Urgency.OTHER)
                await _in_time(self._channel(post).get_partial_message(post.message_id).delete())
        except DISCORD_ERRORS as error:
            log.debug("Table %d: a message was not deleted: %s", post.table_id, brief(error))
            return fault_of(error) is not Fault.PASSING
        return True

    async def has_left(self, guild_id: int | None, user_id: int) -> bool:
        """Without the privileged members intent, we learn that someone left only by asking."""
        guild = self._client.get_guild(guild_id) if guild_id else None
        if guild is None:
            return False
        await self._limiter.slot(Urgency.OTHER)
        try:
            await _in_time(guild.fetch_member(user_id))
        except DISCORD_ERRORS as error:
            return isinstance(error, discord.NotFound) and error.code == UNKNOWN_MEMBER
        return False

    async def _edit_or_send(self, post: Post, draw: Draw, urgency: Urgency) -> Post:
        if post.message_id is None:
            return await self._send(post, draw, urgency)
        message = self._channel(post).get_partial_message(post.message_id)
        await self._limiter.slot(urgency, post.place)
        version, screen = await draw()
        try:
            await _in_time(message.edit(**screen.for_editing()))
            return post._replace(version=version)
        except discord.HTTPException as error:
            if (fault := fault_of(error)) not in (Fault.MESSAGE_GONE, Fault.WORN_OUT):
                raise
        successor = await self._send(post, draw, urgency)
        if fault is Fault.WORN_OUT:
            await self.delete(post)
        return successor

    async def _send(self, post: Post, draw: Draw, urgency: Urgency) -> Post:
        if post.channel_id is None:
            await self._limiter.slot(urgency, post.place)
            dm = await _in_time(self._client.create_dm(discord.Object(post.user_id)))
            post = post._replace(channel_id=dm.id)
        await self._limiter.slot(urgency, post.place)
        version, screen = await draw()
        began = self._now()
        message = await _in_time(
            self._channel(post).send(**screen.for_sending(), nonce=_nonce(post))
        )
        # For a repeated nonce Discord gives back the first message, which may be outdated or gone.
        repeated = message.created_at.timestamp() < began - CLOCK_SLACK
        if post.kind in (Kind.TABLE, Kind.DM) and (repeated or message.content != screen.content):
            version = 0
        return post._replace(message_id=message.id, version=version, token=None)

    async def _reopen_thread(self, post: Post, urgency: Urgency) -> None:
        assert post.channel_id is not None
        await self._limiter.slot(urgency, post.place)
        thread = await _in_time(self._client.fetch_channel(post.channel_id))
        if isinstance(thread, discord.Thread):
            await self._limiter.slot(urgency, post.place)
            await _in_time(thread.edit(archived=False))

    def _channel(self, post: Post) -> discord.PartialMessageable:
        assert post.channel_id is not None
        return self._client.get_partial_messageable(post.channel_id)

    def _webhook(self, post: Post) -> discord.Webhook | None:
        if post.token is None or post.token_until <= self._now():
            return None
        assert self._client.application_id is not None
        return discord.Webhook.partial(self._client.application_id, post.token, client=self._client)


class _Original:
    """discord.py would percent-encode the @ of a plain string."""

    def __str__(self) -> str:
        return "@original"


def _address(post: Post) -> int:
    """Through an interaction's token, Discord knows only follow-ups by their ids."""
    assert post.message_id is not None
    return post.message_id if post.followup else cast(int, _Original())


def _nonce(post: Post) -> str:
    """The same for each try at one message, so that a retry or a second process adds none."""
    which = post.message_id or (post.revision, post.version)  # the one that it replaces, if any
    identity = (post.table_id, post.kind.value, post.user_id, which)
    return hashlib.sha256(repr(identity).encode()).hexdigest()[:24]
