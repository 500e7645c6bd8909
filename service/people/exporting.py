"""Everything that we store about a player, as JSON that is never in memory all at once."""

import json
from collections.abc import AsyncIterator
from itertools import chain, repeat
from typing import Any

from data.moderation import moderation_log, reports
from data.people import blocks, privacy, recent_erasures
from data.storage.database import Reader
from data.tables import table_queries
from data.tables.model import Seat, Status, Table
from data.tournaments import seasons
from service.tables import line
from service.tournaments import personal_data


async def export(db: Reader, user_id: int) -> AsyncIterator[str]:
    """The pieces of one JSON object."""
    before = "{"
    for name, part in (await _parts(db, user_id)).items():
        yield f"{before}{json.dumps(name)}: "
        before = ", "
        if not isinstance(part, AsyncIterator):
            yield json.dumps(part)
            continue
        yield "["
        commas = chain([""], repeat(", "))
        async for item in part:
            yield next(commas) + json.dumps(item)
        yield "]"
    yield "}"


async def _parts(db: Reader, user_id: int) -> dict[str, Any]:
    """A list that grows with each game is an iterator."""
    return {
        "user_id": user_id,
        **await privacy.export(db, user_id),
        "results": privacy.results(db, user_id),
        "blocked": [each.as_known for each in await blocks.listed(db, user_id)],
        "moderation": await moderation_log.export(db, user_id),
        "reports": await reports.export(db, user_id),
        "casual_until": await recent_erasures.casual_until(db, [user_id], 0.0),
        "games": _games(db, user_id),
        "tournaments": await personal_data.export(db, user_id),
        "seasons": await seasons.export(db, user_id),
    }


async def _games(db: Reader, user_id: int) -> AsyncIterator[dict[str, Any]]:
    async for table in table_queries.all_of_player(db, user_id):
        yield await _game(db, table, user_id)


async def _game(db: Reader, table: Table, user_id: int) -> dict[str, Any]:
    """Its record comes only once it is finished, since that holds everyone's cards."""
    if table.is_set_aside:  # its body holds the others' cards too
        return {"table_id": table.id, "guild_id": table.guild_id, "status": "set aside"}
    seat = table.seat_of(user_id)
    game: dict[str, Any] = {
        "table_id": table.id,
        "guild_id": table.guild_id,
        "game": table.game,
        "status": table.status.value,
        "seat": seat,
    }
    if seat is not None:
        game.update(_as_named(table.seats[seat]))
    if left := [each for each in table.handovers if each.former.user_id == user_id]:
        game["handed_over"] = [
            {"seat": e.seat, "after_moves": e.move_count, **_as_named(e.former)} for e in left
        ]
    if request := line.request_of(table, user_id):
        game["asked_for_seat"] = {"seat": request.seat, **_as_named(request.person)}
    for guest in table.party_guests:
        if guest.user_id == user_id:
            game["asked_for_seat"] = {"seat": None, **_as_named(guest)}
    if table.status is Status.FINISHED:
        game["record"] = (await table_queries.record_of(db, table)).to_json()
    return game


def _as_named(seat: Seat) -> dict[str, str]:
    return {"name": seat.name, "username": seat.username, "locale": seat.locale}
