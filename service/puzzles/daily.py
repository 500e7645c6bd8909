"""Deals the daily puzzle, a ChromaWerks solitaire, and gives each player one try.

Its grid and difficulty come from `engine/chromawerks/daily_puzzle.py`. Once dealt, a try is an
ordinary table of the kind `DAILY`: search for `is_daily` to find where that matters.
"""

from dataclasses import replace

from data.puzzles import erased_tries, tries
from data.tables.model import Table, TableKind
from engine.chromawerks.daily_puzzle import Puzzle, daily_puzzle
from engine.chromawerks.game import CHROMAWERKS
from engine.chromawerks.state import SOLO_1
from engine.errors import Refusal
from engine.puzzles import model
from engine.puzzles.set_positions import puzzle_in
from service.tables import lobby
from service.tables.lobby import Player, Venue
from service.tables.table_changes import Tables
from service.workers.pool import Workers


def as_finish_puzzle(day: int) -> model.Puzzle:
    """A day's grid and its par. It takes some milliseconds, so make it off the event loop."""
    return puzzle_in("finish", daily_puzzle(day, compiled=False).record, compiled=False)


class DailyPuzzles:
    def __init__(self, tables: Tables, workers: Workers) -> None:
        self._tables = tables
        self._workers = workers
        self._puzzles: dict[int, Puzzle] = {}  # a cache of one day

    async def todays(self, venue: Venue, player: Player) -> Table:
        """The player's table for today's puzzle. The first call of the day opens it."""
        day = self._tables.today()
        if tried := await tries.find(self._tables.db, player.id, day):
            return tried
        if await erased_tries.holds(self._tables.db, player.id, day):
            raise Refusal("daily-tried-before-erasing")
        puzzle = self._puzzles.get(day) or await self._workers.solve(daily_puzzle, day)
        self._puzzles = {day: puzzle}
        if day != self._tables.today():  # midnight has passed, so anyone may see that solution
            return await self.todays(venue, player)
        private = venue._replace(channel_id=None)
        table = lobby.new_table(CHROMAWERKS.name, private, player, {"mode": SOLO_1})
        table = replace(
            table,
            kind=TableKind.DAILY,
            parent_id=venue.channel_id,
            position=puzzle.record.position,
            day=day,
            par=(puzzle.par, True),
        )
        try:
            return await self._tables.open(lobby.start(table, player.id))
        except Refusal:
            if tried := await tries.find(self._tables.db, player.id, day):
                return tried  # the command was sent twice at once
            raise
