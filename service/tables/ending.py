"""What happens when a table ends. Add a new consequence to `on_table_end`."""

from data.rankings import auto_levels, results
from data.rankings.finished_game import FinishedGame, Finisher
from data.storage.database import Transaction
from data.tables import finished_threads
from data.tables.model import Status, Table
from data.tournaments import table_hooks
from engine.computers import strongest
from service.tables import auto_level

_AWAY_AFTER = 2  # turns missed in a row: leaving the rest to the clock is a forfeit too


async def on_table_end(tx: Transaction, table: Table) -> None:
    """Runs once, in the transaction that stores the table as finished or closed.

    Storing the table has already freed its seats and stopped its clock. After the commit, the
    publisher draws the result, and the scheduler finds a solitaire's par.
    A table that cannot be read is the one exception: `data/tables/set_aside.py` closes it.
    """
    has_result = table.status is Status.FINISHED
    # 1. Results, ratings, leaderboards, the daily streak and the level against the computer.
    if has_result:
        game = as_finished_game(table)
        await results.record(tx, game)
        if auto_level.counts(table):
            await auto_levels.add_game(tx, game, table.strength)
    # 2. Its tournament or series goes on. Their rows are locked after tables and ratings.
    if table.is_assigned:
        await table_hooks.wake_tournament(tx, table)
    # 3. Or, if it was the first game of a series, that series begins.
    elif has_result and table.fixture is not None:
        await table_hooks.start_series(tx, table)
    # 4. Its thread is archived soon, unless something else is played there by then.
    await finished_threads.on_table_end(tx, table)


def as_finished_game(table: Table) -> FinishedGame:
    outcome, departures = table.outcome, table.departures
    assert outcome is not None
    return FinishedGame(
        table_id=table.id,
        guild_id=table.guild_id,
        board=table.board,
        finishers=tuple(
            Finisher(
                n,
                seat.user_id,
                seat.name,
                place,
                n == outcome.winner,
                departures.get(n),
                seat.username,
            )
            for n, (seat, place) in enumerate(zip(table.seats, outcome.places, strict=True))
        ),
        drawn=outcome.winner is None and not table.solitaire,
        ranked=(table.rated or table.solitaire) and not table.was_helped,
        finished_at=table.changed_at,
        score=outcome.score,
        actions=outcome.actions,
        day=table.day,
        casual=not (table.rated or table.solitaire or table.has_computer),
        computer_level=strongest(
            seat.level for n, seat in enumerate(table.seats) if n not in table.changed_seats
        ),
        pooled=table.pooled,
        aborted=table.agreed_draw and table.is_aborted,
        changed_seats=table.changed_seats,
        played_out=_was_played_out(table),
    )


def _was_played_out(table: Table) -> bool:
    """Nobody left or changed seats, nobody was helped, and it was long enough to mean something."""
    has_left = table.rules.resigned(table.state) or table.departures or table.changed_seats
    is_away = any(seat.misses >= _AWAY_AFTER for seat in table.seats)
    return not (has_left or is_away or table.was_helped or table.too_short_to_rate)
