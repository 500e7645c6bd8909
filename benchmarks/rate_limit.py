"""Requests that count towards Discord's 50 a second, from simcord's log of whole games.

Only requests through an interaction's token are free. simcord would refuse an expired one.
"""

import asyncio
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path
from typing import Any
from unittest.mock import patch

import simcord

from benchmarks.seating import make_spots, party_at
from cli.simulator.internals import Interaction, Message
from cli.simulator.steady import SteadyEnv
from cogs.client import ChromatableBot
from cogs.games.registry import SCREENS
from engine.games import GAMES
from service.settings import Settings
from tests.strict_discord.backend import StrictBackend
from tests.strict_discord.interactions import Interactions
from tests.strict_discord.party import Party

GAMES_PLAYED = 4  # of each kind; a quick run plays one
OPTIONS = {"chromawerks": {"limit": 20}}  # random play would never finish a grid
SECONDS_PER_MOVE = 3
TOKEN_LIFE = 15 * 60
_FREE = ("/interactions/", "/webhooks/")
PROBE = "/users/"  # a process that hears nothing asks whether Discord is there, whatever it hosts


async def parties(env: simcord.Env, count: int) -> AsyncIterator[Party]:
    async def deliver(_: Interaction, payload: dict[str, Any]) -> None:
        env.backend.emit("INTERACTION_CREATE", payload)
        await env.settle()

    assert isinstance(env.bot, ChromatableBot)
    for spot in make_spots(env.backend, count):
        await env.settle()
        yield party_at(spot, Interactions(env.backend, deliver), env.bot.db, spot.channel_id)


def limited_since(env: simcord.Env, logged: int, *besides: str) -> int:
    free = (*_FREE, *besides)
    return sum(not request.path.startswith(free) for request in env.http_requests[logged:])


async def _per_move(env: simcord.Env, game: str, games: int, *, expired: bool) -> float:
    """From the command that opens each game or, if `expired`, from when its first token ends."""
    limited = moves = 0
    async for party in parties(env, games):
        logged = len(env.http_requests)
        await party.open(game, pace="slow" if expired else "normal", **OPTIONS.get(game, {}))
        if expired:
            for _ in range(TOKEN_LIFE // 60):  # simcord has little patience for any one step
                await env.advance_time(60.1)
            logged = len(env.http_requests)
        while (table := await party.table()) and table.is_open:
            await env.advance_time(SECONDS_PER_MOVE)
            if not table.computer_at:  # else a forced draw has just been made
                await party.move(table)
        await env.advance_time(60)  # for any straggler
        assert table is not None
        moves += table.move_count
        limited += limited_since(env, logged)
    return limited / moves


async def _per_move_on_pads(env: simcord.Env, game: str, games: int) -> float:
    """After the 15th minute, for players who never leave the pad that their first move opened."""
    pause = TOKEN_LIFE / OPTIONS[game]["limit"]  # so that a duel lasts two tokens' lives
    limited = moves = 0
    async for party in parties(env, games):
        await party.open(game, **OPTIONS.get(game, {}), pace="slow")
        pads: dict[int, Message] = {}
        while (table := await party.table()) and table.is_open:
            logged = len(env.http_requests)
            await env.advance_time(pause)
            pads[table.turn] = await party.move(table, pads.get(table.turn))
            if table.move_count * pause >= TOKEN_LIFE:
                limited, moves = limited + limited_since(env, logged, PROBE), moves + 1
    return limited / moves


@asynccontextmanager
async def unlimited_bot(database: Path, **settings: Any) -> AsyncIterator[simcord.Env]:
    """The bot's own limiter changes when a request goes, and could only make them fewer."""
    bot = ChromatableBot(Settings(database=str(database), requests_per_second=10**6, **settings))
    env = SteadyEnv(bot, settle_timeout=2)
    env.backend = StrictBackend()
    await env.start()
    with env.time_context():
        try:
            yield env
        finally:
            await bot.close()
            await env.shutdown()
    env.raise_errors()


async def _measure(database: Path, games: int) -> dict[str, float]:
    figures = {}
    async with unlimited_bot(database) as env:
        for game in GAMES:
            key = f"limited_requests_per_move_{game}"
            figures[key] = await _per_move(env, game, games, expired=False)
            figures[f"{key}_after_15_min"] = await _per_move(env, game, games, expired=True)
            if not SCREENS[game].has_hands:
                figures[f"{key}_on_pads"] = await _per_move_on_pads(env, game, games)
    return figures


def measure(quick: bool) -> dict[str, float]:
    same_deals = patch("service.tables.lobby.new_seed", count().__next__)
    with same_deals, tempfile.TemporaryDirectory() as folder:
        return asyncio.run(_measure(Path(folder, "games.db"), 1 if quick else GAMES_PLAYED))
