"""The lobby that follows a finished game."""

from dataclasses import replace

from data.ids import derived_id
from data.tables.model import Table
from service.tables.lobby import Player, Venue, as_series, join, new_table


def rematch_id(table: Table, attempt: int) -> int:
    """Derived, so that two players who ask for a rematch at once find the same table."""
    return derived_id(table.id, f"rematch {attempt}")


def rematch(old: Table, table_id: int, host: Player) -> Table:
    """The same players, in the rule book's order. It starts once all have accepted."""
    assert old.outcome is not None
    keeps_score = old.best_of == 1  # a series is followed by a new one
    ordered = (
        old.seats[number]._replace(wins=old.score[number] if keeps_score else 0)
        for number in old.rules.next_order(old.outcome)
    )
    seats = tuple(
        seat._replace(invited=seat.level is None, misses=0, outwaited=False)
        for seat in ordered
        if seat.level or seat.user_id is not None
    )
    venue = Venue(old.guild_id, old.channel_id, old.locale, guest_of=old.guest_of)
    table = new_table(old.game, venue, host, old.options, pace=old.pace, level=old.level)
    table = replace(table, id=table_id, seats=seats, parent_id=old.parent_id, casual=old.casual)
    table = replace(table, earlier_games=old.games_scored if keeps_score else 0)
    table = as_series(table, old.best_of)
    table = replace(table, kind=old.kind)
    # With too few left, since others have erased their data, it is an ordinary lobby.
    return join(replace(table, rematch=len(seats) in table.seat_counts), host)
