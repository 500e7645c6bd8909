"""What tournaments hold on a person. A series holds nothing that its tables do not."""

from dataclasses import replace
from functools import partial
from typing import Any

from data.events import event_queries
from data.events.model import Event, Presence
from data.storage.database import Reader
from engine.pairing.points import tallies
from service.events import entering
from service.events.event_changes import Events


async def export(db: Reader, user_id: int) -> list[dict[str, Any]]:
    """It names nobody else."""
    events = [
        await event_queries.load(db, each) for each in await event_queries.naming(db, user_id)
    ]
    return [_part_in(event, user_id) for event in events if event is not None]


async def erase(events: Events, user_id: int) -> None:
    """Before their tables, so that no new one is opened for them. Their results stay, nameless."""
    for event_id in await event_queries.naming(events.db, user_id):
        await events.change(event_id, partial(_without, user_id=user_id))
        await events.db.write(
            partial(event_queries.forget_entrant, event_id=event_id, user_id=user_id)
        )


def _part_in(event: Event, user_id: int) -> dict[str, Any]:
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


def _without(event: Event, user_id: int) -> Event:
    if entrant := event.entrant_of(user_id):
        event = event.with_entrant(entrant.number, user_id=None, name="", locale="")
        if entrant.presence is not Presence.REMOVED:
            event = entering.without(event, entrant.number, Presence.WITHDRAWN)
    return replace(
        event,
        organiser_id=None if event.organiser_id == user_id else event.organiser_id,
        barred=tuple(other for other in event.barred if other != user_id),
    )
