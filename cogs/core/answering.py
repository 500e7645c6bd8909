"""The one path of every command and press: check the limits, run its handler, report errors."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, suppress

import discord

from cogs.core.buttons import read_number, split_id
from cogs.core.connection.requests import DISCORD_ERRORS, brief
from cogs.core.message import Screen
from cogs.core.reply import DEFER_AFTER, Reply
from data.people import preferences
from data.storage.database import Database, StoreUnavailable
from data.tables import set_aside
from engine.errors import Refusal
from service.interaction_limits import PressLimit, PressQueues, SeenInteractions
from service.scheduler.tasks import Tasks
from service.status.vitals import Vitals

log = logging.getLogger(__name__)


class Answering:
    def __init__(
        self,
        db: Database,
        now: Callable[[], float],
        tasks: Tasks,
        on_outage: Callable[[], None],
        on_discord_error: Callable[[Exception], None],
        vitals: Vitals,
        around_work: Callable[[Reply], AbstractAsyncContextManager[object]],
        note_for: Callable[[Reply, Refusal], Screen],
    ) -> None:
        """`on_outage` hears that the database failed. `around_work` wraps each handler."""
        self._vitals = vitals
        self._seen = SeenInteractions(db, now)
        self._on_discord_error = on_discord_error
        self._around_work = around_work
        self._note_for = note_for
        self._db = db
        self._tasks = tasks
        self._on_outage = on_outage
        self._presses = PressLimit()
        self._queues = PressQueues()

    async def reply_to(self, interaction: discord.Interaction) -> Reply:
        """For autocomplete, which skips the rest of this path."""
        reply = Reply(interaction)
        reply.preferences = await preferences.load(self._db, reply.user_id)
        return reply

    async def run(
        self, interaction: discord.Interaction, work: Callable[[Reply], Awaitable[None]]
    ) -> None:
        if not self._seen.is_new_here(interaction.id):
            return
        reply = Reply(interaction)
        if task := asyncio.current_task():
            self._tasks.add(task)
        loop = asyncio.get_running_loop()
        arrived_at = loop.time()
        watchdog = loop.call_later(
            DEFER_AFTER,
            lambda: self._tasks.start(self._logging_failure(reply.defer()), "deferring"),
        )
        try:
            if refusal := await self._attempt(reply, work):
                await self._logging_failure(reply.send(self._note_for(reply, refusal)))
        finally:
            watchdog.cancel()
            self._vitals.answers.add((reply.answered_at or loop.time()) - arrived_at)

    async def _logging_failure(self, answer: Awaitable[object]) -> None:
        try:
            await answer
        except DISCORD_ERRORS as error:
            log.warning("An answer did not reach Discord: %s", brief(error))
            self._on_discord_error(error)

    async def _attempt(
        self, reply: Reply, work: Callable[[Reply], Awaitable[None]]
    ) -> Refusal | None:
        """Do the work. If it fails, give the reason to tell the player."""
        try:
            if self._tasks.closing:
                raise Refusal("restarting")
            self._presses.check(reply.user_id)
            async with self._queues.of(reply.user_id):
                if not await self._seen.claim(reply.interaction.id):
                    return None
                reply.preferences = await preferences.load(self._db, reply.user_id)
                async with self._around_work(reply):
                    await self._explaining_damage(reply, work)
        except Refusal as refusal:
            return refusal
        except StoreUnavailable as error:
            log.warning("Refused %s: %s", _log_name(reply.interaction), error)
            self._on_outage()
            return Refusal("store-unavailable")
        except DISCORD_ERRORS as error:
            log.warning("Discord failed %s: %s", _log_name(reply.interaction), brief(error))
            self._on_discord_error(error)
            return Refusal("discord-failed")
        except Exception:
            log.exception("Unexpected error in %s", _log_name(reply.interaction))
            return Refusal("unexpected-error")
        return None

    async def _explaining_damage(
        self, reply: Reply, work: Callable[[Reply], Awaitable[None]]
    ) -> None:
        """If a refused press was on a damaged table, tell the player that instead."""
        try:
            await work(reply)
        except Refusal:
            table_id = _pressed_number(reply.interaction)
            if table_id is not None and await set_aside.holds(self._db, table_id):
                raise Refusal("closed-damaged") from None
            raise


def _pressed_number(interaction: discord.Interaction) -> int | None:
    """A button's first argument, which is its table if it has one."""
    with suppress(Refusal, IndexError):
        _, arguments = split_id(str(dict(interaction.data or {}).get("custom_id")))
        return read_number(arguments[0])
    return None


def _log_name(interaction: discord.Interaction) -> str:
    """For the log: the command, or the button's action and table. The rest could name a card."""
    if interaction.command is not None:
        return f"/{interaction.command.qualified_name} in channel {interaction.channel_id}"
    action_and_table = str(dict(interaction.data or {}).get("custom_id")).split(":")[:2]
    return f"button {':'.join(action_and_table)!r}"
