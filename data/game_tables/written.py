"""The tables that a bot stored last, so that it need not parse and check its own writing."""

from data.game_tables.model import Table
from data.storage.database import Row

_MOST_KEPT = 512  # about those in play at Discord's 50 requests a second


class Written:
    """A table is given only for the very row that it makes, so any other writer's change shows."""

    def __init__(self) -> None:
        self._rows: dict[int, tuple[tuple[object, ...], Table]] = {}  # the oldest first

    def note(self, row: Row, table: Table) -> None:
        """`row` starts with the table's id, and leaves out whether it is yet to be shown."""
        self._rows.pop(table.id, None)
        self._rows[table.id] = tuple(row), table
        if len(self._rows) > _MOST_KEPT:
            del self._rows[next(iter(self._rows))]

    def has_newer(self, table_id: int, version: int) -> bool:
        _, table = self._rows.get(table_id, ((), None))
        return table is not None and table.version > version

    def table_of(self, row: Row, *, unshown: bool) -> Table | None:
        noted, table = self._rows.get(row[0], ((), None))
        if table is None or noted != tuple(row):
            return None
        if table.unshown != unshown:
            table = table.changed(unshown=unshown)
            self._rows[table.id] = noted, table
        return table
