"""Keeping stored names current, from those that Discord sends with each request."""

from collections import OrderedDict

from data.people import names
from data.people.names import Naming
from service.tables.table_changes import SHOW_WITHIN, Tables

_CACHE_SECONDS = 60.0  # how long an unchanged name needs no database read


class NameUpdater:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        # By server and player: the name's hash, and when it was checked. The oldest come first.
        self._checked: OrderedDict[tuple[int | None, int], tuple[int, float]] = OrderedDict()

    async def notice(
        self, guild_id: int | None, user_id: int, name: str, username: str = ""
    ) -> list[int]:
        """Stores a changed name, for this server only. Returns the tables to redraw."""
        db, now, key = self._tables.db, self._tables.now(), (guild_id, user_id)
        naming = Naming(name, username)
        while self._checked and next(iter(self._checked.values()))[1] < now - _CACHE_SECONDS:
            self._checked.popitem(last=False)
        if key in self._checked and self._checked[key][0] == hash(naming):
            return []
        changed = []
        if await names.is_outdated(db, guild_id, user_id, naming, self._tables.find):
            show_at = now + SHOW_WITHIN
            changed = await db.write(
                lambda tx: names.rename(tx, guild_id, user_id, naming, show_at)
            )
            for table in changed:
                self._tables.on_due(min(table.due_at or show_at, show_at))
        self._checked[key] = hash(naming), now
        self._checked.move_to_end(key)
        return [table.id for table in changed]
