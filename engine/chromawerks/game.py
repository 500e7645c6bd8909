"""ChromaWerks under the game protocol."""

import re
from collections.abc import Mapping, Sequence

from engine.chromawerks import legality, notation, rules
from engine.chromawerks.actions import grids_after
from engine.chromawerks.cards import BROKEN, COLORS
from engine.chromawerks.grid import complete_blocks, locked_cells
from engine.chromawerks.puzzles.specs import PUZZLES
from engine.chromawerks.state import (
    DEFAULT_LIMIT,
    DRAFT,
    DUEL,
    MAX_LIMIT,
    MODES,
    RESIGN,
    SOLITAIRES,
    STOP,
    Move,
    Options,
    State,
    View,
)
from engine.errors import BadOption
from engine.game import CoachSpec, Game, GameEvent, Json, Outcome, with_checked_types
from engine.reading import fold, known_options, quoted

_PLAYERS = {
    "random": "engine.picking:at_random",
    "racer": "engine.chromawerks.computers.racer:racer",
    "beginner": "engine.chromawerks.computers.beginner:beginner",
    "easy": "engine.chromawerks.computers.casual:easy",
    "normal": "engine.chromawerks.computers.casual:normal",
    "hard": "engine.chromawerks.computers.hard:hard",
    "expert": "engine.chromawerks.computers.expert:expert",
}
_COACH = CoachSpec(
    hint="engine.chromawerks.coach:hint",
    review="engine.chromawerks.coach:review",
    longest_review=500,
    why_no_hint=lambda state: "no-hints-in-draft" if state.drafting else None,
    judge_try="engine.chromawerks.duel_tries:judge_try",
)
_SERVER_DEFAULTS = {"limit": DEFAULT_LIMIT}
_CASUAL_LIMITS = range(1, 10)
_SHOW_A_HIDDEN_CARD = ("placed", "swapped-pile")
_SIDE = f"[{COLORS}{BROKEN}]{{4}}"
_TWO_SIDES = re.compile(f"{_SIDE}/{_SIDE}")


class ChromaWerksGame(Game[State, Move, View, Options]):
    name = "chromawerks"
    players = _PLAYERS
    compiled_players = ("expert", "racer")
    quick_player = "engine.chromawerks.computers.casual:steady"
    win_finder = "engine.chromawerks.computers.beginner:sure_win"
    solitaires = SOLITAIRES
    top_scores = dict.fromkeys(SOLITAIRES, 9)  # the whole pile kept, or all nine blocks
    par_finder = "engine.chromawerks.coach:par"
    coach = _COACH
    puzzles = PUZZLES
    server_defaults = _SERVER_DEFAULTS
    allows_agreed_draws = True
    has_undo = True

    deal = staticmethod(rules.deal)
    set_up = staticmethod(notation.set_up)
    legal_moves = staticmethod(legality.legal_moves)
    apply = staticmethod(rules.apply)
    outcome = staticmethod(rules.outcome)
    read_move = staticmethod(notation.read_move)

    def read_options(self, given: Mapping[str, object]) -> Options:
        chosen = known_options(given, Options._fields)
        mode, limit = chosen.get("mode", DUEL), chosen.get("limit", DEFAULT_LIMIT)
        if not isinstance(mode, str) or fold(mode) not in MODES:
            raise BadOption(
                "option-bad-value", option="mode", typed=quoted(mode), choices=", ".join(MODES)
            )
        if type(limit) is not int or not 0 <= limit <= MAX_LIMIT:
            raise BadOption(
                "option-bad-value", option="limit", typed=quoted(limit), choices=f"0-{MAX_LIMIT}"
            )
        mode = fold(mode)
        if mode not in SOLITAIRES:
            return Options(mode, limit)
        # Writing out the default, or "none", asks for nothing that a solitaire lacks.
        if limit not in (0, DEFAULT_LIMIT):
            raise BadOption("option-other-mode", option="limit", mode=mode, choices="duel, draft")
        return Options(mode, limit=0)

    def seat_counts(self, options: Options) -> range:
        return range(1, 2) if options.solitaire else range(2, 3)

    def turn(self, state: State) -> int:
        return state.turn

    def resigned(self, state: State) -> tuple[int, ...]:
        return state.resigned

    def view(self, state: State, seat: int | None) -> View:
        return View(
            options=state.options,
            seat=seat,
            legal=() if seat is None else tuple(legality.legal_moves(state, seat)),
            grids=state.grids,
            pile=len(state.pile),
            drawn=state.pile[0] if state.drafting and not state.over else None,
            actions=state.actions,
            turn=state.turn,
            last=state.last,
            resigned=state.resigned,
            over=state.over,
            winner=state.winner,
        )

    def giving_up(self, state: State) -> Move:
        return STOP if state.options.solitaire else RESIGN

    def plain_move(self, view: View) -> Move:
        """Place the card in one's own grid, or make the rotation that keeps the most blocks."""
        seat = view.turn
        if view.drawn:
            return min(view.legal, key=lambda move: move.grid != seat)
        return max(
            (move for move in view.legal if move.kind == "rotate"),
            key=lambda move: len(complete_blocks(grids_after(view.grids, seat, move)[seat])),
        )

    def next_order(self, outcome: Outcome) -> list[int]:
        """The loser begins; after a draw, the other player does."""
        seats = list(range(len(outcome.places)))
        return seats if outcome.winner == 1 else seats[::-1]

    def dump(self, state: State) -> Json:
        last = state.last and (state.last[0], str(state.last[1]))
        return {**state._asdict(), "options": state.options._asdict(), "last": last}

    def load(self, stored: Json) -> State:
        last = stored["last"] and (stored["last"][0], notation.read_move(stored["last"][1]))
        state = State(**stored)._replace(options=Options(**stored["options"]), last=last)
        return with_checked_types(state)

    def summary(self, state: State) -> Json:
        return {
            "grids": [list(grid) for grid in state.grids],
            "blocks": [len(complete_blocks(grid)) for grid in state.grids],
            "locked": [sorted(locked_cells(grid)) for grid in state.grids],
            "pile": len(state.pile),
        }

    def shows_hidden_card(self, events: Sequence[GameEvent]) -> bool:
        return any(event.kind in _SHOW_A_HIDDEN_CARD for event in events)

    def allows_rating(self, options: Options) -> bool:
        return options.limit not in _CASUAL_LIMITS

    def progress(self, state: State, seat: int) -> int:
        return len(complete_blocks(state.grids[seat]))

    def solitaire_board(self, state: State) -> str:
        return state.options.mode

    def is_sound(self, state: State, players: int) -> bool:
        laid = [card for grid in state.grids for card in grid if card is not None]
        return (
            state.winner in (None, *range(players))
            and state.options.mode in MODES
            and len(state.grids) == len(state.actions) == players
            and all(len(grid) == state.options.cells for grid in state.grids)
            and all(map(_TWO_SIDES.fullmatch, (*laid, *state.pile)))
            and (not state.drafting or (state.options.mode == DRAFT and bool(state.pile)))
            and (state.last is None or state.last[0] in range(players))
        )

    def knows_card(self, card: str) -> bool:
        return False  # nobody draws a hidden card

    def knows_color(self, color: str) -> bool:
        return False


CHROMAWERKS: Game[State, Move, View, Options] = ChromaWerksGame()
