"""ChromaWerks' hints and reviews against brute force. Exit 1 if the coach is ever wrong.

The brute force tries every legal move and every reply through the rules, and shares nothing else
with the coach. `--racing` checks a coach that ignores Swaps and replies instead, which must fail.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from engine.chromawerks import coach
from engine.chromawerks.computers.duel import FAR, Duel
from engine.chromawerks.duel_hints import Advice
from engine.chromawerks.game import CHROMAWERKS as GAME
from engine.chromawerks.solver.exact import shortest_line
from engine.chromawerks.state import Move, State, View
from engine.computers import player
from engine.errors import Refusal
from engine.record import Record

FOLLOWER = "follower"  # it plays whatever the hints say
# Their lengths have no common factor, so every pair meets in every set-up.
PAIRS = (
    *((FOLLOWER, "normal"), ("normal", FOLLOWER), ("easy", "normal")),
    *(("normal", "normal"), ("random", "easy")),
)
SET_UPS: list[dict[str, object]] = [{}, {"mode": "draft"}, {}, {"limit": 0}, {"limit": 3}, {}]
SET_UPS += [{"mode": "draft", "limit": 6}]
LONGEST_GAME = 300  # moves; then the seat to move resigns
FAULTS = (
    *("hints that miss a win", "hints that allow a win", "wrong or missing warnings"),
    *("better moves that miss a win", "better moves that allow a win", "blunders not named"),
)


class CheckedCoach(NamedTuple):
    hint: Callable[[View], tuple[Move, bool]]  # and whether it warns of a threat
    review: Callable[[Record], dict[int, Move]]  # the better move, by the index of the played one


def _after(state: State, move: Move) -> State:
    return GAME.apply(state, state.turn, move)[0]


@lru_cache(maxsize=512)
def _wins(state: State) -> list[Move]:
    moves = GAME.legal_moves(state, state.turn)
    return [move for move in moves if _after(state, move).winner == state.turn]


def _misses_a_win(state: State, move: Move) -> bool:
    return bool(_wins(state)) and move not in _wins(state)


def _allows_a_win(state: State, move: Move) -> bool:
    """Needlessly: another action would not."""
    other, known = 1 - state.turn, list[Move]()

    def loses(action: Move) -> bool:
        then = _after(state, action)
        if then.over:
            return then.winner == other
        legal = GAME.legal_moves(then, other)  # a reply that won before is tried first
        if any(reply in legal and _after(then, reply).winner == other for reply in known):
            return True
        known.extend(_wins(then)[:1])
        return bool(_wins(then))

    return loses(move) and not all(map(loses, GAME.legal_moves(state, state.turn)))


def _is_threatened(state: State) -> bool:
    """The other seat could win at once after a pass."""
    actions = tuple(n + (seat == state.turn) for seat, n in enumerate(state.actions))
    if 0 < state.options.limit <= min(actions):
        return False
    return bool(_wins(state._replace(turn=1 - state.turn, actions=actions, last=None)))


def _hint(view: View) -> tuple[Move, bool]:
    given = coach.hint(view)
    assert isinstance(given, Advice)
    return given.move, given.threat is not None


def _review(record: Record) -> dict[int, Move]:
    try:
        return {each.decision.move_index: each.better for each in coach.review(record).findings}
    except Refusal:
        return {}


def _racing_hint(view: View) -> tuple[Move, bool]:
    line = shortest_line(view.grids[view.turn])
    assert line  # any nine cards of the deck can be finished
    return line[0], False


def _racing_review(record: Record) -> dict[int, Move]:
    """The loser's last action that gave up a lead in the race."""
    states: list[State] = [step.state for step in record.steps()]
    for index, (seat, text) in reversed(list(enumerate(record.moves))):
        if states[-1].winner == 1 - seat and not states[index].drafting and text != "resign":
            duel = Duel(GAME.view(states[index], seat))
            choices = duel.choices(duel.start)
            leads = {
                choices.move(choice): theirs - mine if mine else FAR
                for choice, (mine, theirs) in enumerate(choices.distances.tolist())
            }
            better = max(leads, key=leads.__getitem__)
            if leads[GAME.read_move(text)] <= 0 < leads[better]:
                return {index: better}
    return {}


COACH, RACING = CheckedCoach(_hint, _review), CheckedCoach(_racing_hint, _racing_review)


def check_game(tested: CheckedCoach, seed: int) -> Counter[str]:
    """Hints are asked for on each of the follower's turns, and wherever a win is one away."""
    names, options = PAIRS[seed % len(PAIRS)], SET_UPS[seed % len(SET_UPS)]
    state: State = Record(GAME.name, 2, seed, options).start()
    chance, counts = Random(seed), Counter(games=1)
    states, moves, blunders = [], list[tuple[int, str]](), []

    def judge(kind: str, at: State, move: Move) -> None:
        counts[kind] += 1
        counts[f"{kind} that miss a win"] += _misses_a_win(at, move)
        counts[f"{kind} that allow a win"] += _allows_a_win(at, move)

    while not state.over:
        name, view = names[state.turn], GAME.view(state, state.turn)
        move = player(GAME.name, "easy" if name == FOLLOWER else name)(view, (), chance)
        if len(moves) == LONGEST_GAME:
            move = GAME.giving_up(state)
        elif not state.drafting:
            if name == FOLLOWER or _wins(state) or _allows_a_win(state, move):
                hinted, warns = tested.hint(view)
                judge("hints", state, hinted)
                counts["threats"] += _is_threatened(state)
                counts["wrong or missing warnings"] += warns != _is_threatened(state)
                move = hinted if name == FOLLOWER else move
            if _misses_a_win(state, move) or _allows_a_win(state, move):
                blunders.append(len(moves))
        states.append(state)
        moves.append((state.turn, str(move)))
        state = _after(state, move)

    named = tested.review(Record(GAME.name, 2, seed, options, moves=tuple(moves)))
    for index, better in named.items():
        judge("better moves", states[index], better)
    counts["blunders"] += len(blunders)
    counts["blunders not named"] += len(set(blunders) - set(named))
    return counts


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.coach_check", description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="default: 1000")
    parser.add_argument("--seed", type=int, default=1, help="the first game's; default: 1")
    parser.add_argument("--racing", action="store_true", help="check the coach that only races")
    arguments = parser.parse_args(argv)
    counts = Counter[str]()
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    for seed in tqdm(seeds, unit="game", leave=False, disable=None):
        counts += check_game(RACING if arguments.racing else COACH, seed)
    for key in ("games", "hints", "threats", "better moves", "blunders", *FAULTS):
        print(f"{key}: {counts[key]:,}")
    return int(any(counts[key] for key in FAULTS))


if __name__ == "__main__":
    sys.exit(main())
