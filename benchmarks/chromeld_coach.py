"""Whether Chromeld's coach is right: are its chances calibrated, and does its advice win more?

The games that judge it are played by the real rules and levels, with the real hidden cards, and
not by the playouts that the coach itself uses. Seeds 1 and 2 went into tuning; this did not.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import sqrt
from typing import NamedTuple

from engine.chance import numbers, shuffled
from engine.chromeld.coach import hints, reviews
from engine.chromeld.game import CHROMELD
from engine.chromeld.state import HOUSE_RULES, Move, State
from engine.computer_matches import moves_from
from engine.computers import player
from engine.game import GameEvent
from engine.record import Record

SEED = 3
TOLERANCE = 0.05
REPLAYS = 20  # of each move at a decision


class Mean(NamedTuple):
    value: float
    reach: float  # of its 95% interval
    samples: int
    games: int

    def __str__(self) -> str:
        low, high = self.value - self.reach, self.value + self.reach
        return f"{100 * self.value:+.1f} ({100 * low:+.1f} to {100 * high:+.1f})"


def mean_by_game(games: Sequence[Sequence[float]]) -> Mean:
    """Samples from one game share its luck, so the interval counts games."""
    games = [game for game in games if game]
    count = sum(map(len, games))
    value = sum(map(sum, games)) / count
    squares = sum((sum(game) - value * len(game)) ** 2 for game in games)
    error = sqrt(squares * len(games) / (len(games) - 1)) / count if len(games) > 1 else 1.0
    return Mean(value, 1.96 * error, count, len(games))


class Game(NamedTuple):
    record: Record
    levels: list[str]
    seat: int  # the one that is coached


def games(count: int, seed: int, own: str, others: str, *, mixed: bool = False) -> Iterator[Game]:
    """Two seats and default rules; or, mixed, each seat count with each set of house rules."""
    for number, dealt in enumerate(numbers(seed, f"coach {own} {others} {mixed}", count)):
        seats = 2 + number % 3 if mixed else 2
        rules = {rule: True for bit, rule in enumerate(HOUSE_RULES) if number >> bit & mixed}
        seat, record = dealt % seats, Record(CHROMELD.name, seats, dealt, rules)
        levels = [own if each == seat else others for each in range(seats)]
        moves = _play_on(record.start(), [], levels, dealt)
        yield Game(replace(record, moves=tuple((who, str(m)) for who, m, _ in moves)), levels, seat)


def calibration(played: Iterator[Game], every: int) -> dict[int, tuple[float, Mean]]:
    """For each tenth of the charts' points: the mean chance, and how much oftener the seat won.

    Neighbouring points say much the same, so only one in `every` of each seat's is measured.
    """
    said: dict[int, list[float]] = defaultdict(list)
    gaps: dict[int, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    for number, (record, _, _) in enumerate(played):
        winner = record.replay().state.winner
        for seat, offset in enumerate(numbers(record.seed, "points", record.players)):
            moves = reviews.own_moves(record, seat)[offset % every :: every]
            for chance in reviews.chart(moves).values():
                tenth = min(int(10 * chance), 9)
                said[tenth].append(chance)
                gaps[tenth][number].append((winner == seat) - chance)
    return {
        tenth: (sum(said[tenth]) / len(said[tenth]), mean_by_game(list(gaps[tenth].values())))
        for tenth in sorted(said)
    }


class Trial(NamedTuple):
    """How often the seat won from one decision."""

    advised: float
    played: float
    promised: float | None  # the gap that the coach showed


def review_trials(game: Game) -> list[Trial]:
    moves = reviews.own_moves(game.record, game.seat)
    found = reviews.mistakes([move for move in moves if len(move.known.view.legal) > 1])
    return [_trial(game, each.number, each.better, each.chances.gap) for each in found]


def hint_trials(game: Game) -> list[Trial]:
    """At two of the seat's decisions, if the hint differs from the move played."""
    moves = reviews.own_moves(game.record, game.seat)
    decisions = [move for move in moves if len(move.known.view.legal) > 1]
    trials = []
    for number, known, played in shuffled(decisions, game.record.seed, "hints")[:2]:
        advised = hints.hint(known.view, _before(game.record, number).seen_by(game.seat)).move
        if advised != played:
            trials.append(_trial(game, number, advised, None))
    return trials


