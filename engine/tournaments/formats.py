"""What the three formats allow: the next matches, the number of rounds, and late entry."""

from engine.errors import BadOption
from engine.tournaments import arena, knockout, swiss
from engine.tournaments.crosstable import ARENA, KNOCKOUT, SWISS, Crosstable, NextMatches

MAX_ROUNDS = 20
_FEWEST_USUAL_ROUNDS = 3


def next_step(crosstable: Crosstable, *, patient: bool = False) -> NextMatches:
    """What follows now. Ask again after adding its matches: a round may be all byes.

    An arena is never over by itself: its time ends it. While other tables play, a `patient` one
    holds back those who could only meet their last opponents again.
    """
    if crosstable.format == ARENA:
        return arena.next_step(crosstable, patient=patient)
    return (
        swiss.next_step(crosstable)
        if crosstable.format == SWISS
        else knockout.next_step(crosstable)
    )


def fewest_entrants(sizes: range) -> int:
    return max(2, sizes[0])


def most_rounds(entrants: int, sizes: range) -> int:
    """The longest Swiss for this field: duellists never meet twice."""
    if sizes[-1] > 2:
        return MAX_ROUNDS
    return min(MAX_ROUNDS, entrants - 1 + entrants % 2)


def swiss_rounds(asked: int | None, entrants: int, sizes: range) -> int:
    """The rounds asked for, or enough to leave one entrant unbeaten; raises `BadOption`."""
    most = most_rounds(entrants, sizes)
    if asked is None:
        return min(most, max(_FEWEST_USUAL_ROUNDS, knockout.round_count(entrants, sizes)))
    if not 1 <= asked <= most:
        raise BadOption("pairing-impossible-rounds", rounds=asked, entrants=entrants, most=most)
    return asked


def planned_rounds(crosstable: Crosstable) -> int:
    """0 for an arena."""
    if crosstable.format == KNOCKOUT:
        return knockout.round_count(len(crosstable.entrants), crosstable.sizes)
    return crosstable.rounds if crosstable.format == SWISS else 0


def takes_late_entrants(crosstable: Crosstable) -> bool:
    """Whether someone new may join after the start: in a Swiss, until half its rounds are over."""
    if crosstable.format == SWISS:
        rounds_over = crosstable.round - bool(crosstable.running)
        return 2 * rounds_over < crosstable.rounds and not is_in_last_round(crosstable)
    return crosstable.format == ARENA


def takes_back(crosstable: Crosstable) -> bool:
    """Whether an absent entrant may return."""
    return crosstable.format != KNOCKOUT and not is_in_last_round(crosstable)


def is_in_last_round(crosstable: Crosstable) -> bool:
    """Whether a Swiss has paired its last round, so that a newcomer would get no game."""
    return crosstable.format == SWISS and 0 < crosstable.rounds <= crosstable.round
