"""Which ChromaWerks moves are allowed, and why the others are not."""

from functools import cache

from engine.chromawerks.grid import (
    empty_cells,
    locked_cells,
    slide_targets,
    unlocked_cells,
    width,
)
from engine.chromawerks.state import DRAFT, SOLO_1, SOLO_2, Move, Options, State
from engine.errors import IllegalMove

_DUEL_CELLS = range(1, Options().cells + 1)
_SWAPS = {a: {b: Move("swap", a, b) for b in _DUEL_CELLS} for a in _DUEL_CELLS}


@cache
def own_grid_actions(size: int) -> tuple[Move, ...]:
    """Flips, rotations and slides: always allowed, on locked cards too."""
    return tuple(
        move
        for cell in range(1, size * size + 1)
        for move in (
            Move("flip", cell, axis="h"),
            Move("flip", cell, axis="v"),
            Move("rotate", cell),
            *(Move("slide", cell, end) for end in slide_targets(size, cell)),
        )
    )


def legal_moves(state: State, seat: int) -> list[Move]:
    if state.over or seat != state.turn:
        return []
    if state.drafting:
        return [
            Move("place", cell, grid=owner)
            for owner, grid in enumerate(state.grids)
            for cell in empty_cells(grid)
        ]
    return [*own_grid_actions(width(state.grids[seat])), *_swaps(state, seat)]


def _swaps(state: State, seat: int) -> list[Move]:
    mine = unlocked_cells(state.grids[seat])
    if state.options.solitaire:
        return [Move("swap", cell) for cell in mine if state.options.mode == SOLO_1 and state.pile]
    theirs, barred = unlocked_cells(state.grids[1 - seat]), _barred_swap(state)
    return [_SWAPS[a][b] for a in mine for b in theirs if (a, b) != barred]


def _barred_swap(state: State) -> tuple[int | None, int | None] | None:
    """The two cards that the opponent just swapped may not be swapped with each other."""
    if state.last is None or state.last[1].kind != "swap":
        return None
    return state.last[1].other, state.last[1].cell


def check(state: State, seat: int, move: Move) -> None:
    if state.over:
        raise IllegalMove("game-over")
    if not 0 <= seat < len(state.grids):
        raise IllegalMove("no-such-seat", number=seat)
    _check_mode(state, move)
    if move.cell is None:
        return  # giving up is allowed at any time
    if seat != state.turn:
        raise IllegalMove("not-your-turn", seat=state.turn)
    if state.drafting != (move.kind == "place"):
        raise IllegalMove("chromawerks-draft-first" if state.drafting else "chromawerks-draft-over")
    for cell in (move.cell, move.other):
        if cell is not None and not 1 <= cell <= state.options.cells:
            raise IllegalMove("chromawerks-no-such-cell", cell=cell, last=state.options.cells)
    if move.grid is not None:
        _check_placement(state, move.grid, move.cell)
    elif move.kind == "swap":
        _check_swap(state, seat, move.cell, move.other)
    elif move.kind == "slide":
        targets = slide_targets(width(state.grids[seat]), move.cell)
        if move.other not in targets:
            choices = ", ".join(map(str, targets))
            raise IllegalMove("chromawerks-slide-in-line", cell=move.cell, choices=choices)


def _check_mode(state: State, move: Move) -> None:
    mode, solitaire = state.options.mode, state.options.solitaire
    if move.kind == "place" and mode != DRAFT:
        raise IllegalMove("chromawerks-place-is-draft")
    if move.kind == "stop" and not solitaire:
        raise IllegalMove("chromawerks-stop-is-solo")
    if move.kind == "resign" and solitaire:
        raise IllegalMove("chromawerks-resign-is-duel")
    if move.kind == "swap" and mode == SOLO_2:
        raise IllegalMove("chromawerks-no-swap-in-solo2")
    if move.kind == "swap" and solitaire != (move.other is None):
        raise IllegalMove(
            "chromawerks-swap-one-cell" if solitaire else "chromawerks-swap-two-cells"
        )


def _check_placement(state: State, owner: int, cell: int) -> None:
    if owner not in (0, 1):
        raise IllegalMove("no-such-seat", number=owner)
    if state.grids[owner][cell - 1] is not None:
        raise IllegalMove("chromawerks-cell-taken", cell=cell)


def _check_swap(state: State, seat: int, mine: int, theirs: int | None) -> None:
    if theirs is None and not state.pile:
        raise IllegalMove("chromawerks-pile-empty")
    if mine in locked_cells(state.grids[seat]):
        raise IllegalMove("chromawerks-yours-locked", cell=mine)
    if theirs is None:
        return
    if theirs in locked_cells(state.grids[1 - seat]):
        raise IllegalMove("chromawerks-theirs-locked", cell=theirs)
    if (mine, theirs) == _barred_swap(state):
        raise IllegalMove("chromawerks-swap-back")
