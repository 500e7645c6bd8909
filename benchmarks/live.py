"""The whole bot with 10,000 open tables: its start, its answers under load, and its memory.

It runs in a process of its own, and reaches the loopback Discord through discord.py's real gateway
and HTTP client, so that neither the simulator's memory nor its event loop is counted as the bot's.
"""

import asyncio
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from benchmarks.bot_process import PATIENCE
from benchmarks.commits import ROOT
from benchmarks.loaded_bot import LoadedBot
from cogs.core.connection import identifying
from data.storage.connect import open_as_it_is

MOVES_PER_SECOND = 50
SECONDS_OF_PLAY = 20  # without experts, and again with them; a quick run takes a quarter


async def _under_load(bot: LoadedBot, moves: int) -> dict[str, float]:
    before, started, own_cpu = await bot.order(), time.perf_counter(), time.process_time()
    waits = await bot.crowd.play(moves, MOVES_PER_SECOND)
    seconds, own_cpu = time.perf_counter() - started, time.process_time() - own_cpu
    after = await bot.order()
    thought = sum(after.expert_moves.values()) - sum(before.expert_moves.values())
    await bot.catch_up()
    return {
        "press_median_ms": median(waits),
        "press_p99_ms": quantiles(waits, n=100, method="inclusive")[-1],
        "loop_longest_stall_ms": 1000 * after.stall,
        "moves_per_second": moves / seconds,
        "bot_cores": (after.cpu - before.cpu) / seconds,
        "simulator_cpu_ms_per_move": 1000 * own_cpu / moves,
        **({"expert_moves_per_second": thought / seconds} if after.expert_moves else {}),
    }


async def _set_experts_thinking(bot: LoadedBot) -> None:
    await bot.order("think")
    async with asyncio.timeout(PATIENCE):
        while min((await bot.order()).expert_moves.values()) < 5:
            await asyncio.sleep(0.1)


async def _play(bot: LoadedBot, moves: int) -> dict[str, float]:
    await bot.order("watch")
    await bot.warm_up()
    alone = await _under_load(bot, moves)
    figures = {f"{key}_without_experts": value for key, value in alone.items()}
    at_rest = sum(bot.peak_megabytes())
    await _set_experts_thinking(bot)
    figures |= await _under_load(bot, moves)
    own, children = bot.peak_megabytes()
    memory = {
        "memory_without_experts_mb": at_rest,
        "bot_and_workers_peak_mb": own + children,
        "bot_peak_mb": own,
        "workers_peak_mb": children,
    }
    return figures | (memory if own else {})


async def _until_idle(database: Path) -> None:
    """A silent bot may still have a table to show or a forced draw to see to, at its next start."""
    pending = "SELECT 1 FROM tables WHERE show_at < ? OR computer_at IS NOT NULL LIMIT 1"
    async with asyncio.timeout(PATIENCE), await open_as_it_is(str(database)) as db:
        # After a stall, a slow table is next due to be shown only as its deadline nears.
        while await db.rows(pending, time.time() + PATIENCE):
            await asyncio.sleep(0.1)


async def _measure(database: Path, moves: int) -> dict[str, float]:
    async with LoadedBot(ROOT, str(database)).prepared() as bot:
        async with bot.running():
            await bot.crowd.sit_down()
            await bot.catch_up()
            await _until_idle(database)
        await asyncio.sleep(identifying.APART)  # or the start would wait for its turn to identify
        requests = bot.discord.traffic["requests"]
        async with bot.running():
            await asyncio.sleep(1)
            figures = {
                "start_to_ready_s": bot.seconds_to_ready,
                "edits_at_start": bot.discord.traffic["requests"] - requests,
                "first_press_ms": (await bot.crowd.play(1, MOVES_PER_SECOND))[0],
            }
            return figures | await _play(bot, moves)


def measure(quick: bool) -> dict[str, float]:
    moves = SECONDS_OF_PLAY * MOVES_PER_SECOND // (4 if quick else 1)
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(_measure(Path(folder, "live.db"), moves))
