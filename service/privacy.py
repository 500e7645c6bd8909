"""Everything that we hold on a player: export it, or erase it."""

from dataclasses import replace
from typing import Any

from data import posts, privacy, tables
from data.database import Reader, Transaction
from data.table import Seat, Status, Table
from service import play
from service.tables import Tables


async def export(db: Reader, user_id: int) -> dict[str, Any]:
    """A game's record comes only once it is finished, since it holds everyone's cards."""
    games = []
    for table in await tables.of_player(db, user_id, seated=False):
        seat = table.seat_of(user_id)
        game: dict[str, Any] = {
            "table_id": table.id,
            "guild_id": table.guild_id,
            "game": table.game,
            "status": table.status.value,
            "seat": seat,
        }
        if seat is not None:
            game.update(name=table.seats[seat].name, locale=table.seats[seat].locale)
        if table.status is Status.FINISHED:
            game["record"] = (await tables.record_of(db, table)).to_json()
        games.append(game)
    return {"user_id": user_id, **await privacy.export(db, user_id), "games": games}


async def erase(service: Tables, user_id: int) -> list[int]:
    """They leave their open tables, whose ids are returned, and their old seats go nameless."""
    left = []
    for table in await tables.of_player(service.db, user_id, seated=False):
        if table.is_open:
            await service.change(table, _leave_if_there, user_id)
            left.append(table.id)

    async def forget(tx: Transaction) -> None:
        for table in await tables.of_player(tx, user_id, seated=False):
            show_at = service.now() if table.unshown or table.is_open else None
            while not await tables.update(tx, table, _without(table, user_id), show_at):
                table = await tables.load(tx, table.id) or table
            await posts.forget_player(tx, table.id, user_id)
        await tables.forget_daily_tries(tx, user_id)
        await privacy.erase(tx, user_id)

    await service.db.write(forget)
    return left


def _leave_if_there(table: Table, user_id: int) -> Table:
    in_lobby = table.status is Status.LOBBY and table.seat_of(user_id) is not None
    playing = table.is_open and user_id in table.people().values()
    return play.give_up(table, user_id) if in_lobby or playing else table


def _without(table: Table, user_id: int) -> Table:
    return replace(
        table,
        version=table.version + 1,
        seats=tuple(Seat(None) if seat.user_id == user_id else seat for seat in table.seats),
        host_id=None if table.host_id == user_id else table.host_id,
        barred=tuple(other for other in table.barred if other != user_id),
    )
