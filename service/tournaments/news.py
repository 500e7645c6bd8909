"""Which notices a change of a tournament causes. Nobody is notified of their own choice."""

from data.tournaments.model import NOBODY_SCORED, Presence, Stage, Tournament
from data.tournaments.notices import News, users_among
from engine.tournaments import knockout
from engine.tournaments.crosstable import KNOCKOUT
from service.tournaments import breaks, calling, notice_limit

_PUT_OUT = {
    Presence.NO_SHOW: News.NO_SHOW,
    Presence.BARRED: News.BARRED,
    Presence.UNABLE: News.UNABLE,
}
_STILL_WAITING = (Presence.IN, Presence.PAUSED)
# Cancellations that an organiser need not hear of.
_NO_SURPRISE = ("organiser", "skipped", NOBODY_SCORED)


def between(old: Tournament, new: Tournament) -> dict[News, list[int]]:
    if not old.is_open:
        return {}
    removed = (user for user in new.barred if user not in old.barred)
    found = {News.REMOVED: notice_limit.still_told(new, removed)}
    found |= calling.audiences(old, new)
    back = (each.user_id for each in new.entrants if each.user_id in old.barred)
    readmitted = (user for user in back if user and user not in new.barred)
    found[News.READMITTED] = notice_limit.still_told(new, readmitted)
    if breaks.calls_players(old, new):
        found[News.ROUND_SOON] = still_playing(new)
    before = old.by_number
    for presence, news in _PUT_OUT.items():
        out = (e for e in new.entrants if e.presence is presence and e.number in before)
        newly = (e.number for e in out if before[e.number].presence is not presence)
        found[news] = users_among(new, newly)
    if new.stage is Stage.CANCELLED:
        found[News.CANCELLED] = _told_of_cancellation(new)
    elif new.stage is Stage.RUNNING and (paired := new.matches[len(old.matches) :]):
        found[News.BYE] = users_among(new, (each.seats[0] for each in paired if each.is_bye))
        if new.format == KNOCKOUT:
            found[News.KNOCKED_OUT] = _knocked_out(old, new)
    return found


def still_playing(tournament: Tournament) -> list[int]:
    """The users whom the start, or the next round, concerns."""
    waiting = {each.number for each in tournament.entrants if each.presence in _STILL_WAITING}
    if tournament.format == KNOCKOUT and tournament.matches:
        waiting -= knockout.knocked_out(tournament.crosstable).keys()
    return users_among(tournament, waiting)


def _told_of_cancellation(tournament: Tournament) -> list[int]:
    """Who is told of a cancellation."""
    waiting = (each.number for each in tournament.entrants if each.presence in _STILL_WAITING)
    user_ids = set(users_among(tournament, waiting))
    if tournament.organiser_id is not None and tournament.cancelled_because not in _NO_SURPRISE:
        user_ids.add(tournament.organiser_id)
    return sorted(user_ids)


def _knocked_out(old: Tournament, new: Tournament) -> list[int]:
    """A round's losers, told together once it is over. Their tables have told them already."""
    crosstable = new.crosstable
    ended = range(old.crosstable.round, crosstable.round)
    out = (who for who, number in knockout.knocked_out(crosstable).items() if number in ended)
    return users_among(new, set(out) - crosstable.absent)


def tells_of_bar(tournament: Tournament, user_id: int) -> bool:
    """Whether a bar would put them out of this open tournament, which then tells them of it."""
    entrant = tournament.entrant_of(user_id)
    if entrant is None or entrant.presence is not Presence.IN:
        return False
    has_bracket = tournament.format == KNOCKOUT and tournament.stage is Stage.RUNNING
    return not (has_bracket and knockout.is_out(tournament.crosstable, entrant.number))


def still_true_of(tournament: Tournament, news: News, user_ids: tuple[int, ...]) -> list[int]:
    """The recipients for whom a delayed notice is not stale: people rejoin, and tournaments end."""
    if news is News.CANCELLED:
        return [*user_ids] if tournament.stage is Stage.CANCELLED else []
    if news is News.BYE and not tournament.is_open:
        return []
    if news in (News.MOVED, News.ROUND_SOON):
        is_ahead = tournament.stage is Stage.SIGN_UP or (tournament.is_open and tournament.in_break)
        return [*user_ids] if is_ahead else []
    if news in (News.REMOVED, News.READMITTED):
        is_removal = news is News.REMOVED
        return [user_id for user_id in user_ids if (user_id in tournament.barred) == is_removal]
    if news not in _PUT_OUT.values():
        return [*user_ids]
    back = {each.user_id for each in tournament.entrants if each.presence is Presence.IN}
    return [user_id for user_id in user_ids if user_id not in back]
