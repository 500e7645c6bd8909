"""What an entrant can do. Each function gives a changed tournament, or refuses."""

from dataclasses import replace

from data.tournaments.model import Entrant, Presence, Stage, Tournament
from engine.errors import Refusal
from engine.tournaments import formats
from engine.tournaments.crosstable import KNOCKOUT
from service.limits import ENTRANTS_PER_TOURNAMENT
from service.tables.lobby import Player


def join(tournament: Tournament, player: Player) -> Tournament:
    """Also the way back after pausing or withdrawing."""
    check_open(tournament)
    if player.id in tournament.barred:
        raise Refusal("tournament-unavailable")
    known = tournament.entrant_of(player.id)
    if known is None:
        newcomer = Entrant(0, player.id, player.name, player.locale, username=player.username)
        return add(tournament, newcomer)
    if known.presence is Presence.IN:
        raise Refusal("tournament-already-in")
    _check_a_round_is_left(tournament)
    if not formats.takes_back(tournament.crosstable):
        raise Refusal("tournament-no-return")
    return tournament.with_entrant(
        known.number,
        presence=Presence.IN,
        name=player.name,
        username=player.username,
        locale=player.locale,
    )


def add(tournament: Tournament, newcomer: Entrant) -> Tournament:
    """Adds a new entrant under the next free number."""
    check_open(tournament)
    _check_a_round_is_left(tournament)
    if tournament.stage is Stage.RUNNING and not formats.takes_late_entrants(tournament.crosstable):
        raise Refusal(f"tournament-{tournament.format}-closed")
    if len(tournament.entrants) >= ENTRANTS_PER_TOURNAMENT:
        raise Refusal("tournament-full", limit=ENTRANTS_PER_TOURNAMENT)
    newcomer = newcomer._replace(number=tournament.entries + 1)
    return replace(tournament, entrants=(*tournament.entrants, newcomer), entries=newcomer.number)


def pause(tournament: Tournament, user_id: int) -> Tournament:
    """They are not paired until they join again. A game under way goes on."""
    entrant = _taking_part(tournament, user_id)
    if tournament.stage is Stage.SIGN_UP:
        raise Refusal("tournament-not-started")
    if tournament.format == KNOCKOUT:
        raise Refusal("tournament-no-pause")
    return tournament.with_entrant(entrant.number, presence=Presence.PAUSED)


def withdraw(tournament: Tournament, user_id: int) -> Tournament:
    """A game under way goes on, and their points stay."""
    return without(tournament, _taking_part(tournament, user_id).number, Presence.WITHDRAWN)


def without(tournament: Tournament, number: int, presence: Presence) -> Tournament:
    """Marks an entrant absent or, during sign-up, deletes them."""
    if tournament.stage is Stage.SIGN_UP:
        return replace(
            tournament, entrants=tuple(e for e in tournament.entrants if e.number != number)
        )
    return tournament.with_entrant(number, presence=presence)


def check_open(tournament: Tournament) -> None:
    if not tournament.is_open:
        raise Refusal("tournament-over")


def _check_a_round_is_left(tournament: Tournament) -> None:
    if formats.is_in_last_round(tournament.crosstable):
        raise Refusal("tournament-no-round-left")


def _taking_part(tournament: Tournament, user_id: int) -> Entrant:
    check_open(tournament)
    entrant = tournament.entrant_of(user_id)
    if entrant is None or entrant.presence not in (Presence.IN, Presence.PAUSED):
        raise Refusal("tournament-not-in")
    return entrant
