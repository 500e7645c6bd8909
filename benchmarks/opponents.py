"""The computer players against the yardsticks and each other, and `expert`'s time for a move.

Everything runs on one core and is timed in CPU seconds. No tuning used this seed.
"""

import sys
import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from statistics import median, quantiles
from typing import Any

from cli.computer_matches import table
from engine.chromeld.state import HOUSE_RULES, Options
from engine.computer_matches import ComputerMatch, states
from engine.computers import player, warm_up
from engine.game import GameEvent
from engine.games import GAMES

SEED = 1
MATCHES = (
    ("chromeld", "normal random", 10_000),
    ("chromeld", "expert random", 2000),
    ("chromeld", "expert greedy", 2000),
    ("chromawerks", "expert racer", 500),
    ("chromeld", "expert normal", 2000),
    ("chromeld", "expert hard", 2000),
    ("chromeld", "hard normal", 10_000),
    ("chromeld", "hard easy", 10_000),
    ("chromeld", "normal easy", 10_000),
    ("chromeld", "easy random", 10_000),
    ("chromeld", "easy beginner", 2000),
    ("chromeld", "greedy easy", 10_000),
    ("chromeld", "expert easy normal random", 2000),
    ("chromawerks", "expert hard", 300),
    ("chromawerks", "hard normal", 400),
    ("chromawerks", "expert normal", 200),
    ("chromawerks", "racer normal", 200),
    ("chromawerks", "normal easy", 500),
    ("chromawerks", "easy beginner", 100),
    ("chromawerks", "easy random", 500),
)
TIMED: dict[str, tuple[str, int, Mapping[str, object]]] = {
    "chromeld": ("chromeld", 2, {}),
    "chromeld_house_rules": ("chromeld", 4, dict.fromkeys(HOUSE_RULES, True)),
    "chromeld_party": ("chromeld", 8, dict.fromkeys(Options._fields, True)),
    "chromawerks": ("chromawerks", 2, {}),
    "chromawerks_draft": ("chromawerks", 2, {"mode": "draft"}),
}


def play(game: str, names: str, games: int) -> tuple[list[int], int]:
    """Each player's wins, and the draws, as `arena --seed 1` counts them."""
    match = ComputerMatch(game, tuple(names.split()), SEED, {})
    tally = Counter(map(match.winner, range(games)))
    return [tally[index] for index in range(len(match.players))], tally[None]


def thinking_times(game: str, seats: int, options: Mapping[str, object], moves: int) -> list[float]:
    """Seconds for each move with a choice, in games between experts."""
    expert, times = player(game, "expert"), list[float]()

    def timed(view: Any, history: Sequence[GameEvent], chance: Random) -> Any:
        started = time.process_time()
        move = expert(view, history, chance)
        if len(view.legal) > 1:
            times.append(time.process_time() - started)
        return move

    seed = SEED
    while len(times) < moves:
        for _ in states(GAMES[game], [timed] * seats, options, seed):
            pass
        seed += 1
    return times


def actions_to_finish(level: str, deals: int) -> Iterator[int]:
    """How long a ChromaWerks level takes over a duel's grid if it is left alone."""
    game, mover = GAMES["chromawerks"], player("chromawerks", level)
    for seed in range(SEED, SEED + deals):
        state, chance = game.deal(2, game.read_options({"limit": 0}), seed), Random(seed)
        while not state.over:
            state = state._replace(turn=0)
            state, _ = game.apply(state, 0, mover(game.view(state, 0), (), chance))
        yield state.actions[0]


def measure_moves(quick: bool) -> dict[str, float]:
    warm_up()
    figures = {}
    for name, setting in TIMED.items():
        times = thinking_times(*setting, moves=100 if quick else 1000)
        figures[f"expert_{name}_median_ms"] = 1000 * median(times)
        figures[f"expert_{name}_p99_ms"] = 1000 * quantiles(times, n=100)[-1]
    for level in ("easy", "normal"):
        figures[f"{level}_median_actions"] = median(actions_to_finish(level, 30 if quick else 300))
    return figures


def measure(quick: bool) -> dict[str, float]:
    """The first player's share of the points in each match, and `measure_moves`."""
    figures = measure_moves(quick)
    for game, names, games in MATCHES:
        wins, draws = play(game, names, games // 20 if quick else games)
        points = wins[0] + draws / len(wins)
        figures["_".join([game, *names.split()])] = points / (sum(wins) + draws)
    return figures


def main(quick: bool) -> None:
    for name, value in measure_moves(quick).items():
        print(f"{name}: {value:.1f}", flush=True)
    for game, names, games in MATCHES:
        started = time.process_time()
        result = table(tuple(names.split()), *play(game, names, games // 20 if quick else games))
        print(f"\n{game}\n{result}, CPU: {time.process_time() - started:.0f} s", flush=True)


if __name__ == "__main__":
    main(quick="--quick" in sys.argv)
