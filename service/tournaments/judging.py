"""Turns a table that has ended, or that someone has left, into its match's result."""

from dataclasses import replace

from data.tables.model import Status, Table
from data.tournaments.model import MOST_REPLAYS, LiveMatch, Presence, Tournament, table_id_for
from engine.tournaments import knockout
from engine.tournaments.crosstable import ARENA, KNOCKOUT, leaders_at
from service.tournaments import organising

# Why a tournament closes its tables. The catalogue has `closed-<reason>` for each.
ROUND_OVER, AWARDED, REPLAYED, CALLED_OFF = "round-over", "awarded", "replayed", "called-off"

_UNPOSTED = ("not-shown", "no-access")
_TO_BE_JUDGED = (ROUND_OVER, "abandoned", "too-long")


def count(tournament: Tournament, live: LiveMatch, table: Table, *, time_is_up: bool) -> Tournament:
    """The tournament with this table's result recorded, or with its replay scheduled."""
    tournament = _judged(tournament, live, table, time_is_up)
    match = tournament.matches[live.match]
    if tournament.format != KNOCKOUT or len(match.leaders or ()) < 2:
        return tournament
    # Stored, or the bracket would change if the one who goes on withdrew later.
    return tournament.with_match(
        live.match, through=knockout.verdict(tournament.crosstable, match)[1]
    )


def _judged(tournament: Tournament, live: LiveMatch, table: Table, time_is_up: bool) -> Tournament:
    tournament = replace(tournament, live=tuple(each for each in tournament.live if each != live))
    if reason := _loss_of_venue(tournament, live, table):
        tournament = organising.cancel(tournament, reason)
    if not tournament.is_open:
        return tournament.with_match(live.match, leaders=())
    was_lost = table.status is Status.CLOSED and table.closed_because not in _TO_BE_JUDGED
    if live.awarded is not None and table.status is Status.CLOSED:
        return tournament.with_match(live.match, leaders=(live.awarded,))
    if was_lost and not time_is_up and live.replays < MOST_REPLAYS:
        tournament = note_leavers(tournament, live, table)
        return _replayed(tournament, live._replace(was_shown=live.was_shown or not table.held))
    seats = tournament.matches[live.match].seats
    if tournament.format == ARENA and (was_lost or table.changed_at > (tournament.deadline or 0)):
        return tournament.with_match(live.match, leaders=())
    if table.state is None:  # it was damaged
        return tournament.with_match(live.match, leaders=seats, capped=True)
    tournament = _without_no_shows(tournament, live, no_shows(table))
    capped = time_is_up or table.status is Status.CLOSED
    return tournament.with_match(live.match, leaders=_leaders(table, seats), capped=capped)


def note_leavers(tournament: Tournament, live: LiveMatch, table: Table) -> Tournament:
    """Whoever resigned or timed out need not wait for the others to finish."""
    if table.state is None:  # it was damaged
        return tournament
    match, left = tournament.matches[live.match], set(table.rules.resigned(table.state))
    tournament = _without_no_shows(tournament, live, left & no_shows(table))
    gone = {*match.gone, *(match.seats[seat] for seat in left)}
    return tournament.with_match(live.match, gone=tuple(sorted(gone)))


def _without_no_shows(tournament: Tournament, live: LiveMatch, seats: set[int]) -> Tournament:
    """Withdraws each only once: someone who is already `gone` may have rejoined since."""
    match = tournament.matches[live.match]
    for number in {match.seats[seat] for seat in seats}.difference(match.gone):
        if tournament.by_number[number].presence is Presence.IN:
            tournament = tournament.with_entrant(number, presence=Presence.NO_SHOW)
    return tournament


def _loss_of_venue(tournament: Tournament, live: LiveMatch, table: Table) -> str | None:
    """Why the tournament must be cancelled, if this table shows that its channel is lost."""
    reason = table.closed_because
    if reason in _UNPOSTED and live.replays >= MOST_REPLAYS and not live.was_shown:
        return "no-access"
    is_gone = reason == "channel-gone" and table.channel_id == tournament.channel_id
    return reason if is_gone or reason == "bot-removed" else None


def _replayed(tournament: Tournament, live: LiveMatch) -> Tournament:
    """Replays the match among those still present. One alone has a walkover, except in an arena."""
    match = tournament.matches[live.match]
    out = tournament.crosstable.absent.union(match.gone)
    present = tuple(each for each in match.seats if each not in out)
    if len(present) not in tournament.crosstable.sizes or len(present) < 2:
        leaders = () if tournament.format == ARENA else present
        return tournament.with_match(live.match, leaders=leaders, capped=True)
    replays = live.replays + 1
    again = live._replace(table_id=table_id_for(tournament, live.match, replays), replays=replays)
    return replace(tournament.with_match(live.match, seats=present), live=(*tournament.live, again))


def no_shows(table: Table) -> set[int]:
    """The seats of people who missed a turn and never made a move of their own."""
    moves = table.own_moves or (0,) * len(table.seats)
    late = {n for n, seat in enumerate(table.seats) if seat.misses and not (seat.level or moves[n])}
    # Whoever is left when all others have resigned has won, as their table tells them.
    resigned = set(table.rules.resigned(table.state))
    return late & resigned if len(resigned) == len(table.seats) - 1 else late


def _leaders(table: Table, seats: tuple[int, ...]) -> tuple[int, ...]:
    """The match's leaders, leaving out no-shows and people who abandoned the table."""
    rules, outcome, out = table.rules, table.outcome, no_shows(table)
    if table.agreed_draw:
        return seats
    if table.closed_because == "abandoned":
        out |= set(table.people())
    if not out:
        return leaders_at(rules, table.state, seats)
    out |= set(rules.resigned(table.state))
    ahead = {
        seat: -outcome.places[seat] if outcome else rules.progress(table.state, seat)
        for seat in range(len(seats))
        if seat not in out
    }
    return tuple(seats[seat] for seat in ahead if ahead[seat] == max(ahead.values()))
