"""Wires the daily puzzle."""

from cogs.core.answering import Answering
from cogs.core.routing import Feature
from cogs.delivery.courier import Courier
from cogs.puzzles.daily import DailyButtons, PuzzleOpener
from cogs.puzzles.reminders import ReminderButtons, StreakReminders
from service.scheduler.scheduler import Scheduler
from service.tables.table_changes import Tables


def setup(
    answering: Answering,
    tables: Tables,
    daily: PuzzleOpener,
    courier: Courier,
    scheduler: Scheduler,
) -> list[Feature]:
    scheduler.serve(StreakReminders(tables, courier))
    return [DailyButtons(answering, daily, tables), ReminderButtons(answering, tables)]
