"""Remind me: one DM before a player's streak of daily puzzles would end."""

import logging
from dataclasses import dataclass

from cogs.core.buttons import button_id
from cogs.core.connection.requests import DISCORD_ERRORS, Fault, HeldBack, brief, fault_of
from cogs.core.formatting import timestamp
from cogs.core.message import Button, Screen
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.delivery.courier import Courier
from cogs.puzzles.screens import play_button, remind_button
from data.catalogue import catalogue
from data.durations import DAY, MINUTE
from data.people import preferences
from data.puzzles import reminders, streaks, tries
from data.puzzles.reminders import NOTICE, DueReminder
from data.scheduler.scope import Scope
from data.storage.database import Reader, Transaction
from render.words import Words
from service.people import preference_changes
from service.scheduler.work import Queue
from service.tables.table_changes import Tables

log = logging.getLogger(__name__)

_RETRY = MINUTE
_TOO_LATE = 5 * MINUTE  # before the puzzle changes


@dataclass(eq=False)
class ReminderButtons(Feature):
    tables: Tables

    @pressed("remind-me")
    async def start(self, reply: Reply) -> None:
        words, locale = reply.words, reply.player.locale
        due_at = await preference_changes.start_streak_reminders(self.tables, reply.user_id, locale)
        text = words("reminder-on", time=f"<t:{int(due_at)}:t>")
        await reply.send(Screen(text, [[_stop_button(words)]]))

    @pressed("reminders-stop")
    async def stop(self, reply: Reply) -> None:
        await reminders.stop(self.tables.db, reply.user_id)
        words = reply.words
        screen = Screen(words("reminder-off"), [[play_button(words), remind_button(words)]])
        await (reply.update if reply.pressed_privately else reply.send)(screen)


@dataclass(eq=False)
class StreakReminders(Queue[DueReminder]):
    tables: Tables
    courier: Courier

    at_once = 2  # all are due together, and a game's hands need turns at opening DMs too

    async def next_due(self, reader: Reader, scope: Scope) -> float | None:
        # Any process may send them, but one without Discord would use them up.
        return await reminders.next_due(reader) if scope.shards else None

    async def claim(
        self, tx: Transaction, now: float, until: float, most: int, scope: Scope
    ) -> list[DueReminder]:
        return await reminders.take_due(tx, now, most)

    async def handle(self, due: DueReminder) -> None:
        db, user_id, day = self.tables.db, due.user_id, int(due.claimed_at // DAY)
        ends_at = (day + 1) * DAY
        if not _TOO_LATE < ends_at - due.claimed_at <= NOTICE:
            return  # the bot was down
        streak = await streaks.daily_streak(db, user_id, day)
        if not streak or await self._has_finished(user_id, day):
            return
        words = catalogue((await preferences.load(db, user_id)).language or due.locale)
        text = words("reminder-of-streak", count=streak, time=timestamp(ends_at))
        screen = Screen(text, [[play_button(words), _stop_button(words)]])
        try:
            await self.courier.dm_once(user_id, (day, "streak"), screen)
        except HeldBack:
            again_at = self.tables.now() + _RETRY
            await db.write(lambda tx: reminders.give_back(tx, due, again_at))
        except DISCORD_ERRORS as error:
            log.info("A streak reminder did not arrive: %s", brief(error))
            if fault_of(error) is Fault.NO_ACCESS:  # closed DMs; Discord counts each try against us
                await reminders.stop(db, user_id)

    async def _has_finished(self, user_id: int, day: int) -> bool:
        """A try that was opened and forgotten can still save the streak."""
        db = self.tables.db
        if await streaks.streaks_on(db, [user_id], day):
            return True
        tried = await tries.find(db, user_id, day)
        return tried is not None and not tried.is_open


def _stop_button(words: Words) -> Button:
    return Button(words("button-reminders-stop"), button_id("reminders-stop"))
