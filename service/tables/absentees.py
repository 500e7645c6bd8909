"""Freeing a lobby's seats of people who can no longer play there."""

from collections.abc import Collection

from data.tables.model import Status, Table
from engine.errors import Refusal
from service.tables import lobby
from service.tables.table_changes import Tables


async def check_seated(tables: Tables, table: Table, present_id: int) -> None:
    """Before a deal, unseat absent players. It then refuses, so that the rest can reconsider."""
    others = set(table.people().values()) - {present_id}
    if gone := await tables.unable_to_play(table.guild_id, table.channel_id, others):
        await tables.change(table, without, gone)
        raise Refusal("absentees-unseated", typed=names_of(table, gone))


async def check_guests(tables: Tables, table: Table) -> None:
    """Refuse a challenge to someone who cannot play in its channel."""
    guests = [seat.user_id for seat in table.seats if seat.invited and seat.user_id]
    if gone := await tables.unable_to_play(table.guild_id, table.channel_id, guests):
        raise Refusal("absentees-not-invited", typed=names_of(table, gone))


def without(table: Table, gone: Collection[int]) -> Table:
    for user_id in gone:
        if table.status is Status.LOBBY and user_id in table.people().values():
            table = lobby.leave(table, user_id)
    return table


def names_of(table: Table, user_ids: Collection[int]) -> str:
    """Not escaped: pass it as a refusal's `typed`, which is escaped when shown."""
    return ", ".join(seat.name for seat in table.seats if seat.user_id in user_ids)
