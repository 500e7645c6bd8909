"""The best way to finish a grid of either size."""

from typing import NamedTuple

from engine.chromawerks.grid import Grid, width
from engine.chromawerks.solver import beam, exact
from engine.chromawerks.state import Move


class Solution(NamedTuple):
    moves: list[Move]
    proven: bool  # no line is shorter


def best_line(grid: Grid, compiled: bool = True) -> Solution | None:
    """None if the grid has no finish."""
    if width(grid) == 3:
        moves = exact.shortest_line(grid, compiled)
        return None if moves is None else Solution(moves, proven=True)
    moves = beam.short_line(grid)
    return None if moves is None else Solution(moves, proven=len(moves) <= beam.PROVEN_UP_TO)
