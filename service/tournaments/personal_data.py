"""What tournaments hold on a person. A series holds nothing that its tables do not."""

from dataclasses import replace
from functools import partial
from typing import Any

from data.storage.database import Reader, Transaction
from data.tables import table_queries
from data.tournaments import notices, recurrences, settled_matches, tournament_queries
from data.tournaments.model import MOST_REPLAYS, Presence, Tournament, table_id_for
from engine.tournaments.points import tallies
from service.tournaments import entering
from service.tournaments.tournament_changes import Tournaments


async def export(db: Reader, user_id: int) -> list[dict[str, Any]]:
    """Their tournaments and unsent notices, without anyone else's name or id."""
    tournaments = [
        await tournament_queries.load(db, each)
        for each in await tournament_queries.ids_involving(db, user_id)
    ]
    parts = [_part_in(tournament, user_id) for tournament in tournaments if tournament is not None]
    parts += map(_game_night, await recurrences.organised_by(db, user_id))
    waiting = await notices.waiting_for(db, user_id)
    return parts + [
        {"event_id": tournament_id, "unsent_notice": news} for tournament_id, news in waiting
    ]


async def erase(tournaments: Tournaments, user_id: int) -> None:
    """Call it before erasing their tables, so that no new one opens. Results stay, nameless."""
    if await recurrences.has_organiser(tournaments.db, user_id):  # first, so no new night has them
        await tournaments.db.write(
            partial(recurrences.forget_organiser, user_id=user_id, now=tournaments.now())
        )
    for tournament_id in await tournament_queries.ids_involving(tournaments.db, user_id):
        if (await tournaments.get(tournament_id)).organiser_id == user_id:
            await _forget_name(tournaments, tournament_id)
        await tournaments.change(tournament_id, partial(_without, user_id=user_id))
        await tournaments.db.write(
            partial(tournament_queries.forget_entrant, tournament_id=tournament_id, user_id=user_id)
        )
    if await notices.waiting_for(tournaments.db, user_id):
        await tournaments.db.write(partial(notices.erase, user_id=user_id))


async def _forget_name(tournaments: Tournaments, tournament_id: int) -> None:
    """Erases the name that the organiser typed: first here, so that no new table copies it."""
    tournament = await tournaments.change(
        tournament_id, lambda tournament: replace(tournament, name="")
    )
    tournament = await settled_matches.whole(tournaments.db, tournament)
    for match in range(len(tournament.matches)):
        for replays in range(MOST_REPLAYS + 1):
            forget = partial(
                _forget_name_at, table_id_for(tournament, match, replays), tournaments.now()
            )
            if not await tournaments.db.write(forget):
                break


async def _forget_name_at(table_id: int, now: float, tx: Transaction) -> bool:
    """False if there is no such table."""
    while (old := await table_queries.load(tx, table_id)) and old.fixture and old.fixture.name:
        new = replace(old, version=old.version + 1, fixture=old.fixture._replace(name=""))
        await table_queries.update(tx, old, new, now if old.unshown or old.is_open else None)
    return old is not None


def _game_night(recurrence: recurrences.Recurrence) -> dict[str, Any]:
    return {
        "game_night_id": recurrence.id,
        "guild_id": recurrence.guild_id,
        "channel_id": recurrence.channel_id,
        "status": recurrence.status.value,
        "repeat": recurrence.every,
        "first_night": recurrence.first,
        "time_zone": recurrence.zone,
        "settings": recurrence.settings,
    }


def _part_in(tournament: Tournament, user_id: int) -> dict[str, Any]:
    part: dict[str, Any] = {
        "event_id": tournament.id,
        "guild_id": tournament.guild_id,
        "game": tournament.game,
        "format": tournament.format,
        "status": tournament.stage.value,
        "organiser": tournament.organiser_id == user_id,
        "removed": user_id in tournament.barred,
    }
    if count := dict(tournament.times_put_right).get(user_id):
        part["changes_by_organiser"] = count
    if part["organiser"]:
        part["event_name"] = tournament.name
    if entrant := tournament.entrant_of(user_id):
        part.update(
            name=entrant.name,
            username=entrant.username,
            locale=entrant.locale,
            presence=entrant.presence.value,
            checked_in=entrant.number in tournament.check_in.here,
            points=tallies(tournament.crosstable)[entrant.number].points,
            podium_place=dict(tournament.podium).get(entrant.number),
        )
        if entrant.had_chosen:
            part["presence_before_removal"] = entrant.had_chosen.value
        if team := tournament.team_of(entrant):
            part["team"] = team.name
    return part


def _without(tournament: Tournament, user_id: int) -> Tournament:
    if entrant := tournament.entrant_of(user_id):
        tournament = tournament.with_entrant(
            entrant.number, user_id=None, name="", username="", locale=""
        )
        if entrant.presence not in (Presence.REMOVED, Presence.NO_SHOW):
            tournament = entering.without(tournament, entrant.number, Presence.WITHDRAWN)
    return replace(
        tournament,
        organiser_id=None if tournament.organiser_id == user_id else tournament.organiser_id,
        barred=tuple(other for other in tournament.barred if other != user_id),
    )
