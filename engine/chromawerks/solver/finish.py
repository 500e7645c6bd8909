"""A finished arrangement of a grid's cards. In the solver, cells are indices from 0."""

from functools import cache
from typing import NamedTuple

from engine.chromawerks.actions import grids_after, turned
from engine.chromawerks.cards import Card
from engine.chromawerks.grid import Grid, is_finished, junctions, width
from engine.chromawerks.legality import own_grid_actions
from engine.chromawerks.state import Move


class Finish(NamedTuple):
    goals: tuple[int, ...]  # for each cell, where its card must go
    colors: str  # of each block


@cache
def corners(size: int) -> tuple[tuple[tuple[int, int], ...], ...]:
    """For each cell, its quadrants that are part of a block, each with that block."""
    return tuple(
        tuple(
            (3 - junction.index(cell), block)
            for block, junction in enumerate(junctions(size))
            if cell in junction
        )
        for cell in range(1, size * size + 1)
    )


@cache
def filling_order(size: int) -> tuple[int, ...]:
    """The inner cells, which fix every block's colour, then the edges, then the corners."""
    return tuple(sorted(range(size * size), key=lambda cell: -len(corners(size)[cell])))


@cache
def slides(size: int) -> dict[Move, tuple[int, ...]]:
    """Each distinct slide, with the cell that it brings each cell's card from."""
    labels = tuple(str(cell) for cell in range(size * size))
    distinct: dict[Grid, Move] = {}
    for move in own_grid_actions(size):
        if move.kind == "slide":
            distinct.setdefault(after(labels, move), move)
    return {move: tuple(map(labels.index, slid)) for slid, move in distinct.items()}


def after(grid: Grid, move: Move) -> Grid:
    """The grid after a flip, a rotation or a slide."""
    return grids_after((grid,), 0, move)[0]


def cards_of(grid: Grid) -> list[Card]:
    return [card for card in grid if card]


def finishing_action(grid: Grid) -> Move | None:
    actions = own_grid_actions(width(grid))
    return next((move for move in actions if is_finished(after(grid, move))), None)


def turns_to(grid: Grid, finish: Finish) -> list[Move]:
    """One flip or rotation for each card that must lie another way."""

    def fits(card: Card, goal: int) -> bool:
        needs = corners(width(grid))[goal]
        return all(card[quadrant] == finish.colors[block] for quadrant, block in needs)

    moves = []
    for cell, (card, goal) in enumerate(zip(cards_of(grid), finish.goals, strict=True), 1):
        if not fits(card, goal):
            turns = Move("rotate", cell), Move("flip", cell, axis="h"), Move("flip", cell, axis="v")
            moves.append(next(move for move in turns if fits(turned(card, move), goal)))
    return moves
