"""Limits the notices of removals, readmissions and corrections, which an organiser can repeat."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from data.tournaments.model import Tournament
from service.limits import REPAIRS_ANNOUNCED


def counted(tournament: Tournament, user_ids: Iterable[int | None]) -> Tournament:
    """After a change that concerns these people."""
    counts = Counter(dict(tournament.times_put_right))
    counts.update(each for each in user_ids if each is not None)
    return replace(tournament, times_put_right=tuple(sorted(counts.items())))


def still_told(tournament: Tournament, user_ids: Iterable[int]) -> list[int]:
    counts = dict(tournament.times_put_right)
    return [each for each in user_ids if counts.get(each, 0) <= REPAIRS_ANNOUNCED]


def newly_untold(old: Tournament, new: Tournament) -> bool:
    """Whether this change concerns someone who is not told of it."""
    changed = set(new.times_put_right) - set(old.times_put_right)
    return any(count > REPAIRS_ANNOUNCED for _, count in changed)


def without_strangers(tournament: Tournament) -> Tournament:
    """Keeps no id of someone who has left the sign-up, or erased their data."""
    if not tournament.times_put_right:
        return tournament
    known = {*tournament.barred, *(each.user_id for each in tournament.entrants)}
    kept = tuple(each for each in tournament.times_put_right if each[0] in known)
    return replace(tournament, times_put_right=kept)
