"""What becomes of a request for a new table: it may deal at once, or mean a lobby that exists."""

from dataclasses import replace

from data.servers.server_settings import ServerSettings
from data.storage.database import Reader
from data.tables import table_queries
from data.tables.model import Status, Table
from service.tables import lobby


def dealt_if_filled(table: Table) -> Table:
    """Computers hold every seat but the host's, so there is nobody to wait for."""
    if lobby.is_ready(table) and table.host_id and _is_hosts_alone(table):
        return lobby.start(table, table.host_id)
    return table


async def lobby_meant(db: Reader, wanted: Table) -> Table | None:
    """The lobby of this game that its host already has in the channel, or in a thread of it."""
    if wanted.status is not Status.LOBBY or wanted.is_private:
        return None
    for old in await table_queries.of_player(db, wanted.host_id or 0):
        is_theirs = (old.status, old.host_id, old.game) == (
            Status.LOBBY,
            wanted.host_id,
            wanted.game,
        )
        is_here = wanted.channel_id in (old.channel_id, old.parent_id)
        if is_theirs and is_here and not _is_another_game(old, wanted):
            return old
    return None


def _is_another_game(old: Table, wanted: Table) -> bool:
    """It challenges somebody new, or has no seat for the old lobby's guests."""
    invited = [seat.user_id for seat in wanted.seats if seat.invited and seat.user_id]
    if invited:
        return any(old.seat_of(user_id) is None for user_id in invited)
    return lobby.is_ready(wanted) and not _is_hosts_alone(old)


def asks_for_changes(old: Table, wanted: Table, settings: ServerSettings) -> bool:
    """A request without options asks for none, whatever the host has chosen in the lobby."""
    plain = replace(
        wanted,
        options=settings.options_for(wanted.rules),
        pace=settings.pace,
        seats=wanted.seats[:1],
        level_is_default=True,
        casual=False,
        best_of=1,
    )
    return _terms(wanted) not in (_terms(old), _terms(plain))


def with_terms_of(old: Table, wanted: Table) -> Table:
    """The old lobby, as its host now wants it. It stays as it is if others have agreed to it."""
    if old.status is not Status.LOBBY or old.host_id != wanted.host_id or not _is_hosts_alone(old):
        return old
    changed = replace(
        old,
        options=wanted.options,
        pace=wanted.pace,
        seats=wanted.seats,
        level=wanted.level,
        level_is_default=wanted.level_is_default,
        casual=wanted.casual,
        rematch=False,
        best_of=1,
        fixture=None,
    )
    return dealt_if_filled(lobby.as_series(changed, wanted.best_of))


def _terms(table: Table) -> tuple[object, ...]:
    computers = sum(seat.level is not None for seat in table.seats)
    options = table.rules.read_options(table.options)
    level = None if table.level_is_default else table.level
    return options, table.pace, computers, level, table.casual, table.best_of


def _is_hosts_alone(table: Table) -> bool:
    return all(seat.level or seat.user_id == table.host_id for seat in table.seats)
