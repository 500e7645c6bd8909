"""The call before a set start, and the check-in that it opens."""

from dataclasses import replace

from data.tournaments.call_times import CALL_AHEAD
from data.tournaments.model import Entrant, Presence, Stage, Tournament
from data.tournaments.notices import NOBODY, News, users_among
from engine.tournaments.crosstable import KNOCKOUT
from service.limits import MOST_CALLS
from service.tables.lobby import Player
from service.tables.pacing import PACES
from service.tournaments import entering

_CALL_STANDS = 2 * CALL_AHEAD  # a start that is moved to within this keeps its call and check-ins
_ENOUGH_TO_CHECK_IN = CALL_AHEAD - 60  # a start typed as `15m` is a little nearer once it is saved


def _time_left(tournament: Tournament, now: float) -> float:
    """Until a set start. Endless if none is ahead."""
    if tournament.stage is Stage.SIGN_UP and tournament.timed and tournament.deadline is not None:
        return tournament.deadline - now
    return float("inf")


def is_near(tournament: Tournament, now: float) -> bool:
    """Whether the time of the call has come, and the start has not."""
    is_called = tournament.check_in.is_called
    return _time_left(tournament, now) <= (_CALL_STANDS if is_called else CALL_AHEAD)


def _has_check_in(tournament: Tournament) -> bool:
    return tournament.timed and PACES[tournament.pace].is_live and not tournament.check_in.waived


def needs_check_in(tournament: Tournament) -> bool:
    return _has_check_in(tournament) and not tournament.check_in.is_rushed


def starting_at(tournament: Tournament, at: float, now: float) -> Tournament:
    """A start that cuts short someone's time to check in pairs everyone, as an early one does."""
    state = tournament.check_in
    is_cut_short = at - now < min(_time_left(tournament, now), _ENOUGH_TO_CHECK_IN)
    awaited = (each for each in tournament.entrants if each.number not in state.here)
    if is_cut_short and any(not each.level for each in awaited):
        state = state._replace(is_rushed=True)
    return replace(tournament, timed=True, deadline=at, check_in=state)


def is_checking_in(tournament: Tournament) -> bool:
    is_called = tournament.stage is Stage.SIGN_UP and tournament.check_in.is_called
    return is_called and needs_check_in(tournament)


def absentees(tournament: Tournament) -> list[Entrant]:
    """Those whom a start would now leave out. Computers are always here."""
    if not is_checking_in(tournament):
        return []
    here = set(tournament.check_in.here)
    return [each for each in tournament.entrants if not each.level and each.number not in here]


def without_absentees(tournament: Tournament) -> Tournament:
    """They may come late, except to a knockout, whose bracket is drawn without them."""
    late = {each.number for each in absentees(tournament)}
    entrants = (
        each._replace(presence=Presence.LATE) if each.number in late else each
        for each in tournament.entrants
        if each.number not in late or tournament.format != KNOCKOUT
    )
    return replace(tournament, entrants=tuple(entrants))


def join(tournament: Tournament, player: Player, now: float) -> Tournament:
    """Near the start, joining checks in, whether or not they had signed up."""
    if tournament.entrant_of(player.id):
        present = checked_in(tournament, player.id, now)
        if present is not tournament and needs_check_in(tournament):
            return present
    return checked_in(entering.join(tournament, player), player.id, now)


def checked_in(tournament: Tournament, user_id: int, now: float) -> Tournament:
    entrant, state = tournament.entrant_of(user_id), tournament.check_in
    if entrant is None or entrant.number in state.here or not is_near(tournament, now):
        return tournament
    return replace(tournament, check_in=state._replace(here=(*state.here, entrant.number)))


def follow_start(tournament: Tournament, now: float) -> Tournament:
    """Makes the call that is due, or takes back the check-in of a start that was put off."""
    state = tournament.check_in
    if tournament.stage is not Stage.SIGN_UP or _time_left(tournament, now) <= 0:
        return tournament
    if not is_near(tournament, now):
        uncalled = state._replace(is_called=False, here=(), is_rushed=False)
        return replace(tournament, check_in=uncalled)
    if not state.is_called:
        # Nobody is left out who was not asked to check in.
        is_asked = state.calls < MOST_CALLS and _has_check_in(tournament)
        calls = min(state.calls + 1, MOST_CALLS)
        state = state._replace(is_called=True, calls=calls, waived=not is_asked)
    if tournament.call_role_id is not None:
        state = state._replace(role_called=True)
    return replace(tournament, check_in=state)


def next_look(tournament: Tournament, now: float) -> float:
    """When the director is next needed during a sign-up."""
    assert tournament.deadline is not None
    if follow_start(tournament, now).check_in != tournament.check_in:
        return now
    awaits_call = _time_left(tournament, now) > CALL_AHEAD and not tournament.check_in.is_called
    return tournament.deadline - (CALL_AHEAD if tournament.timed and awaits_call else 0)


def audiences(old: Tournament, new: Tournament) -> dict[News, list[int]]:
    """Who is called by this change. The role and a game night's subscribers are told only once."""
    before, after = old.check_in, new.check_in
    called = [NOBODY] if after.role_called and not before.role_called else []
    if after.calls > before.calls:
        called += users_among(new, new.by_number.keys() - set(after.here))
    is_first = after.calls and not before.calls and new.recurrence_id is not None
    return {News.CALL: called, News.REMINDER: [NOBODY] if is_first else []}
