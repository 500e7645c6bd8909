"""What an organiser can do. Each function gives a changed tournament, or refuses."""

from dataclasses import replace
from typing import NamedTuple

from data.tournaments.model import Entrant, LiveMatch, Presence, Stage, Tournament, table_id_for
from engine.compiling import has_numba
from engine.computers import levels, needs_compiled
from engine.errors import Refusal
from service.limits import COMPUTERS_PER_TOURNAMENT
from service.tables import lobby
from service.tournaments import entering, notice_limit


class Organiser(NamedTuple):
    """Someone who attempts an organiser's action. `check_organiser` decides if they may."""

    user_id: int
    manages: bool = False  # the server lets them run anybody's tournament


def check_organiser(tournament: Tournament, who: Organiser) -> None:
    check_may_organise(tournament, who)
    entering.check_open(tournament)


def check_may_organise(tournament: Tournament, who: Organiser) -> None:
    """Even if it is over."""
    if not (who.manages or who.user_id == tournament.organiser_id):
        raise Refusal("tournament-organiser-only")


def unrates(old: Tournament, new: Tournament, table_id: int) -> bool:
    """Whether an organiser's change leaves the game at this table unrated."""
    live = old.live_at(table_id)
    if live is None:
        return False
    match = old.matches[live.match]
    removed = (new.crosstable.removed - old.crosstable.removed).difference(match.gone)
    return not new.is_open or live not in new.live or not removed.isdisjoint(match.seats)


def add_computers(tournament: Tournament, level: str, count: int) -> Tournament:
    lobby.check_choice("level", level, levels(tournament.game))
    if needs_compiled(level, tournament.game) and not has_numba():
        raise Refusal("level-needs-numba")
    ordinals = [int(each.name) for each in tournament.entrants if each.level]
    if not 1 <= count <= COMPUTERS_PER_TOURNAMENT - len(ordinals):
        raise Refusal("tournament-too-many-computers", limit=COMPUTERS_PER_TOURNAMENT)
    first = max(ordinals, default=0) + 1
    for ordinal in range(first, first + count):
        tournament = entering.add(tournament, Entrant(0, None, str(ordinal), level=level))
    return tournament


def remove(tournament: Tournament, number: int) -> Tournament:
    """They lose a game under way, and cannot come back unless the organiser readmits them."""
    entrant = tournament.by_number.get(number)
    if entrant is None or entrant.presence is Presence.REMOVED:
        raise Refusal("tournament-no-such-entrant")
    live = tournament.live_of(number)
    if live is not None and live.awarded is None:
        others = [each for each in tournament.matches[live.match].seats if each != number]
        if len(others) == 1:  # closed, so that no organiser can move a rating
            tournament = award(tournament, live.table_id, others[0])
    if entrant.user_id is not None:
        tournament = replace(tournament, barred=(*tournament.barred, entrant.user_id))
        tournament = notice_limit.counted(tournament, [entrant.user_id])
    if entrant.presence in (Presence.PAUSED, Presence.WITHDRAWN):
        tournament = tournament.with_entrant(number, had_chosen=entrant.presence)
    return entering.without(tournament, number, Presence.REMOVED)


def award(tournament: Tournament, table_id: int, number: int) -> Tournament:
    """The table closes unrated. If it was lost and is being replayed, the replay does."""
    live = next(
        (each for each in tournament.live if _is_or_replays(tournament, each, table_id)), None
    )
    if live is None or live.awarded is not None:
        raise Refusal("tournament-table-over")
    if number not in tournament.matches[live.match].seats:
        raise Refusal("tournament-not-at-table")
    awarded = live._replace(awarded=number)
    return replace(
        tournament, live=tuple(awarded if each is live else each for each in tournament.live)
    )


def cancel(tournament: Tournament, reason: str) -> Tournament:
    """The director closes its tables in its next step."""
    if not tournament.is_open:
        return tournament
    return replace(tournament, stage=Stage.CANCELLED, cancelled_because=reason, deadline=None)


def _is_or_replays(tournament: Tournament, live: LiveMatch, table_id: int) -> bool:
    return table_id in (table_id_for(tournament, live.match, n) for n in range(live.replays + 1))
