"""Knockout: a fixed bracket, in which each table's winner goes on."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from engine.tournaments.crosstable import Crosstable, Match, NextMatches, bye
from engine.tournaments.seating import seated


class Tie(NamedTuple):
    """One node of the bracket: a table, with its replay if it was drawn."""

    round: int
    slot: int
    entrants: tuple[int | None, ...]  # None until the earlier table has a winner
    feeders: tuple[int, ...]  # for each entrant, the slot that they come from
    matches: tuple[Match, ...]
    decided: bool
    through: int | None  # None also if everyone at it has left

    @property
    def is_voided(self) -> bool:
        return bool(self.matches) and self.matches[-1].voided


def bracket(crosstable: Crosstable) -> tuple[tuple[Tie, ...], ...]:
    """Every round up to the final, each from top to bottom."""
    played: defaultdict[tuple[int, int], list[Match]] = defaultdict(list)
    for match in crosstable.matches:
        played[match.round, match.slot].append(match)
    rounds: list[tuple[Tie, ...]] = []
    comers: Sequence[int | None] = crosstable.entrants
    ready = True
    for number, tables in enumerate(_layout(len(crosstable.entrants), crosstable.sizes[-1]), 1):
        ties = []
        for slot, sources in enumerate(tables):
            entrants = tuple(comers[source] for source in sources)
            matches = tuple(played[number, slot])
            if matches:
                decided, through = verdict(crosstable, matches[-1])
            else:
                decided, through = ready and not _present(crosstable, entrants), None
            feeders = sources if rounds else ()
            ties.append(Tie(number, slot, entrants, feeders, matches, decided, through))
        rounds.append(tuple(ties))
        comers = [tie.through for tie in ties]
        ready = all(tie.decided for tie in ties)
    return tuple(rounds)


def round_count(entrants: int, sizes: range) -> int:
    return len(_layout(entrants, sizes[-1]))


def rounds_survived(crosstable: Crosstable) -> dict[int, int]:
    """By entrant. Voiding a game does not change the bracket, but a voided final has no winner."""
    survived = dict.fromkeys(crosstable.entrants, 0)
    rounds = bracket(crosstable)
    for ties in rounds[:-1] if has_voided_final(crosstable) else rounds:
        for tie in ties:
            if tie.through is not None:
                survived[tie.through] = tie.round
    return survived


def has_voided_final(crosstable: Crosstable) -> bool:
    last = crosstable.matches[-1] if crosstable.matches else None
    if last is None or not last.voided:
        return False
    return last.round == round_count(len(crosstable.entrants), crosstable.sizes)


def table_winners(crosstable: Crosstable) -> set[int]:
    """Entrants who advanced from a played, unvoided table, even if only as the higher seed."""
    counted = (tie for ties in bracket(crosstable) for tie in ties if not tie.is_voided)
    return {t.through for t in counted if t.through is not None and not t.matches[-1].is_bye}


def knocked_out(crosstable: Crosstable) -> dict[int, int]:
    """The eliminated entrants, each with the round in which they lost."""
    return {
        who: tie.round
        for ties in bracket(crosstable)
        for tie in ties
        if tie.decided
        for who in tie.entrants
        if who is not None and who != tie.through
    }


def is_out(crosstable: Crosstable, entrant: int) -> bool:
    """They lost their table, or left it while the others play on."""
    has_left = any(entrant in match.gone for match in crosstable.running)
    return has_left or entrant in knocked_out(crosstable)


def next_step(crosstable: Crosstable) -> NextMatches:
    for ties in bracket(crosstable):
        if undecided := [tie for tie in ties if not tie.decided]:
            return NextMatches(_due(crosstable, undecided))
    return NextMatches(over=True)


def _due(crosstable: Crosstable, ties: Sequence[Tie]) -> tuple[Match, ...]:
    due, fresh = [], []
    for tie in ties:
        present = _present(crosstable, tie.entrants)
        if tie.matches:
            drawn = tie.matches[-1]
            if drawn.leaders is not None:
                due.append(Match(tie.round, tie.slot, drawn.seats[::-1], attempt=2))
        elif len(present) < max(2, crosstable.sizes[0]):
            due.append(bye(tie.round, tie.slot, min(present, key=crosstable.entrants.index)))
        else:
            fresh.append((tie, present))
    matches = seated(crosstable, [present for _, present in fresh])
    for (tie, _), match in zip(fresh, matches, strict=True):
        due.append(match._replace(round=tie.round, slot=tie.slot))
    return tuple(sorted(due, key=lambda match: match.slot))


def _present(crosstable: Crosstable, entrants: Sequence[int | None]) -> list[int]:
    return [who for who in entrants if who is not None and who not in crosstable.absent]


def verdict(crosstable: Crosstable, last: Match) -> tuple[bool, int | None]:
    """Whether a tie's last match decides it, and who advances.

    A drawn duel is replayed once, if there is time. Any other draw goes to the higher seed.
    """
    if last.leaders is None:
        return False, None
    if last.winner is not None:
        return True, last.winner
    if last.through is not None:
        return True, last.through
    level = _present(crosstable, last.leaders)
    if len(level) == len(last.seats) == 2 and last.attempt == 1 and not last.capped:
        return False, None
    return True, min(level, key=crosstable.entrants.index, default=None)


def _layout(count: int, most_seats: int) -> list[list[tuple[int, ...]]]:
    """For each round and table, who feeds it: seeds in the first round, and later slots."""
    by_rank = []
    while count > 1:
        # Duels have all their byes in the first round. Larger tables vary in size instead.
        tables = 2 ** ((count - 1).bit_length() - 1) if most_seats == 2 else -(-count // most_seats)
        by_rank.append(_dealt(count, tables))
        count = tables
    rounds: list[list[tuple[int, ...]]] = []
    order = [0]
    for dealt in reversed(by_rank):
        ranks = [dealt[table] for table in order]
        order = [rank for table in ranks for rank in table]
        if dealt is not by_rank[0]:
            ranks = [tuple(map(order.index, table)) for table in ranks]
        rounds.insert(0, ranks)
    return rounds


def _dealt(count: int, tables: int) -> list[tuple[int, ...]]:
    """Snake seeding, so that the best meet last. They also get the emptier tables."""
    dealt: list[tuple[int, ...]] = [()] * tables
    for rank in range(count):
        row, column = divmod(rank, tables)
        backwards = row % 2 or row == count // tables
        dealt[-1 - column if backwards else column] += (rank,)
    return dealt
