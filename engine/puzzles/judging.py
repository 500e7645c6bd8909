"""A try at a puzzle. `moves` are the solver's own so far; the replies follow from them.

A kind whose spec `needs_worker` loads NumPy. The others are plain Python, and quick.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from engine.errors import IllegalMove
from engine.game import AnyGame
from engine.puzzles.kinds import AnyKind, Step, load
from engine.puzzles.model import SOLVER, Fault, Hint, Puzzle, Status, Verdict, Why


def judge(puzzle: Puzzle, moves: Sequence[str], *, compiled: bool = True) -> Verdict:
    """Raises `UnreadableMove` or `IllegalMove`, neither of which is a wrong try."""
    kind, game = load(puzzle.kind, compiled), puzzle.record.rules
    state, line = puzzle.record.start(), list[tuple[int, str]]()
    status, left, reply, fault = Status.GO_ON, puzzle.actions, None, None
    for text in moves:
        if status is not Status.GO_ON:
            raise IllegalMove("game-over")
        move = game.read_move(text)
        before, state = state, game.apply(state, SOLVER, move)[0]
        line.append((SOLVER, str(move)))
        if move == game.giving_up(before):
            fault = Fault(Why.GAVE_UP)
        elif left < puzzle.actions or str(move) not in puzzle.first_moves:
            fault = kind.fault(before, move, left)
        left -= 1
        status = Status.WRONG if fault else Status.GO_ON if left else Status.SOLVED
        reply = kind.reply(state) if status is Status.GO_ON else None
        if reply is not None:
            line.append((game.turn(state), str(reply)))
            state = game.apply(state, game.turn(state), reply)[0]
    record = replace(puzzle.record, moves=tuple(line))
    return Verdict(status, record, left, None if reply is None else str(reply), fault)


def hint(puzzle: Puzzle, moves: Sequence[str] = (), *, compiled: bool = True) -> Hint | None:
    """For the next move, or in place of a wrong last one. None once the puzzle is solved."""
    kind = load(puzzle.kind, compiled)
    step = next(_steps_after(puzzle, moves, kind), None)
    return step and Hint(kind.focus(step.right[0]), str(step.right[0]))


def solution(
    puzzle: Puzzle, moves: Sequence[str] = (), *, compiled: bool = True
) -> tuple[tuple[int, str], ...]:
    """The rest of a correct line, as seats and moves. It replaces a wrong last move."""
    return tuple(
        (seat, str(move))
        for step in _steps_after(puzzle, moves, load(puzzle.kind, compiled))
        for seat, move in ((SOLVER, step.right[0]), (1 - SOLVER, step.reply))
        if move is not None
    )


def steps_from(
    kind: AnyKind, game: AnyGame, state: Any, actions: int, first_moves: Sequence[Any] = ()
) -> Iterator[Step]:
    """`first_moves`, if they are known, save the costliest search."""
    for left in range(actions, 0, -1):
        right = first_moves if first_moves and left == actions else kind.right_moves(state, left)
        then = game.apply(state, SOLVER, right[0])[0]
        reply = kind.reply(then) if left > 1 else None
        yield Step(state, right, reply)
        state = then if reply is None else game.apply(then, game.turn(then), reply)[0]


def _steps_after(puzzle: Puzzle, moves: Sequence[str], kind: AnyKind) -> Iterator[Step]:
    verdict = judge(puzzle, moves, compiled=kind.compiled)
    record, left = verdict.record, verdict.left
    if verdict.status is Status.WRONG:
        record, left = replace(record, moves=record.moves[:-1]), left + 1
    known = [] if record.moves else [record.rules.read_move(move) for move in puzzle.first_moves]
    return steps_from(kind, record.rules, record.replay().state, left, known)
