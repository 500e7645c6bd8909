"""Random two-seat Chromeld beside RLCard's raw Uno game: list the legal moves, apply one.

Both sides include their deals. They alternate, and are timed in CPU seconds. RLCard's `step`
also builds the next player's observation, as it does for every caller. That lists the legal moves,
so the main ratio does not ask RLCard for them again; a second one does.
"""

import random
import time
from collections.abc import Callable
from functools import partial

from rlcard.games.uno.game import UnoGame

from engine.chromeld.game import CHROMELD
from engine.chromeld.state import Options

GAMES_PER_ROUND = 50


def _play_chromeld(chance: random.Random) -> int:
    moves = 0
    legal_moves, apply = CHROMELD.legal_moves, CHROMELD.apply
    for _ in range(GAMES_PER_ROUND):
        state = CHROMELD.deal(2, Options(), chance.getrandbits(32))
        while state.winner is None:
            legal = legal_moves(state, state.turn)
            state, _events = apply(state, state.turn, chance.choice(legal))
            moves += 1
    return moves


def _play_uno(chance: random.Random, ask_again: bool = False) -> int:
    moves = 0
    game = UnoGame(num_players=2)
    game.np_random.seed(chance.getrandbits(32))
    step, is_over = game.step, game.is_over
    for _ in range(GAMES_PER_ROUND):
        seen, _seat = game.init_game()
        while not is_over():
            legal = game.get_legal_actions() if ask_again else seen["legal_actions"]
            seen, _seat = step(chance.choice(legal))
            moves += 1
    return moves


def measure(quick: bool) -> dict[str, float]:
    chance = random.Random(1)
    sides: tuple[Callable[[random.Random], int], ...] = (
        _play_chromeld,
        _play_uno,
        partial(_play_uno, ask_again=True),
    )
    moves, seconds = [0] * len(sides), [0.0] * len(sides)
    for _ in range(50 if quick else 200):
        for index, play in enumerate(sides):
            started = time.thread_time()
            moves[index] += play(chance)
            seconds[index] += time.thread_time() - started
    ours, theirs, asked_again = (count / taken for count, taken in zip(moves, seconds, strict=True))
    return {
        "engine_vs_rlcard": ours / theirs,
        "engine_vs_rlcard_asked_again": ours / asked_again,
        "engine_moves_per_second": ours,
        "rlcard_moves_per_second": theirs,
    }
