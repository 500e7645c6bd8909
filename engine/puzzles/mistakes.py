"""Puzzles from the chances that a player missed in a game."""

from collections import deque
from itertools import islice
from typing import Any

from engine.puzzles.generating import pose
from engine.puzzles.kinds import AnyKind, load
from engine.puzzles.model import Mistake, Puzzle
from engine.record import Record

SEARCHED_TURNS = 60  # the seat's last ones


def mistakes(record: Record, seat: int, most: int = 3, *, compiled: bool = True) -> list[Mistake]:
    """The latest first. Each puzzle holds only what the seat saw; other cards are made up."""
    game = record.rules
    turns = deque(
        (
            (index, step.state, game.read_move(text))
            for index, ((mover, text), step) in enumerate(
                zip(record.moves, record.steps(), strict=False)
            )
            if mover == seat == game.turn(step.state)
        ),
        maxlen=SEARCHED_TURNS,
    )
    kinds = {name: load(name, compiled) for name in game.puzzles}
    seen: list[Record] = []

    def is_new(puzzle: Puzzle) -> bool:
        seen.append(puzzle.record)
        return seen.count(puzzle.record) == 1

    found = (
        Mistake(index, str(played), puzzle)
        for index, state, played in reversed(turns)
        for name, kind in kinds.items()
        if (puzzle := _missed(name, kind, state, played)) and is_new(puzzle)
    )
    return list(islice(found, most))


def _missed(name: str, kind: AnyKind, state: Any, played: Any) -> Puzzle | None:
    record = kind.as_seen(state)
    if record is None or (actions := kind.actions(state)) is None:
        return None
    right = kind.right_moves(state, actions)
    if played in right:
        return None
    # A position cannot hold all that a game does, such as a barred Swap or a house rule's effect.
    start = record.start()
    if kind.actions(start) != actions or set(kind.right_moves(start, actions)) != set(right):
        return None
    return pose(name, kind, record, actions)
