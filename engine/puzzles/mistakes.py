"""Puzzles from the chances that a player missed in a game."""

from collections import deque
from collections.abc import Iterator
from itertools import islice, zip_longest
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
    latest = [list(islice(_of_kind(name, turns, compiled), most)) for name in game.puzzles]
    # Each kind gets its turn, or the many slow actions would crowd out the one lost win.
    chosen = [found for row in zip_longest(*latest) for found in row if found][:most]
    return sorted(chosen, key=lambda found: -found.move_index)


def _of_kind(name: str, turns: deque[tuple[int, Any, Any]], compiled: bool) -> Iterator[Mistake]:
    kind, seen = load(name, compiled), []
    for index, state, played in reversed(turns):
        if (puzzle := _missed(name, kind, state, played)) and puzzle not in seen:
            seen.append(puzzle)
            yield Mistake(index, str(played), puzzle)


def _missed(name: str, kind: AnyKind, state: Any, played: Any) -> Puzzle | None:
    record = kind.as_seen(state)
    if record is None or (actions := kind.actions(state)) is None:
        return None
    if kind.excuses(state, played, actions):
        return None
    if played in (right := kind.right_moves(state, actions)):
        return None
    # A position cannot hold all that a game does, such as a barred Swap or a house rule's effect.
    start = record.start()
    if kind.actions(start) != actions or set(kind.right_moves(start, actions)) != set(right):
        return None
    return pose(name, kind, record, actions)
