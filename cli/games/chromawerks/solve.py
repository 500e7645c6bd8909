"""Find a shortest finish without Swaps for the seat to move in a 3x3 ChromaWerks game."""

import argparse

from cli.errors import Failure
from cli.records import add_file_arguments, for_each_record
from engine.chromawerks.game import CHROMAWERKS
from engine.chromawerks.grid import Grid, width
from engine.chromawerks.state import State
from engine.game import Json
from engine.record import Record

WORTH_COMPILING = 1000  # fewer files are solved before Numba has loaded


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    from engine.chromawerks.solver.exact import shortest_line

    def solve(record: Record) -> tuple[Json, str]:
        line = shortest_line(_grid(record), compiled=len(arguments.files) >= WORTH_COMPILING)
        if line is None:
            return {"moves": None}, "This grid has no finish without Swaps."
        moves = [str(move) for move in line]
        actions = "1 action" if len(moves) == 1 else f"{len(moves)} actions"
        return {"moves": moves}, f"A shortest finish takes {actions}: {', '.join(moves)}"

    return for_each_record(arguments, solve)


def _grid(record: Record) -> Grid:
    if record.game != CHROMAWERKS.name:
        raise Failure(f"solve is for {CHROMAWERKS.name}, but this game is {record.game}")
    state: State = record.replay().state
    grid = state.grids[state.turn]
    if width(grid) != 3:
        raise Failure("solve is for 3x3 grids, but this one is 4x4; suggest can search it")
    if state.over:
        raise Failure("this game is over, so there is nothing to solve")
    if state.drafting:
        raise Failure("the draft is not over; solve needs full grids")
    return grid
