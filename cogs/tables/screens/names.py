"""What the players at a table are called."""

from functools import lru_cache

from cogs.core.safe_text import escaped, visible
from data.people.names import told_apart
from data.tables.model import Seat, Table
from render.words import Words

_escaped = lru_cache(maxsize=1024)(escaped)


def seat_names(table: Table, words: Words) -> tuple[str, ...]:
    """No two look alike."""
    return names_of(table.seats, table.in_tournament, words)


@lru_cache(maxsize=512)
def names_of(seated: tuple[Seat, ...], in_tournament: bool, words: Words) -> tuple[str, ...]:
    seats = dict(enumerate(seated))
    levels = [number for number, seat in seats.items() if seat.level]
    computers = dict(zip(levels, computer_names(len(levels), words), strict=True))
    if in_tournament:  # where each has its own number, at every table
        computers |= {n: words("computer-numbered", number=seats[n].name) for n in levels}
    people = {
        number: visible(seat.name or words("former-player"))
        for number, seat in seats.items()
        if not seat.level
    }
    reserved = (words("computer"), *computers.values()) if computers else ()
    names = computers | told_apart(people, reserved, by_seat=True)
    return tuple(names[number] for number in seats)


def escaped_names(table: Table, words: Words) -> tuple[str, ...]:
    return tuple(map(_escaped, seat_names(table, words)))


def computer_names(count: int, words: Words) -> list[str]:
    if count == 1:
        return [words("computer")]
    return [words("computer-numbered", number=number + 1) for number in range(count)]
