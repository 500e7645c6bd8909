"""A whole leaderboard as a CSV file."""

from collections.abc import Sequence
from dataclasses import dataclass

from cogs.core.formatting import board_name
from cogs.core.message import Screen
from cogs.core.reply import Reply
from cogs.core.spreadsheet import Cell, Spreadsheet
from cogs.rankings.leaderboard_screens import ALL, kind_of
from cogs.rankings.member_checks import MemberChecks
from cogs.rankings.periods import period_code, period_name
from data.rankings import leaderboard_pages
from data.rankings.finished_game import DAILY_BOARD, PUZZLE_BOARD
from data.rankings.leaderboard_order import ALL_TIME
from data.rankings.leaderboard_pages import BoardEntry
from data.storage.database import Database
from render.words import Words
from service.rankings.membership import PER_REQUEST
from service.workers.pool import Workers

_CHECKED_FOR_LEAVERS = 3 * PER_REQUEST  # from the top; no look at a board asks Discord more
# What each kind of board shows of a player. Each has a heading `column-<this>`.
_COLUMNS = {
    "rated": ("rating", "provisional", "won", "played"),
    "month": ("won", "played"),
    "points": ("points", "beaten", "won", "played"),
    DAILY_BOARD: ("actions", "streak"),
    PUZZLE_BOARD: ("rating", "provisional", "solved", "tried"),
}
_SOLITAIRE_COLUMNS = ("score", "actions")
_STORED_AS = {"solved": "won", "tried": "played"}


@dataclass(frozen=True)
class BoardExport:
    db: Database
    members: MemberChecks
    workers: Workers

    async def send(self, reply: Reply, guild_id: int | None, board: str, period: int) -> None:
        """Without a server, it has only the asker's own result, as the board has."""
        with self.workers.serving(reply.user_id), reply.thinking_if_slow():
            await reply.send(await self._screen(reply, guild_id, board, period))

    async def _screen(self, reply: Reply, guild_id: int | None, board: str, period: int) -> Screen:
        db, words = self.db, reply.words
        if guild_id is not None and guild_id == reply.guild_id:
            where = guild_id, board, period
            leaders = await leaderboard_pages.players_from(db, *where, 0, _CHECKED_FOR_LEAVERS)
            await self.members.refresh(guild_id, leaders)
        first = await leaderboard_pages.page(db, guild_id, board, reply.user_id, period=period)
        title = words(
            "board-title", board=board_name(board, words), period=period_name(board, period, words)
        )
        if not first.entries:
            return Screen(f"{title}\n{words('board-empty-past')}")
        columns = _COLUMNS.get(kind_of(first.entries[0], board, period), _SOLITAIRE_COLUMNS)
        sheet = Spreadsheet(reply, [words(f"column-{c}") for c in ("place", "name", *columns)])

        def add(entries: Sequence[BoardEntry]) -> None:
            sheet.add(
                [None if guild_id is None else e.place, e.name]
                + [_cell(e, column, words) for column in columns]
                for e in entries
            )

        if guild_id is None:
            await self.workers.chore(add, first.entries)
        else:
            async for entries in leaderboard_pages.whole(db, guild_id, board, period):
                await self.workers.chore(add, entries)
                if sheet.is_cut_short:
                    break
        when = ALL if period == ALL_TIME else period_code(board, period)
        return sheet.screen(f"{board}-{when}", title)


def _cell(entry: BoardEntry, column: str, words: Words) -> Cell:
    if column == "provisional":
        return words("export-yes") if entry.provisional else None
    return getattr(entry, _STORED_AS.get(column, column)) or 0
