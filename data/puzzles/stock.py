"""Puzzles that were made ahead. They are stored, so that some are ready after a restart too."""

from contextlib import suppress

import msgspec

from data.storage.database import Brief, Reader, Transaction
from engine.puzzles.model import Puzzle

DEPTH = 4  # puzzles of each kind and band

_TAKEN_PLACES = Brief("SELECT place FROM puzzle_stock WHERE kind = ? AND band = ?")


async def take(
    tx: Transaction, kind: str, difficulty: int, within: int
) -> tuple[Puzzle, int] | None:
    """Removes one of the nearest band that has any. Returns it with that band."""
    for band, place in await tx.rows(
        "SELECT band, place FROM puzzle_stock WHERE kind = ? AND band BETWEEN ? AND ?"
        " ORDER BY ABS(band - ?), place",
        *(kind, difficulty - within, difficulty + within, difficulty),
    ):
        sql = "DELETE FROM puzzle_stock WHERE kind = ? AND band = ? AND place = ? RETURNING puzzle"
        for (stored,) in await tx.rows(sql, kind, band, place):  # unless another process was first
            with suppress(msgspec.DecodeError):
                return msgspec.json.decode(stored, type=Puzzle), band
    return None


async def free_places(reader: Reader, kind: str, band: int) -> list[int]:
    taken = {place for (place,) in await reader.rows(_TAKEN_PLACES, kind, band)}
    return [place for place in range(DEPTH) if place not in taken]


async def put(tx: Transaction, puzzle: Puzzle, band: int, place: int) -> None:
    await tx.execute(
        "INSERT INTO puzzle_stock (kind, band, place, puzzle) VALUES (?, ?, ?, ?)"
        " ON CONFLICT DO NOTHING",
        *(puzzle.kind, band, place, msgspec.json.encode(puzzle).decode()),
    )
