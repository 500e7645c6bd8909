"""How each format ranks its entrants: by points, and then by its tie-breaks.

Who goes on from a drawn knockout table is another matter: see `knockout.verdict`.
"""

from collections.abc import Mapping

from engine.tournaments.crosstable import KNOCKOUT, SWISS, Crosstable
from engine.tournaments.knockout import rounds_survived
from engine.tournaments.points import EntrantTally

Tallies = Mapping[int, EntrantTally]  # by entrant


def ranking_keys(crosstable: Crosstable, scored: Tallies) -> dict[int, tuple[int, ...]]:
    """Each entrant's sort key, compared from the left. Higher is better; equals share a place."""
    if crosstable.format == KNOCKOUT:
        return {who: (rounds,) for who, rounds in rounds_survived(crosstable).items()}
    if crosstable.format == SWISS:
        faced = opponents_points(crosstable, scored)
        return {who: (tally.points, faced[who], tally.wins) for who, tally in scored.items()}
    return {who: (tally.points, tally.wins) for who, tally in scored.items()}


def opponents_points(crosstable: Crosstable, scored: Tallies) -> dict[int, int]:
    """The Buchholz score. A bye counts as an opponent with the entrant's own points."""
    return {
        who: sum(scored[other].points for other in tally.opponents)
        + (0 if crosstable.first_rules else tally.byes * tally.points)
        for who, tally in scored.items()
    }
