"""What the players at a table are called."""

from cogs.safe_text import escaped, visible
from data.table import Table
from render.words import Words


def seat_names(table: Table, words: Words) -> tuple[str, ...]:
    computers = [number for number, seat in enumerate(table.seats) if seat.level]

    def name(number: int) -> str:
        if number not in computers:
            return visible(table.seats[number].name or words("former-player"))
        if len(computers) == 1:
            return words("computer")
        return words("computer-numbered", number=computers.index(number) + 1)

    return tuple(map(name, range(len(table.seats))))


def escaped_names(table: Table, words: Words) -> tuple[str, ...]:
    return tuple(map(escaped, seat_names(table, words)))
