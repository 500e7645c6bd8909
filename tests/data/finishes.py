"""Finished games and small writes for the store's tests."""

import itertools
from dataclasses import replace
from datetime import UTC, datetime

from data.rankings import results
from data.rankings.finished_game import FinishedGame, Finisher
from data.storage.connect import open_source

GUILD = 2**62 + 1  # Discord's ids need all 64 bits
MARCH = datetime(2026, 3, 10, tzinfo=UTC).timestamp()
APRIL = datetime(2026, 4, 1, tzinfo=UTC).timestamp()

_ids = itertools.count(1)


def game(
    *user_ids, places=None, board="chromeld", guild=GUILD, ranked=True, at=None, left=(), **solo
):
    """Without `places`, they finish in the order given. `left` has departures by player."""
    table_id = next(_ids)
    places = places or range(1, len(user_ids) + 1)
    drawn = len(user_ids) > 1 and len(set(places)) == 1
    finishers = tuple(
        Finisher(seat, user, f"Player {user}" if user else "Robot", place, place == 1 and not drawn)
        for seat, (user, place) in enumerate(zip(user_ids, places, strict=True))
    )
    finishers = tuple(replace(each, departure=dict(left).get(each.user_id)) for each in finishers)
    time = at or MARCH + table_id
    return FinishedGame(table_id, guild, board, finishers, drawn, ranked, time, **solo)


async def record(db, finished):
    await db.write(lambda tx: results.record(tx, finished))
    return finished


async def play(db, *user_ids, **details):
    return await record(db, game(*user_ids, **details))


async def solve_daily(db, user_id, day, actions=6, **details):
    details = {"score": 4, **details}
    return await play(db, user_id, board="daily", day=day, actions=actions, **details)


def put(name, value=""):
    return lambda tx: tx.execute("INSERT INTO facts (name, value) VALUES (?, ?)", name, value)


async def stored(db):
    return [name for (name,) in await db.rows("SELECT name FROM facts ORDER BY name")]


async def contents(location):
    async with open_source(str(location)) as db, db.snapshot() as session:
        return {
            table: sorted(map(repr, await session.rows(f"SELECT * FROM {table}")))
            for table in await session.table_names()
        }
