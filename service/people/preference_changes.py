"""Stores a player's preferences, and tells the games and posts that depend on them."""

from dataclasses import replace
from typing import Any

from data.people import preferences
from data.people.preferences import Preferences
from data.puzzles import reminders
from data.tables import table_queries
from service.tables import play
from service.tables.table_changes import Tables


async def change(tables: Tables, user_id: int, old: Preferences, **changes: Any) -> Preferences:
    new = replace(old, **changes)
    await preferences.save(tables.db, user_id, new)
    if changes.get("auto_draw"):
        for table in await table_queries.of_player(tables.db, user_id):
            await tables.change(table, play.allow_auto_draw, user_id)
    if "on_boards" in changes:
        tables.on_due(tables.now())  # a daily post lists today's solvers
    return new


async def start_streak_reminders(tables: Tables, user_id: int, locale: str) -> float:
    """Returns when the first is due."""
    now = tables.now()
    await reminders.start(tables.db, user_id, locale, now)
    tables.on_due(due_at := reminders.next_time(now))
    return due_at
