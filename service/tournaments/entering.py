"""What an entrant can do. Each function gives a changed event, or refuses."""

from dataclasses import replace

from data.tournaments.model import Entrant, Presence, Stage, Tournament
from engine.errors import Refusal
from engine.tournaments import formats
from engine.tournaments.contest import KNOCKOUT
from service.limits import ENTRANTS_PER_EVENT
from service.tables.lobby import Player


def join(event: Tournament, player: Player) -> Tournament:
    """Also the way back after pausing or withdrawing."""
    check_open(event)
    if player.id in event.barred:
        raise Refusal("contest-unavailable")
    known = event.entrant_of(player.id)
    if known is None:
        return add(event, Entrant(0, player.id, player.name, player.locale))
    if known.presence is Presence.IN:
        raise Refusal("contest-already-in")
    _check_a_round_is_left(event)
    if not formats.takes_back(event.contest):
        raise Refusal("contest-no-return")
    return event.with_entrant(
        known.number, presence=Presence.IN, name=player.name, locale=player.locale
    )


def add(event: Tournament, newcomer: Entrant) -> Tournament:
    """They are given their number here."""
    check_open(event)
    _check_a_round_is_left(event)
    if event.stage is Stage.RUNNING and not formats.takes_late_entrants(event.contest):
        raise Refusal(f"contest-{event.format}-closed")
    if len(event.entrants) >= ENTRANTS_PER_EVENT:
        raise Refusal("contest-full", limit=ENTRANTS_PER_EVENT)
    newcomer = newcomer._replace(number=event.entries + 1)
    return replace(event, entrants=(*event.entrants, newcomer), entries=newcomer.number)


def pause(event: Tournament, user_id: int) -> Tournament:
    """They are not paired until they join again. A game under way goes on."""
    entrant = _taking_part(event, user_id)
    if event.stage is Stage.SIGN_UP:
        raise Refusal("contest-not-started")
    if event.format == KNOCKOUT:
        raise Refusal("contest-no-pause")
    return event.with_entrant(entrant.number, presence=Presence.PAUSED)


def withdraw(event: Tournament, user_id: int) -> Tournament:
    """A game under way goes on, and their points stay."""
    return without(event, _taking_part(event, user_id).number, Presence.WITHDRAWN)


def without(event: Tournament, number: int, presence: Presence) -> Tournament:
    """Before the start, no trace of them stays."""
    if event.stage is Stage.SIGN_UP:
        return replace(event, entrants=tuple(e for e in event.entrants if e.number != number))
    return event.with_entrant(number, presence=presence)


def check_open(event: Tournament) -> None:
    if not event.is_open:
        raise Refusal("contest-over")


def _check_a_round_is_left(event: Tournament) -> None:
    if formats.is_in_last_round(event.contest):
        raise Refusal("contest-no-round-left")


def _taking_part(event: Tournament, user_id: int) -> Entrant:
    check_open(event)
    entrant = event.entrant_of(user_id)
    if entrant is None or entrant.presence not in (Presence.IN, Presence.PAUSED):
        raise Refusal("contest-not-in")
    return entrant