def _trial(game: Game, number: int, advised: Move, promised: float | None) -> Trial:
    """Both moves meet the true hands and the same reshuffled piles. Each seat keeps its level."""
    state, history = _before(game.record, number).replay()

    def share(move: Move) -> float:
        wins = 0
        for seed in numbers(game.record.seed, f"replays {number}", REPLAYS):
            start = state._replace(pile=shuffled(state.pile, seed, "pile"), seed=seed)
            after, events = CHROMELD.apply(start, game.seat, move)
            states = [each for *_, each in _play_on(after, [*history, *events], game.levels, seed)]
            wins += [after, *states][-1].winner == game.seat
        return wins / REPLAYS

    played = CHROMELD.read_move(game.record.moves[number - 1][1])
    return Trial(share(advised), share(played), promised)


def _before(record: Record, number: int) -> Record:
    return replace(record, moves=record.moves[: number - 1])


def _play_on(
    state: State, history: list[GameEvent], levels: list[str], seed: int
) -> Iterator[tuple[int, Move, State]]:
    players = [player(CHROMELD.name, level) for level in levels]
    return moves_from(CHROMELD, state, history, players, seed)


def _report_calibration(title: str, tenths: dict[int, tuple[float, Mean]]) -> bool:
    print(f"\n{title}\n  tenth   points  games   said    won  difference (95% interval)")
    for tenth, (said, gap) in tenths.items():
        verdict = "" if abs(gap.value) <= TOLERANCE else "  MISSED"
        print(
            f"{10 * tenth:3}-{10 * tenth + 10:<3} {gap.samples:8,} {gap.games:6,}"
            f" {said:6.1%} {said + gap.value:6.1%}  {gap}{verdict}",
            flush=True,
        )
    return all(abs(gap.value) <= TOLERANCE for _, gap in tenths.values())


def _report_advice(title: str, trials: list[list[Trial]]) -> bool:
    every = [trial for game in trials for trial in game]
    gain = mean_by_game([[trial.advised - trial.played for trial in game] for game in trials])
    played = sum(trial.played for trial in every) / len(every)
    print(f"\n{title}: {len(every):,} decisions in {gain.games:,} of {len(trials):,} games")
    print(f"  played wins {played:.1%}, advised {played + gain.value:.1%}: {gain}", flush=True)
    if promised := [trial.promised for trial in every if trial.promised is not None]:
        print(f"  the reviews said {100 * sum(promised) / len(promised):+.1f}")
    return gain.value > gain.reach


def main(argv: Sequence[str] | None = None) -> int:
    """1 if a tenth is off by more than 5 points, or the advice is not shown to gain."""
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.chromeld_coach", description=__doc__
    )
    parser.add_argument("--games", type=int, default=2000, help="for each calibration")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--level", default="normal", help="of every seat in the calibrations")
    parser.add_argument("--only", choices=("calibration", "mixed", "advice"))
    given = parser.parse_args(argv)
    count, seed, level, met = given.games, given.seed, given.level, []
    if given.only in (None, "calibration"):
        tenths = calibration(games(count, seed, level, level), every=4)
        met.append(_report_calibration(f"{count:,} two-seat games of {level}", tenths))
    if given.only in (None, "mixed"):
        tenths = calibration(games(count, seed, level, level, mixed=True), every=12)
        title = f"{count:,} games of {level}, with 2 to 4 seats and all 32 sets of rules"
        met.append(_report_calibration(title, tenths))
    if given.only in (None, "advice"):
        trials = [hint_trials(game) for game in games(count // 8, seed, "easy", "normal")]
        met.append(_report_advice("Hints for easy, against normal", trials))
        trials = [review_trials(game) for game in games(count // 20, seed, "easy", "normal")]
        met.append(_report_advice("Reviews for easy, against normal", trials))
    return 0 if all(met) else 1


if __name__ == "__main__":
    raise SystemExit(main())
