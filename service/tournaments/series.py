"""The rules of a series, all read from its latest table."""

from dataclasses import replace

from data.tables.model import Sequel, Status, Table
from engine.errors import Refusal
from service.tables import line, lobby


def is_decided(table: Table) -> bool:
    """All its games are played, or the leader cannot be caught. Leaving decides no series."""
    if table.best_of == 1 or table.status is not Status.FINISHED or leavers(table):
        return False
    best, second = sorted(table.score, reverse=True)[:2]
    left = table.best_of - table.games_scored
    return left == 0 or best > second + left


def leaders(table: Table) -> list[int]:
    return [seat for seat, wins in enumerate(table.score) if wins == max(table.score)]


def leavers(table: Table) -> list[int]:
    """Resigning a game loses only that one. Whoever runs out of time has left the series."""
    resigned = () if table.state is None else table.rules.resigned(table.state)
    return [
        number
        for number, seat in enumerate(table.seats)
        if number == table.left_series or (seat.misses and number in resigned)
    ]


def awaits_next_game(table: Table) -> bool:
    if (
        table.best_of == 1
        or table.status is not Status.FINISHED
        or table.sequel
        or is_decided(table)
    ):
        return False
    return not leavers(table) and all(seat.level or seat.user_id for seat in table.seats)


def may_leave_early(table: Table) -> bool:
    """Someone who is out of a running game may leave now, and need not wait for the break."""
    is_last = table.earlier_games + 1 >= table.best_of
    return table.status is Status.RUNNING and not (is_last or table.sequel)


def has_rematch(table: Table) -> bool:
    """No rematch is offered where a tournament or series decides the next game."""
    return not (table.in_tournament or table.sequel == Sequel.PLAYED or awaits_next_game(table))


def settle(table: Table, sequel: Sequel) -> Table:
    """Records whether the series goes on. The table's version settles simultaneous requests."""
    return replace(table, sequel=sequel.value) if awaits_next_game(table) else table


def leave(table: Table, user_id: int) -> Table:
    check_player(table, user_id)
    if table.sequel == Sequel.PLAYED:
        raise Refusal("series-went-on")
    if not (may_leave_early(table) or awaits_next_game(table)):
        raise Refusal("series-over")
    return walk_out(table, user_id)


def walk_out(table: Table, user_id: int) -> Table:
    """Someone is gone for good, so a series that is still open stops undecided."""
    is_playing = table.best_of > 1 and table.status is Status.RUNNING and not table.sequel
    seat = table.seat_of(user_id)
    if seat is None or not (is_playing or awaits_next_game(table)):
        return table
    return replace(table, sequel=Sequel.DROPPED.value, left_series=seat)


def check_player(table: Table, user_id: int) -> None:
    if table.seat_of(user_id) is None:
        raise Refusal("series-players-only")


def next_game(old: Table, table_id: int, *, held: bool) -> Table | None:
    """Dealt in the rule book's order. None if a player has erased their data."""
    assert old.fixture is not None and old.outcome is not None
    if any(seat.level is None and seat.user_id is None for seat in old.seats):
        return None
    host = next(
        lobby.Player(s.user_id, s.name, s.locale, s.username) for s in old.seats if s.user_id
    )
    table = lobby.rematch(replace(old, seat_requests=()), table_id, host)
    table = replace(table, seat_requests=line.waiting(old))  # they wait until the series is over
    seats = tuple(
        seat._replace(invited=False, wins=old.score[before])
        for seat, before in zip(table.seats, old.rules.next_order(old.outcome), strict=True)
    )
    fixture = old.fixture._replace(round=old.fixture.round + 1)
    table = replace(table, seats=seats, fixture=fixture, earlier_games=old.games_scored, held=held)
    return lobby.deal(table, lobby.new_seed())
