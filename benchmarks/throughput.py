"""The most moves a second that one process gets through, on SQLite and on PostgreSQL."""

import asyncio
import sys
import tempfile
import time
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from benchmarks.commits import ROOT
from benchmarks.loaded_bot import LoadedBot
from tests.support import postgres

MOVES = 1000  # a quick run takes a quarter
AT_ONCE = 30
DISCORDS_LIMIT = 45  # moves a second, once each costs a limited request


def _postgres_cpu_seconds(server: int) -> float:
    """Of the server and its living children. Zero where there is no /proc."""
    with suppress(OSError):
        pids = server, *Path(f"/proc/{server}/task/{server}/children").read_text().split()
        return sum(int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) for pid in pids) / 1e9
    return 0


async def _postgres_commits(url: str) -> int:
    """Only a transaction that writes takes an id, and only such a one syncs the disk."""
    import asyncpg

    connection = await asyncpg.connect(url)
    try:
        return int(await connection.fetchval("SELECT pg_snapshot_xmax(pg_current_snapshot())"))
    finally:
        await connection.close()


async def _flat_out(database: str, moves: int, server: int = 0) -> dict[str, float]:
    async with LoadedBot(ROOT, database).prepared() as bot, bot.running():
        await bot.crowd.sit_down()
        await bot.warm_up()
        commits_before = await _postgres_commits(database) if server else 0
        before, servers_before = await bot.order(), _postgres_cpu_seconds(server)
        started = time.perf_counter()
        await bot.crowd.play_flat_out(moves, AT_ONCE)
        await bot.catch_up()
        figures = {
            "most_moves_per_second": moves / (bot.discord.last_heard - started),
            "flat_out_cpu_ms_per_move": 1000 * ((await bot.order()).cpu - before.cpu) / moves,
        }
        if servers := _postgres_cpu_seconds(server) - servers_before:
            figures["server_cpu_ms_per_move"] = 1000 * servers / moves
        if server:
            commits = await _postgres_commits(database) - commits_before
            figures["commits_per_move"] = commits / moves
        return figures


def measure(quick: bool) -> dict[str, float]:
    moves = MOVES // (4 if quick else 1)
    with tempfile.TemporaryDirectory() as folder:
        runs = {"sqlite": asyncio.run(_flat_out(str(Path(folder, "games.db")), moves))}
    if postgres.find_binaries() and find_spec("asyncpg"):
        with postgres.Cluster(durable=True) as cluster:
            url = cluster.fresh_database()
            runs["postgres"] = asyncio.run(_flat_out(url, moves, cluster.pid))
    else:
        print("PostgreSQL is left out: it needs its server programs and asyncpg.", file=sys.stderr)
    slowest = min(run["most_moves_per_second"] for run in runs.values())
    return {
        "flat_out_vs_discords_limit": slowest / DISCORDS_LIMIT,
        **{f"{key}_{name}": value for name, run in runs.items() for key, value in run.items()},
    }
