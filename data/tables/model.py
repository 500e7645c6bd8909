"""A table: its players, its game and its clock. Immutable; a change makes a new one."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple

from data.rankings.finished_game import DAILY_BOARD, Departure
from engine.game import AnyGame, GameEvent, Json, Outcome
from engine.games import GAMES

DAMAGED = "damaged"  # the `closed_because` of a table that cannot be read: see `set_aside`
QUICK_FORFEIT_BEFORE = 5  # own moves
DRAW_COUNTS_FROM = 5  # own moves of each player; an agreed draw before that aborts the game


class DamagedTable(ValueError):
    """A stored table is invalid. The message holds no value, which could be a hidden card."""


class Status(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    FINISHED = "finished"
    CLOSED = "closed"  # ended without a result


class TableKind(StrEnum):
    """Where a table is played. It is set when the table is opened, or moved into a thread."""

    # With a message of its own:
    SERVER = "server"  # in a channel or thread of a server that has the bot
    DM = "dm"  # in someone's DM with the bot
    CHAT = "chat"  # anywhere else, through a user's install of the app
    # Without one, so each player sees it privately:
    PRIVATE = "private"  # a match within one server, or against the computer
    POOL = "pool"  # a match across servers: rated in the bot's pool, and players see only names
    DAILY = "daily"  # a try at the daily puzzle

    @classmethod
    def at(
        cls, guild_id: int | None, channel_id: int | None, token_only: bool = False
    ) -> "TableKind":
        """The kind of an ordinary table that is opened there."""
        if channel_id is None:
            return cls.PRIVATE
        if token_only:
            return cls.CHAT
        return cls.DM if guild_id is None else cls.SERVER


class Sequel(StrEnum):
    """Whether a series' next game was opened, or called off."""

    PLAYED = "played"
    DROPPED = "dropped"


class TurnClock(StrEnum):
    """How long the present turn is."""

    FULL = "full"
    SHORT = "short"  # its player is away, and others are waiting
    NONE = "none"  # its player is the only person, so the game waits for them


class Seat(NamedTuple):
    user_id: int | None  # None for a computer, or for someone who erased their data
    name: str = ""
    locale: str = ""
    level: str | None = None  # of a computer
    invited: bool = False  # kept for someone who has yet to accept
    misses: int = 0  # turns missed in a row
    others_moved_while_absent: bool = False  # another person has moved since their first miss
    auto_draws: int = 0  # draws made for them since their own last move
    draws_by_hand: bool = False  # caches that their auto-draw preference is off
    wins: int = 0  # in the games before this one, of a series or a run of rematches
    # These two mean something only while it has `misses`:
    is_back: bool = False  # they have pressed something since their last miss
    grace: float = 0.0  # seconds that short turns have saved, which they get for coming back
    username: str = ""  # for a picture that cannot draw `name`; never in a match across servers


class Fixture(NamedTuple):
    """A table's place in its tournament or series."""

    tournament_id: int
    round: int  # from 1; in a series, the game
    number: int = 0  # in a tournament, from 1: no two of its open tables share one
    format: str = ""  # of a tournament
    name: str = ""  # likewise, as its organiser typed it
    cap: int = 0  # the seconds that its round has left once this table is shown
    has_removal: bool = False  # the organiser took a player out of the game, so it is unrated


class Turn(NamedTuple):
    """A recent move, kept for the recap on the table's messages."""

    events: tuple[GameEvent, ...]
    missed: bool = False
    automatic: bool = False  # a forced draw, made by its player's preference
    drawn: tuple[tuple[int, str], ...] = ()  # (seat, card): only that seat may see the card

    def chosen_by(self, seat: int) -> bool:
        return not (self.missed or self.automatic) and self.events[0].seat == seat


class Handover(NamedTuple):
    """A seat changed hands, between a person and the computer."""

    seat: int
    move_count: int  # when it did
    former: Seat  # who held it until then


class SeatRequest(NamedTuple):
    """A spectator asks to play."""

    person: Seat
    seat: int | None = None  # the computer's seat that they want; None for the next game
    agreed: bool = True  # False until someone who plays the computer alone has said yes


class DrawOffer(NamedTuple):
    """A seat's latest offer. It stands until the opponent declines it or moves."""

    seat: int
    own_moves: tuple[int, ...]  # the table's, when it was made
    declined: bool = False


