"""What each entrant has scored."""

from dataclasses import dataclass, field

from engine.tournaments.crosstable import ARENA, Crosstable, Match

_BYE_POINTS = 2
_STREAK_TO_DOUBLE = 2


@dataclass
class EntrantTally:
    points: int = 0
    wins: int = 0  # a bye is no win, and no game
    played: int = 0
    byes: int = 0
    streak: int = 0  # wins in a row, up to now
    # Once for each game that counted. An arena has no use for them, and keeps none.
    opponents: list[int] = field(default_factory=list)

    @property
    def table_points(self) -> int:
        return self.points - _BYE_POINTS * self.byes


def _points_for(match: Match, entrant: int) -> int:
    """What a match gives, before any doubling."""
    if entrant not in (match.leaders or ()):
        return 0
    if match.is_bye:
        return _BYE_POINTS
    return len(match.seats) if entrant == match.winner else 1


def doubles_next_win(crosstable: Crosstable, streak: int) -> bool:
    return crosstable.format == ARENA and streak >= _STREAK_TO_DOUBLE


def tallies(crosstable: Crosstable) -> dict[int, EntrantTally]:
    scored = {entrant: EntrantTally() for entrant in crosstable.entrants}
    for each in crosstable.totals:
        scored[each.entrant] = EntrantTally(each.points, each.wins, each.played, streak=each.streak)
    for entrant, match in crosstable.since_totals():
        if not match.voided:
            _score(crosstable, match, entrant, scored[entrant])
    return scored


def _score(crosstable: Crosstable, match: Match, entrant: int, tally: EntrantTally) -> None:
    if entrant in match.gone:  # they have lost, whatever becomes of their table
        tally.streak = 0
    if not match.leaders or entrant not in match.seats:
        return
    points = _points_for(match, entrant)
    if match.is_bye:
        tally.points += points
        tally.byes += 1
        return
    won = entrant == match.winner
    tally.points += points * (2 if won and doubles_next_win(crosstable, tally.streak) else 1)
    tally.wins += won
    tally.played += 1
    tally.streak = tally.streak + 1 if won else 0
    if crosstable.format != ARENA:
        tally.opponents += (other for other in match.seats if other != entrant)
