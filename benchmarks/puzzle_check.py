"""Check generated puzzles against a brute force through the rules.

For each: its length, its first moves, and the judging of right and wrong moves along a correct
line that the brute force picks at random. Exits with 1 if any differs.
"""

import argparse
import json
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any

from benchmarks.brute_force import PLAIN_UP_TO, Meeting, Plain
from engine.puzzles.generating import generate
from engine.puzzles.judging import judge
from engine.puzzles.kinds import KINDS
from engine.puzzles.model import Puzzle, Status
from engine.record import read_record

FIRST_SEED = 2_000_000
_JUDGED = 3  # right moves, and wrong ones, at each step

Right = Callable[[Any, int], set[str]]


class Differs(Exception):
    pass


def check(puzzle: Puzzle, chance: Random, most_defences: float = 3) -> None:
    _expect(puzzle.kind != "defend" or len(puzzle.first_moves) <= most_defences, "many defences")
    record = read_record(json.dumps(puzzle.record.to_json()).encode())
    game, state = record.rules, record.start()
    _expect(record.position and not record.moves and not game.outcome(state), "the record")
    right = _brute_force(puzzle, state, chance)
    line: list[str] = []
    for left in range(puzzle.actions, 0, -1):
        good = sorted(right(state, left))
        bad = sorted(set(map(str, game.legal_moves(state, 0))).difference(good))
        _expect(line or good == sorted(puzzle.first_moves), f"first moves: {good}")
        _expect(good and (line or bad), f"no choice after {line}")
        for moves in (good, bad):
            for move in chance.sample(moves, min(_JUDGED, len(moves))):
                is_wrong = judge(puzzle, [*line, move]).status is Status.WRONG
                _expect(is_wrong == (move in bad), f"the verdict on {[*line, move]}")
        line.append(chance.choice(good))
        verdict = judge(puzzle, line)
        state = verdict.record.replay().state
    _expect(verdict.status is Status.SOLVED, f"{line} is not solved")
    outcome = game.outcome(state)
    _expect(puzzle.kind == "defend" or (outcome and outcome.winner == 0), f"{line} does not win")


def _brute_force(puzzle: Puzzle, state: Any, chance: Random) -> Right:
    """Also checks what the kind promises beyond its right moves."""
    plain = Plain(puzzle.record.rules, is_run=puzzle.kind == "go-out")
    if puzzle.kind == "defend":
        _expect(plain.wins_at_once(state._replace(turn=1), 1), "no threat")
        _expect(not plain.wins_at_once(state, 0), "a win in one")
        return lambda state, left: plain.safe(state)
    if puzzle.kind == "finish" and puzzle.actions > PLAIN_UP_TO:
        meeting = Meeting(state)
        _expect(meeting.fewest == puzzle.actions, f"it takes {meeting.fewest}")
        return meeting.right
    _expect(puzzle.actions == 1 or not plain.right(state, puzzle.actions - 1), "a shorter win")
    if puzzle.kind == "go-out":
        moves = plain.right(_dealt_again(puzzle, chance), puzzle.actions)
        _expect(moves == set(puzzle.first_moves), "it depends on hidden cards")
    return plain.right


def _dealt_again(puzzle: Puzzle, chance: Random) -> Any:
    position = dict(puzzle.record.position or {})
    own, theirs = position["hands"]
    hidden = [*theirs, *position["draw"]]
    chance.shuffle(hidden)
    position.update(hands=[own, hidden[: len(theirs)]], draw=hidden[len(theirs) :])
    return replace(puzzle.record, position=position).start()


def _expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise Differs(otherwise)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.puzzle_check", description=__doc__)
    parser.add_argument("--count", type=int, default=1000, help="of each kind; default: 1000")
    parser.add_argument("--only", action="append", choices=KINDS, help="a kind")
    arguments = parser.parse_args()
    faults = 0
    for kind in arguments.only or KINDS:
        started, before, positions = time.process_time(), faults, set()
        for seed in range(FIRST_SEED, FIRST_SEED + arguments.count):
            puzzle = generate(kind, seed)
            positions.add(str(puzzle.record.position))
            try:
                check(puzzle, Random(seed))
            except Differs as fault:
                faults += 1
                print(f"{kind}, seed {seed}: {fault}")
        print(
            f"{kind}: {arguments.count} checked, {len(positions)} distinct, "
            f"{faults - before} differ, {time.process_time() - started:.0f} s of CPU",
            flush=True,
        )
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())
