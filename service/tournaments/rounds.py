"""What comes next in a running tournament. Pairing can take a while: keep it off the event loop."""

from collections import Counter
from dataclasses import replace

from data.tournaments.model import Tournament
from engine.tournaments import formats
from engine.tournaments.contest import ARENA
from service.limits import GAMES_PER_ARENA
from service.tables.pacing import MINUTE, PACES
from service.tournaments.seating import with_matches

Apart = frozenset[frozenset[int]]  # pairs of entrants who would rather not meet

ARENA_PATIENCE = 8.0  # for someone other than the last opponents to come free


def carry_on(tournament: Tournament, now: float, apart: Apart = frozenset()) -> Tournament:
    if tournament.format == ARENA:
        return _carry_on_arena(tournament, now, apart)
    while True:
        crosstable = tournament.crosstable._replace(apart=apart)
        step = formats.next_step(crosstable)
        if step.over:
            return _finished(tournament)
        if not step.matches:
            return tournament
        tournament = with_matches(tournament, step.matches)
        if step.matches[-1].round > crosstable.round:
            tournament = replace(tournament, deadline=now + tournament.minutes * MINUTE)


def _carry_on_arena(tournament: Tournament, now: float, apart: Apart) -> Tournament:
    assert tournament.deadline is not None
    is_full = len(tournament.matches) >= GAMES_PER_ARENA
    if now >= tournament.deadline or (is_full and not tournament.live):
        return _finished(tournament)
    if is_full:
        return replace(tournament, pair_at=None)
    patient = tournament.pair_at is None or now < tournament.pair_at
    crosstable = tournament.crosstable
    crosstable = crosstable._replace(
        apart=apart, absent=crosstable.absent | _spare_computers(tournament)
    )
    room = GAMES_PER_ARENA - len(tournament.matches)
    tournament = with_matches(
        tournament, formats.next_step(crosstable, patient=patient).matches[:room]
    )
    if len(crosstable._replace(matches=tournament.matches).free) < formats.fewest_entrants(
        crosstable.sizes
    ):
        return replace(tournament, pair_at=None)
    return replace(tournament, pair_at=(patient and tournament.pair_at) or now + ARENA_PATIENCE)


def _spare_computers(tournament: Tournament) -> set[int]:
    """Where people take hours a turn, computers only fill their tables.

    Among themselves they would take every prize, and use up a month's games in a night.
    """
    if PACES[tournament.pace].is_live:
        return set()
    crosstable = tournament.crosstable
    free, games = (
        crosstable.free,
        Counter(who for match in tournament.matches for who in match.seats),
    )
    computers = [each.number for each in tournament.entrants if each.level and each.number in free]
    empty_seats = -(len(free) - len(computers)) % crosstable.sizes[-1]
    return set(sorted(computers, key=games.__getitem__)[empty_seats:])


def _finished(tournament: Tournament) -> Tournament:
    """An arena's games that are still running may be finished, but give no points."""
    for live in tournament.live:
        tournament = tournament.with_match(live.match, leaders=())
    return replace(tournament, live=(), pair_at=None).with_podium()
