"""When a player is called to a table. A call is sent once, never edited, and deleted after."""

from collections.abc import Mapping

from data.posts import Kind, Post
from data.preferences import Preferences
from data.table import Table

CALLS = (Kind.NUDGE, Kind.REMINDER)


def due(table: Table, preferences: Mapping[int, Preferences]) -> list[Post]:
    """A call's `version` names its occasion. The same occasion never gets a second one."""
    for user_id in table.people().values():
        if table.waits_for(user_id) and preferences[user_id].notify:
            calls = [
                Post(table.id, Kind.NUDGE, user_id, table.channel_id, version=table.move_count),
                Post(table.id, Kind.REMINDER, user_id, version=table.move_count),
            ]
            return calls[: table.reminders]
    return []


def is_over(table: Table, call: Post) -> bool:
    # A refused one stays for the rest of the game, so that no other is tried.
    return not table.is_open or (call.version != table.move_count and not call.refused)
