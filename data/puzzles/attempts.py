"""The puzzles that a player has before them: the latest of each source and kind."""

import secrets
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import msgspec

from data.storage.database import Brief, Reader, Row, Transaction
from engine.puzzles.model import SOLVER, Fault, Hint, Puzzle, Status

_OF_PLAYER = Brief(
    "SELECT body FROM puzzle_attempts WHERE user_id = ? AND source = ? ORDER BY kind"
)
_BY_ID = Brief("SELECT body FROM puzzle_attempts WHERE user_id = ? AND id = ?")


class Attempt(msgspec.Struct, frozen=True):
    puzzle: Puzzle
    source: str
    choice: str = ""  # what Next asks its source for
    tag: str = ""  # the source's own note, such as a lesson's name
    id: int = msgspec.field(default_factory=lambda: secrets.randbits(48))
    version: int = 0  # every change adds one, and a button names the version that it showed
    line: tuple[tuple[int, str], ...] = ()  # seats and moves; a wrong move is the last
    status: Status = Status.GO_ON
    fault: Fault | None = None
    hint: Hint | None = None  # for the next move
    is_shown: bool = False  # the solution made the latest move
    clean: bool | None = None  # whether the first try solved it unaided; None until that is known
    ratings: tuple[int, int] | None = None  # before and after the first try
    is_free: bool = False  # no move is wrong, and the puzzle's length is only a par

    @property
    def moves(self) -> list[str]:
        """The solver's own."""
        return [move for seat, move in self.line if seat == SOLVER]


async def of_source(reader: Reader, user_id: int, source: str) -> list[Attempt]:
    return _readable(await reader.rows(_OF_PLAYER, user_id, source))


async def load(reader: Reader, user_id: int, attempt_id: int) -> Attempt | None:
    return next(iter(_readable(await reader.rows(_BY_ID, user_id, attempt_id))), None)


async def save(tx: Transaction, user_id: int, attempt: Attempt) -> None:
    """It replaces the one of its source and kind. Lock the player first."""
    await tx.execute(
        "INSERT INTO puzzle_attempts (user_id, source, kind, id, body) VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (user_id, source, kind) DO UPDATE SET id = excluded.id, body = excluded.body",
        *(user_id, attempt.source, attempt.puzzle.kind, attempt.id),
        msgspec.json.encode(attempt).decode(),
    )


async def export(reader: Reader, user_id: int) -> list[dict[str, Any]]:
    """Without the puzzles themselves, which hold their answers and hidden cards."""
    sql = "SELECT body FROM puzzle_attempts WHERE user_id = ? ORDER BY source, kind"
    return [
        {
            "source": each.source,
            "kind": each.puzzle.kind,
            "moves": each.moves,
            "status": each.status.value,
            "solved_at_first_try": each.clean,
        }
        for each in _readable(await reader.rows(sql, user_id))
    ]


def _readable(rows: Iterable[Row]) -> list[Attempt]:
    """A damaged one counts as missing, so the next puzzle replaces it."""
    found = []
    for (body,) in rows:
        with suppress(msgspec.DecodeError):
            found.append(msgspec.json.decode(body, type=Attempt))
    return found
