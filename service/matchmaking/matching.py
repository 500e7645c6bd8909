"""Which searches match, and when a search is next checked. Pure functions."""

from collections.abc import Iterable
from math import inf

from data.durations import MINUTE
from data.matchmaking.searches import Search, SearchState
from service.tables.pacing import PACES

# After so many seconds of waiting, a rating may be this many points away.
WIDENING = ((0, 100), (20, 200), (40, 300), (60, 450), (120, 700), (180, inf))
COMPUTER_AFTER = MINUTE
_LIVE_PATIENCE = 10 * MINUTE  # with the time to answer, it ends before the message's token does
_TIME_TO_ANSWER = 0.3  # of the patience


def reach(search: Search, now: float) -> float:
    """The largest gap in rating that a search accepts by now."""
    return max(points for after, points in WIDENING if after <= max(now - search.since, 0))


def fits(one: Search, other: Search, now: float) -> bool:
    """In one server, ratings do not matter. Across servers, the longer wait sets the reach."""
    if one.user_id == other.user_id or (one.game, one.pace) != (other.game, other.pace):
        return False
    if not all(
        each.state is SearchState.WAITING and now < each.good_until for each in (one, other)
    ):
        return False
    if one.shares_server_with(other):
        return True
    gap = abs(one.rating - other.rating)
    return one.anywhere and other.anywhere and gap <= max(reach(one, now), reach(other, now))


def best_first(search: Search, others: Iterable[Search], now: float) -> list[Search]:
    """Of those who fit: the server's own, by their wait, and then the rest, by their rating."""

    def order(other: Search) -> tuple[float, float, int]:
        gap = -1 if search.shares_server_with(other) else abs(search.rating - other.rating)
        return gap, other.since, other.ticket

    return sorted((other for other in others if fits(search, other, now)), key=order)


def patience(pace: str) -> float:
    """How long someone waits before being asked whether they are still there."""
    return _LIVE_PATIENCE if PACES[pace].is_live else PACES[pace].lobby


def time_to_answer(pace: str) -> float:
    return patience(pace) * _TIME_TO_ANSWER


def may_play_computer(search: Search, now: float) -> bool:
    return now >= search.since + COMPUTER_AFTER


def next_look(search: Search, now: float, live_until: float) -> float:
    """When the search is next due. Its message can be edited until `live_until`."""
    times = [search.since + COMPUTER_AFTER, live_until]
    if search.anywhere:
        times += (search.since + after for after, _ in WIDENING)
    if now < live_until:
        times.append(now + MINUTE)
    return min(search.good_until, *(time if time > now else inf for time in times))
