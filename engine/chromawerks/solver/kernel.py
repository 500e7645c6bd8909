"""Branch and bound over the finished arrangements of 3x3 grids. Runs compiled or as it is.

A card as it lies is a number, and `card ^ 1`, `^ 2` and `^ 3` are its other ways to lie.
`faces[card]` holds its four quadrants' colours. Sets of cells are bit masks.
"""

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.int64]

NO_FINISH = 99
BROKEN = 3

# For each cell in filling order: two of its quadrants, each with the block that it is part of.
# The middle card's quadrant q is part of block q.
_NEEDS = np.array(
    [
        *([0, 0, 0, 0], [2, 0, 3, 1], [1, 0, 3, 2], [0, 1, 2, 3], [0, 2, 1, 3]),
        *([3, 0, 3, 0], [2, 1, 2, 1], [1, 2, 1, 2], [0, 3, 0, 3]),
    ]
)
LEVEL_STARTS = np.cumsum([0, *np.cumprod(np.arange(9, 1, -1))])
_SIZES = np.array([mask.bit_count() for mask in range(512)])


def solve(faces: Numbers, grids: Numbers, least: NDArray[np.uint8], bound: int) -> Numbers:
    """A row for each grid: its fewest actions, the middle card, and the cell that each card
    comes from, in filling order. A grid that needs `bound` actions or more gets `bound`."""
    results = np.zeros((len(grids), 11), np.int64)
    shows = np.zeros((4, 4, 4), np.int64)
    work = np.zeros((8, 10), np.int64)
    fits, ready, owed, untried = work[0], work[1], work[2], work[3]
    free, nodes, turns, chosen = work[4], work[5], work[6], work[7]

    for index in range(len(grids)):
        # shows[way, quadrant, colour]: the cells whose card shows that, when it lies that way.
        for way in range(4):
            for quadrant in range(4):
                for color in range(4):
                    shows[way, quadrant, color] = 0
                for cell in range(9):
                    shows[way, quadrant, faces[grids[index, cell] ^ way, quadrant]] |= 1 << cell

        best = bound
        for choice in range(36):
            way, middle = choice // 9, (choice + 4) % 9
            card = grids[index, middle] ^ way
            if max(faces[card, 0], faces[card, 1], faces[card, 2], faces[card, 3]) == BROKEN:
                continue
            others = 511 ^ (1 << middle)
            placeable, fillable = 0, True
            for depth in range(8, 0, -1):
                first, second = _NEEDS[depth, 0], _NEEDS[depth, 2]
                one, two = faces[card, _NEEDS[depth, 1]], faces[card, _NEEDS[depth, 3]]
                ready[depth] = cells = shows[0, first, one] & shows[0, second, two] & others
                for other_way in range(1, 4):
                    cells |= shows[other_way, first, one] & shows[other_way, second, two] & others
                fits[depth] = cells
                # The turns that the cells from here on need at least.
                owed[depth] = owed[depth + 1] + (ready[depth] == 0)
                placeable |= cells
                fillable = fillable and cells != 0
            if placeable != others or not fillable:
                continue

            chosen[0] = nodes[1] = middle
            free[1], untried[1], turns[1] = others, fits[1], way > 0
            depth = 1
            while depth:
                if not untried[depth]:
                    depth -= 1
                    continue
                bit = untried[depth] & -untried[depth]
                untried[depth] ^= bit
                node = nodes[depth] * (9 - depth) + _SIZES[free[depth] & (bit - 1)]
                turned = turns[depth] + (ready[depth] & bit == 0)
                cost = turned + owed[depth + 1] + least[LEVEL_STARTS[depth] + node]
                if cost >= best:
                    continue
                chosen[depth] = _SIZES[bit - 1]
                if depth == 8:
                    best = cost
                    results[index, 1] = card
                    for place in range(9):
                        results[index, 2 + place] = chosen[place]
                else:
                    depth += 1
                    free[depth] = free[depth - 1] ^ bit
                    untried[depth] = fits[depth] & free[depth]
                    nodes[depth], turns[depth] = node, turned
        results[index, 0] = best
    return results
