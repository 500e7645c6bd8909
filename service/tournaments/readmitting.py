"""Undoing an organiser's removal of an entrant."""

from collections.abc import Collection
from dataclasses import replace

from data.tournaments.model import Entrant, Presence, Tournament
from engine.errors import Refusal
from engine.tournaments.crosstable import KNOCKOUT
from service.tables.lobby import Player
from service.tournaments import calling, notice_limit


def removed_entrants(tournament: Tournament) -> list[Entrant]:
    """Those removed after the start, but for people who have since erased their data."""
    removed = (each for each in tournament.entrants if each.presence is Presence.REMOVED)
    return [each for each in removed if each.user_id is not None or each.level]


def struck_off(tournament: Tournament) -> list[int]:
    """The users who were removed during sign-up, of whom only the id is kept."""
    entered = {each.user_id for each in tournament.entrants}
    return [user_id for user_id in tournament.barred if user_id not in entered]


def readmit(tournament: Tournament, number: int) -> Tournament:
    """They get their points and their rank back. A game that the removal cost stays lost.

    Whoever had paused or withdrawn stays so, or an organiser could make anyone play.
    """
    entrant = next((each for each in removed_entrants(tournament) if each.number == number), None)
    if entrant is None:
        raise Refusal("tournament-not-removed")
    usual = Presence.WITHDRAWN if _bracket_went_on(tournament, number) else Presence.IN
    return _unbarred(tournament, entrant.user_id).with_entrant(
        number, presence=entrant.had_chosen or usual, had_chosen=None
    )


def sign_up_again(
    tournament: Tournament, player: Player, role_ids: Collection[int], now: float
) -> Tournament:
    """Near the start this checks them in, since they get no second call.

    After the start it is a late entry, which the format may refuse.
    """
    if player.id not in struck_off(tournament):
        raise Refusal("tournament-not-removed")
    joined = calling.join(_unbarred(tournament, player.id), player, now)
    own = [team.role_id for team in tournament.teams if team.role_id in role_ids]
    return joined.with_entrant(joined.entries, team=own[0]) if len(own) == 1 else joined


def _bracket_went_on(tournament: Tournament, number: int) -> bool:
    """Whether a knockout has paired a round without them."""
    if tournament.format != KNOCKOUT or not tournament.matches:
        return False
    latest = tournament.crosstable.round
    return not any(number in each.seats for each in tournament.matches if each.round == latest)


def _unbarred(tournament: Tournament, user_id: int | None) -> Tournament:
    barred = tuple(each for each in tournament.barred if each != user_id)
    return notice_limit.counted(replace(tournament, barred=barred), [user_id])
