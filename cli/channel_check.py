"""`doctor --channel`: post, edit and delete real messages, and tell what Discord says to each."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, TypeVar

import discord

from cli.errors import WRONG_USE
from cli.findings import Findings
from cli.logs import without_secrets
from cli.sample_messages import sample_messages
from cogs.core import permissions
from cogs.core.connection.requests import (
    DISCORD_ERRORS,
    Fault,
    fault_of,
    start_request,
    with_timeout,
)
from cogs.core.message import Screen
from data.catalogue import catalogue
from service.tables.lobby import Venue

T = TypeVar("T")

PATIENCE = 60.0  # seconds for a request, which may upload, and wait for a rate limit
THREAD_NAME = "Chromatable check"
_THREAD_TEXT = "The bot's owner is checking that it works here."
_FORBIDDEN = (Fault.NO_ACCESS, Fault.NO_PERMISSION)
_GONE = (Fault.MESSAGE_GONE, Fault.CHANNEL_GONE)


class _Stopped(Exception):
    """Nothing more is to be posted."""


async def check_channel(client: discord.Client, channel_id: int, findings: Findings) -> None:
    check = _ChannelCheck(client, findings)
    running = start_request(check.run(channel_id))
    try:
        await asyncio.shield(running)
    except asyncio.CancelledError:
        # Ctrl-C. A message may be on its way, and can be deleted only once its id is known.
        check.stopping = True
        print("Cleaning up. Press Ctrl-C again to skip that.")
        await running
        raise
    finally:
        check.name_what_is_left()


async def _answer_to(request: Coroutine[Any, Any, T]) -> T:
    if (task := asyncio.current_task()) and task.cancelling():  # by a second Ctrl-C
        request.close()
        raise asyncio.CancelledError
    return await with_timeout(request, PATIENCE)


async def _notice_of(thread: discord.Thread, channel: discord.TextChannel) -> int | None:
    """Found only with Read Message History, which a server may withhold."""
    async for message in channel.history(limit=20):
        is_notice = message.type is discord.MessageType.thread_created
        if is_notice and message.author.id == thread.owner_id and message.content == thread.name:
            return message.id
    return None


def _in_words(error: Exception) -> str:
    if isinstance(error, discord.HTTPException):
        text = without_secrets(error.text)[:600]
        return f"Discord answered with status {error.status}, code {error.code}: {text}"
    return f"no answer from Discord ({without_secrets(str(error)) or 'none in time'})"


class _ChannelCheck:
    def __init__(self, client: discord.Client, findings: Findings) -> None:
        self.stopping = False
        self._client = client
        self._findings = findings
        self._left: dict[object, str] = {}  # what we have made and not removed, in words
        self._threads: list[discord.Thread] = []
        self._was_forbidden = False

    async def run(self, channel_id: int) -> None:
        try:
            with suppress(_Stopped):
                await self._try_everything(await self._find(channel_id))
        finally:
            for thread in self._threads:
                await self._remove_thread(thread)

    def name_what_is_left(self) -> None:
        for leftover in self._left.values():
            self._findings.warning("Left behind", leftover)

    async def _find(self, channel_id: int) -> discord.abc.Messageable | discord.ForumChannel:
        try:
            channel = await _answer_to(self._client.fetch_channel(channel_id))
        except discord.InvalidData:  # a kind that discord.py does not know
            channel = None
        except (discord.NotFound, discord.Forbidden) as error:
            advice = (
                "Turn on Developer Mode in Discord, and use the channel's Copy Channel ID."
                if isinstance(error, discord.NotFound)
                else "Invite the bot to its server, and let it view the channel. "
                "To add it to a private thread, mention it there."
            )
            self._findings.failed("Channel", f"{_in_words(error)}. {advice}", WRONG_USE)
            raise _Stopped from None
        except DISCORD_ERRORS as error:
            self._findings.failed("Channel", f"{_in_words(error)}.")
            raise _Stopped from None
        if not isinstance(channel, discord.abc.Messageable | discord.ForumChannel):
            self._findings.failed("Channel", "It has no chat. Choose one that has.", WRONG_USE)
            raise _Stopped
        self._findings.ok("Channel", f"{channel} ({channel.type.name.replace('_', ' ')}).")
        return channel

    async def _try_everything(
        self, channel: discord.abc.Messageable | discord.ForumChannel
    ) -> None:
        chat = (
            await self._open_post(channel) if isinstance(channel, discord.ForumChannel) else channel
        )
        guild = getattr(channel, "guild", None)
        venue = Venue(guild and guild.id, getattr(chat, "id", None))
        assert self._client.user is not None
        for name, screen in sample_messages(venue, self._client.user.id):
            await self._try_message(name, chat, screen)
        if self._was_forbidden:
            needed = [*permissions.to_host_a_table(chat), "attach_files"]
            named = permissions.named(needed, catalogue())
            self._findings.warning("Permissions", f"Here the bot needs {named}.")
        if isinstance(channel, discord.TextChannel):
            await self._try_thread(channel)
        elif chat is channel:
            self._findings.ok("Thread", "not tried, since this kind of channel has none.")

    async def _try_message(
        self, name: str, chat: discord.abc.Messageable, screen: Screen, *, optional: bool = False
    ) -> None:
        self._stop_if_asked()
        try:
            message = await self._made(f"The message “{name}”", chat.send(**screen.for_sending()))
        except DISCORD_ERRORS as error:
            self._refused(name, "posted", error, optional=optional)
            return
        self._left[message] = f"The message “{name}”: {message.jump_url}"
        faults: dict[str, Exception] = {}
        try:
            await _answer_to(message.edit(**screen.for_editing()))
        except DISCORD_ERRORS as error:
            faults["edited"] = error
        finally:
            if undeleted := await self._delete(message):
                faults["deleted"] = undeleted
        for verb, fault in faults.items():
            self._refused(name, verb, fault)
        if not faults:
            self._findings.ok(name, "posted, edited and deleted.")

    async def _try_thread(self, channel: discord.TextChannel) -> None:
        """The bot works without its thread permissions, so their lack is only a warning."""
        self._stop_if_asked()
        kinds = discord.ChannelType
        kind = kinds.news_thread if channel.is_news() else kinds.public_thread
        making = channel.create_thread(name=THREAD_NAME, type=kind, auto_archive_duration=60)
        try:
            thread = await self._made(f"The thread “{THREAD_NAME}”", making)
        except DISCORD_ERRORS as error:
            self._refused("Thread", "opened", error, optional=True)
            return
        self._keep_track_of(thread)
        try:
            await self._try_message("Thread", thread, Screen(_THREAD_TEXT), optional=True)
        finally:
            await self._remove_notice(channel, thread)

    async def _remove_notice(self, channel: discord.TextChannel, thread: discord.Thread) -> None:
        """Discord may announce a new thread in its channel, and does not tell us where."""
        key = ("notice", thread.id)
        self._left[key] = "Discord's line “started a thread”, if the channel shows one."
        notice_id = thread.id  # a guess, which can hit no other message
        with suppress(*DISCORD_ERRORS):
            found = await _answer_to(_notice_of(thread, channel))
            notice_id = found or notice_id
        with suppress(*DISCORD_ERRORS):
            await _answer_to(channel.get_partial_message(notice_id).delete())
            del self._left[key]

    async def _open_post(self, forum: discord.ForumChannel) -> discord.Thread:
        """A forum has no chat but in its posts."""
        self._stop_if_asked()
        free_tags = [tag for tag in forum.available_tags if not tag.moderated]
        tags = free_tags[:1] if forum.flags.require_tag else []
        making = forum.create_thread(name=THREAD_NAME, content=_THREAD_TEXT, applied_tags=tags)
        try:
            thread, _ = await self._made(f"The post “{THREAD_NAME}”", making)
        except DISCORD_ERRORS as error:
            advice = "Tables need only a post that exists, so you may give the id of one."
            self._findings.failed("Post", f"not opened: {_in_words(error)}. {advice}")
            raise _Stopped from None
        self._keep_track_of(thread)
        self._findings.ok("Post", "opened.")
        return thread

    async def _made(self, what: str, request: Coroutine[Any, Any, T]) -> T:
        """Await a request that creates something. Only a 4xx proves that nothing was created."""
        self._left[what] = f"{what} may be there: Discord did not confirm it."
        try:
            made = await _answer_to(request)
        except discord.HTTPException as error:
            if error.status < 500:
                del self._left[what]
            raise
        del self._left[what]
        return made

    async def _delete(self, made: discord.Message | discord.Thread) -> Exception | None:
        try:
            await _answer_to(made.delete())
        except DISCORD_ERRORS as error:
            if fault_of(error) not in _GONE:
                return error
        del self._left[made]
        return None

    def _keep_track_of(self, thread: discord.Thread) -> None:
        self._threads.append(thread)
        self._left[thread] = f"The thread “{THREAD_NAME}”: {thread.jump_url}"

    async def _remove_thread(self, thread: discord.Thread) -> None:
        """Deleting needs Manage Threads, but whoever made a thread may archive it."""
        if (refusal := await self._delete(thread)) is None:
            return
        try:
            await _answer_to(thread.edit(archived=True))
            state = "is archived"
        except DISCORD_ERRORS as error:
            state = f"could not be archived ({_in_words(error)})"
        why = (
            "Deleting it needs Manage Threads, which the bot does not ask for"
            if fault_of(refusal) in _FORBIDDEN
            else f"It was not deleted ({_in_words(refusal)})"
        )
        self._left[thread] = (
            f"The thread “{THREAD_NAME}” {state}. {why}, so delete it yourself: {thread.jump_url}"
        )

    def _refused(self, name: str, verb: str, error: Exception, *, optional: bool = False) -> None:
        message, forbidden = f"not {verb}: {_in_words(error)}.", fault_of(error) in _FORBIDDEN
        if optional and forbidden:
            named = permissions.named(list(permissions.FOR_THREADS), catalogue())
            self._findings.warning(name, f"{message} Only tables in threads need {named}.")
            return
        self._findings.failed(name, message)
        self._was_forbidden |= forbidden
        if not self.stopping and not isinstance(error, discord.HTTPException):
            self._findings.warning("Channel", "The rest is not tried while Discord is silent.")
            self.stopping = True

    def _stop_if_asked(self) -> None:
        if self.stopping:
            raise _Stopped
