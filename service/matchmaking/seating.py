"""Seats a searching player: in an open lobby, or at a new table with their opponent."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from data.matchmaking.searches import Search
from data.people.players import POOL
from data.servers import server_settings
from data.storage.database import Reader
from data.tables import table_queries
from data.tables.model import Table, TableKind
from engine.errors import Refusal
from engine.games import GAMES
from service.limits import TABLES_PER_PLAYER, TABLES_PER_SERVER
from service.matchmaking import open_lobbies
from service.tables import absentees, admission, lobby, waiting_games
from service.tables.table_changes import Tables


def _player(search: Search) -> lobby.Player:
    return lobby.Player(search.user_id, search.name, search.locale, search.username)


async def check_may_search(db: Reader, search: Search, now: float) -> None:
    await admission.check_not_barred(db, search.guild_id, search.user_id, now)
    if search.anywhere:
        await admission.check_not_barred(db, POOL, search.user_id, now)
    if await table_queries.count_of_player(db, search.user_id) >= TABLES_PER_PLAYER:
        raise await waiting_games.too_many_tables(db, search.user_id, TABLES_PER_PLAYER)


async def check_anywhere(db: Reader, guild_id: int | None) -> None:
    if not (await server_settings.load(db, guild_id)).anywhere:
        raise Refusal("anywhere-is-off")


async def may_meet(db: Reader, one: Search, other: Search, now: float) -> bool:
    """A player whom a server has barred meets none of its searches, wherever they search from.

    Both have passed `check_may_search`, which covers their own server.
    """
    if one.shares_server_with(other):
        return True
    for home, visitor in ((one, other), (other, one)):
        if await admission.is_barred(db, home.guild_id, visitor.user_id, now):
            return False
    return True


async def join_a_lobby(
    tables: Tables, search: Search, may_see: Callable[[int | None], bool]
) -> Table | None:
    """Joins the best lobby that takes them, in a channel that they `may_see`."""
    for table in await open_lobbies.fitting(tables.db, search):
        if may_see(table.channel_id):
            with suppress(Refusal):  # it has just changed, or they have a game in its channel
                await check_may_search(tables.db, search, tables.now())
                await absentees.check_seated(tables, table, search.user_id)
                return await tables.change(table, lobby.join, _player(search))
    return None


async def table_for(db: Reader, first: Search, second: Search | None) -> Table:
    """A dealt table for two searches or, without a second, against the computer."""
    people = [first] if second is None else [first, second]
    pooled = second is not None and not first.shares_server_with(second)
    guild_id = None if pooled else first.guild_id
    settings = await server_settings.load(db, guild_id)
    channel_id = first.channel_id if await _has_room(db, guild_id, people) else None
    table = lobby.new_table(
        first.game,
        lobby.Venue(guild_id, channel_id, settings.language or first.table_locale),
        _player(first),
        settings.options_for(GAMES[first.game]),
        pace=first.pace,
        computers=int(second is None),
    )
    if pooled:
        table = replace(table, kind=TableKind.POOL).with_seat(0, username="")
    if second is not None:
        table = lobby.join(table, _player(second))
    return lobby.start(table, first.user_id)


async def _has_room(db: Reader, guild_id: int | None, people: list[Search]) -> bool:
    """Whether the table can go in a channel. All must have searched there, so that all see it."""
    channel_id = people[0].channel_id
    if guild_id is None or channel_id is None or people[-1].channel_id != channel_id:
        return False
    for each in people:
        if await table_queries.sits_in_channel(db, channel_id, each.user_id):
            return False
    return await table_queries.count_in_guild(db, guild_id) < TABLES_PER_SERVER
