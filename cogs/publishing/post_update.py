"""Bringing one message of any subject up to date, and what Discord's refusals mean for it."""

import logging
from abc import ABC, abstractmethod
from typing import Protocol

import discord

from cogs.channels import permissions
from cogs.connection.errors import DISCORD_ERRORS, Fault, HeldBack, brief, fault_of
from cogs.publishing import dms
from cogs.publishing.calls import CALLS
from cogs.publishing.courier import Courier, LostSend
from cogs.publishing.limiter import Urgency
from cogs.screens.message import Screen
from data.game_tables import posts
from data.game_tables.posts import Kind, Post
from data.storage.database import Reader

log = logging.getLogger(__name__)


class Subject(Protocol):
    """What messages show: a table or an event. All share one space of ids, and so `posts`."""

    @property
    def id(self) -> int: ...
    @property
    def version(self) -> int: ...
    @property
    def changed_at(self) -> float: ...
    @property
    def guild_id(self) -> int | None: ...
    @property
    def is_open(self) -> bool: ...


class NoLongerWanted(Exception):
    """Raised in drawing a new message whose reason has passed while it waited."""


class PostUpdate(ABC):
    """Deletes `old`, then draws `post`; either may be None. The other fields say how that went."""

    def __init__(
        self,
        client: discord.Client,
        courier: Courier,
        db: Reader,
        subject: Subject,
        old: Post | None,
        post: Post | None,
    ) -> None:
        self._client, self._courier, self._db, self._subject = client, courier, db, subject
        self._old = old
        self.post = post
        self.gone: Post | None = None
        self.doomed: Post | None = None  # its message was to be deleted, whatever came of that
        self.shown: Post | None = None
        self.fault: Fault | None = None
        self._dm_patience = dms.PATIENCE

    @property
    def needs_retry(self) -> bool:
        return self.fault is not None and (self.fault.passes or self.fault is Fault.ARCHIVED)

    @property
    def is_routine(self) -> bool:
        """It went well and posted nothing new, so to lose its note would only repeat a request."""
        asked, shown = self.post, self.shown
        return self.fault is None and (asked and asked.message_id) == (shown and shown.message_id)

    async def run(self) -> None:
        if self._old is not None:
            if self._in_outage(self._old) or not await self._delete(self._old):
                self.fault, self.post = Fault.PASSING, None
                return
            self.gone = self._old
        if (post := self.post) is None:
            return
        try:
            if self._in_outage(post):
                self.fault = Fault.PASSING
            else:
                await self._show(post)
        except NoLongerWanted:
            self.post = None
        except DISCORD_ERRORS as error:
            if isinstance(error, LostSend):
                self.shown = error.post  # so that it can be found, should it be there after all
            level = logging.DEBUG if isinstance(error, HeldBack) else logging.WARNING
            log.log(
                level, "The %s message of %d failed: %s", post.kind, post.table_id, brief(error)
            )
            self._note_fault(post, Fault.PASSING if self._in_outage(post) else fault_of(error))

    @abstractmethod
    async def _draw(self, post: Post, *, pictures: bool) -> tuple[int, Screen]:
        """The latest version, and its screen."""

    @abstractmethod
    def _urgency(self, post: Post) -> Urgency: ...

    async def _show(self, post: Post) -> None:
        """The subject's public message: in text where pictures are refused."""
        assert post.channel_id is not None
        granted = permissions.in_channel(self._client, post.channel_id, self._subject.guild_id)
        if granted is not None and not granted.view_channel:
            self._note_fault(post, Fault.NO_ACCESS)
            return
        pictures = not post.refused and (granted is None or granted.attach_files)
        try:
            await self._deliver(post, pictures=pictures)
        except discord.HTTPException as error:
            if not pictures or fault_of(error) is not Fault.NO_PERMISSION:
                raise
            await self._deliver(post._replace(refused=True), pictures=False)

    async def _deliver(self, post: Post, *, pictures: bool) -> None:
        await self._clear_strays(post)
        self.shown = await self._courier.deliver(
            post,
            lambda: self._draw(post, pictures=pictures),
            self._urgency(post),
            self._dm_patience,
        )
        if self.shown is None:
            self.gone = post

    async def _delete(self, old: Post) -> bool:
        """False if it is worth another try."""
        try:
            await self._clear_strays(old)
            if old.is_lost:
                old = await self._courier.recover(old)
                known = await posts.of_table(self._db, old.table_id)
                if any(each.message_id == old.message_id for each in known):
                    return True  # someone pressed it, so it is in use
        except DISCORD_ERRORS as error:
            return fault_of(error) is not Fault.PASSING
        self.doomed = old
        return await self._courier.delete(old)

    async def _clear_strays(self, post: Post) -> None:
        if post.is_lost:
            known = await posts.of_table(self._db, post.table_id)
            await self._courier.delete_strays(post, {each.message_id for each in known})

    def _in_outage(self, post: Post) -> bool:
        """Whatever an unavailable server's channels answer, they are not gone."""
        guild = self._client.get_guild(self._subject.guild_id or 0)
        return guild is not None and guild.unavailable and post.kind in (Kind.TABLE, Kind.NUDGE)

    def _note_fault(self, post: Post, fault: Fault) -> None:
        self.fault = fault
        if self.needs_retry:
            return
        if fault is Fault.REJECTED and post.kind not in CALLS:
            self.shown = post._replace(version=self._subject.version)
        elif post.kind is not Kind.TABLE:
            self.shown = post._replace(refused=True)
