"""The open tables that a press on the menu may mean, instead of a new one."""

from data.people import blocks
from data.storage.database import Reader
from data.tables import table_queries
from data.tables.model import Status, Table
from service.matchmaking.open_lobbies import wants_players


async def just_dealt(db: Reader, wanted: Table, user_id: int) -> Table | None:
    """Their game of the same kind and place, in which they have yet to move: a double tap."""
    for table in await table_queries.of_player(db, user_id):
        is_alike = table.status is Status.RUNNING and table.board == wanted.board
        is_alone = sum(seat.level is None for seat in table.seats) == 1 and table.fixture is None
        is_there = _is_in(table, wanted.channel_id) or (
            table.is_private and table.guild_id == wanted.guild_id
        )
        if is_alike and is_alone and is_there and not any(table.own_moves or ()):
            return table
    return None


async def own_lobby(db: Reader, wanted: Table, user_id: int) -> Table | None:
    """One of this game in which they already sit, in the same server or chat."""
    for table in await table_queries.of_player(db, user_id):
        is_alike = table.status is Status.LOBBY and table.game == wanted.game
        in_server = table.in_server_channel and table.guild_id == wanted.guild_id
        if is_alike and (in_server or _is_in(table, wanted.channel_id)):
            return table
    return None


async def lobbies_to_join(db: Reader, wanted: Table, user_id: int) -> list[Table]:
    """The channel's at any pace, then the server's at the wanted pace; the longest idle first."""
    if wanted.guild_id is None:
        nearby = await table_queries.open_in_channel(db, wanted.channel_id or 0)
    else:
        nearby = await table_queries.lobbies_in_guild(db, wanted.guild_id)
    found = []
    for table in nearby:
        is_alike = (table.game, table.kind) == (wanted.game, wanted.kind)
        suits = _is_in(table, wanted.channel_id) or table.pace == wanted.pace
        if is_alike and suits and wants_players(table) and user_id not in table.barred:
            blocked = await blocks.among(db, {user_id, *table.people().values()})
            if not any(user_id in pair for pair in blocked):
                found.append(table)
    return sorted(found, key=lambda each: (not _is_in(each, wanted.channel_id), each.changed_at))


def _is_in(table: Table, channel_id: int | None) -> bool:
    return channel_id is not None and channel_id in (table.channel_id, table.parent_id)
