"""The break between two rounds of a Swiss or a knockout. In it, `deadline` is the break's end."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from data.durations import MINUTE, MINUTES_A_DAY
from data.tournaments.call_times import CALL_AHEAD
from data.tournaments.model import Tournament
from data.tournaments.tournament_schedule import STILL_AROUND
from engine.errors import BadOption, Refusal
from engine.tournaments.crosstable import ARENA, Match
from service.limits import LONGEST_BREAK_DAYS
from service.tables.pacing import PACES

SHORTEST_CALL = 5 * MINUTE


def whole_days(minutes: int) -> int:
    """The days of a break that counts from a round's start, or 0 for one that follows its end."""
    return 0 if minutes % MINUTES_A_DAY else minutes // MINUTES_A_DAY


def with_length(tournament: Tournament, minutes: int, zone: str) -> Tournament:
    """A break under way keeps its end."""
    if tournament.format == ARENA or not 0 <= minutes <= LONGEST_BREAK_DAYS * MINUTES_A_DAY:
        raise BadOption("tournament-bad-break", days=LONGEST_BREAK_DAYS)
    return replace(tournament, break_minutes=minutes, break_zone=zone)


def comes_before(tournament: Tournament, next_round: Sequence[Match]) -> bool:
    """Nobody waits for the first round, or for one that is all byes."""
    is_between_rounds = bool(tournament.matches) and not tournament.in_break
    has_games = not all(each.is_bye for each in next_round)
    return tournament.break_minutes > 0 and is_between_rounds and has_games


def begin(tournament: Tournament, now: float) -> Tournament:
    """A round that outlasts its days is followed at once, and later rounds keep to the schedule."""
    planned = now + tournament.break_minutes * MINUTE
    if days := whole_days(tournament.break_minutes):
        # Adding days to a local time keeps its hour when the clocks change.
        began = datetime.fromtimestamp(
            tournament.round_due_at or now, ZoneInfo(tournament.break_zone)
        )
        step = timedelta(days=days)
        slot = began + step
        while (slot + step).timestamp() <= now:
            slot += step
        planned = slot.timestamp()
    ends_at = max(planned, now + MINUTE)
    paused = replace(tournament, in_break=True, times_moved=0)
    return replace(ending_at(paused, ends_at, now), round_due_at=planned)


def ending_at(tournament: Tournament, time: float, now: float) -> Tournament:
    """A later break of whole days counts from this time."""
    is_soon = time - now <= STILL_AROUND
    return replace(tournament, deadline=time, round_due_at=time, round_called=is_soon)


def end_early(tournament: Tournament, now: float) -> Tournament:
    """Players who may have gone away first get a few minutes' call."""
    if not tournament.in_break or tournament.deadline is None:
        raise Refusal("tournament-not-in-break")
    wait = 0 if call_at(tournament) is None else SHORTEST_CALL
    return ending_at(tournament, min(tournament.deadline, now + wait), now)


def call_at(tournament: Tournament) -> float | None:
    """When the players are called back. At a slow pace, their tables' pings are soon enough."""
    is_needed = tournament.in_break and not tournament.round_called
    if not is_needed or not PACES[tournament.pace].is_live or tournament.deadline is None:
        return None
    return tournament.deadline - CALL_AHEAD


def calls_players(old: Tournament, new: Tournament) -> bool:
    return call_at(old) is not None and new.in_break and new.round_called


def waiting(tournament: Tournament, now: float) -> Tournament | None:
    """The tournament while its break goes on, with the call made if it is due. Otherwise None."""
    if not tournament.in_break or tournament.deadline is None:
        return None
    if (due := call_at(tournament)) is not None and due <= now:
        ends_at = max(tournament.deadline, now + SHORTEST_CALL)
        return replace(tournament, round_called=True, deadline=ends_at)
    has_round_left = tournament.rounds is None or tournament.crosstable.round < tournament.rounds
    return tournament if now < tournament.deadline and has_round_left else None


def with_round_begun(tournament: Tournament, now: float) -> Tournament:
    planned = tournament.round_due_at if tournament.in_break else now - now % MINUTE
    deadline = now + tournament.minutes * MINUTE
    return replace(tournament, in_break=False, round_due_at=planned, deadline=deadline)
