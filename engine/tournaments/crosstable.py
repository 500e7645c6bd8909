"""A tournament's crosstable: its numbered entrants and their matches, with no people or clock."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from engine.game import AnyGame

SWISS, ARENA, KNOCKOUT = FORMATS = ("swiss", "arena", "knockout")


class Match(NamedTuple):
    """One table, or with a single seat a bye. `round`, `slot` and `attempt` identify it."""

    round: int  # from 1; in an arena, each batch of pairings is one
    slot: int  # from 0
    seats: tuple[int, ...]  # entrants in playing order: the first begins
    # None while it is played. Then the winner, all who are level, or nobody for no result.
    leaders: tuple[int, ...] | None = None
    attempt: int = 1  # 2 for the replay of a drawn knockout duel
    capped: bool = False  # the round's time ran out, so a draw is not replayed
    gone: tuple[int, ...] = ()  # who left the table while the others played on
    voided: bool = False  # by a moderator: the pairing stays, and its result counts for nothing
    through: int | None = None  # in a knockout, which of several level leaders advanced

    @property
    def is_bye(self) -> bool:
        return len(self.seats) == 1

    @property
    def winner(self) -> int | None:
        return self.leaders[0] if self.leaders and len(self.leaders) == 1 else None

    @property
    def involved(self) -> tuple[int, ...]:
        """Its seats, and whoever left it before it was replayed without them."""
        if not self.gone:
            return self.seats
        return (*self.seats, *(who for who in self.gone if who not in self.seats))


class Totals(NamedTuple):
    """The sum of an arena entrant's matches up to `round`. Stored by position."""

    entrant: int
    round: int
    points: int
    wins: int
    played: int
    streak: int
    seated: int  # unlike `played`, with the matches that gave no result
    ahead: tuple[int, int]  # `beginnings_ahead`, as numerator and denominator
    last_began: int


class Crosstable(NamedTuple):
    """The input of pairing and ranking. An entrant keeps their number, even after leaving."""

    format: str
    sizes: range  # the game's `seat_counts`
    entrants: tuple[int, ...]  # the top seed first, late entrants last
    matches: tuple[Match, ...] = ()  # in the order in which they were paired
    absent: frozenset[int] = frozenset()  # paused, withdrawn or removed
    rounds: int = 0  # of a Swiss
    seed: int = 0
    # Pairs who would rather not meet. It never overrides a score group or a bracket.
    apart: frozenset[frozenset[int]] = frozenset()
    removed: frozenset[int] = frozenset()  # by the organiser: ranked last, and off the podium
    # It ended under the first release, and keeps that release's tie-break and podium rules.
    first_rules: bool = False
    resting: frozenset[int] = frozenset()  # in an arena: their game has only just ended
    # A long arena's past. `matches` then lacks those that are in the totals of all their players.
    totals: tuple[Totals, ...] = ()
    teams: tuple[frozenset[int], ...] = ()  # of an arena, each as its entrants

    @property
    def round(self) -> int:
        """The latest round that was paired; 0 before the start."""
        return max((match.round for match in self.matches), default=0)

    @property
    def running(self) -> tuple[Match, ...]:
        return tuple(match for match in self.matches if match.leaders is None)

    @property
    def free(self) -> frozenset[int]:
        """Entrants who are present, and neither playing nor resting."""
        busy = (who for match in self.running for who in match.seats if who not in match.gone)
        return frozenset(self.entrants).difference(busy, self.absent, self.resting)

    @property
    def is_duel(self) -> bool:
        return self.sizes[-1] == 2

    def of_only(self, entrants: Collection[int]) -> "Crosstable":
        """For summing up these entrants' matches, without the work of summing the others'."""
        totals = tuple(each for each in self.totals if each.entrant in entrants)
        return self._replace(entrants=tuple(entrants), totals=totals)

    def since_totals(self) -> Iterator[tuple[int, Match]]:
        """Each entrant with each match of theirs that their totals lack, oldest first."""
        summed = dict.fromkeys(self.entrants, 0) | {e.entrant: e.round for e in self.totals}
        for match in self.matches:
            for who in match.involved:
                if who in summed and match.round > summed[who]:
                    yield who, match


class NextMatches(NamedTuple):
    """The matches to add to a crosstable now, or that it is over. Byes come already decided."""

    matches: tuple[Match, ...] = ()
    over: bool = False


def bye(round_number: int, slot: int, entrant: int) -> Match:
    return Match(round_number, slot, (entrant,), leaders=(entrant,))


def leaders_at(game: AnyGame, state: object, seats: tuple[int, ...]) -> tuple[int, ...]:
    """A match's `leaders`: by the outcome, or in an unfinished game by who is furthest ahead."""
    if outcome := game.outcome(state):
        if outcome.winner is not None:
            return (seats[outcome.winner],)
        ahead = {seat: -place for seat, place in enumerate(outcome.places)}
    else:
        playing = set(range(len(seats))).difference(game.resigned(state))
        ahead = {seat: game.progress(state, seat) for seat in sorted(playing)}
    best = max(ahead.values(), default=0)
    return tuple(seats[seat] for seat in ahead if ahead[seat] == best)
