"""What a kind of puzzle must know, and the kinds of every game. Importing this loads no NumPy."""

from collections.abc import Iterator, Sequence
from pkgutil import resolve_name
from typing import Any, NamedTuple, Protocol, TypeVar

from engine.game import PuzzleSpec
from engine.games import GAMES
from engine.puzzles.dice import Dice
from engine.puzzles.model import Fault
from engine.record import Record

StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")

KINDS: dict[str, PuzzleSpec] = {
    kind: spec for game in GAMES.values() for kind, spec in game.puzzles.items()
}
GAME_OF_KIND = {kind: name for name, game in GAMES.items() for kind in game.puzzles}
KIND_OF_THEME = {theme: kind for kind, spec in KINDS.items() for theme in spec.themes}


class Step(NamedTuple):
    """One of the solver's turns in a solution."""

    state: Any
    right: Sequence[Any]  # every correct move; the solution takes the first
    reply: Any | None


class Kind(Protocol[StateT, MoveT]):
    """`left` counts the solver's actions, this one included. The seat to move is the solver."""

    compiled: bool

    def __init__(self, compiled: bool) -> None:
        self.compiled = compiled

    def proposals(self, dice: Dice, actions: int, theme: str | None, /) -> Iterator[StateT]:
        """Endless positions, of which many are such a puzzle."""

    def as_seen(self, state: StateT, /) -> Record | None:
        """The position with the solver in seat 0, made only of what they see. None if the game
        is not one that this kind is played in."""

    def actions(self, state: StateT, /) -> int | None:
        """How many a solution takes, or None if this is no puzzle."""

    def right_moves(self, state: StateT, left: int, /) -> Sequence[MoveT]: ...

    def fault(self, state: StateT, move: MoveT, left: int, /) -> Fault | None:
        """Of a legal move; None if it is right."""

    def reply(self, state: StateT, /) -> MoveT | None:
        """The opponent's most stubborn answer to a right move, if it is their turn."""
        return None

    def excuses(self, state: StateT, move: MoveT, actions: int, /) -> bool:
        """Whether a move in a real game, though no solution, may have had a good reason."""
        return False

    def focus(self, move: MoveT, /) -> str:
        """The cell or card that a hint points at."""

    def in_one_line(self, state: StateT, /) -> str:
        """What the solver sees, in English and the rules' notation, for the terminal."""

    def difficulty(self, steps: Sequence[Step], /) -> float: ...

    def themes(self, state: StateT, right: Sequence[MoveT], actions: int, /) -> Sequence[str]:
        """The ideas that every solution uses."""


AnyKind = Kind[Any, Any]


def load(kind: str, compiled: bool) -> AnyKind:
    loaded: AnyKind = resolve_name(KINDS[kind].kind)(compiled)
    return loaded
