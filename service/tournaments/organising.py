"""What an organiser can do. Each function gives a changed event, or refuses."""

from dataclasses import replace
from typing import NamedTuple

from data.tournaments.model import Entrant, LiveMatch, Presence, Stage, Tournament, table_id_for
from engine.compiling import has_numba
from engine.computers import levels, needs_compiled
from engine.errors import Refusal
from service.limits import COMPUTERS_PER_EVENT
from service.tables import lobby
from service.tournaments import entering


class Organiser(NamedTuple):
    """Someone who asks to act as one."""

    user_id: int
    manages: bool = False  # the server lets them run anybody's event


def check_organiser(event: Tournament, who: Organiser) -> None:
    if not (who.manages or who.user_id == event.organiser_id):
        raise Refusal("contest-organiser-only")
    entering.check_open(event)


def upsets(old: Tournament, new: Tournament, table_id: int) -> bool:
    """Whether an organiser's change leaves the game at this table unrated."""
    live = old.live_at(table_id)
    if live is None:
        return False
    match = old.matches[live.match]
    removed = (new.contest.struck - old.contest.struck).difference(match.gone)
    return not new.is_open or live not in new.live or not removed.isdisjoint(match.seats)


def add_computers(event: Tournament, level: str, count: int) -> Tournament:
    lobby.check_choice("level", level, levels(event.game))
    if needs_compiled(level, event.game) and not has_numba():
        raise Refusal("level-needs-numba")
    ordinals = [int(each.name) for each in event.entrants if each.level]
    if not 1 <= count <= COMPUTERS_PER_EVENT - len(ordinals):
        raise Refusal("contest-too-many-computers", limit=COMPUTERS_PER_EVENT)
    first = max(ordinals, default=0) + 1
    for ordinal in range(first, first + count):
        event = entering.add(event, Entrant(0, None, str(ordinal), level=level))
    return event


def remove(event: Tournament, number: int) -> Tournament:
    """They lose a game under way, and cannot come back."""
    entrant = event.by_number.get(number)
    if entrant is None or entrant.presence is Presence.REMOVED:
        raise Refusal("contest-no-such-entrant")
    live = event.live_of(number)
    if live is not None and live.awarded is None:
        others = [each for each in event.matches[live.match].seats if each != number]
        if len(others) == 1:  # closed, so that no organiser can move a rating
            event = award(event, live.table_id, others[0])
    if entrant.user_id is not None:
        event = replace(event, barred=(*event.barred, entrant.user_id))
    return entering.without(event, number, Presence.REMOVED)


def award(event: Tournament, table_id: int, number: int) -> Tournament:
    """The table closes unrated. If it was lost and is being replayed, the replay does."""
    live = next((each for each in event.live if _is_or_replays(event, each, table_id)), None)
    if live is None or live.awarded is not None:
        raise Refusal("contest-table-over")
    if number not in event.matches[live.match].seats:
        raise Refusal("contest-not-at-table")
    awarded = live._replace(awarded=number)
    return replace(event, live=tuple(awarded if each is live else each for each in event.live))


def cancel(event: Tournament, reason: str) -> Tournament:
    """Its tables close once it is next looked at."""
    if not event.is_open:
        return event
    return replace(event, stage=Stage.CANCELLED, cancelled_because=reason, deadline=None)


def _is_or_replays(event: Tournament, live: LiveMatch, table_id: int) -> bool:
    return table_id in (table_id_for(event, live.match, n) for n in range(live.replays + 1))
