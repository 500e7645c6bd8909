"""The order of a crosstable's entrants, and its podium."""

from typing import NamedTuple

from engine.tournaments.contest import KNOCKOUT, SWISS, Contest
from engine.tournaments.knockout import bracket, has_voided_final, rounds_survived, table_winners
from engine.tournaments.points import doubles_next_win, tallies

_PODIUM_PLACES = 3


class EntrantStanding(NamedTuple):
    entrant: int
    place: int  # from 1; entrants who are level share it
    points: int
    opponents_points: int
    wins: int
    played: int
    doubling: bool  # in an arena, the next win counts double


def standings(crosstable: Contest) -> tuple[EntrantStanding, ...]:
    """Everyone, best first. Entrants who share a place come in the order of their seeds."""
    scored = tallies(crosstable)
    faced = {
        entrant: sum(scored[other].points for other in tally.opponents)
        + (0 if crosstable.first_rules else tally.byes * tally.points)
        for entrant, tally in scored.items()
    }
    merit: dict[int, tuple[int, ...]]
    if crosstable.format == KNOCKOUT:
        merit = {entrant: (rounds,) for entrant, rounds in rounds_survived(crosstable).items()}
    elif crosstable.format == SWISS:
        merit = {who: (tally.points, faced[who], tally.wins) for who, tally in scored.items()}
    else:
        merit = {who: (tally.points, tally.wins) for who, tally in scored.items()}
    merit |= dict.fromkeys(crosstable.removed, ())
    places: dict[tuple[int, ...], int] = {}
    lines = []
    best_place = 2 if crosstable.format == KNOCKOUT and has_voided_final(crosstable) else 1
    for index, who in enumerate(sorted(crosstable.entrants, key=merit.__getitem__, reverse=True)):
        tally = scored[who]
        place = places.setdefault(merit[who], max(index + 1, best_place))
        doubling = doubles_next_win(crosstable, tally.streak)
        lines.append(
            EntrantStanding(
                who, place, tally.points, faced[who], tally.wins, tally.played, doubling
            )
        )
    return tuple(lines)


def podium(crosstable: Contest) -> tuple[EntrantStanding, ...]:
    """Of a crosstable that is over: the first three places, for those who earned one at a table.

    In a Swiss, whoever has only byes makes way for those below.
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


def earners(crosstable: Contest) -> set[int]:
    """Those who have done enough for a place on the podium."""
    if crosstable.first_rules:
        return _earners_by_first_rules(crosstable)
    if crosstable.format == KNOCKOUT:
        return table_winners(crosstable)
    return {entrant for entrant, tally in tallies(crosstable).items() if tally.table_points}


def _earners_by_first_rules(crosstable: Contest) -> set[int]:
    """Any point would do, and in a knockout any game."""
    lines = [line for line in standings(crosstable) if line.entrant not in crosstable.removed]
    scorers = {line.entrant for line in lines if line.points}
    if crosstable.format == KNOCKOUT and scorers:
        return {line.entrant for line in lines if line.played or line.place == 1}
    return scorers
