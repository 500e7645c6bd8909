"""Tournaments played out on paper, with results by chance or by hand."""

from random import Random

from engine.tournaments.crosstable import Crosstable, Match
from engine.tournaments.formats import next_step, swiss_rounds

DUELS, TABLES = range(2, 3), range(2, 5)


def crosstable_of(format, count, sizes=DUELS, *results, **fields):
    """Entrants are 0, 1, … unless given. Each result is a round of its own: seats, then leaders."""
    matches = tuple(Match(n, 0, seats, leaders) for n, (seats, leaders) in enumerate(results, 1))
    usual = {"entrants": tuple(range(count)), "rounds": swiss_rounds(None, max(count, 2), sizes)}
    return Crosstable(format, sizes, **{"matches": matches, **usual, **fields})


def paired(crosstable, **options):
    return crosstable._replace(
        matches=crosstable.matches + next_step(crosstable, **options).matches
    )


def decided(crosstable, leaders_of):
    """`leaders_of` gives a running match's result, or None to leave it running."""
    return crosstable._replace(
        matches=tuple(
            match._replace(leaders=leaders_of(match)) if match.leaders is None else match
            for match in crosstable.matches
        )
    )


def by_chance(seed, draws=0.15):
    chance = Random(seed)

    def leaders_of(match):
        return tuple(chance.sample(match.seats, 2 if chance.random() < draws else 1))

    return leaders_of


def by_seed(match):
    return (min(match.seats),)


def played_out(crosstable, leaders_of, *, between=lambda crosstable: crosstable, most_steps=60):
    """The crosstable at its end, and each step as the crosstable before it and its new matches."""
    steps = []
    for _ in range(most_steps):
        step = next_step(crosstable)
        if step.over:
            return crosstable, steps
        assert step.matches, "nothing is running, and nothing follows"
        steps.append((crosstable, step.matches))
        crosstable = crosstable._replace(matches=crosstable.matches + step.matches)
        crosstable = between(decided(crosstable, leaders_of))
    raise AssertionError("It never ends")
