"""Scripted players against `auto`, from their first game on, and the novice against `beginner`.

Only `beginner` was tuned, to the novice and on other seeds. Everything runs in one process.
"""

import sys
import time
from collections.abc import Iterator, Sequence
from random import Random
from statistics import mean
from typing import Any

from cli.computer_matches import interval
from data.rankings.auto_levels import AutoLevel
from data.rankings.finished_game import Finisher
from engine.chance import numbers
from engine.chromawerks import tactics
from engine.chromawerks.actions import grids_after
from engine.chromawerks.computers import casual
from engine.chromawerks.state import Move, View
from engine.computer_matches import states
from engine.computers import Player, player
from engine.game import GameEvent, Outcome
from engine.games import GAMES
from engine.strength import player_at

SEED = 2027
RUNS, GAMES_IN_RUN, SETTLED_AFTER = 6, 60, 10
BEGINNER_GAMES = 500


def novice(view: View, history: Sequence[GameEvent], chance: Random) -> Move:
    """Sees a win in one, and otherwise takes the neatest of 16 random actions."""
    return next(tactics.winning_actions(tactics.state_of(view)), None) or max(
        chance.sample(view.legal, 16),
        key=lambda move: casual.neatness(grids_after(view.grids, view.turn, move)[view.turn]),
    )


def _lapsing(usual: Player, lapse: Player, share: float) -> Player:
    def move(view: Any, history: Sequence[GameEvent], chance: Random) -> Any:
        return (lapse if chance.random() < share else usual)(view, history, chance)

    return move


def scripted_players() -> dict[str, dict[str, Player]]:
    """Weakest first. None is a point on `auto`'s scale."""
    racer, greedy = player("chromawerks", "racer"), player("chromeld", "greedy")
    at_random = player("chromeld", "random")
    return {
        "chromawerks": {
            "novice": novice,
            "learner": _lapsing(casual.steady, novice, 0.6),
            "regular": _lapsing(casual.steady, novice, 0.2),
            "racer": racer,
            "near_expert": _lapsing(player("chromawerks", "expert"), racer, 0.2),
        },
        "chromeld": {
            "novice": at_random,
            "learner": _lapsing(greedy, at_random, 0.5),
            "regular": greedy,
            "strong": _lapsing(player("chromeld", "hard"), greedy, 0.2),
            "near_expert": _lapsing(player("chromeld", "expert"), greedy, 0.1),
        },
    }


def _play(game: str, person: Player, computer: Player, seat: int, label: str) -> Outcome:
    players = [computer, person] if seat else [person, computer]
    *_, last = states(GAMES[game], players, {}, numbers(SEED, label, 1)[0])
    return GAMES[game].outcome(last) or Outcome(None, (1, 1))


def _points(outcome: Outcome, seat: int) -> float:
    return 0.5 if outcome.winner is None else float(outcome.winner == seat)


def career(game: str, person: Player, games: int, label: str) -> Iterator[tuple[float, int]]:
    """For each game, the person's points and the computer's strength. They take turns to begin."""
    level = AutoLevel()
    for number in range(games):
        seat, strength = number % 2, level.strength
        outcome = _play(game, person, player_at(game, strength), seat, f"{label} {number}")
        finishers = [
            Finisher(n, None, "", place, n == outcome.winner)
            for n, place in enumerate(outcome.places)
        ]
        level = level.after(finishers, seat, strength)
        yield _points(outcome, seat), strength


def novice_against_beginner(games: int) -> float:
    beginner = player("chromawerks", "beginner")
    return mean(
        _points(_play("chromawerks", novice, beginner, n % 2, f"beginner {n}"), n % 2)
        for n in range(games)
    )


def _share(name: str, share: float, games: int) -> Iterator[tuple[str, float]]:
    """Wilson's interval is on the wide side here, since `auto` offsets a run of luck."""
    low, high = interval(share, games)
    yield from ((f"{name}_percent", 100 * share), (f"{name}_low", 100 * low))
    yield f"{name}_high", 100 * high


def _figures(quick: bool) -> Iterator[tuple[str, float]]:
    games = BEGINNER_GAMES // 10 if quick else BEGINNER_GAMES
    yield from _share("novice_vs_beginner", novice_against_beginner(games), games)
    length, runs = (2 * SETTLED_AFTER, 1) if quick else (GAMES_IN_RUN, RUNS)
    for game, people in scripted_players().items():
        for name, person in people.items():
            key = f"auto_{game}_{name}"
            settled = [
                list(career(game, person, length, f"{key} {run}"))[SETTLED_AFTER:]
                for run in range(runs)
            ]
            shares = [mean(points for points, _ in run) for run in settled]
            yield from _share(key, mean(shares), sum(map(len, settled)))
            yield f"{key}_worst_run", 100 * min(shares)
            yield f"{key}_best_run", 100 * max(shares)
            yield f"{key}_level", mean(strength for run in settled for _, strength in run)


def measure(quick: bool) -> dict[str, float]:
    return dict(_figures(quick))


if __name__ == "__main__":
    for figure, value in _figures(quick="--quick" in sys.argv):
        print(f"{figure}: {value:.1f}", flush=True)
    print(f"CPU: {time.process_time():.0f} s")