class Intermission(NamedTuple):
    """A player pressed Pause. The table's `deadline` is when play goes on."""

    seat: int  # who did
    turn: int  # the seat to move
    time_left: float  # of that turn


@dataclass(frozen=True)
class Table:
    id: int
    game: str
    kind: TableKind
    guild_id: int | None
    channel_id: int | None  # None for a private table, which has no message of its own
    locale: str
    options: Json
    pace: str
    seats: tuple[Seat, ...]
    status: Status = Status.LOBBY
    version: int = 1  # the optimistic lock: every stored change adds one
    parent_id: int | None = None  # the channel of its thread, or where a daily puzzle was opened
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
    paused: bool = False  # the bot has lost access to its channel
    reminders: int = 0  # sent for this turn
    closed_because: str | None = None
    deadline: float | None = None
    remind_at: float | None = None
    computer_at: float | None = None  # when the bot moves, draws for a player, or finds the par
    changed_at: float = 0.0
    unshown: bool = False  # some message has yet to show this version
    unsaved_moves: tuple[tuple[int, str], ...] = ()  # (seat, move), made since it was loaded
    casual: bool = False  # by its host's choice
    closed_by: int | None = None  # the moderator who ended it
    # The moves that each seat chose itself. None for a game dealt before they were counted.
    own_moves: tuple[int, ...] | None = ()
    guest_of: int | None = None  # a chat's server, if any, which has not installed the bot
    unseen: bool = False  # this turn could not be shown, so its clock waits for a press
    fixture: Fixture | None = None
    held: bool = False  # opened by a tournament or series; no clock runs until it is shown
    best_of: int = 1
    earlier_games: int = 0  # in its series or run of rematches
    sequel: str = ""  # a `Sequel`, once that is settled
    left_series: int | None = None  # the seat whose leaving stopped its series
    clock_moves: tuple[int, ...] = ()  # the indexes of moves made for someone who timed out
    after_erasure: bool = False  # casual, since someone at it has lately erased their data
    turn_clock: TurnClock = TurnClock.FULL
    moved_at: tuple[int, ...] = ()  # when each seat last chose a move, or else sat down
    intermission: Intermission | None = None  # a player's Pause, unlike `paused`
    pause_asked_by: int | None = None  # the seat that waits for its opponent to agree to one
    pauses_used: tuple[int, ...] = ()  # by these seats
    handovers: tuple[Handover, ...] = ()
    seat_requests: tuple[SeatRequest, ...] = ()  # the earliest first
    draw_offers: tuple[DrawOffer, ...] = ()
    agreed_draw: bool = False  # its record ends with the game still open
    party_guests: tuple[Seat, ...] = ()  # they ask its host for a seat at this full lobby
    party_asks: int = 0  # how often this host has been asked for a party table
    party_refused: bool = False  # by this host
    undone: int = 0  # the moves that were taken back, plus one for each undo
    level_is_default: bool = False  # nobody chose `level`, so it depends on who sits here
    strength: int = 0  # of its `auto` computers, fixed at the deal

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game]

    @property
    def is_open(self) -> bool:
        return self.status in (Status.LOBBY, Status.RUNNING)

    @property
    def in_server_channel(self) -> bool:
        return self.kind is TableKind.SERVER

    @property
    def in_own_dm(self) -> bool:
        """Its message is in the bot's DM with its one person, who alone sees it."""
        return self.kind is TableKind.DM and sum(seat.level is None for seat in self.seats) == 1

    @property
    def token_only(self) -> bool:
        """The bot can reach its message only with an interaction's token."""
        return self.kind is TableKind.CHAT

    @property
    def is_private(self) -> bool:
        return self.is_private_match or self.is_daily

    @property
    def is_private_match(self) -> bool:
        return self.kind in (TableKind.PRIVATE, TableKind.POOL)

    @property
    def pooled(self) -> bool:
        return self.kind is TableKind.POOL

    @property
    def is_daily(self) -> bool:
        return self.kind is TableKind.DAILY

    @property
    def is_party(self) -> bool:
        return bool(self.options.get(self.rules.party_option or ""))

    @property
    def in_tournament(self) -> bool:
        return self.fixture is not None and self.fixture.number > 0

    @property
    def has_removal(self) -> bool:
        return self.fixture is not None and self.fixture.has_removal

    @property
    def is_assigned(self) -> bool:
        """A tournament or series opened it, so the limits on a player's seats do not apply."""
        return self.fixture is not None and (self.in_tournament or self.fixture.round > 1)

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
    def waits_without_clock(self) -> bool:
        """Only one person is playing, and nobody else is waiting for them."""
        is_untimed = self.status is Status.RUNNING and not (self.in_tournament or self.is_daily)
        return is_untimed and len(self.people()) == 1

    @property
    def board(self) -> str:
        if self.is_daily:
            return DAILY_BOARD
        return self.rules.solitaire_board(self.state) if self.solitaire else self.game

    @property
    def has_computer(self) -> bool:
        return any(seat.level for seat in self.seats)

    @property
    def rated(self) -> bool:
        if self.solitaire or self.has_computer or self.casual or self.after_erasure:
            return False
        if self.has_removal or (self.guild_id is None and not self.pooled):
            return False
        return not self.too_short_to_rate

    @property
    def was_helped(self) -> bool:
        """A hint or an undo keeps a solitaire's score off the boards."""
        return self.hinted or self.undone > 0

    @property
    def move_stamp(self) -> int:
        """Names the position in a button's id. Unlike the move count, an undo never repeats it."""
        return self.move_count + self.undone

    @property
    def changed_seats(self) -> frozenset[int]:
        """They bring nobody a win or a loss."""
        return frozenset(each.seat for each in self.handovers)

    @property
    def is_too_early_to_draw(self) -> bool:
        return min(self.own_moves or (0,)) < DRAW_COUNTS_FROM

    @property
    def allows_hints(self) -> bool:
        return not (self.rated or self.in_tournament)

    @property
    def too_short_to_rate(self) -> bool:
        return not self.rules.allows_rating(self.rules.read_options(self.options))

    @property
    def departures(self) -> dict[int, Departure]:
        """By seat, who left a finished game early. Running out of time is leaving too."""
        outcome = self.outcome
        if outcome is None or self.own_moves is None or self.solitaire or self.agreed_draw:
            return {}
        gone, found = self.rules.resigned(self.state), {}
        for seat, moves in enumerate(self.own_moves or [0] * len(self.seats)):
            if seat in self.changed_seats:
                continue
            absent = self.seats[seat].misses and seat != outcome.winner
            if moves == 0 and (seat in gone or absent):
                found[seat] = Departure.NO_SHOW
            elif moves < QUICK_FORFEIT_BEFORE and seat in gone and self.rated:
                found[seat] = Departure.QUICK_FORFEIT
        return found

    @property
    def is_aborted(self) -> bool:
        if self.agreed_draw:
            return self.is_too_early_to_draw
        no_shows = {seat for seat, how in self.departures.items() if how is Departure.NO_SHOW}
        others = [seat for number, seat in enumerate(self.seats) if number not in no_shows]
        return bool(no_shows) and (len(others) < 2 or all(seat.level for seat in others))

    @property
    def games_scored(self) -> int:
        """How many games of its series or run of rematches count so far, this one included."""
        counts = self.status is Status.FINISHED and (self.best_of > 1 or not self.is_aborted)
        return self.earlier_games + counts

    @property
    def score(self) -> tuple[int, ...]:
        """Each seat's wins in those games."""
        outcome = self.outcome if self.games_scored > self.earlier_games else None
        winner = None if outcome is None or outcome.winner in self.changed_seats else outcome.winner
        return tuple(seat.wins + (number == winner) for number, seat in enumerate(self.seats))

    @property
    def turn(self) -> int:
        return self.rules.turn(self.state)

    @property
    def outcome(self) -> Outcome | None:
        if self.agreed_draw:
            return Outcome(None, (1,) * len(self.seats))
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

    def others_named(self) -> list[int]:
        """The ids that it stores of people without a seat."""
        if not (self.barred or self.handovers or self.seat_requests or self.party_guests):
            return []
        former = (each.former.user_id for each in self.handovers)
        asking = (each.person.user_id for each in self.seat_requests)
        guests = (guest.user_id for guest in self.party_guests)
        named = dict.fromkeys((*self.barred, *former, *guests, *asking))
        return [each for each in named if each is not None and self.seat_of(each) is None]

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
