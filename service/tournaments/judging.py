"""What a tournament makes of a table that has ended, or that someone has left."""

from dataclasses import replace

from data.tables.model import Status, Table
from data.tournaments.model import MOST_REPLAYS, LiveMatch, Presence, Tournament, table_id_for
from engine.tournaments import knockout
from engine.tournaments.contest import ARENA, KNOCKOUT, leaders_at
from service.tournaments import organising

# Why an event closes its tables. The catalogue has `closed-<reason>` for each.
ROUND_OVER, AWARDED, REPLAYED, CALLED_OFF = "round-over", "awarded", "replayed", "called-off"

_UNPOSTED = ("not-shown", "no-access")
_TO_BE_JUDGED = (ROUND_OVER, "abandoned", "too-long")


def count(event: Tournament, live: LiveMatch, table: Table, *, time_is_up: bool) -> Tournament:
    """The event with this table's result, or with its replay."""
    event = _judged(event, live, table, time_is_up)
    match = event.matches[live.match]
    if event.format != KNOCKOUT or len(match.leaders or ()) < 2:
        return event
    # Stored, or the bracket would change if the one who goes on withdrew later.
    return event.with_match(live.match, through=knockout.verdict(event.contest, match)[1])


def _judged(event: Tournament, live: LiveMatch, table: Table, time_is_up: bool) -> Tournament:
    event = replace(event, live=tuple(each for each in event.live if each != live))
    if reason := _loss_of_venue(event, live, table):
        event = organising.cancel(event, reason)
    if not event.is_open:
        return event.with_match(live.match, leaders=())
    was_lost = table.status is Status.CLOSED and table.closed_because not in _TO_BE_JUDGED
    if live.awarded is not None and table.status is Status.CLOSED:
        return event.with_match(live.match, leaders=(live.awarded,))
    if was_lost and not time_is_up and live.replays < MOST_REPLAYS:
        event = note_leavers(event, live, table)
        return _replayed(event, live._replace(was_shown=live.was_shown or not table.held))
    seats = event.matches[live.match].seats
    if event.format == ARENA and (was_lost or table.changed_at > (event.deadline or 0)):
        return event.with_match(live.match, leaders=())
    if table.state is None:  # it was damaged
        return event.with_match(live.match, leaders=seats, capped=True)
    event = _without_no_shows(event, live, no_shows(table))
    capped = time_is_up or table.status is Status.CLOSED
    return event.with_match(live.match, leaders=_leaders(table, seats), capped=capped)


def note_leavers(event: Tournament, live: LiveMatch, table: Table) -> Tournament:
    """Whoever resigned or timed out need not wait for the others to finish."""
    if table.state is None:  # it was damaged
        return event
    match, left = event.matches[live.match], set(table.rules.resigned(table.state))
    event = _without_no_shows(event, live, left & no_shows(table))
    gone = {*match.gone, *(match.seats[seat] for seat in left)}
    return event.with_match(live.match, gone=tuple(sorted(gone)))


def _without_no_shows(event: Tournament, live: LiveMatch, seats: set[int]) -> Tournament:
    """Once only: who is `gone` may have come back since."""
    match = event.matches[live.match]
    for number in {match.seats[seat] for seat in seats}.difference(match.gone):
        if event.by_number[number].presence is Presence.IN:
            event = event.with_entrant(number, presence=Presence.NO_SHOW)
    return event


def _loss_of_venue(event: Tournament, live: LiveMatch, table: Table) -> str | None:
    reason = table.closed_because
    if reason in _UNPOSTED and live.replays >= MOST_REPLAYS and not live.was_shown:
        return "no-access"
    is_gone = reason == "channel-gone" and table.channel_id == event.channel_id
    return reason if is_gone or reason == "bot-removed" else None


def _replayed(event: Tournament, live: LiveMatch) -> Tournament:
    """By those who are still there. One alone has a walkover, except in an arena."""
    match = event.matches[live.match]
    out = event.contest.absent.union(match.gone)
    present = tuple(each for each in match.seats if each not in out)
    if len(present) not in event.contest.sizes or len(present) < 2:
        leaders = () if event.format == ARENA else present
        return event.with_match(live.match, leaders=leaders, capped=True)
    replays = live.replays + 1
    again = live._replace(table_id=table_id_for(event, live.match, replays), replays=replays)
    return replace(event.with_match(live.match, seats=present), live=(*event.live, again))


def no_shows(table: Table) -> set[int]:
    """The seats of people who missed a turn and never made a move of their own."""
    moves = table.own_moves or (0,) * len(table.seats)
    late = {n for n, seat in enumerate(table.seats) if seat.misses and not (seat.level or moves[n])}
    # Whoever is left when all others have resigned has won, as their table tells them.
    resigned = set(table.rules.resigned(table.state))
    return late & resigned if len(resigned) == len(table.seats) - 1 else late


def _leaders(table: Table, seats: tuple[int, ...]) -> tuple[int, ...]:
    """Nobody wins by moves that were made for them, or at a table that they walked away from."""
    rules, outcome, out = table.rules, table.outcome, no_shows(table)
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
