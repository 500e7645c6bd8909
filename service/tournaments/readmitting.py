"""Undoing an organiser's removal of an entrant."""

from dataclasses import replace

from data.tournaments.model import Entrant, Presence, Tournament
from engine.errors import Refusal
from engine.tournaments.crosstable import KNOCKOUT
from service.tables.lobby import Player
from service.tournaments import entering


def removed_entrants(tournament: Tournament) -> list[Entrant]:
    """Those removed after the start, but for people who have since erased their data."""
    removed = (each for each in tournament.entrants if each.presence is Presence.REMOVED)
    return [each for each in removed if each.user_id is not None or each.level]


def struck_off(tournament: Tournament) -> list[int]:
    """The users who were removed during sign-up, of whom only the id is kept."""
    entered = {each.user_id for each in tournament.entrants}
    return [user_id for user_id in tournament.barred if user_id not in entered]


def readmit(tournament: Tournament, number: int) -> Tournament:
    """They get their points and their rank back. A game that the removal cost stays lost."""
    entrant = next((each for each in removed_entrants(tournament) if each.number == number), None)
    if entrant is None:
        raise Refusal("tournament-not-removed")
    presence = Presence.WITHDRAWN if _bracket_went_on(tournament, number) else Presence.IN
    return _unbarred(tournament, entrant.user_id).with_entrant(number, presence=presence)


def sign_up_again(tournament: Tournament, player: Player) -> Tournament:
    """After the start this is a late entry, which the format may refuse."""
    if player.id not in struck_off(tournament):
        raise Refusal("tournament-not-removed")
    return entering.join(_unbarred(tournament, player.id), player)


def _bracket_went_on(tournament: Tournament, number: int) -> bool:
    """Whether a knockout has paired a round without them."""
    if tournament.format != KNOCKOUT or not tournament.matches:
        return False
    latest = tournament.crosstable.round
    return not any(number in each.seats for each in tournament.matches if each.round == latest)


def _unbarred(tournament: Tournament, user_id: int | None) -> Tournament:
    return replace(tournament, barred=tuple(each for each in tournament.barred if each != user_id))
