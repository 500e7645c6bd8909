"""Hints, par, the review of a duel and the daily puzzle.

With `compiled=False` each gives the same answer without Numba. Importing this loads no NumPy.
"""

from collections.abc import Sequence
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

from engine.chance import numbers
from engine.chromawerks.game import CHROMAWERKS
from engine.chromawerks.grid import Grid
from engine.chromawerks.state import SOLO_1, Options, State, View
from engine.game import Event
from engine.record import Record

if TYPE_CHECKING:
    from engine.chromawerks.solver.lines import Line

DAILY_PARS = range(5, 8)
REVIEWED_ACTIONS = 40  # the loser's last ones, which in a game with the usual limit is all


class Hint(NamedTuple):
    distance: int
    move: str
    proven: bool  # if not, say "best found"


class Par(NamedTuple):
    actions: int
    proven: bool


class TurningMove(NamedTuple):
    move_index: int  # in the record's moves, from 0
    action: int  # both seats' actions counted together from 1: an index into `distances`
    seat: int
    played: str
    better: str


class Review(NamedTuple):
    # distances[seat][n] is after n actions; 0 is the deal, or the end of the draft.
    distances: tuple[tuple[int | None, ...], ...]
    turning: TurningMove | None
    findings: tuple[TurningMove, ...] = ()


class Puzzle(NamedTuple):
    day: int
    grid: Grid
    par: int

    @property
    def record(self) -> Record:
        """The puzzle as a solitaire with an empty pile, and so without Swaps."""
        position = {"grids": [list(self.grid)], "pile": []}
        return Record(CHROMAWERKS.name, 1, self.day, {"mode": SOLO_1}, position)


def hint(view: View, history: Sequence[Event] = (), *, compiled: bool = True) -> Hint | None:
    """The way without Swaps for the view's seat. None if it has no finish, or no action to take."""
    if view.over or view.drawn:
        return None
    line = _best_line(view.grids[view.turn if view.seat is None else view.seat], compiled)
    return line and Hint(len(line.moves), str(line.moves[0]), line.proven)


def par(record: Record, *, compiled: bool = True) -> Par | None:
    """The fewest actions that finish a solitaire's first grid without Swaps, if any do."""
    line = _best_line(record.start().grids[0], compiled)
    return line and Par(len(line.moves), line.proven)


def daily_puzzle(day: int, *, compiled: bool = True) -> Puzzle:
    """The puzzle of a day, counted from 1970. Changing this changes every past puzzle."""
    from engine.chromawerks.solver.exact import distance

    seeds = (numbers(day, f"daily {attempt}", 1)[0] for attempt in count())
    grids = (CHROMAWERKS.deal(1, Options(SOLO_1), seed).grids[0] for seed in seeds)
    puzzles = (Puzzle(day, grid, distance(grid, compiled) or 0) for grid in grids)
    return next(puzzle for puzzle in puzzles if puzzle.par in DAILY_PARS)


def review(record: Record, *, compiled: bool = True) -> Review:
    """A finished duel or draft. One that was given up during the draft has no distances."""
    from engine.chromawerks.solver.exact import distance

    states: list[State] = [step.state for step in record.steps()]
    played = [state for state in states if not state.drafting and not state.resigned]
    distances = tuple(
        tuple(distance(state.grids[seat], compiled) for state in played) for seat in (0, 1)
    )
    return Review(distances, _turning_move(states, compiled))


def _turning_move(states: list[State], compiled: bool) -> TurningMove | None:
    """The loser's last action that gave up a lead in the race or, failing that, cost the most."""
    from engine.chromawerks.players.duel import FAR, Duel

    winner = states[-1].winner
    if winner is None:
        return None
    seat = 1 - winner
    indices = [
        index
        for index, state in enumerate(states[:-1])
        if state.turn == seat and not state.drafting and not states[index + 1].resigned
    ]
    worst, worst_cost = None, 0
    for index in reversed(indices[-REVIEWED_ACTIONS:]):
        duel = Duel(CHROMAWERKS.view(states[index], seat), compiled)
        choices = duel.choices(duel.start)
        # The other moves next, so only a lead of one or more wins the race.
        leads = {
            choices.move(choice): 2 * FAR if not mine else theirs - mine if theirs else -2 * FAR
            for choice, (mine, theirs) in enumerate(choices.distances.tolist())
        }
        last = states[index + 1].last
        assert last is not None
        played, better = last[1], max(leads, key=leads.__getitem__)
        action = sum(states[index + 1].actions)
        turning = TurningMove(index, action, seat, str(played), str(better))
        if leads[played] <= 0 < leads[better]:
            return turning
        if leads[better] - leads[played] > worst_cost:
            worst, worst_cost = turning, leads[better] - leads[played]
    return worst


def _best_line(grid: Grid, compiled: bool) -> "Line | None":
    from engine.chromawerks.solver.lines import best_line

    return best_line(grid, compiled)
