"""What tournaments hold on a person. A series holds nothing that its tables do not."""

from dataclasses import replace
from functools import partial
from typing import Any

from data.storage.database import Reader, Transaction
from data.tables import table_queries
from data.tournaments import notices, tournament_queries
from data.tournaments.model import MOST_REPLAYS, Presence, Tournament, table_id_for
from engine.tournaments.points import tallies
from service.tournaments import entering
from service.tournaments.tournament_changes import Tournaments


async def export(db: Reader, user_id: int) -> list[dict[str, Any]]:
    """It names nobody else."""
    events = [
        await tournament_queries.load(db, each)
        for each in await tournament_queries.naming(db, user_id)
    ]
    parts = [_part_in(event, user_id) for event in events if event is not None]
    waiting = await notices.waiting_for(db, user_id)
    return parts + [{"event_id": event_id, "unsent_notice": news} for event_id, news in waiting]


async def erase(events: Tournaments, user_id: int) -> None:
    """Before their tables, so that no new one is opened for them. Their results stay, nameless."""
    for event_id in await tournament_queries.naming(events.db, user_id):
        if (await events.get(event_id)).organiser_id == user_id:
            await _forget_name(events, event_id)
        await events.change(event_id, partial(_without, user_id=user_id))
        await events.db.write(
            partial(tournament_queries.forget_entrant, event_id=event_id, user_id=user_id)
        )
    if await notices.waiting_for(events.db, user_id):
        await events.db.write(partial(notices.erase, user_id=user_id))


async def _forget_name(events: Tournaments, event_id: int) -> None:
    """Its organiser typed it. The event loses it first, so that no new table copies it."""
    event = await events.change(event_id, lambda event: replace(event, name=""))
    for match in range(len(event.matches)):
        for replays in range(MOST_REPLAYS + 1):
            forget = partial(_forget_name_at, table_id_for(event, match, replays), events.now())
            if not await events.db.write(forget):
                break


async def _forget_name_at(table_id: int, now: float, tx: Transaction) -> bool:
    """False if there is no such table."""
    while (old := await table_queries.load(tx, table_id)) and old.fixture and old.fixture.name:
        new = replace(old, version=old.version + 1, fixture=old.fixture._replace(name=""))
        await table_queries.update(tx, old, new, now if old.unshown or old.is_open else None)
    return old is not None


def _part_in(event: Tournament, user_id: int) -> dict[str, Any]:
    part: dict[str, Any] = {
        "event_id": event.id,
        "guild_id": event.guild_id,
        "game": event.game,
        "format": event.format,
        "status": event.stage.value,
        "organiser": event.organiser_id == user_id,
        "removed": user_id in event.barred,
    }
    if part["organiser"]:
        part["event_name"] = event.name
    if entrant := event.entrant_of(user_id):
        part.update(
            name=entrant.name,
            locale=entrant.locale,
            presence=entrant.presence.value,
            points=tallies(event.contest)[entrant.number].points,
            podium_place=dict(event.podium).get(entrant.number),
        )
    return part


def _without(event: Tournament, user_id: int) -> Tournament:
    if entrant := event.entrant_of(user_id):
        event = event.with_entrant(entrant.number, user_id=None, name="", locale="")
        if entrant.presence is not Presence.REMOVED:
            event = entering.without(event, entrant.number, Presence.WITHDRAWN)
    return replace(
        event,
        organiser_id=None if event.organiser_id == user_id else event.organiser_id,
        barred=tuple(other for other in event.barred if other != user_id),
    )
