"""Win a duel by force, or stop the opponent's win. Exact, and in plain Python."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from engine.chromawerks import rules, tactics
from engine.chromawerks.actions import grids_after
from engine.chromawerks.game import CHROMAWERKS
from engine.chromawerks.grid import Grid, is_finished, locked_cells
from engine.chromawerks.legality import legal_moves, own_grid_actions
from engine.chromawerks.puzzles import difficulty
from engine.chromawerks.puzzles.grids import finished_grids, scrambled
from engine.chromawerks.puzzles.specs import LOCKING, SPOILING, SWAP
from engine.chromawerks.solver.finish import cards_of
from engine.chromawerks.state import DEFAULT_LIMIT, DUEL, Move, Options, State
from engine.puzzles.dice import Dice
from engine.puzzles.kinds import Kind, Step
from engine.puzzles.model import Fault, Why
from engine.record import Record

MOST_DEFENCES = 3  # in a generated puzzle; most real blunders had more, and are kept
_CELLS = range(1, 10)


class _Duel(Kind[State, Move]):
    def as_seen(self, state: State) -> Record | None:
        if state.options.solitaire or state.drafting:
            return None
        seat, limit = state.turn, DEFAULT_LIMIT
        # In a position both seats have the whole limit before them.
        if tactics.is_near_limit(state) and state.actions[0] == state.actions[1]:
            limit = state.options.limit - state.actions[seat]
        grids = [list(state.grids[seat]), list(state.grids[1 - seat])]
        position = {"grids": grids, "pile": [], "turn": 0}
        return Record(CHROMAWERKS.name, 2, 0, {"mode": DUEL, "limit": limit}, position)

    def focus(self, move: Move) -> str:
        return str(move.cell)

    def in_one_line(self, state: State) -> str:
        mine, theirs = (" ".join(cards_of(grid)) for grid in state.grids)
        return f"Your grid: {mine}. Theirs: {theirs}"


class Win(_Duel):
    def proposals(self, dice: Dice, actions: int, theme: str | None) -> Iterator[State]:
        """Steps back from a finish. A win in two is first sought a move later, which is cheap."""
        by_swap = theme == SWAP or dice.pick(range(3)) == 0
        while True:
            mine, theirs = finished_grids(dice, 2)
            grids = mine, scrambled(dice, theirs, dice.pick(range(2, 7)))
            if actions == 2:
                grids = _step_back(dice, grids, 0, by_swap=dice.pick(range(4)) == 0)
                if _is_over(grids) or _escape(_duel(grids, turn=1)) is not None:
                    continue
            grids = _step_back(dice, grids, 0, by_swap)
            if not _is_over(grids) and (actions == 1) == _can_win(_duel(grids)):
                yield _duel(grids)

    def actions(self, state: State) -> int | None:
        return 1 if _can_win(state) else 2 if _forcing_moves(state) else None

    def right_moves(self, state: State, left: int) -> Sequence[Move]:
        return list(tactics.winning_actions(state)) if left == 1 else _forcing_moves(state)

    def fault(self, state: State, move: Move, left: int) -> Fault | None:
        then = _after(state, move)
        if then.winner == state.turn:
            return None
        if loss := _loss(state, move):
            return loss
        if left == 1 or then.over:
            return Fault(Why.NO_WIN)
        escape = _escape(then)
        return escape and Fault(Why.ESCAPES, str(escape))

    def reply(self, state: State) -> Move:
        """The one that leaves the fewest wins, and if it can, spoils the one that was planned."""
        planned = tactics.threat(state)

        def weakness(move: Move) -> tuple[bool, bool, int]:
            then = _after(state, move)
            wins = [] if then.over else list(tactics.winning_actions(then))
            return then.over, planned in wins, len(wins)

        return min(legal_moves(state, state.turn), key=weakness)

    def difficulty(self, steps: Sequence[Step]) -> float:
        first, *later = map(difficulty.of_step, steps)
        return 450 + 1.5 * first + sum(350 + points for points in later)

    def themes(self, state: State, right: Sequence[Move], actions: int) -> list[str]:
        locked = len(locked_cells(state.grids[0]))
        locks = actions == 2 and all(
            len(locked_cells(_after(state, move).grids[0])) > locked for move in right
        )
        return [LOCKING] * locks + [SWAP] * _are_swaps(right)


class Defend(_Duel):
    def proposals(self, dice: Dice, actions: int, theme: str | None) -> Iterator[State]:
        # Chosen once, or the threats that are easiest to make would crowd out the others.
        by_swap = dice.pick(range(3)) == 0
        while True:
            mine, theirs = finished_grids(dice, 2)
            grids = scrambled(dice, mine, dice.pick(range(2, 7))), theirs
            grids = _step_back(dice, grids, 1, by_swap)
            if not _is_over(grids):
                defences = list(islice(_safe_actions(_duel(grids)), MOST_DEFENCES + 1))
                if 1 <= len(defences) <= MOST_DEFENCES:
                    yield _duel(grids)

    def actions(self, state: State) -> int | None:
        if _can_win(state) or tactics.threat(state) is None:
            return None
        return None if _escape(state) is None else 1

    def right_moves(self, state: State, left: int) -> list[Move]:
        return list(_safe_actions(state))

    def fault(self, state: State, move: Move, left: int) -> Fault | None:
        return _loss(state, move)

    def difficulty(self, steps: Sequence[Step]) -> float:
        return 650 + difficulty.of_step(steps[0]) + difficulty.of_threat(steps[0].state)

    def themes(self, state: State, right: Sequence[Move], actions: int) -> list[str]:
        return [SPOILING] * _are_swaps(right)


@lru_cache(maxsize=4)
def _forcing_moves(state: State) -> tuple[Move, ...]:
    """After each, the opponent gets a turn that cannot stop a win with the next action."""
    if 0 < state.options.limit <= state.actions[state.turn] + 1:
        return ()  # there is no next action
    afters = ((move, _after(state, move)) for move in legal_moves(state, state.turn))
    return tuple(move for move, then in afters if not then.over and _escape(then) is None)


def _escape(state: State) -> Move | None:
    """An action after which the other seat has neither won, nor can win at once."""
    return next(_safe_actions(state), None)


def _safe_actions(state: State) -> Iterator[Move]:
    """As `tactics.safe_actions`, with the likeliest first, and none tried that cannot help."""
    moves = legal_moves(state, state.turn)
    if threat := tactics.threat(state):
        swaps = [move for move in moves if move.kind == "swap"]
        others = [move for move in moves if move.kind != "swap"]
        if threat.kind != "swap" and not tactics.is_near_limit(state):
            # The threat needs only the other grid, which these leave as it is.
            others = [move for move in tactics.winning_actions(state) if move.kind != "swap"]
        moves = swaps + others
    return (move for move in moves if not tactics.loses(state, move))


def _loss(state: State, move: Move) -> Fault | None:
    if not tactics.loses(state, move):
        return None
    then = _after(state, move)
    return Fault(Why.LOSES, None if then.over else str(next(tactics.winning_actions(then))))


def _step_back(dice: Dice, grids: tuple[Grid, Grid], seat: int, by_swap: bool) -> tuple[Grid, Grid]:
    if by_swap:
        move = Move("swap", dice.pick(_CELLS), dice.pick(_CELLS))
    else:
        move = dice.pick(own_grid_actions(3))
    first, second = grids_after(grids, seat, move)
    return first, second


def _duel(grids: tuple[Grid, ...], turn: int = 0) -> State:
    return State(Options(), grids, (), (0, 0), turn)


def _is_over(grids: tuple[Grid, ...]) -> bool:
    return any(map(is_finished, grids))


def _can_win(state: State) -> bool:
    return next(tactics.winning_actions(state), None) is not None


def _are_swaps(moves: Sequence[Move]) -> bool:
    return all(move.kind == "swap" for move in moves)


def _after(state: State, move: Move) -> State:
    return rules.apply(state, state.turn, move)[0]
