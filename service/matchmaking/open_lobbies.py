"""The lobbies in which someone who is looking for a game could sit down."""

from data.matchmaking import alerts, searches
from data.matchmaking.searches import Search
from data.people import blocks
from data.storage.database import Reader
from data.tables import table_queries
from data.tables.model import Status, Table
from service.tables.table_changes import Tables

_LONELY_AFTER = 60.0


def wants_players(table: Table) -> bool:
    """Someone sits there, and anyone may join them: it is no challenge, rematch or series."""
    is_open = table.status is Status.LOBBY and not table.paused and bool(table.people())
    is_special = table.rematch or table.best_of > 1 or any(seat.invited for seat in table.seats)
    return is_open and not is_special and len(table.seats) < table.seat_counts[-1]


def is_lonely(table: Table) -> bool:
    """Its host is waiting alone."""
    return table.in_server_channel and wants_players(table) and len(table.seats) == 1


def is_alike(table: Table, search: Search) -> bool:
    """A lobby for the same game at the same pace, in the same server."""
    same = (table.guild_id, table.game, table.pace) == (search.guild_id, search.game, search.pace)
    return same and table.in_server_channel and table.status is Status.LOBBY


async def offer(tables: Tables, table: Table) -> None:
    """Redraws the searches for this new lobby's game, so that they offer it at once."""
    if table.guild_id and table.in_server_channel and wants_players(table):
        alike = table.guild_id, table.game, tables.now()
        if await searches.any_waiting(tables.db, *alike):
            await tables.db.write(lambda tx: searches.wake_waiting(tx, *alike))
            tables.on_due(tables.now())


async def plan_alerts(tables: Tables, table: Table) -> None:
    """Schedules alerts for a lobby. They go out only if its host is still alone by then."""
    if table.guild_id and is_lonely(table) and await alerts.has_audience(tables.db, table.guild_id):
        planned, due_at = alerts.AlertRound(table.guild_id, table.id), tables.now() + _LONELY_AFTER
        await tables.db.write(lambda tx: alerts.plan(tx, planned, due_at))
        tables.on_due(due_at)


async def fitting(db: Reader, search: Search, *, at_any_pace: bool = False) -> list[Table]:
    """The lobbies that fit: this channel's first, then rated ones, then the longest idle."""
    if search.guild_id is None:
        return []
    found = []
    for table in await table_queries.lobbies_in_guild(db, search.guild_id):
        wanted = search._replace(pace=table.pace) if at_any_pace else search
        if not (is_alike(table, wanted) and wants_players(table)) or table.is_party:
            continue
        people = set(table.people().values())
        if search.user_id in (*people, *table.barred):
            continue
        blocked = await blocks.among(db, {search.user_id, *people})
        if not any(search.user_id in pair for pair in blocked):
            found.append(table)
    return sorted(
        found,
        key=lambda each: (each.channel_id != search.channel_id, not each.rated, each.changed_at),
    )
