"""Ask a computer player for its move. It sees only what the seat to move may see."""

import argparse

from cli.computer_matches import warn_if_slow
from cli.records import add_file_arguments, for_each_record
from engine.computers import LEVELS, suggest
from engine.game import Json
from engine.record import Record


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file_arguments(parser)
    parser.add_argument(
        "--level", type=str.lower, choices=LEVELS, default="normal", help="default: normal"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")


def run(arguments: argparse.Namespace) -> int:
    def ask(record: Record) -> tuple[Json, str]:
        move = suggest(record, arguments.level, arguments.seed)
        return {"move": move}, move

    warn_if_slow([arguments.level])
    return for_each_record(arguments, ask)
