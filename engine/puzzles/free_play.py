"""A solitaire's puzzle in which no move is wrong, and `actions` is only the par.

Its functions stand in for those of `judging.py`.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from engine.puzzles.kinds import load
from engine.puzzles.model import SOLVER, Hint, Puzzle, Status, Verdict

MOST_ACTIONS = 100  # every press replays them


def judge(puzzle: Puzzle, moves: Sequence[str], *, compiled: bool = True) -> Verdict:
    """Raises `UnreadableMove` or `IllegalMove`."""
    game, state = puzzle.record.rules, puzzle.record.start()
    read = [game.read_move(text) for text in moves]
    for move in read:
        state = game.apply(state, SOLVER, move)[0]
    status = Status.GO_ON if game.outcome(state) is None else Status.SOLVED
    record = replace(puzzle.record, moves=tuple((SOLVER, str(move)) for move in read))
    return Verdict(status, record, max(puzzle.actions - len(moves), 0))


def hint(puzzle: Puzzle, moves: Sequence[str], *, compiled: bool = True) -> Hint:
    """The start of a shortest way from here. The puzzle must not be solved yet."""
    kind, state = load(puzzle.kind, compiled), judge(puzzle, moves).record.replay().state
    move = next(move for left in count(1) for move in kind.right_moves(state, left))
    return Hint(kind.focus(move), str(move))
