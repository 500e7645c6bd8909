"""A puzzle, and what a try at one comes to. Moves are texts in the rules' notation."""

from enum import StrEnum
from typing import NamedTuple

import msgspec

from engine.record import Record

SOLVER = 0  # the seat of whoever solves a puzzle


class Puzzle(msgspec.Struct, frozen=True):
    kind: str
    record: Record  # a position, and no moves
    actions: int  # the solver's own moves in a solution
    first_moves: tuple[str, ...]  # every move that begins one
    difficulty: int  # an estimate, as a rating
    themes: tuple[str, ...] = ()

    @property
    def game(self) -> str:
        return self.record.game


class Status(StrEnum):
    GO_ON = "go-on"
    SOLVED = "solved"
    WRONG = "wrong"


class Why(StrEnum):
    TOO_SLOW = "too-slow"  # the goal is now `needs` actions away, more than are left
    NO_WIN = "no-win"  # it had to win at once, and does not
    ESCAPES = "escapes"  # after `reply` there is no win
    LOSES = "loses"  # to `reply`, or on the spot if there is none
    TURN_PASSES = "turn-passes"  # the opponent moves while the solver still holds `cards`
    STRANDED = "stranded"  # the turn is kept, but even the longest run leaves `cards`
    GAVE_UP = "gave-up"


class Fault(NamedTuple):
    """Why a move is wrong. It names nothing that the solver cannot see."""

    why: Why
    reply: str | None = None
    needs: int = 0
    cards: tuple[str, ...] = ()


class Verdict(NamedTuple):
    status: Status
    record: Record  # with the moves so far and their replies; a wrong move is the last
    left: int  # the solver's actions
    reply: str | None = None  # to the latest move, if the puzzle goes on
    fault: Fault | None = None


class Hint(NamedTuple):
    focus: str  # the cell or the card to look at
    move: str


class Mistake(NamedTuple):
    move_index: int  # in the game's record, from 0
    played: str
    puzzle: Puzzle
