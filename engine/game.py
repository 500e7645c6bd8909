"""The protocol that every game follows."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar, runtime_checkable

import msgspec

StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT")
OptionsT = TypeVar("OptionsT")

Json = dict[str, Any]


def with_checked_types(state: StateT) -> StateT:
    """A state made from JSON, with the types that its class declares. Raises if one is wrong."""
    return msgspec.convert(msgspec.to_builtins(state), type(state))


class GameEvent(NamedTuple):
    """Something that everyone at the table saw happen. Each game lists its kinds."""

    kind: str
    seat: int
    card: str = ""
    color: str = ""
    amount: int = 0
    target: int | None = None
    cells: tuple[int, ...] = ()


class Seen(NamedTuple):
    """A move as one seat saw it: its view afterwards, and what happened."""

    view: Any
    events: Sequence[GameEvent]


class Outcome(NamedTuple):
    """How a game ended. Places count from 1 and may be shared; solitaires have a score."""

    winner: int | None
    places: tuple[int, ...]
    score: int | None = None
    actions: int | None = None


class CoachSpec(NamedTuple):
    """A game's hints and reviews. Each named function also takes `*, compiled`.

    What they return crosses to the bot's process, so its types must load nothing heavy.
    """

    hint: str  # `module:name`, from `(view, history)`
    review: str  # from `(record)`, or `(record, seat)` if private; may refuse "review-too-short"
    longest_review: int  # in the record's moves
    reviews_are_private: bool = False  # each seat has its own, and bystanders none
    hints_read_history: bool = False  # each step as `Seen`; or else it is left empty
    why_no_hint: Callable[[Any], str | None] = lambda state: None  # a refusal's key
    judge_try: str | None = None  # from `(finding, move's text)`, if a review lets players try


class PuzzleSpec(NamedTuple):
    """A kind of puzzle. A length is the number of the solver's own moves in a solution."""

    kind: str  # `module:name` of an `engine.puzzles.kinds.Kind`
    lengths: Mapping[int, int]  # each with its usual difficulty, as a rating
    themes: Mapping[str, range]  # each with the lengths that it can be asked for in
    needs_worker: bool = False  # even to judge a move, as that loads NumPy


class Game(Protocol[StateT, MoveT, ViewT, OptionsT]):
    """A game subclasses this to inherit the defaults.

    A state is immutable and keeps its `options`. A view lists its `legal` moves. `str(move)` is
    the move in the rules' notation.
    """

    name: str
    # Functions are given as `module:name`, and loaded when first used.
    players: Mapping[str, str]  # the computer players; "normal" is the one that must be there
    compiled_players: tuple[str, ...] = ()  # run in the workers, which warm up with the first
    quick_player: str | None = None  # for when a computer is late; else `plain_move`
    win_finder: str | None = None  # from a view to a move that is sure to win, or None
    solitaires: tuple[str, ...] = ()  # their boards
    top_scores: Mapping[str, int] = {}  # the best that each of those can be scored
    par_finder: str | None = None  # from `(record, *, compiled)` to `(actions, proven)` or None
    coach: CoachSpec | None = None
    puzzles: Mapping[str, PuzzleSpec] = {}  # by names that no other game uses
    server_defaults: Mapping[str, object] = {}  # what a server may choose, by unique names
    allows_stand_ins: bool = False  # in a casual game, a seat may change hands
    allows_agreed_draws: bool = False  # between two people
    has_undo: bool = False  # for someone who plays alone, or against computers
    party_option: str | None = None  # an option, on or off, that adds seats to a casual game

    def read_options(self, given: Mapping[str, object], /) -> OptionsT:
        """Check options and fill in defaults; raises `BadOption`."""

    def seat_counts(self, options: OptionsT, /) -> range: ...

    def deal(self, players: int, options: OptionsT, seed: int, /) -> StateT: ...

    def set_up(self, players: int, options: OptionsT, seed: int, position: object, /) -> StateT:
        """Start from a record's position instead of a deal; raises `BadRecord`."""

    def turn(self, state: StateT, /) -> int: ...

    def legal_moves(self, state: StateT, seat: int, /) -> Sequence[MoveT]:
        """Every move that `apply` accepts from this seat, except giving up."""

    def apply(self, state: StateT, seat: int, move: MoveT, /) -> tuple[StateT, list[GameEvent]]:
        """The next state and what everyone saw; raises `IllegalMove`."""

    def view(self, state: StateT, seat: int | None, /) -> ViewT:
        """What a seat may see, or a spectator if `seat` is None."""

    def outcome(self, state: StateT, /) -> Outcome | None: ...

    def resigned(self, state: StateT, /) -> tuple[int, ...]: ...

    def read_move(self, text: str, /) -> MoveT:
        """Parse a move as people type it; raises `UnreadableMove`."""

    def giving_up(self, state: StateT, /) -> MoveT:
        """The move by which a player leaves this game."""

    def plain_move(self, view: ViewT, /) -> MoveT:
        """An unremarkable legal move, for a missed turn."""

    def next_order(self, outcome: Outcome, /) -> list[int]:
        """The old seats in their playing order for a rematch."""

    def dump(self, state: StateT, /) -> Json:
        """The whole state, hidden cards included, for storage."""

    def load(self, stored: Json, /) -> StateT:
        """What `dump` stored, passed through `with_checked_types`."""

    def summary(self, state: StateT, /) -> Json:
        """This game's own keys in the output of `replay --json`."""

    def allows_moves_out_of_turn(self, state: StateT, /) -> bool:
        """Whether one could come now, by public facts alone: computers then wait longer."""
        return False

    def concerns_hand(self, state: StateT, seat: int, events: Sequence[GameEvent], /) -> bool:
        """Whether these latest events may have changed the seat's cards, or its moves."""
        return True

    def shows_hidden_card(self, events: Sequence[GameEvent], /) -> bool:
        """Whether the move with these events did. Undo never takes such a move back."""
        return True

    def allows_rating(self, options: OptionsT, /) -> bool:
        """False for options that make a game casual, such as one too short to show skill."""
        return True

    def party_seats(self) -> int:
        """The most that `party_option` seats, or 0 without one."""
        if self.party_option is None:
            return 0
        return self.seat_counts(self.read_options({self.party_option: True}))[-1]

    def progress(self, state: StateT, seat: int, /) -> int:
        """A seat's score from public facts. The highest leads when a round's time is up."""
        return 0

    def solitaire_board(self, state: StateT, /) -> str:
        return self.solitaires[0]

    def server_options(self, chosen: Mapping[str, Any], /) -> Json:
        """A new table's options, from a server's choices for `server_defaults`."""
        return dict(chosen)

    def is_sound(self, state: StateT, players: int, /) -> bool:
        """Whether the rules can go on from a stored state. Its fields have the right types."""
        return True

    def knows_card(self, card: str, /) -> bool:
        """Whether a stored move can have drawn this."""
        return True

    def knows_color(self, color: str, /) -> bool:
        """Whether a stored event can name this."""
        return True


@runtime_checkable
class DrawsCards(Protocol):
    """What a game adds to `Game` if its players draw hidden cards."""

    def cards_drawn(
        self, after: Any, events: Sequence[GameEvent], /
    ) -> tuple[tuple[int, str], ...]:
        """Each card that a move drew, after the one seat that may know it."""

    def forced_draw(self, state: Any, /) -> object | None:
        """The move that draws, if the seat to move has no other and drawing shows that."""


AnyGame = Game[Any, Any, Any, Any]
