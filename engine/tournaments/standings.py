"""The standings and the podium. `tie_breaks.py` decides their order."""

from typing import NamedTuple

from engine.tournaments.crosstable import KNOCKOUT, SWISS, Crosstable
from engine.tournaments.knockout import bracket, has_voided_final, table_winners
from engine.tournaments.points import doubles_next_win, tallies
from engine.tournaments.tie_breaks import opponents_points, ranking_keys

_PODIUM_PLACES = 3


class EntrantStanding(NamedTuple):
    entrant: int
    place: int  # from 1; entrants who are level share it
    points: int
    opponents_points: int
    wins: int
    played: int
    doubling: bool  # in an arena, the next win counts double


def standings(crosstable: Crosstable) -> tuple[EntrantStanding, ...]:
    """Everyone, best first. Entrants who share a place come in the order of their seeds."""
    scored = tallies(crosstable)
    faced, keys = opponents_points(crosstable, scored), ranking_keys(crosstable, scored)
    keys |= dict.fromkeys(crosstable.removed, ())  # the empty key sorts last
    places: dict[tuple[int, ...], int] = {}
    lines = []
    best_place = 2 if crosstable.format == KNOCKOUT and has_voided_final(crosstable) else 1
    for index, who in enumerate(sorted(crosstable.entrants, key=keys.__getitem__, reverse=True)):
        tally = scored[who]
        place = places.setdefault(keys[who], max(index + 1, best_place))
        doubling = doubles_next_win(crosstable, tally.streak)
        lines.append(
            EntrantStanding(
                who, place, tally.points, faced[who], tally.wins, tally.played, doubling
            )
        )
    return tuple(lines)


def podium(crosstable: Crosstable) -> tuple[EntrantStanding, ...]:
    """The first three places of a finished tournament, among those who earned one by playing.

    In a Swiss, an entrant with points only from byes is skipped, and those below move up.
    """
    if not crosstable.matches:
        return ()
    if crosstable.format == KNOCKOUT and bracket(crosstable)[-1][0].through is None:
        return ()
    lines = [line for line in standings(crosstable) if line.entrant not in crosstable.removed]
    earned = earners(crosstable)
    lines = [line for line in lines if line.entrant in earned]
    if crosstable.format == SWISS:
        places = [line.place for line in lines]
        lines = [line._replace(place=places.index(line.place) + 1) for line in lines]
    return tuple(line for line in lines if line.place <= _PODIUM_PLACES)


def earners(crosstable: Crosstable) -> set[int]:
    """Those who have done enough for a place on the podium."""
    if crosstable.first_rules:
        return _earners_by_first_rules(crosstable)
    if crosstable.format == KNOCKOUT:
        return table_winners(crosstable)
    return {entrant for entrant, tally in tallies(crosstable).items() if tally.table_points}


def _earners_by_first_rules(crosstable: Crosstable) -> set[int]:
    """In the first release any point earned a place, and in a knockout any game."""
    lines = [line for line in standings(crosstable) if line.entrant not in crosstable.removed]
    scorers = {line.entrant for line in lines if line.points}
    if crosstable.format == KNOCKOUT and scorers:
        return {line.entrant for line in lines if line.played or line.place == 1}
    return scorers
