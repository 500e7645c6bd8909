"""A review of a usual game, in CPU seconds on one core, for every game that has a coach.

A usual game has two seats and the default rules, and `easy` plays `normal`. The time is that of a
warm worker's whole job, with Numba and, in the same run, without it.
"""

import time
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from statistics import median

from engine import coaching
from engine.compiling import has_numba
from engine.computers import player, warm_up
from engine.errors import Refusal
from engine.game import GameEvent
from engine.games import GAMES
from engine.record import Record

GAMES_REVIEWED = 40
_LEVELS = ("easy", "normal")


def _usual_game(name: str, seed: int) -> Record:
    game, chance, moves, history = GAMES[name], Random(seed), [], list[GameEvent]()
    state = Record(name, 2, seed).start()
    while game.outcome(state) is None:
        seat = game.turn(state)
        move = player(name, _LEVELS[seat])(game.view(state, seat), history, chance)
        state, events = game.apply(state, seat, move)
        history += events
        moves.append((seat, str(move)))
    return Record(name, 2, seed, moves=tuple(moves))


def _review_times(records: list[Record], *, compiled: bool) -> Iterator[float]:
    """A game that is refused as too short is left out."""
    for record in records:
        seat = 0 if coaching.spec(record.game).reviews_are_private else None
        started = time.process_time()
        with suppress(Refusal):
            coaching.review(record, seat, compiled=compiled)
            yield time.process_time() - started


def measure(quick: bool) -> dict[str, float]:
    if has_numba():
        warm_up()
    figures = {}
    for name in (name for name, game in GAMES.items() if game.coach):
        count = max(GAMES_REVIEWED // 8, 1) if quick else GAMES_REVIEWED
        records = [_usual_game(name, seed) for seed in range(1, count + 1)]
        figures[f"review_{name}_median_moves"] = float(median(len(r.moves) for r in records))
        for compiled in (True, False) if has_numba() else (False,):
            times = list(_review_times(records, compiled=compiled))
            key = f"review_{name}" if compiled else f"review_{name}_without_numba"
            figures |= {f"{key}_median_s": median(times), f"{key}_slowest_s": max(times)}
    return figures
