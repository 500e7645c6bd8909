"""Finished games. Hands and the seed are never given out for a game that is still running."""

from data import preferences, tables
from data.database import Reader
from data.table import Status, Table
from engine.errors import Refusal
from engine.record import Record


def check_may_see(table: Table, user_id: int, guild_id: int | None, today: int) -> None:
    """Its players may see a finished game anywhere, and others in its own server."""
    played = table.seat_of(user_id) is not None
    if not played and (guild_id is None or guild_id != table.guild_id):
        raise Refusal("table-unknown")
    if table.status is not Status.FINISHED:
        raise Refusal("game-not-finished")
    # Someone may still be at yesterday's puzzle.
    if not played and table.day is not None and table.day >= today - 1:
        raise Refusal("daily-is-private")


async def record(
    db: Reader, table: Table, user_id: int, guild_id: int | None, today: int
) -> Record:
    check_may_see(table, user_id, guild_id, today)
    return await tables.record_of(db, table)


async def check_profile_public(db: Reader, asker_id: int, user_id: int) -> None:
    """Someone who stays off the boards keeps their figures and their history to themselves."""
    if asker_id != user_id and not (await preferences.load(db, user_id)).on_boards:
        raise Refusal("profile-private")
