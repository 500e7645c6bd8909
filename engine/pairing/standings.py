"""The order of a contest's entrants, and its podium."""

from typing import NamedTuple

from engine.pairing.contest import KNOCKOUT, SWISS, Contest
from engine.pairing.knockout import bracket, rounds_survived
from engine.pairing.points import doubles_next_win, tallies

_PODIUM_PLACES = 3


class Standing(NamedTuple):
    entrant: int
    place: int  # from 1; entrants who are level share it
    points: int
    opponents_points: int
    wins: int
    played: int
    doubling: bool  # in an arena, the next win counts double


def standings(contest: Contest) -> tuple[Standing, ...]:
    """Everyone, best first. Entrants who share a place come in the order of their seeds."""
    scored = tallies(contest)
    faced = {
        entrant: sum(scored[other].points for other in tally.opponents)
        for entrant, tally in scored.items()
    }
    merit: dict[int, tuple[int, ...]]
    if contest.format == KNOCKOUT:
        merit = {entrant: (rounds,) for entrant, rounds in rounds_survived(contest).items()}
    elif contest.format == SWISS:
        merit = {who: (tally.points, faced[who], tally.wins) for who, tally in scored.items()}
    else:
        merit = {who: (tally.points, tally.wins) for who, tally in scored.items()}
    merit |= dict.fromkeys(contest.struck, ())
    places: dict[tuple[int, ...], int] = {}
    lines = []
    for index, who in enumerate(sorted(contest.entrants, key=merit.__getitem__, reverse=True)):
        tally = scored[who]
        place = places.setdefault(merit[who], index + 1)
        doubling = doubles_next_win(contest, tally.streak)
        lines.append(
            Standing(who, place, tally.points, faced[who], tally.wins, tally.played, doubling)
        )
    return tuple(lines)


def podium(contest: Contest) -> tuple[Standing, ...]:
    """Of a contest that is over: the first three places. Empty if nobody has won it.

    Where points decide, a place without any is no honour.
    """
    lines = [line for line in standings(contest) if line.entrant not in contest.struck]
    if not any(line.points for line in lines):
        return ()
    if contest.format == KNOCKOUT and bracket(contest)[-1][0].through is None:
        return ()
    placed = [line for line in lines if line.place <= _PODIUM_PLACES]
    if contest.format == KNOCKOUT:
        return tuple(line for line in placed if line.played or line.place == 1)
    return tuple(line for line in placed if line.points)
