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
    opponents: list[int] = field(default_factory=list)  # once for each game that counted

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
    for match in (each for each in crosstable.matches if not each.voided):
        for entrant in match.gone:  # they have lost, whatever becomes of their table
            scored[entrant].streak = 0
        for entrant in match.seats if match.leaders else ():
            tally, points = scored[entrant], _points_for(match, entrant)
            if match.is_bye:
                tally.points += points
                tally.byes += 1
                continue
            won = entrant == match.winner
            tally.points += points * (
                2 if won and doubles_next_win(crosstable, tally.streak) else 1
            )
            tally.wins += won
            tally.played += 1
            tally.streak = tally.streak + 1 if won else 0
            tally.opponents += (other for other in match.seats if other != entrant)
    return scored
