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


def carry_on(event: Tournament, now: float, apart: Apart = frozenset()) -> Tournament:
    if event.format == ARENA:
        return _carry_on_arena(event, now, apart)
    while True:
        contest = event.contest._replace(apart=apart)
        step = formats.next_step(contest)
        if step.over:
            return _finished(event)
        if not step.matches:
            return event
        event = with_matches(event, step.matches)
        if step.matches[-1].round > contest.round:
            event = replace(event, deadline=now + event.minutes * MINUTE)


def _carry_on_arena(event: Tournament, now: float, apart: Apart) -> Tournament:
    assert event.deadline is not None
    is_full = len(event.matches) >= GAMES_PER_ARENA
    if now >= event.deadline or (is_full and not event.live):
        return _finished(event)
    if is_full:
        return replace(event, pair_at=None)
    patient = event.pair_at is None or now < event.pair_at
    contest = event.contest
    contest = contest._replace(apart=apart, absent=contest.absent | _spare_computers(event))
    room = GAMES_PER_ARENA - len(event.matches)
    event = with_matches(event, formats.next_step(contest, patient=patient).matches[:room])
    if len(contest._replace(matches=event.matches).free) < formats.fewest_entrants(contest.sizes):
        return replace(event, pair_at=None)
    return replace(event, pair_at=(patient and event.pair_at) or now + ARENA_PATIENCE)


def _spare_computers(event: Tournament) -> set[int]:
    """Where people take hours a turn, computers only fill their tables.

    Among themselves they would take every prize, and use up a month's games in a night.
    """
    if PACES[event.pace].is_live:
        return set()
    contest = event.contest
    free, games = contest.free, Counter(who for match in event.matches for who in match.seats)
    computers = [each.number for each in event.entrants if each.level and each.number in free]
    empty_seats = -(len(free) - len(computers)) % contest.sizes[-1]
    return set(sorted(computers, key=games.__getitem__)[empty_seats:])


def _finished(event: Tournament) -> Tournament:
    """An arena's games that are still running may be finished, but give no points."""
    for live in event.live:
        event = event.with_match(live.match, leaders=())
    return replace(event, live=(), pair_at=None).with_podium()
