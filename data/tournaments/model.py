"""A tournament, or a series at one table. Immutable; a change makes a new one."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple

from data.ids import derived_id
from data.tables.model import Seat, Table, TableKind
from engine.game import AnyGame, Json
from engine.games import GAMES
from engine.tournaments.crosstable import Crosstable, Match, Totals
from engine.tournaments.settling import is_in_any_totals
from engine.tournaments.standings import podium

SERIES = "series"  # a format besides the tournaments'
NOBODY_SCORED = "no-games"  # why it ended with no podium; its last games may still finish
MOST_REPLAYS = 5  # then the table is judged as it stood, so that every tournament ends


class Stage(StrEnum):
    SIGN_UP = "sign-up"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"

    @property
    def is_open(self) -> bool:
        return self in (Stage.SIGN_UP, Stage.RUNNING)


class Presence(StrEnum):
    IN = "in"
    PAUSED = "paused"
    WITHDRAWN = "withdrawn"
    NO_SHOW = "no-show"  # withdrawn for timing out without a move
    REMOVED = "removed"  # by the organiser, for good
    BARRED = "barred"  # withdrawn, since a moderator barred them from playing
    UNABLE = "unable"  # withdrawn, since they left the server, or cannot use the channel
    LATE = "late"  # had not checked in by the start


class Entrant(NamedTuple):
    number: int  # unique, and their name in the crosstable
    user_id: int | None  # None for a computer, or for someone who erased their data
    name: str = ""  # of a computer, its ordinal
    locale: str = ""
    level: str | None = None  # of a computer
    presence: Presence = Presence.IN
    username: str = ""  # for a picture that cannot draw `name`
    team: int | None = None  # its role's id
    had_chosen: Presence | None = None  # while removed: the pause or withdrawal that came before


class Team(NamedTuple):
    role_id: int
    name: str  # the role's when last seen, so never to be shown unescaped


class Settled(NamedTuple):
    """What an arena's body keeps of the matches that `settled_matches.py` has moved out of it."""

    matches: int = 0
    voided: int = 0
    serials: tuple[int, ...] = ()  # of the matches that stayed when the latest of those left
    totals: tuple[Totals, ...] = ()


class LiveMatch(NamedTuple):
    """A match that is being played, and its table."""

    match: int  # its index in `matches`; in a series, the games before it
    table_id: int
    number: int = 0  # from 1: the lowest that was free
    replays: int = 0
    awarded: int | None = None  # to this entrant, as soon as the table has closed
    was_shown: bool = False  # whether an earlier table of this match was ever posted


class CheckIn(NamedTuple):
    """How far the call before a set start has got, and who has answered it."""

    is_called: bool = False  # for the start as it is now set
    calls: int = 0  # a start that is put off is called again
    role_called: bool = False
    here: tuple[int, ...] = ()  # entrants
    waived: bool = False  # everyone is paired, checked in or not
    is_rushed: bool = False  # likewise, but only for this start, which was moved too near


