"""Chromeld under the game protocol."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.chromeld import house_rules, notation, rules
from engine.chromeld.cards import COLOR_OF, COLORS, DECK, MATCHING, NUMBER_CARDS, WILDS
from engine.chromeld.puzzles.specs import PUZZLES
from engine.chromeld.state import (
    DRAW,
    HOUSE_RULES,
    PARTY,
    PARTY_SEATS,
    PASS,
    PUBLISHED_SEATS,
    RESIGN,
    Move,
    Options,
    State,
    View,
)
from engine.errors import BadOption
from engine.game import CoachSpec, Game, GameEvent, Json, Outcome, with_checked_types
from engine.reading import known_options, quoted

_PLAYERS = {
    "random": "engine.picking:at_random",
    "greedy": "engine.chromeld.computers.simple:greedy",
    "beginner": "engine.chromeld.computers.simple:beginner",
    "easy": "engine.chromeld.computers.simple:easy",
    "normal": "engine.chromeld.computers.normal:normal",
    "hard": "engine.chromeld.computers.hard:hard",
    "expert": "engine.chromeld.computers.expert:expert",
}
_COACH = CoachSpec(
    hint="engine.chromeld.coach.hints:hint",
    review="engine.chromeld.coach.reviews:review",
    longest_review=1000,
    reviews_are_private=True,
    hints_read_history=True,
)
_SERVER_DEFAULTS = {"house_rules": ()}


class ChromeldGame(Game[State, Move, View, Options]):
    name = "chromeld"
    allows_stand_ins = True
    players = _PLAYERS
    compiled_players = ("expert",)
    quick_player = _PLAYERS["normal"]
    win_finder = "engine.chromeld.computers.runs:sure_win"
    coach = _COACH
    puzzles = PUZZLES
    server_defaults = _SERVER_DEFAULTS
    party_option = PARTY

    deal = staticmethod(rules.deal)
    set_up = staticmethod(notation.set_up)
    legal_moves = staticmethod(rules.legal_moves)
    apply = staticmethod(rules.apply)
    outcome = staticmethod(rules.outcome)
    read_move = staticmethod(notation.read_move)

    def read_options(self, given: Mapping[str, object]) -> Options:
        chosen = known_options(given, Options._fields)
        for name, value in chosen.items():
            if not isinstance(value, bool):
                raise BadOption(
                    "option-bad-value", option=name, typed=quoted(value), choices="true, false"
                )
        return Options(**{name: bool(value) for name, value in chosen.items()})

    def seat_counts(self, options: Options) -> range:
        return range(2, (PARTY_SEATS if options.party else PUBLISHED_SEATS) + 1)

    def allows_rating(self, options: Options) -> bool:
        return not options.party

    def turn(self, state: State) -> int:
        return state.turn

    def resigned(self, state: State) -> tuple[int, ...]:
        return state.resigned

    def view(self, state: State, seat: int | None) -> View:
        return View(
            options=state.options,
            seat=seat,
            hand=() if seat is None else state.hands[seat],
            drawn=state.drawn if seat == state.turn else None,
            legal=() if seat is None else tuple(rules.legal_moves(state, seat)),
            counts=tuple(map(len, state.hands)),
            pile=len(state.pile),
            discards=state.discards,
            color=state.color,
            turn=state.turn,
            direction=state.direction,
            deciding=state.drawn is not None,
            stack=state.stack,
            just_played=state.just_played,
            resigned=state.resigned,
            winner=state.winner,
        )

    def giving_up(self, state: State) -> Move:
        return RESIGN

    def plain_move(self, view: View) -> Move:
        """Play before drawing, spend the least valuable card, and name the longest colour."""
        colors = [COLOR_OF[card] for card in view.hand]
        return min(
            view.legal,
            key=lambda move: (
                move in (DRAW, PASS),
                move.card in WILDS,
                move.card not in NUMBER_CARDS,
                -colors.count(move.color or COLOR_OF.get(move.card)),
                0 if move.target is None else view.counts[move.target],
            ),
        )

    def cards_drawn(self, after: State, events: Sequence[GameEvent]) -> tuple[tuple[int, str], ...]:
        """A drawn card joins the end of its hand."""
        return tuple(
            (event.seat, card)
            for event in events
            if event.kind in ("drew", "took-penalty") and event.amount
            for card in after.hands[event.seat][-event.amount :]
        )

    def forced_draw(self, state: State) -> Move | None:
        if state.options.free_draw and not state.stack and house_rules.may_draw(state):
            return None  # the others cannot tell that it is forced, and its speed would tell them
        return DRAW if rules.legal_moves(state, state.turn) == [DRAW] else None

    def next_order(self, outcome: Outcome) -> list[int]:
        """The next seat goes first."""
        return [*range(1, len(outcome.places)), 0]

    def dump(self, state: State) -> Json:
        return {**state._asdict(), "options": state.options.written()}

    def load(self, stored: Json) -> State:
        return with_checked_types(State(**{**stored, "options": Options(**stored["options"])}))

    def summary(self, state: State) -> Json:
        return {
            "hands": [list(hand) for hand in state.hands],
            "top": state.discards[-1],
            "color": state.color,
            "stack": state.stack,
            "direction": state.direction,
        }

    def allows_moves_out_of_turn(self, state: State) -> bool:
        """The twin of the card just played is not among the discards, which everyone saw."""
        twins = house_rules.jump_in_cards(state)
        return any(state.discards.count(card) < DECK.count(card) for card in twins)

    def concerns_hand(self, state: State, seat: int, events: Sequence[GameEvent]) -> bool:
        twins = NUMBER_CARDS.intersection(state.hands[seat]) if state.options.jump_in else ()
        return any(
            seat in (event.seat, event.target)
            or event.kind == "passed-hands"
            or event.card in twins
            for event in events
        )

    def progress(self, state: State, seat: int) -> int:
        return -len(state.hands[seat])

    def server_options(self, chosen: Mapping[str, Any]) -> Json:
        return known_options(dict.fromkeys(chosen["house_rules"], True), HOUSE_RULES)

    def is_sound(self, state: State, players: int) -> bool:
        return (
            state.winner in (None, *range(players))
            and len(state.hands) == players
            and set(state.pile).union(state.discards, *state.hands) <= MATCHING.keys()
            and bool(state.discards)
            and state.color in MATCHING[state.discards[-1]]
            and state.direction in (1, -1)
            and state.stack >= 0
            and state.drawn in (None, *state.hands[state.turn])
        )

    def knows_card(self, card: str) -> bool:
        return card in COLOR_OF

    def knows_color(self, color: str) -> bool:
        return color in COLORS


CHROMELD: Game[State, Move, View, Options] = ChromeldGame()
