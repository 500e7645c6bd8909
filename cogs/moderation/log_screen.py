"""The screen of /moderate log."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from cogs.core.buttons import button_id, page_buttons, page_line
from cogs.core.formatting import board_name, timestamp
from cogs.core.message import Menu, Option, Screen, lines
from cogs.core.safe_text import escaped, visible
from cogs.tables.screens.viewing import escaped_names
from data.moderation.moderation_log import LogEntry
from data.tables.model import Table
from render.words import Words


def game_text(table: Table, words: Words) -> str:
    return f"{board_name(table.board, words)} ({', '.join(escaped_names(table, words))})"


class LogWriter(NamedTuple):
    """Puts log entries into words, with the names and tables that they mention."""

    words: Words
    names: Mapping[int, str]
    tables: Mapping[int, Table]
    out_of_sight: Collection[int]  # tables whose players the reader must not learn

    def entry(self, entry: LogEntry) -> str:
        words = self.words
        what = words(
            f"log-{entry.kind}",
            whom=self._person(entry.user_id),
            game=self._game(entry),
            time=f"<t:{int(entry.ends_at or 0)}:f>",
        )
        parts = [what, self._by("log-by", entry.moderator_id, entry.done_at)]
        if entry.undone_at is not None:
            parts.append(self._by("log-undone", entry.undone_by, entry.undone_at))
        if entry.pending:
            parts.append(words("log-pending"))
        return " · ".join(parts)

    def page(self, entries: list[LogEntry], number: int, pages: int, now: float) -> Screen:
        words = self.words
        if not entries:
            return Screen(words("log-empty"))
        numbered = list(enumerate(entries, start=1))
        offered = [
            Option(f"{n}. {self._label(entry)}", str(entry.id))
            for n, entry in numbered
            if entry.can_be_undone(now)
        ]
        return Screen(
            lines(words("log-title"), page_line(words, number, pages)),
            [
                [Menu(words("menu-undo"), button_id("moderate-undo"), offered)] if offered else [],
                page_buttons(words, number, pages, "moderate-log"),
            ],
            long_text=lines(*(f"{n}. {self.entry(entry)}" for n, entry in numbered)),
        )

    def _game(self, entry: LogEntry) -> str:
        if (table := self.tables.get(entry.target)) is None:
            return "?"
        if table.id in self.out_of_sight:
            return board_name(table.board, self.words)
        return game_text(table, self.words)

    def _label(self, entry: LogEntry) -> str:
        name = self.names.get(entry.user_id or 0)
        return self.words(f"measure-{entry.kind}") + (f" · {visible(name)}" if name else "")

    def _by(self, key: str, user_id: int | None, time: float) -> str:
        return self.words(key, moderator=self._person(user_id), time=timestamp(time))

    def _person(self, user_id: int | None) -> str:
        """With their name if we have it, since a phone may show a mention as unknown."""
        if user_id is None:
            return self.words("former-player")
        name = self.names.get(user_id)
        return f"{escaped(name)} (<@{user_id}>)" if name else f"<@{user_id}>"
