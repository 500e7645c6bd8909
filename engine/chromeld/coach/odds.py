"""Chances to win: deal the unseen cards, make a move, and play on by rule of thumb."""

from collections.abc import Sequence
from copy import copy
from math import sqrt
from random import Random
from statistics import stdev

import numpy as np

from engine.chromeld.cards import Card
from engine.chromeld.coach.advice import Comparison
from engine.chromeld.coach.knowledge import Knowledge
from engine.chromeld.computers import playouts
from engine.chromeld.computers.beliefs import FACE_NUMBER
from engine.chromeld.computers.expert import as_numbers, what_is_known
from engine.chromeld.computers.playouts import Numbers
from engine.chromeld.computers.runs import sure_win
from engine.chromeld.state import Move
from engine.compiling import machine_code

_BATCHES = 20  # of a comparison; their spread gives its sampling error
# Student's t for 19 degrees of freedom, one-sided, at 2.5% shared by a review's three comparisons.
_STANDARD_ERRORS = 2.63
_LEAST_MARGIN = 0.02  # the playouts are only a model of the players
# A lead is less safe than in playouts: in 4,000 games of `normal`, its log-odds shrank by this.
_TEMPER = 0.85


class Odds:
    """Each question gets deals of its own. `steps` is the number of moves to play out for it."""

    def __init__(self, known: Knowledge, *, compiled: bool = True) -> None:
        self._view = known.view
        # Not the game's seed, which holds the hidden cards.
        self._chance = Random(str(known.view))
        self._wins = machine_code(playouts.wins) if compiled else playouts.wins
        self._table, self._masks = what_is_known(
            known.view, known.hidden_faces(), self._chance, known.hands
        )

    def holding(self, hand: Sequence[Card]) -> "Odds":
        """The same position and unseen cards, as if the seat held this hand of the same size."""
        changed = copy(self)
        changed._view, changed._table = self._view._replace(hand=tuple(hand)), self._table.copy()
        changed._table[self._view.seat, 1 : len(hand) + 1] = [FACE_NUMBER[card] for card in hand]
        return changed

    def chances(self, moves: Sequence[Move], steps: int) -> dict[Move, float]:
        *wins, deals = self._play_out(moves, steps, 1)[0].tolist()
        return {move: self._tempered(won / deals) for move, won in zip(moves, wins, strict=True)}

    def compare(self, better: Move, other: Move, steps: int) -> Comparison:
        """The deals that made `better` look best play no part, so its luck there is not counted."""
        batches = self._play_out((better, other), steps // _BATCHES, _BATCHES)
        won, other_won, deals = batches.sum(axis=0).tolist()
        gap = (won - other_won) / deals
        spread = stdev(one - two - gap * size for one, two, size in batches.tolist())
        # A few deals that happen to agree have no spread, yet prove little.
        error = max(spread * sqrt(_BATCHES), 2) / deals
        low = self._tempered(other_won / deals)
        margin = self._tempered(min(other_won / deals + _STANDARD_ERRORS * error, 1)) - low
        return Comparison(self._tempered(won / deals), low, max(margin, _LEAST_MARGIN))

    def _tempered(self, share: float) -> float:
        """A lead comes a little nearer to an even chance among the players."""
        rivals = len(self._view.counts) - len(self._view.resigned) - 1
        winning: float = (share * rivals) ** _TEMPER
        losing: float = rivals * (1 - share) ** _TEMPER
        return min(share, winning / (winning + losing))

    def _play_out(self, moves: Sequence[Move], steps: int, batches: int) -> Numbers:
        """For each batch: each move's wins, then the deals."""
        rows = np.array([(self._view.seat, *as_numbers(move)) for move in moves])
        results = np.array(
            [
                self._wins(
                    self._table, self._masks, rows, self._chance.getrandbits(32), max(steps, 1)
                )
                for _ in range(batches)
            ]
        )
        for column, move in enumerate(moves):
            if sure_win(self._view._replace(legal=(move,))):  # the rule of thumb may miss a run
                results[:, column] = results[:, -1]
        return results


def best_first(chances: dict[Move, float]) -> list[Move]:
    return sorted(chances, key=lambda move: -chances[move])
