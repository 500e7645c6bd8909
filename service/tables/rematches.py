"""The Rematch button: which game it follows, who is invited, and opening its lobby."""

from dataclasses import replace
from itertools import count

from data.tables import pruning
from data.tables.model import Seat, Status, Table
from engine.errors import Refusal
from service.tables import absentees, admission, lobby
from service.tables.table_changes import Tables
from service.tournaments import series


async def open_or_join(tables: Tables, old: Table, player: lobby.Player) -> tuple[Table, bool]:
    """Open the rematch of a finished table, or join it. Returns it, and whether it is new."""
    if old.status is not Status.FINISHED or old.is_daily or not series.has_rematch(old):
        raise Refusal("no-rematch")
    if old.seat_of(player.id) is None:
        raise Refusal("rematch-players-only", game=old.game)
    for attempt in count():
        table_id = lobby.rematch_id(old, attempt)
        table = await tables.find(table_id)
        if table is None and await pruning.was_pruned(tables.db, table_id):
            continue
        if table is None:
            try:
                invited = await admission.for_rematch(tables.db, old, player.id, tables.now())
                return await tables.open(lobby.rematch(invited, table_id, player)), True
            except Refusal:
                if (table := await tables.find(table_id)) is None:
                    raise
        if table.is_open:
            break
    assert table is not None
    await admission.check_joining(tables.db, table, player, tables.now())
    join = lobby.join if old.rated else lobby.join_casually
    return await tables.change(table, join, player), False


async def latest_game(tables: Tables, old: Table) -> Table:
    """The last game that these players finished in a run of rematches, which has the score."""
    while played := [each for each in await _rematches_of(tables, old) if _follows(each, old)]:
        old = played[-1]
    return old


async def without_absentees(tables: Tables, old: Table, player_id: int) -> Table:
    """The finished table, without those who can no longer play there. They leave its lobby too."""
    if old.seat_of(player_id) is None:
        return old
    others = _players(old) - {player_id}
    if not (gone := await tables.unable_to_play(old.guild_id, old.channel_id, others)):
        return old
    for offered in await _rematches_of(tables, old):
        await tables.change(offered, absentees.without, gone)
    if gone == others and not old.has_computer:
        raise Refusal("absentees-not-invited", typed=absentees.names_of(old, gone))
    return replace(old, seats=tuple(Seat(None) if s.user_id in gone else s for s in old.seats))


async def _rematches_of(tables: Tables, old: Table) -> list[Table]:
    found = []
    for attempt in count():
        table_id = lobby.rematch_id(old, attempt)
        if table := await tables.find(table_id):
            found.append(table)
        elif not await pruning.was_pruned(tables.db, table_id):
            break
    return found


def _follows(table: Table, old: Table) -> bool:
    is_played = table.status is Status.FINISHED and series.has_rematch(table)
    return is_played and _players(table) == _players(old)


def _players(table: Table) -> set[int]:
    return {seat.user_id for seat in table.seats if seat.user_id is not None}
