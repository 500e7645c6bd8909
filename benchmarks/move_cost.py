"""The bot's CPU time for a move, beside an earlier commit's. The two take turns."""

import asyncio
import tempfile
from collections import Counter
from contextlib import AsyncExitStack
from pathlib import Path

from benchmarks.commits import BASELINE, ROOT, unpack
from benchmarks.loaded_bot import LoadedBot

TURNS = 8  # a quick run takes a quarter
MOVES_PER_TURN = 60
MOVES_PER_SECOND = 15  # which neither side queues at, since queued moves share work


async def _take_turn(bot: LoadedBot, spent: Counter[str]) -> None:
    before, traffic = await bot.order(), bot.discord.traffic.copy()
    await bot.crowd.play(MOVES_PER_TURN, MOVES_PER_SECOND)
    await bot.catch_up()
    spent.update(bot.discord.traffic - traffic)
    spent["microseconds"] += round(1e6 * ((await bot.order()).cpu - before.cpu))


async def _measure(folder: Path, turns: int) -> dict[str, float]:
    bots = {
        "bot": LoadedBot(ROOT, str(folder / "ours.db")),
        "baseline": LoadedBot(folder / "baseline", str(folder / "baseline.db")),
    }
    spent = {side: Counter[str]() for side in bots}
    async with AsyncExitStack() as running:
        for bot in bots.values():
            await running.enter_async_context(bot.prepared())
            await running.enter_async_context(bot.running())
        # Together, or the first one's players would have been nudged before their first turn.
        await asyncio.gather(*(bot.crowd.sit_down() for bot in bots.values()))
        await asyncio.gather(*(bot.warm_up() for bot in bots.values()))
        for _ in range(turns):
            for side, bot in bots.items():
                await _take_turn(bot, spent[side])
    figures = {
        "bot_cpu_vs_baseline": spent["bot"]["microseconds"] / spent["baseline"]["microseconds"]
    }
    moves = turns * MOVES_PER_TURN
    for side, total in spent.items():
        figures[f"{side}_cpu_ms_per_move"] = total["microseconds"] / 1000 / moves
        figures[f"{side}_requests_per_move"] = total["requests"] / moves
        figures[f"{side}_pictures_per_move"] = total["pictures"] / moves
        figures[f"{side}_upload_kb_per_move"] = total["bytes"] / 1000 / moves
    return figures


def measure(quick: bool, baseline: str = BASELINE) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        unpack(baseline, Path(folder, "baseline"))
        return asyncio.run(_measure(Path(folder), TURNS // (4 if quick else 1)))
