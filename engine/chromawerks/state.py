"""ChromaWerks' options, moves, state and views."""

from typing import NamedTuple

from engine.chromawerks.cards import Card
from engine.chromawerks.grid import Grid

DUEL, DRAFT, SOLO_1, SOLO_2 = MODES = ("duel", "draft", "solo1", "solo2")
SOLITAIRES = (SOLO_1, SOLO_2)
DEFAULT_LIMIT = 40
MAX_LIMIT = 1000


class Options(NamedTuple):
    mode: str = DUEL
    limit: int = DEFAULT_LIMIT  # actions for each player; 0 means none

    @property
    def solitaire(self) -> bool:
        return self.mode in SOLITAIRES

    @property
    def cells(self) -> int:
        return 16 if self.mode == SOLO_2 else 9


class Move(NamedTuple):
    kind: str  # flip, rotate, slide, swap, place, resign or stop
    cell: int | None = None
    other: int | None = None  # where a slide ends, or the opponent's cell in a Swap
    axis: str | None = None  # of a flip: h or v
    grid: int | None = None  # the seat whose grid gets a placed card

    def __str__(self) -> str:
        text = self.kind
        for part in (self.grid, self.cell, self.other, self.axis):
            if part is not None:
                text += f" {part}"
        return text


RESIGN, STOP = Move("resign"), Move("stop")


class State(NamedTuple):
    options: Options
    grids: tuple[Grid, ...]
    pile: tuple[Card, ...]  # top card first
    actions: tuple[int, ...]  # taken by each seat
    turn: int = 0
    last: tuple[int, Move] | None = None  # the latest action or placement, and its seat
    resigned: tuple[int, ...] = ()
    over: bool = False
    winner: int | None = None

    @property
    def drafting(self) -> bool:
        return any(None in grid for grid in self.grids)


class View(NamedTuple):
    """Both sides of every card in a grid are public. Of the pile, only the drawn card is."""

    options: Options
    seat: int | None
    legal: tuple[Move, ...]
    grids: tuple[Grid, ...]
    pile: int
    drawn: Card | None  # in the draft, the card to place
    actions: tuple[int, ...]
    turn: int
    last: tuple[int, Move] | None
    resigned: tuple[int, ...]
    over: bool
    winner: int | None

    def actions_left(self, seat: int) -> int | None:
        return self.options.limit - self.actions[seat] if self.options.limit else None
