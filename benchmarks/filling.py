"""Databases full of running tables."""

import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from data.delivery import posts
from data.delivery.posts import Post, PostKind
from data.servers import tidied_servers
from data.storage.database import Database, Transaction
from data.tables import table_queries
from data.tables.model import Table
from engine.games import GAMES
from service.tables import lobby, pacing

TABLES_PER_SERVER = 10
FIRST_ID = 2**59


class Spot(NamedTuple):
    """Where a table stands, and who sits at it."""

    guild_id: int
    channel_id: int
    user_ids: tuple[int, int]


def made_up_spot(number: int) -> Spot:
    guild_id, user_id = FIRST_ID + number // TABLES_PER_SERVER, FIRST_ID + 2 * number
    return Spot(guild_id, FIRST_ID + number, (user_id, user_id + 1))


def running_table(game: str, spot: Spot, options: Mapping[str, object]) -> Table:
    """A slow game whose nudge has gone out, so that nothing falls due during a run."""
    host, guest = (lobby.Player(user_id, f"Player {user_id % 10**5}") for user_id in spot.user_ids)
    venue = lobby.Venue(spot.guild_id, spot.channel_id)
    table = lobby.join(lobby.new_table(game, venue, host, options, pace="slow"), guest)
    table = lobby.start(table, host.id)
    # Nor is a forced draw pending: these players have long been found to draw by hand.
    clock = pacing.clock_for(None, table, time.time(), 0)._replace(computer_at=None)
    return pacing.remind(replace(table, **clock._asdict()))


def of_both_games(spots: Iterable[Spot]) -> list[Table]:
    games = list(GAMES)
    return [running_table(games[n % len(games)], spot, {}) for n, spot in enumerate(spots)]


async def fill(db: Database, running: Sequence[Table]) -> None:
    """Store the tables as if each had been shown, and the bot had been started before."""

    async def store(tx: Transaction) -> None:
        for table in running:
            await table_queries.insert(tx, table, show_at=0)
            shown = Post(table.id, PostKind.TABLE, 0, table.channel_id, FIRST_ID, table.version)
            await posts.save_unless_changed(tx, shown)
        # Or the first start's search of each server for old commands would be timed as play.
        for guild_id in {table.guild_id for table in running if table.guild_id}:
            await tidied_servers.add(tx, guild_id)
        await tx.execute("UPDATE tables SET show_at = NULL")

    await db.write(store)
