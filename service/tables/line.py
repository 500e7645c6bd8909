"""The line of spectators who wait for a seat in a table's next game.

A rematch invites them to its free seats, and then to the computers'. No person loses a seat: at a
full table they wait until a player declines, and keep their place from game to game.
"""

from dataclasses import replace

from data.tables.model import Seat, SeatRequest, Status, Table
from engine.errors import Refusal


def request_of(table: Table, user_id: int) -> SeatRequest | None:
    return next((each for each in table.seat_requests if each.person.user_id == user_id), None)


def waiting(table: Table) -> tuple[SeatRequest, ...]:
    """Those whom the next game will have, if there is room."""
    return tuple(each for each in table.seat_requests if each.agreed)


def unanswered(table: Table) -> tuple[SeatRequest, ...]:
    return tuple(each for each in table.seat_requests if not each.agreed)


def without(table: Table, user_id: int | None) -> Table:
    others = tuple(each for each in table.seat_requests if each.person.user_id != user_id)
    return table if others == table.seat_requests else replace(table, seat_requests=others)


def room(table: Table) -> int:
    """How many of the line the next game could seat, if all its people play on."""
    return table.seat_counts[-1] - sum(seat.user_id is not None for seat in table.seats)


def check_spectator(table: Table, user_id: int) -> None:
    if table.status is not Status.RUNNING:
        raise Refusal("not-started" if table.is_open else "game-over")
    if table.seat_of(user_id) is not None:
        is_playing = user_id in table.people().values()
        raise Refusal("seat-already-yours" if is_playing else "seat-given-up")
    if user_id in table.barred:
        raise Refusal("seat-unavailable")


def invite(lobby: Table) -> Table:
    """Keep seats for as many of the line as fit. A casual game does not turn rated by this."""
    if not lobby.seat_requests:
        return lobby
    seats: list[Seat] = list(lobby.seats)
    left = []
    for request in lobby.seat_requests:
        computers = [number for number, seat in enumerate(seats) if seat.level]
        if len(seats) < lobby.seat_counts[-1]:
            seats.append(request.person._replace(invited=True))
        elif computers:
            seats[computers[-1]] = request.person._replace(invited=True)
        else:
            left.append(request)
    seated = {seat.user_id for seat in seats}
    guests = tuple(guest for guest in lobby.party_guests if guest.user_id not in seated)
    changed = replace(lobby, seats=tuple(seats), seat_requests=tuple(left), party_guests=guests)
    return replace(changed, casual=True) if changed.rated and not lobby.rated else changed
