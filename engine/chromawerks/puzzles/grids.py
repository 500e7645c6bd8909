"""Finished grids of the deck's cards, and ways to step back from them."""

from collections.abc import Sequence
from functools import cache

from engine.chromawerks.cards import BROKEN, DECK, Card, face, ways_to_lie
from engine.chromawerks.grid import Grid
from engine.chromawerks.legality import own_grid_actions
from engine.chromawerks.solver.finish import after, corners, filling_order
from engine.chromawerks.state import Move
from engine.puzzles.dice import Dice

_WAYS = {card: ways_to_lie(card) for card in DECK}


def finished_grids(dice: Dice, count: int) -> tuple[Grid, ...]:
    """One or two, with no card in both. Any nine of the deck can be finished."""
    deck = dice.shuffled(DECK)
    return tuple(_finished(dice, deck[9 * seat : 9 * seat + 9]) for seat in range(count))


def scrambled(dice: Dice, grid: Grid, actions: int, moves: Sequence[Move] = ()) -> Grid:
    """Every action can be undone by one, so this is at most so many from where it was."""
    for _ in range(actions):
        grid = after(grid, dice.pick(moves or own_grid_actions(3)))
    return grid


def _finished(dice: Dice, cards: Sequence[Card]) -> Grid:
    middles = [(card, way) for card in cards for way in _WAYS[card] if BROKEN not in face(way)]
    for middle, way in dice.shuffled(middles):
        others = [card for card in cards if card != middle]
        if (border := _border(others, face(way), filling_order(3)[1:])) is not None:
            laid = dict(zip(filling_order(3), [(way,), *border], strict=True))
            return tuple(dice.pick(laid[cell]) for cell in range(9))
    raise AssertionError(f"no finish for {cards}")


def _border(cards: list[Card], colors: str, cells: Sequence[int]) -> list[tuple[Card, ...]] | None:
    """For each of these cells, the ways in which its card may lie."""
    if not cells:
        return []
    for card in cards:
        if ways := _fitting(card, cells[0], colors):
            rest = _border([other for other in cards if other != card], colors, cells[1:])
            if rest is not None:
                return [ways, *rest]
    return None


@cache
def _fitting(card: Card, cell: int, colors: str) -> tuple[Card, ...]:
    needs = corners(3)[cell]
    return tuple(way for way in _WAYS[card] if all(way[q] == colors[block] for q, block in needs))
