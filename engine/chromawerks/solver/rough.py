"""A way to finish in plain Python: head for the finish whose cards are least far from their goals.

It needs no table and no memory of earlier moves, and is a little longer than the shortest way.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from operator import getitem
from typing import NamedTuple

from engine.chromawerks.cards import BROKEN, Card, ways_to_lie
from engine.chromawerks.grid import Grid, width
from engine.chromawerks.solver.finish import (
    Finish,
    cards_of,
    corners,
    filling_order,
    slides,
    turns_to,
)
from engine.chromawerks.state import Move

TURN_COST = 25  # beside 10 for a card that is one cell from its goal
_OPEN = "?"

Choices = list[tuple[int, int]]  # for one goal: each cell whose card can fill it, with the cost


class Core(NamedTuple):
    """A way to fill the inner cells, which fixes the colour of every block."""

    cost: int
    origins: tuple[int, ...]  # the cells that the inner cards come from, in filling order
    colors: str
    border: list[Choices]  # for each of the other cells, in filling order

    @property
    def least_cost(self) -> int:
        return self.cost + sum(min(cost for _, cost in choices) for choices in self.border)


def next_actions(grid: Grid) -> list[Move]:
    """Actions that each bring the grid nearer to a finish; none if it has no finish."""
    finish = nearest_finish(grid)
    if finish is None:
        return []
    return turns_to(grid, finish) + _best_slide(width(grid), finish.goals)


def nearest_finish(grid: Grid) -> Finish | None:
    best: Finish | None = None
    bound = float("inf")
    for least_cost, core in sorted((core.least_cost, core) for core in cores(grid)):
        if least_cost >= bound:
            break
        if filled := _fill_border(core, bound):
            bound, origins = filled
            order = filling_order(width(grid))
            goals = tuple(order[origins.index(cell)] for cell in range(len(grid)))
            best = Finish(goals, core.colors)
    return best


def cores(grid: Grid) -> list[Core]:
    """The cheapest core of each set of cards and colouring, if its border may be fillable."""
    size, cards = width(grid), cards_of(grid)
    inner = (size - 2) ** 2

    @cache
    def fitting(goal: int, colors: str) -> list[tuple[int, int, str]]:
        """Each card that can show these colours there: its cell, the cost, and what it shows."""
        quadrants = tuple(quadrant for quadrant, _ in corners(size)[goal])
        return [
            (cell, strain(size)[cell][goal] + TURN_COST * turned, shown)
            for cell, card in enumerate(cards)
            for shown, turned in _showings(card, quadrants, colors)
        ]

    def candidates(goal: int, colors: str) -> list[tuple[int, int, str]]:
        return fitting(goal, "".join([colors[block] for _, block in corners(size)[goal]]))

    partial: dict[tuple[str, frozenset[int]], tuple[int, tuple[int, ...]]]
    partial = {(_OPEN * (size - 1) ** 2, frozenset()): (0, ())}
    for goal in filling_order(size)[:inner]:
        earlier, partial = partial, {}
        for (colors, used), (cost, origins) in earlier.items():
            for cell, extra, shown in candidates(goal, colors):
                if cell not in used:
                    painted = list(colors)
                    for (_, block), color in zip(corners(size)[goal], shown, strict=True):
                        painted[block] = color
                    key, value = ("".join(painted), used | {cell}), (cost + extra, (*origins, cell))
                    partial[key] = min(value, partial.get(key, value))

    found = []
    for (colors, used), (cost, origins) in partial.items():
        border = [
            [(cell, extra) for cell, extra, _ in candidates(goal, colors) if cell not in used]
            for goal in filling_order(size)[inner:]
        ]
        if all(border) and len({cell for choices in border for cell, _ in choices}) == len(border):
            found.append(Core(cost, origins, colors, border))
    return found


@cache
def strain(size: int) -> tuple[tuple[int, ...], ...]:
    """The cost of a card in each cell, for each goal: its squared distance, slightly skewed.

    The skew breaks ties, so that nearly every arrangement has a slide that lowers the sum.
    """
    places = [divmod(cell, size) for cell in range(size * size)]
    return tuple(
        tuple(10 * (r - row) ** 2 + 10 * (c - col) ** 2 - (r - row) * (c - col) for r, c in places)
        for row, col in places
    )


@lru_cache(maxsize=16384)
def _showings(card: Card, quadrants: tuple[int, ...], colors: str) -> list[tuple[str, bool]]:
    """What the card can show in these quadrants to suit the colours, and whether it must turn."""
    turned: dict[str, bool] = {}
    for way in ways_to_lie(card):
        shown = "".join(way[quadrant] for quadrant in quadrants)
        if BROKEN not in shown and all(c in (_OPEN, s) for c, s in zip(colors, shown, strict=True)):
            turned.setdefault(shown, way != card)
    return list(turned.items())


def _fill_border(core: Core, bound: float) -> tuple[int, tuple[int, ...]] | None:
    """The cheapest way to give every border cell a card, if it costs less than `bound`."""
    partial = {0: (core.cost, core.origins)}
    owed = core.least_cost - core.cost
    for choices in core.border:
        owed -= min(cost for _, cost in choices)
        earlier, partial = partial, {}
        for used, (cost, origins) in earlier.items():
            for cell, extra in choices:
                key, total = used | 1 << cell, cost + extra
                cheapest = partial[key][0] if key in partial else bound - owed
                if key != used and total < cheapest:
                    partial[key] = total, (*origins, cell)
    return min(partial.values(), default=None)


def _best_slide(size: int, goals: Sequence[int]) -> list[Move]:
    """The slide that lowers the strain most or, if none does, the first of the best two."""

    def slid(goals: Sequence[int]) -> dict[Move, list[int]]:
        return {move: [goals[cell] for cell in origins] for move, origins in slides(size).items()}

    def total(goals: Sequence[int]) -> int:
        return sum(map(getitem, strain(size), goals))

    if not total(goals):
        return []
    options = slid(goals)
    best = min(options, key=lambda move: total(options[move]))
    if total(options[best]) >= total(goals):
        best = min(options, key=lambda move: min(map(total, slid(options[move]).values())))
    return [best]
