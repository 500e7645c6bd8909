"""A table: its players, its game and its clock. Immutable; a change makes a new one."""

import json
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple

from data.rankings.finished_game import DAILY_BOARD
from engine.game import AnyGame, Event, Json, Outcome
from engine.games import GAMES

DAMAGED = "damaged"  # why the stand-in of a table that was set aside is closed


class Status(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    FINISHED = "finished"
    CLOSED = "closed"  # ended without a result


class Seat(NamedTuple):
    user_id: int | None  # None for a computer, or for someone who erased their data
    name: str = ""
    locale: str = ""
    level: str | None = None  # of a computer
    invited: bool = False  # kept for someone who has yet to accept
    misses: int = 0  # turns missed in a row
    outwaited: bool = False  # another person has moved since the first of those
    auto_draws: int = 0  # draws made for them since their own last move
    draws_by_hand: bool = False  # their preference was found off, so it is not looked up again


class Turn(NamedTuple):
    """A recent move, as the table tells it."""

    events: tuple[Event, ...]
    missed: bool = False
    automatic: bool = False  # a forced draw, made by its player's preference
    drawn: tuple[tuple[int, str], ...] = ()  # hidden: each card is for the seat beside it alone

    def chosen_by(self, seat: int) -> bool:
        return not (self.missed or self.automatic) and self.events[0].seat == seat


@dataclass(frozen=True, slots=True)
class Table:
    id: int
    game: str
    guild_id: int | None
    channel_id: int | None  # None for a private table, which has no message of its own
    locale: str
    options: Json
    pace: str
    seats: tuple[Seat, ...]
    status: Status = Status.LOBBY
    version: int = 1
    parent_id: int | None = None  # the channel of the table's thread
    host_id: int | None = None
    level: str = "normal"  # for computers added in the lobby
    barred: tuple[int, ...] = ()  # removed from the lobby by its host
    rematch: bool = False  # the order of play is fixed, and it starts once all accept
    seed: int = 0
    position: Json | None = None
    state: Any = None
    move_count: int = 0
    recent: tuple[Turn, ...] = ()
    day: int | None = None  # of a daily puzzle
    hinted: bool = False
    par: tuple[int, bool] | None = None  # a solitaire's fewest actions, and whether proven
    paused: bool = False
    reminders: int = 0  # sent for this turn
    closed_because: str | None = None
    deadline: float | None = None
    remind_at: float | None = None
    computer_at: float | None = None
    changed_at: float = 0.0
    unshown: bool = False
    unsaved_moves: tuple[tuple[int, str], ...] = ()
    casual: bool = False  # by its host's choice
    closed_by: int | None = None  # the moderator who ended it

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game]

    @property
    def is_open(self) -> bool:
        return self.status in (Status.LOBBY, Status.RUNNING)

    @property
    def is_set_aside(self) -> bool:
        return self.closed_because == DAMAGED

    @property
    def seat_counts(self) -> range:
        return self.rules.seat_counts(self.rules.read_options(self.options))

    @property
    def solitaire(self) -> bool:
        return self.state is not None and len(self.seats) == 1

    @property
    def board(self) -> str:
        if self.day is not None:
            return DAILY_BOARD
        return self.rules.solitaire_board(self.state) if self.solitaire else self.game

    @property
    def has_computer(self) -> bool:
        return any(seat.level for seat in self.seats)

    @property
    def rated(self) -> bool:
        return not self.solitaire and not self.has_computer

    @property
    def turn(self) -> int:
        return self.rules.turn(self.state)

    @property
    def outcome(self) -> Outcome | None:
        return None if self.state is None else self.rules.outcome(self.state)

    @property
    def due_at(self) -> float | None:
        times = (self.deadline, self.remind_at, self.computer_at)
        return min((time for time in times if time is not None), default=None)

    def seat_of(self, user_id: int) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.user_id == user_id), None)

    def people(self) -> dict[int, int]:
        """The user id in each seat that a person holds and has not given up."""
        gone = () if self.state is None else self.rules.resigned(self.state)
        return {
            number: seat.user_id
            for number, seat in enumerate(self.seats)
            if seat.user_id is not None and not seat.invited and number not in gone
        }

    def since_own_move(self, seat: int) -> tuple[Turn, ...]:
        """The last move that this seat chose, and all after it, as far as they are kept."""
        own = (number for number, turn in enumerate(self.recent) if turn.chosen_by(seat))
        return self.recent[max(own, default=0) :]

    def with_seat(self, number: int, **changes: Any) -> "Table":
        seats = list(self.seats)
        seats[number] = seats[number]._replace(**changes)
        return replace(self, seats=tuple(seats))

    def waits_for(self, user_id: int) -> bool:
        return self.status is Status.RUNNING and self.seats[self.turn].user_id == user_id


# Fields that are stored as they are in the JSON body. The rest have columns, or need converting.
_PLAIN_FIELDS = (
    *("game", "locale", "options", "pace", "parent_id", "host_id", "level", "rematch", "seed"),
    *("position", "move_count", "day", "hinted", "paused", "reminders", "closed_because"),
    *("casual", "closed_by"),
)
_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)


def write_body(table: Table) -> str:
    body = {name: getattr(table, name) for name in _PLAIN_FIELDS}
    body.update(
        status=table.status,
        seats=table.seats,
        barred=table.barred,
        par=table.par,
        recent=table.recent,
        state=None if table.state is None else table.rules.dump(table.state),
    )
    return _ENCODER.encode(body)


def read_body(text: str) -> Json:
    """The fields of a `Table` that `write_body` stored."""
    body: Json = json.loads(text)
    body.update(
        status=Status(body["status"]),
        seats=tuple(Seat(*seat) for seat in body["seats"]),
        barred=tuple(body["barred"]),
        par=body["par"] and tuple(body["par"]),
        recent=tuple(_read_turn(*turn) for turn in body["recent"]),
        state=body["state"] and GAMES[body["game"]].load(body["state"]),
    )
    return body


def _read_turn(events: Any, missed: bool, automatic: bool = False, drawn: Any = ()) -> Turn:
    return Turn(tuple(map(_read_event, events)), missed, automatic, tuple(map(tuple, drawn)))


def _read_event(stored: list[Any]) -> Event:
    kind, seat, card, color, amount, target, cells = stored
    return Event(kind, seat, card, color, amount, target, tuple(cells))
