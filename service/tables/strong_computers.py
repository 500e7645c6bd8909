"""Computer players whose level needs Numba, and so a worker process."""

from data.tables.model import Status, Table
from engine.compiling import has_numba
from engine.computers import needs_compiled
from engine.errors import Refusal


def levels_at(table: Table) -> list[str]:
    """One for each such seat."""
    levels = (seat.level for seat in table.seats)
    return [level for level in levels if level and needs_compiled(level, table.game)]


def are_weakened(table: Table) -> bool:
    return bool(levels_at(table)) and not has_numba()


def check_seating(old: Table | None, new: Table) -> None:
    """Without Numba none sits down, or starts a game. A game that is under way goes on."""
    if not are_weakened(new) or (old is not None and old.status is not Status.LOBBY):
        return
    is_newcomer = old is None or any(
        levels_at(new).count(level) > levels_at(old).count(level) for level in levels_at(new)
    )
    if is_newcomer or new.status is Status.RUNNING:
        raise Refusal("level-needs-numba")
