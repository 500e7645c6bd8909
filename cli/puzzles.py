"""Generate puzzles from a seed, one a line, each with every move that begins a solution."""

import argparse
import json
from collections.abc import Collection

from cli.errors import DONE, WrongUse
from engine.chance import numbers
from engine.errors import excerpt
from engine.puzzles.generating import generate
from engine.puzzles.kinds import KINDS, load
from engine.puzzles.model import Puzzle

MAX_COUNT = 100_000
MAX_SEED = 2**64 - 1
WORTH_COMPILING = 500  # fewer puzzles are made before Numba has paid for its loading


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", type=str.lower, metavar="KIND", help=", ".join(KINDS))
    parser.add_argument(
        "--count", type=int, default=1, metavar="N", help=f"up to {MAX_COUNT:,}; default: 1"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    parser.add_argument("--actions", type=int, metavar="N", help="the length; default: any")
    themes = (f"{', '.join(spec.themes)} ({kind})" for kind, spec in KINDS.items())
    parser.add_argument("--theme", type=str.lower, metavar="NAME", help="; ".join(themes))
    parser.add_argument("--json", action="store_true", help="print each puzzle as JSON")


def run(arguments: argparse.Namespace) -> int:
    _check(arguments)
    for index in range(arguments.count):
        puzzle = generate(
            arguments.kind,
            numbers(arguments.seed, f"puzzle {index}", 1)[0],
            theme=arguments.theme,
            actions=arguments.actions,
            compiled=arguments.count >= WORTH_COMPILING,
        )
        print(_as_json(puzzle) if arguments.json else _in_words(puzzle))
    return DONE


def _check(arguments: argparse.Namespace) -> None:
    kind, theme = arguments.kind, arguments.theme
    if kind not in KINDS:
        raise WrongUse(f"There is no kind of puzzle {excerpt(kind)!r}. Use {', '.join(KINDS)}.")
    if not 1 <= arguments.count <= MAX_COUNT:
        raise WrongUse(f"--count must be from 1 to {MAX_COUNT:,}")
    if abs(arguments.seed) > MAX_SEED:
        raise WrongUse(f"--seed must be from -{MAX_SEED} to {MAX_SEED}")
    spec = KINDS[kind]
    if theme is not None and theme not in spec.themes:
        raise WrongUse(f"{kind} has no theme {excerpt(theme)!r}. Use {', '.join(spec.themes)}.")
    lengths = spec.lengths if theme is None else spec.themes[theme]
    if arguments.actions is not None and arguments.actions not in lengths:
        raise WrongUse(f"--actions must be {_span(lengths)} for {theme or kind}")


def _span(lengths: Collection[int]) -> str:
    return f"from {min(lengths)} to {max(lengths)}" if len(lengths) > 1 else str(min(lengths))


def _as_json(puzzle: Puzzle) -> str:
    record = puzzle.record.to_json()
    return json.dumps(
        {"record": record, "actions": puzzle.actions, "first_moves": puzzle.first_moves}
    )


def _in_words(puzzle: Puzzle) -> str:
    position = load(puzzle.kind, compiled=False).in_one_line(puzzle.record.start())
    actions = "1 action" if puzzle.actions == 1 else f"{puzzle.actions} actions"
    themes = f" ({', '.join(puzzle.themes)})" if puzzle.themes else ""
    return (
        f"{puzzle.kind} in {actions}, rated {puzzle.difficulty}{themes}. "
        f"{position}. Begin with {' or '.join(puzzle.first_moves)}."
    )
