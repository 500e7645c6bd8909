"""Pairs a running tournament and deals its tables. Slow: keep it off the event loop."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from data.durations import MINUTE
from data.tables.model import Fixture, Seat, Table
from data.tournaments.model import LiveMatch, Tournament, table_id_for
from engine.tournaments import formats
from engine.tournaments.crosstable import ARENA, Match
from engine.tournaments.seating import times_seated
from service.limits import GAMES_PER_ARENA
from service.tables import lobby
from service.tables.pacing import PACES
from service.tournaments import breaks

Apart = frozenset[frozenset[int]]  # pairs of entrants who would rather not meet

ARENA_PATIENCE = 8.0  # for someone other than the last opponents to come free
ARENA_REST = 8.0  # after a game, to read its result and perhaps press Pause


def advance(tournament: Tournament, now: float, apart: Apart = frozenset()) -> Tournament:
    """Adds the matches that are due now, or finishes the tournament."""
    if tournament.format == ARENA:
        return _advance_arena(tournament, now, apart)
    if waiting := breaks.waiting(tournament, now):
        return waiting
    while True:
        crosstable = tournament.crosstable._replace(apart=apart)
        step = formats.next_step(crosstable)
        if step.over:
            return _finished(tournament, now)
        if not step.matches:
            return tournament
        if step.matches[-1].round > crosstable.round:
            if breaks.comes_before(tournament, step.matches):
                return breaks.begin(tournament, now)
            tournament = breaks.with_round_begun(tournament, now)
        tournament = with_matches(tournament, step.matches)


def with_rest_after_games(old: Tournament, new: Tournament, now: float) -> Tournament:
    """Gives a rest to those who have come free since `old`, and ends the rests that are over."""
    if new.format != ARENA or new.deadline is None:
        return new
    left = new.deadline - now
    # Drop rests that are too long to be real: they were set before the deadline moved.
    resting = {who: at for who, at in old.resting if 0.001 < left - at <= 2 * ARENA_REST}
    resting |= dict.fromkeys(sorted(_playing(old) - _playing(new)), left - ARENA_REST)
    return replace(new, resting=tuple(resting.items()))


def rest_ends_at(tournament: Tournament) -> float | None:
    """When the earliest does."""
    if not tournament.resting or tournament.deadline is None:
        return None
    return tournament.deadline - max(at for _, at in tournament.resting)


def _playing(tournament: Tournament) -> set[int]:
    matches = (tournament.matches[live.match] for live in tournament.live)
    return {who for match in matches for who in match.seats if who not in match.gone}


def _advance_arena(tournament: Tournament, now: float, apart: Apart) -> Tournament:
    assert tournament.deadline is not None
    is_full = tournament.match_count >= GAMES_PER_ARENA
    if now >= tournament.deadline or (is_full and not tournament.live):
        return _finished(tournament, now)
    if is_full:
        return replace(tournament, pair_at=None)
    is_waiting = tournament.pair_at is None or now < tournament.pair_at
    crosstable = tournament.crosstable
    resting = frozenset(who for who, _ in tournament.resting) - crosstable.absent
    patient = is_waiting or bool(resting)
    absent = crosstable.absent | _spare_computers(tournament, resting)
    crosstable = crosstable._replace(apart=apart, absent=absent, resting=resting)
    room = GAMES_PER_ARENA - tournament.match_count
    tournament = with_matches(
        tournament, formats.next_step(crosstable, patient=patient).matches[:room]
    )
    unpaired = crosstable._replace(matches=tournament.matches).free | resting
    if len(unpaired) < formats.fewest_entrants(crosstable.sizes):
        return replace(tournament, pair_at=None)
    return replace(tournament, pair_at=(is_waiting and tournament.pair_at) or now + ARENA_PATIENCE)


def _spare_computers(tournament: Tournament, resting: frozenset[int]) -> set[int]:
    """Computers to leave unpaired: at a slow pace, they only fill people's tables.

    Playing each other, they would take every prize, and use up a month's games in a night.
    """
    if PACES[tournament.pace].is_live:
        return set()
    crosstable = tournament.crosstable._replace(resting=resting)
    free, games = crosstable.free, times_seated(crosstable)
    computers = [each.number for each in tournament.entrants if each.level and each.number in free]
    empty_seats = -(len(free) - len(computers)) % crosstable.sizes[-1]
    return set(sorted(computers, key=games.__getitem__)[empty_seats:])


def _finished(tournament: Tournament, now: float) -> Tournament:
    """An arena's games that are still running may be finished, but give no points."""
    for live in tournament.live:
        tournament = tournament.with_match(live.match, leaders=())
    over = replace(tournament, live=(), pair_at=None, resting=(), in_break=False, ended_at=now)
    return over.with_podium()


def with_matches(tournament: Tournament, matches: Iterable[Match]) -> Tournament:
    """Adds the matches. Each but a bye gets the lowest free table number."""
    taken = {each.number for each in tournament.live}
    free = (number for number in count(1) if number not in taken)
    added = tuple(matches)
    live = (
        LiveMatch(index, table_id_for(tournament, index), next(free))
        for index, match in enumerate(added, len(tournament.matches))
        if match.leaders is None
    )
    return replace(tournament, matches=tournament.matches + added, live=(*tournament.live, *live))


def new_tables(old: Tournament, new: Tournament) -> list[Table]:
    """The tables of the matches that `new` adds, dealt and with their clocks held."""
    known, entrants = {each.table_id for each in old.live}, new.by_number
    tables = []
    for live in (each for each in new.live if each.table_id not in known):
        match = new.matches[live.match]
        seated = (entrants[number] for number in match.seats)
        opens_round = new.format != ARENA and match.attempt == 1 and not live.was_shown
        cap = new.minutes * MINUTE if opens_round else 0
        seats = tuple(
            Seat(e.user_id, e.name, e.locale, e.level, username=e.username) for e in seated
        )
        fixture = Fixture(new.id, match.round, live.number, new.format, new.name, cap)
        table = replace(new.table(live.table_id, seats), fixture=fixture, held=True)
        tables.append(lobby.deal(table, lobby.new_seed()))
    return tables
