"""Requests that count towards Discord's 50 a second, from simcord's log of whole games.

Only requests through an interaction's token are free. simcord would refuse an expired one.
"""

import asyncio
import tempfile
from itertools import count
from pathlib import Path
from typing import Any
from unittest.mock import patch

import simcord

from benchmarks.seating import make_spots, party_at
from cli.simulator.internals import Interaction
from cogs.client import ChromatableBot
from engine.games import GAMES
from service.settings import Settings
from tests.strict_discord.backend import StrictBackend
from tests.strict_discord.interactions import Interactions

GAMES_PLAYED = 4  # of each kind; a quick run plays one
OPTIONS = {"chromawerks": {"limit": 20}}  # random play would never finish a grid
SECONDS_PER_MOVE = 3
TOKEN_LIFE = 15 * 60
_FREE = ("/interactions/", "/webhooks/")


async def _per_move(env: simcord.Env, game: str, games: int, *, expired: bool) -> float:
    """From the command that opens each game or, if `expired`, from when its first token ends."""

    async def deliver(_: Interaction, payload: dict[str, Any]) -> None:
        env.backend.emit("INTERACTION_CREATE", payload)
        await env.settle()

    assert isinstance(env.bot, ChromatableBot)
    limited = moves = 0
    for spot in make_spots(env.backend, games):
        await env.settle()
        party = party_at(spot, Interactions(env.backend, deliver), env.bot.db, spot.channel_id)
        logged = len(env.http_requests)
        await party.open(game, pace="slow" if expired else "normal", **OPTIONS.get(game, {}))
        if expired:
            await env.advance_time(TOKEN_LIFE + 1)
            logged = len(env.http_requests)
        while (table := await party.table()) and table.is_open:
            await env.advance_time(SECONDS_PER_MOVE)
            await party.move(table)
        await env.advance_time(60)  # for any straggler
        assert table is not None
        moves += table.move_count
        limited += sum(not request.path.startswith(_FREE) for request in env.http_requests[logged:])
    return limited / moves


async def _measure(database: Path, games: int) -> dict[str, float]:
    figures = {}
    # The bot's own limiter changes when a request goes, and could only make them fewer.
    bot = ChromatableBot(Settings(database=str(database), requests_per_second=10**6))
    env = simcord.Env(bot, settle_timeout=2)
    env.backend = StrictBackend()
    await env.start()
    with env.time_context():
        try:
            for game in GAMES:
                key = f"limited_requests_per_move_{game}"
                figures[key] = await _per_move(env, game, games, expired=False)
                figures[f"{key}_after_15_min"] = await _per_move(env, game, games, expired=True)
        finally:
            await bot.close()
            await env.shutdown()
    env.raise_errors()
    return figures


def measure(quick: bool) -> dict[str, float]:
    same_deals = patch("service.lobby.new_seed", count().__next__)
    with same_deals, tempfile.TemporaryDirectory() as folder:
        return asyncio.run(_measure(Path(folder, "games.db"), 1 if quick else GAMES_PLAYED))
