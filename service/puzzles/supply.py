"""Keeps a few puzzles ready at each difficulty that somebody has asked for."""

import secrets
from collections.abc import Sequence
from functools import partial

from data.puzzles import stock
from data.storage.database import Database, Transaction
from engine.puzzles.generating import generate
from engine.puzzles.kinds import KINDS
from engine.puzzles.model import Puzzle
from service.scheduler.tasks import Tasks
from service.workers.pool import Workers

BAND = 100  # rating points
_OVERLAP = 200  # a kind reaches this far beyond its shortest and longest puzzles' usual ratings
_NEAR_ENOUGH = 3 * BAND  # no first try moves a rating further


def band_of(kind: str, difficulty: int) -> int:
    """The nearest that this kind can offer."""
    usual = KINDS[kind].lengths.values()
    reached = min(max(difficulty, min(usual) - _OVERLAP), max(usual) + _OVERLAP)
    return BAND * round(reached / BAND)


class Supply:
    def __init__(self, db: Database, workers: Workers, tasks: Tasks) -> None:
        self._db, self._workers, self._tasks = db, workers, tasks
        self._wanted: list[tuple[str, int]] = []  # kinds and bands, in the order of filling
        self._is_filling = False

    async def take(self, kinds: Sequence[str], difficulty: int) -> Puzzle:
        """Of the first of these kinds that has one ready. Nobody else gets the same."""

        async def ready(tx: Transaction) -> tuple[Puzzle, int] | None:
            for kind in kinds:
                if taken := await stock.take(tx, kind, band_of(kind, difficulty), _NEAR_ENOUGH):
                    return taken
            return None

        if taken := await self._db.write(ready):
            puzzle, band = taken
        else:  # a thread answers sooner than a process starts
            kind = min(kinds, key=lambda each: KINDS[each].needs_worker)
            band = band_of(kind, difficulty)
            puzzle = await self._workers.light(_maker(kind, band))
        self.prepare(difficulty, puzzle.kind)
        self._want(puzzle.kind, band)  # it may have come from a nearby band
        return puzzle

    def prepare(self, difficulty: int, first: str = "") -> None:
        """Fills every kind's band in the background."""
        for kind in sorted(KINDS, key=lambda each: each != first):
            self._want(kind, band_of(kind, difficulty))
        if not (self._is_filling or self._tasks.closing):
            self._is_filling = True
            self._tasks.start(self._tasks.until_stop(self._fill()), "making puzzles")

    def _want(self, kind: str, band: int) -> None:
        if (kind, band) not in self._wanted:
            self._wanted.append((kind, band))

    async def _fill(self) -> None:
        """One puzzle for each band in turn, so that none stays empty while another fills up."""
        try:
            while self._wanted:
                kind, band = self._wanted.pop(0)
                if free := await stock.free_places(self._db, kind, band):
                    puzzle = await self._workers.plain(_maker(kind, band))
                    await self._db.write(
                        partial(stock.put, puzzle=puzzle, band=band, place=free[0])
                    )
                    self._want(kind, band)
        finally:
            self._is_filling = False


def _maker(kind: str, band: int) -> partial[Puzzle]:
    """The seed is secret, so that nobody can look the answer up with the `puzzles` command."""
    return partial(generate, kind, secrets.randbits(62), band, compiled=False)
