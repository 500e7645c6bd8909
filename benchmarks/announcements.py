"""The announcements of 2,000 servers that are all due at once, under Discord's rate limits."""

import asyncio
import tempfile
import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path

from benchmarks.bot_process import PATIENCE, BotProcess
from benchmarks.commits import ROOT
from benchmarks.filling import Spot
from benchmarks.seating import make_spots
from data.announcements import announcements, news
from data.announcements.announcements import AnnouncementKind
from data.durations import DAY
from data.rankings import results
from data.rankings.finished_game import DAILY_BOARD, FinishedGame, Finisher, rated_boards
from data.servers import server_settings, tidied_servers
from data.servers.server_settings import DEFAULTS
from data.storage.connect import open_database
from data.storage.database import Database, Transaction
from tests.strict_discord.limits import GLOBAL
from tests.strict_discord.server import StrictDiscord
from tests.strict_discord.transport import Answer, Call

SERVERS = 2000  # a quick run takes a tenth
ROUND_TRIP = 0.15
HEAD_START = 20.0  # seconds in which the bot starts
OCCASIONS = {
    "daily": (AnnouncementKind.DAY,),
    "first_of_month": (AnnouncementKind.DAY, AnnouncementKind.MONTH),
}
_table_ids = count(1)


async def _add_news(tx: Transaction, spot: Spot, now: float) -> None:
    """Each member won one of the games last month, and then both solved yesterday's puzzle."""
    guild_id, month = spot.guild_id, AnnouncementKind.MONTH
    last_month = month.period_at(month.start_of(month.period_at(now)) - 1)
    duelled_at, yesterday = month.start_of(last_month), int(now // DAY) - 1
    for board, pair in zip(rated_boards(), (spot.user_ids, spot.user_ids[::-1]), strict=True):
        duellists = tuple(Finisher(n, user, "Player", n + 1, n == 0) for n, user in enumerate(pair))
        duel = FinishedGame(next(_table_ids), guild_id, board, duellists, False, True, duelled_at)
        await results.record(tx, duel)
    for user_id in spot.user_ids:
        solver = Finisher(0, user_id, "Player", 1, True)
        solved = FinishedGame(
            next(_table_ids), guild_id, DAILY_BOARD, (solver,), False, True, now - DAY
        )
        await results.record(tx, replace(solved, score=4, actions=6, day=yesterday))
    assert len(await news.winners(tx, guild_id, last_month)) == len(rated_boards())
    await tidied_servers.add(tx, guild_id)


async def _subscribe(db: Database, spot: Spot, now: float) -> None:
    settings = replace(DEFAULTS, announcements=spot.channel_id)
    await server_settings.save(db, spot.guild_id, settings)

    async def store(tx: Transaction) -> None:
        await announcements.follow(tx, spot.guild_id, DEFAULTS, settings, now)
        await _add_news(tx, spot, now)

    await db.write(store)


async def _make_due(db: Database, kinds: Sequence[AnnouncementKind]) -> float:
    due_at = time.time() + HEAD_START
    rows = [
        (due_at, kind.period_at(kind.start_of(kind.period_at(due_at)) - 1), kind.value)
        for kind in kinds
    ]
    sql = "UPDATE announcements SET due_at = ?, period = ? WHERE kind = ?"
    await db.write(lambda tx: tx.execute_many(sql, rows))
    return due_at


async def _measure(
    database: str, servers: int, kinds: Sequence[AnnouncementKind]
) -> dict[str, float]:
    discord = StrictDiscord(real_time=True, keep_shown=False)
    discord.limits.impose_all()
    discord.faults.latency = ROUND_TRIP / 2
    posted_at: list[float] = []

    def note(call: Call, answer: Answer) -> None:
        if call.method == "POST" and call.is_channel_message and answer.status == 200:
            posted_at.append(time.time())

    discord.on_effect = note
    async with await open_database(database) as db:
        for _ in range(servers):
            await _subscribe(db, make_spots(discord.backend, 1)[0], time.time())
        due_at = await _make_due(db, kinds)
    bot, posts = BotProcess(ROOT, database, discord), servers * len(kinds)
    async with discord.serving(), bot.running(compiles=False), asyncio.timeout(2 * PATIENCE):
        requests_before = discord.requests
        while len(posted_at) < posts:
            await asyncio.sleep(0.1)
        requests = discord.requests - requests_before
    late, per_second = posted_at[-1] - due_at, GLOBAL[0] / GLOBAL[1]
    return {
        "last_late_s": late,
        "vs_limit": late / (posts / per_second),
        "vs_limit_with_checks": late / (requests / per_second),
        "requests_per_post": requests / posts,
    }


def measure(quick: bool) -> dict[str, float]:
    figures = {}
    for occasion, kinds in OCCASIONS.items():
        with tempfile.TemporaryDirectory() as folder:
            database, servers = str(Path(folder, "news.db")), SERVERS // (10 if quick else 1)
            for key, value in asyncio.run(_measure(database, servers, kinds)).items():
                figures[f"announcements_{occasion}_{key}"] = value
    return figures