@dataclass(frozen=True, slots=True)
class Tournament:
    id: int
    guild_id: int | None
    channel_id: int | None
    format: str
    game: str
    locale: str = ""
    name: str = ""  # as typed, so never to be shown unescaped; may be empty
    organiser_id: int | None = None
    options: Json = field(default_factory=dict)
    pace: str = "normal"
    casual: bool = False
    rounds: int | None = None  # of a Swiss; before its start, None leaves them to the field's size
    minutes: int = 0  # an arena's length, or the cap on a round
    timed: bool = False  # at the sign-up deadline it starts by itself, instead of expiring
    call_role_id: int | None = None  # called with the entrants before a set start
    check_in: CheckIn = field(default_factory=CheckIn)
    season_nights: int = 12  # of a game night: how many make a season
    recurrence_id: int | None = None  # of the game night of which it is one night
    every: str | None = None  # how often that repeats, for the sign-up to say; None once stopped
    planned_at: float | None = None  # a night's start, without the downtime that `deadline` gets
    stage: Stage = Stage.SIGN_UP
    cancelled_because: str | None = None  # the catalogue has `tournament-cancelled-<this>`
    entrants: tuple[Entrant, ...] = ()  # from the start, by seed
    entries: int = 0  # how many have ever joined, so that no number is given twice
    barred: tuple[int, ...] = ()  # users whom the organiser removed
    teams: tuple[Team, ...] = ()  # of an arena
    # A stored arena has here only its recent matches: those being played, and everyone's latest.
    # So an index holds only until it is next stored.
    matches: tuple[Match, ...] = ()
    settled: Settled = field(default_factory=Settled)
    live: tuple[LiveMatch, ...] = ()
    pair_at: float | None = None  # when an arena stops waiting for fresh opponents
    # An arena's entrants who have just finished a game, each with the time at which they may be
    # paired again. It counts back from `deadline`, so that downtime is given back with that.
    resting: tuple[tuple[int, float], ...] = ()
    podium: tuple[tuple[int, int], ...] = ()  # entrants with their places
    break_minutes: int = 0  # between the rounds of a Swiss or a knockout
    break_zone: str = "UTC"  # in which a break of whole days keeps its time of day
    in_break: bool = False  # then `deadline` is when the next round begins
    round_due_at: float | None = None  # when the latest round, or in a break the next, was planned
    round_called: bool = False  # whether nobody still needs calling back from this break
    corrected: tuple[Match, ...] = ()  # as the organiser changed them, the latest last
    # By user id: how many removals, readmissions and corrections have concerned them.
    times_put_right: tuple[tuple[int, int], ...] = ()
    ended_at: float | None = None  # if it was played to its end
    times_moved: int = 0  # how often its start, or the end of this break, was changed
    first_rules: bool = False  # see the crosstable's field
    version: int = 1
    opened_at: float = 0.0
    changed_at: float = 0.0
    deadline: float | None = None  # of the sign-up, the round, the arena, or a series' break
    unshown: bool = False

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game]

    @property
    def is_open(self) -> bool:
        return self.stage.is_open

    @property
    def crosstable(self) -> Crosstable:
        return Crosstable(
            self.format,
            self.rules.seat_counts(self.rules.read_options(self.options)),
            tuple(each.number for each in self.entrants),
            self.matches,
            frozenset(each.number for each in self.entrants if each.presence is not Presence.IN),
            self.rounds or 0,
            self.id,
            removed=frozenset(e.number for e in self.entrants if e.presence is Presence.REMOVED),
            first_rules=self.first_rules,
            totals=self.settled.totals,
            teams=tuple(
                frozenset(each.number for each in self.entrants if each.team == team.role_id)
                for team in self.teams
            ),
        )

    @property
    def match_count(self) -> int:
        return self.settled.matches + len(self.matches)

    @property
    def voided_count(self) -> int:
        return self.settled.voided + sum(match.voided for match in self.matches)

    def serial_of(self, index: int) -> int:
        """How many matches were paired before the one at this index of `matches`."""
        serials = self.settled.serials
        return serials[index] if index < len(serials) else index + self.settled.matches

    def team_of(self, entrant: Entrant) -> Team | None:
        return next((team for team in self.teams if team.role_id == entrant.team), None)

    @property
    def by_number(self) -> dict[int, Entrant]:
        return {each.number: each for each in self.entrants}

    def table(self, table_id: int, seats: tuple[Seat, ...] = ()) -> Table:
        """A lobby with this tournament's place, game and rules."""
        return Table(
            id=table_id,
            game=self.game,
            kind=TableKind.at(self.guild_id, self.channel_id),
            guild_id=self.guild_id,
            channel_id=self.channel_id,
            locale=self.locale,
            options=self.options,
            pace=self.pace,
            seats=seats,
            casual=self.casual,
        )

    def entrant_of(self, user_id: int) -> Entrant | None:
        return next((each for each in self.entrants if each.user_id == user_id), None)

    def live_of(self, number: int) -> LiveMatch | None:
        """The match that an entrant is playing now."""
        for live in self.live:
            match = self.matches[live.match]
            if number in match.seats and number not in match.gone:
                return live
        return None

    def live_at(self, table_id: int) -> LiveMatch | None:
        return next((each for each in self.live if each.table_id == table_id), None)

    def match_at(self, table_id: int, round_number: int) -> tuple[int, int] | None:
        """The index of a table's match, and how many earlier tables that match had."""
        for index, match in enumerate(self.matches):
            for replays in range(MOST_REPLAYS + 1) if match.round == round_number else ():
                if table_id_for(self, index, replays) == table_id:
                    return index, replays
        return None

    def with_entrant(self, number: int, **changes: Any) -> "Tournament":
        entrants = (e._replace(**changes) if e.number == number else e for e in self.entrants)
        return replace(self, entrants=tuple(entrants))

    def with_match(self, index: int, **changes: Any) -> "Tournament":
        matches = list(self.matches)
        if is_in_any_totals(self.settled.totals, matches[index]):
            raise ValueError("only `settled_matches.rewritten` can change a match in the totals")
        matches[index] = matches[index]._replace(**changes)
        return replace(self, matches=tuple(matches))

    def with_podium(self) -> "Tournament":
        """Ends the tournament. If nobody earned a place, it counts as cancelled."""
        places = tuple((line.entrant, line.place) for line in podium(self.crosstable))
        stage, why = (Stage.FINISHED, None) if places else (Stage.CANCELLED, NOBODY_SCORED)
        return replace(self, stage=stage, cancelled_because=why, podium=places, deadline=None)


def table_id_for(tournament: Tournament, match: int, replays: int = 0) -> int:
    """A deterministic id, so that opening a match's table is idempotent."""
    return derived_id(tournament.id, f"table {tournament.serial_of(match)} {replays}")
