"""Puzzles from seeds. A kind proposes positions, and only those that its search proves are kept."""

from collections.abc import Iterator
from itertools import islice

from engine.puzzles.dice import Dice
from engine.puzzles.judging import steps_from
from engine.puzzles.kinds import KINDS, AnyKind, load
from engine.puzzles.model import Puzzle
from engine.record import Record

_CANDIDATES = 4  # for a wanted difficulty, at most
_NEAR_ENOUGH = 100  # rating points


def generate(
    kind: str,
    seed: int,
    difficulty: int | None = None,
    *,
    theme: str | None = None,
    actions: int | None = None,
    compiled: bool = True,
) -> Puzzle:
    """The same for the same arguments, compiled or not. Without a `difficulty` or `actions`,
    every length is as likely. Raises `ValueError` for a theme or length that the kind lacks."""
    spec, dice = KINDS[kind], Dice(seed, f"puzzle {kind}")
    lengths = list(spec.lengths if theme is None else spec.themes.get(theme, ()))
    if actions is not None:
        lengths = [length for length in lengths if length == actions]
    if not lengths:
        raise ValueError(f"{kind} has no puzzle with theme {theme} and {actions} actions")
    if difficulty is None:
        return next(_proved(kind, dice, dice.pick(lengths), theme, compiled))

    # The lengths overlap in difficulty, so the aim wavers to reach both neighbours.
    aim = difficulty + dice.pick(range(-_NEAR_ENOUGH, _NEAR_ENOUGH + 1))
    length = min(lengths, key=lambda each: abs(spec.lengths[each] - aim))
    found = []
    for puzzle in islice(_proved(kind, dice, length, theme, compiled), _CANDIDATES):
        if abs(puzzle.difficulty - difficulty) <= _NEAR_ENOUGH:
            return puzzle
        found.append(puzzle)
    return min(found, key=lambda puzzle: abs(puzzle.difficulty - difficulty))


def pose(
    name: str, kind: AnyKind, record: Record, actions: int, theme: str | None = None
) -> Puzzle | None:
    """The puzzle in a position that takes so many actions. None if it lacks the theme."""
    steps = steps_from(kind, record.rules, record.start(), actions)
    first = next(steps)
    themes = tuple(kind.themes(first.state, first.right, actions))
    if theme is not None and theme not in themes:
        return None
    difficulty = 10 * round(kind.difficulty([first, *steps]) / 10)
    return Puzzle(name, record, actions, tuple(map(str, first.right)), difficulty, themes)


def _proved(
    name: str, dice: Dice, actions: int, theme: str | None, compiled: bool
) -> Iterator[Puzzle]:
    kind = load(name, compiled)
    for state in kind.proposals(dice, actions, theme):
        if (
            kind.actions(state) == actions
            and (record := kind.as_seen(state))
            and (puzzle := pose(name, kind, record, actions, theme))
        ):
            yield puzzle
