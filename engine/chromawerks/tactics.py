"""Wins and losses that are one action away in a duel. Exact, and in plain Python."""

from collections.abc import Iterator
from functools import lru_cache

from engine.chromawerks import legality, rules
from engine.chromawerks.grid import Grid, complete_blocks, is_finished, junctions, locked_cells, put
from engine.chromawerks.solver.finish import after
from engine.chromawerks.state import Move, State, View

LAST_TURNS = 3  # of each seat before the limit, in which the search plays for blocks


def state_of(view: View) -> State:
    """Once the draft is over, a duel hides nothing."""
    return State(view.options, view.grids, (), view.actions, view.turn, view.last)


def is_last_action(state: State) -> bool:
    """The limit ends the game after it."""
    limit, mover = state.options.limit, state.turn
    return 0 < limit <= min(state.actions[mover] + 1, state.actions[1 - mover])


def is_near_limit(state: State | View) -> bool:
    """The seat to move is in its last turns."""
    limit = 0 if state.options.solitaire else state.options.limit
    return 0 < limit <= state.actions[state.turn] + LAST_TURNS


def is_decided_by_blocks(state: State) -> bool:
    """The limit ended the game."""
    return state.over and not state.resigned and not any(map(is_finished, state.grids))


def winning_actions(state: State) -> Iterator[Move]:
    """Every action with which the seat to move wins at once."""
    mover = state.turn
    if is_last_action(state):
        legal = legality.legal_moves(state, mover)
        yield from (move for move in legal if rules.apply(state, mover, move)[0].winner == mover)
        return
    own = state.grids[mover]
    yield from _finishing_actions(own)
    if cells := _last_cells(own):
        for move in legality.legal_moves(state, mover):
            if move.kind == "swap" and move.cell in cells and move.other:
                card = state.grids[1 - mover][move.other - 1]
                if is_finished(put(own, move.cell, card)):
                    yield move


def threat(state: State) -> Move | None:
    """How the other seat would win at once if the seat to move did nothing."""
    return None if is_last_action(state) else next(winning_actions(_passed(state)), None)


def is_threatened_by_blocks(state: State) -> bool:
    """The `threat` is to win the count at the limit, and not to finish a grid."""
    move, then = threat(state), _passed(state)
    return move is not None and is_decided_by_blocks(rules.apply(then, then.turn, move)[0])


def _passed(state: State) -> State:
    """As if the seat to move had spent an action on nothing."""
    mover = state.turn
    actions = tuple(taken + (seat == mover) for seat, taken in enumerate(state.actions))
    return state._replace(turn=1 - mover, actions=actions, last=None)


def loses(state: State, move: Move) -> bool:
    """It hands the other seat the game, or a win with their next action."""
    then, _ = rules.apply(state, state.turn, move)
    if then.over:
        return then.winner == 1 - state.turn
    return next(winning_actions(then), None) is not None


def safe_actions(state: State) -> Iterator[Move]:
    return (move for move in legality.legal_moves(state, state.turn) if not loses(state, move))


@lru_cache(maxsize=256)
def _finishing_actions(grid: Grid) -> tuple[Move, ...]:
    unfinished = _unfinished(grid)
    return tuple(
        move
        for move, touched in _reach()
        if all(not touched.isdisjoint(block) for block in unfinished)
        and is_finished(after(grid, move))
    )


def _last_cells(grid: Grid) -> set[int]:
    """The cells where one new card might finish the grid."""
    return set(range(1, 10)).intersection(*_unfinished(grid)) - locked_cells(grid)


def _unfinished(grid: Grid) -> set[tuple[int, int, int, int]]:
    return {*junctions(3)} - {block.cells for block in complete_blocks(grid)}


@lru_cache(maxsize=1)
def _reach() -> list[tuple[Move, set[int]]]:
    """Each flip, rotation and slide, with the cells that it changes."""
    grid = tuple(f"{cell}abc/{cell}def" for cell in range(1, 10))
    return [
        (move, {cell for cell, card in enumerate(after(grid, move), 1) if card != grid[cell - 1]})
        for move in legality.own_grid_actions(3)
    ]
