"""Tally: add a card worth 1 or 2 to the total. Whoever brings it to the goal wins."""

from typing import NamedTuple

from engine.errors import BadRecord, IllegalMove, UnreadableMove, excerpt
from engine.game import Game, GameEvent, Outcome, with_checked_types

WORTH = {"acorn": 1, "oak": 2}
QUIT = "quit"


class Options(NamedTuple):
    alone: bool = False
    goal: int = 5


class State(NamedTuple):
    options: Options
    total: int = 0
    turn: int = 0
    resigned: tuple[int, ...] = ()
    moves: int = 0


class View(NamedTuple):
    total: int
    goal: int
    legal: tuple[str, ...]


def boldest(view, history, chance):
    return view.legal[-1]


class Tally(Game):
    name = "tally"
    players = {"normal": f"{__name__}:boldest"}  # noqa: RUF012
    solitaires = ("tally-alone",)
    server_defaults = {"goal": 5}  # noqa: RUF012

    def read_options(self, given):
        return Options(**given)

    def seat_counts(self, options):
        return range(1, 2) if options.alone else range(2, 3)

    def deal(self, players, options, seed):
        return State(options)

    def set_up(self, players, options, seed, position):
        raise BadRecord("Tally has no set positions")

    def turn(self, state):
        return state.turn

    def resigned(self, state):
        return state.resigned

    def legal_moves(self, state, seat):
        if seat != state.turn or self.outcome(state):
            return ()
        room = state.options.goal - state.total
        return tuple(card for card, worth in WORTH.items() if worth <= room)

    def apply(self, state, seat, move):
        if move == QUIT:
            return state._replace(resigned=(seat,)), [GameEvent("resigned", seat)]
        if seat != state.turn:
            raise IllegalMove("not-your-turn", seat=state.turn)
        if move not in self.legal_moves(state, seat):
            raise IllegalMove("tally-too-much", card=move)
        following = 0 if state.options.alone else 1 - seat
        after = State(state.options, state.total + WORTH[move], following, (), state.moves + 1)
        return after, [GameEvent("tally-added", seat, card=move, color="brown")]

    def view(self, state, seat):
        return View(state.total, state.options.goal, self.legal_moves(state, seat))

    def outcome(self, state):
        if not state.resigned and state.total < state.options.goal:
            return None
        if state.options.alone:
            return Outcome(None if state.resigned else 0, (1,), state.total, state.moves)
        winner = 1 - (state.resigned[0] if state.resigned else state.turn)
        return Outcome(winner, (1, 2) if winner == 0 else (2, 1))

    def read_move(self, text):
        if text not in (*WORTH, QUIT):
            raise UnreadableMove("tally-no-such-card", typed=excerpt(text))
        return text

    def giving_up(self, state):
        return QUIT

    def plain_move(self, view):
        return view.legal[0]

    def next_order(self, outcome):
        return list(reversed(range(len(outcome.places))))

    def dump(self, state):
        return state._asdict()

    def load(self, stored):
        return with_checked_types(State(**stored))

    def summary(self, state):
        return {"total": state.total}
