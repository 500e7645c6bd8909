"""Generates the daily puzzle: a solitaire grid that depends on nothing but the day.

`service/puzzles/daily.py` deals it.
"""

from itertools import count
from typing import NamedTuple

from engine.chance import numbers
from engine.chromawerks.game import CHROMAWERKS
from engine.chromawerks.grid import Grid
from engine.chromawerks.state import SOLO_1, Options
from engine.record import Record

DAILY_PARS = range(5, 8)  # the difficulty: how many actions the shortest solution takes


class Puzzle(NamedTuple):
    day: int
    grid: Grid
    par: int

    @property
    def record(self) -> Record:
        """The puzzle as a solitaire with an empty pile, and so without Swaps."""
        position = {"grids": [list(self.grid)], "pile": []}
        return Record(CHROMAWERKS.name, 1, self.day, {"mode": SOLO_1}, position)


def daily_puzzle(day: int, *, compiled: bool = True) -> Puzzle:
    """The puzzle of a day, counted from 1970. Changing this changes every past puzzle."""
    from engine.chromawerks.solver.exact import distance  # late, as it loads NumPy

    seeds = (numbers(day, f"daily {attempt}", 1)[0] for attempt in count())
    grids = (CHROMAWERKS.deal(1, Options(SOLO_1), seed).grids[0] for seed in seeds)
    puzzles = (Puzzle(day, grid, distance(grid, compiled) or 0) for grid in grids)
    return next(puzzle for puzzle in puzzles if puzzle.par in DAILY_PARS)
