"""Limited requests for a move of Chromeld at two, four and eight seats, all with hands by DM.

People who play on those hands renew the tokens that edit them for free. People who play through
My hand never do, which is the worst case.
"""

import asyncio
import tempfile
from itertools import count
from pathlib import Path
from unittest.mock import patch

import simcord

from benchmarks.rate_limit import SECONDS_PER_MOVE, limited_since, parties, unlimited_bot
from benchmarks.seating import as_regulars
from cli.simulator.internals import Message, as_the_bot
from cogs.client import ChromatableBot
from tests.strict_discord.party import Plan

SEATS = (2, 4, 8)
GAMES_PLAYED = 2  # of each kind; a quick run plays one
MOVES = 100  # at most, of a game


async def _per_move(env: simcord.Env, seats: int, games: int, *, by_dm: bool) -> float:
    """From the first move, once every hand is out."""
    bot, limited, moves = env.bot, 0, 0
    assert isinstance(bot, ChromatableBot)
    async for party in parties(env, games):
        party.begin(Plan("chromeld new", {}, seats))  # which brings the people
        await as_regulars(bot.db, env.backend, party.people)
        await party.open("chromeld", seats, party=seats > 4)
        logged = len(env.http_requests)
        panels: dict[int, Message | None] = {}
        while (table := await party.table()) and table.is_open and table.move_count < MOVES:
            await env.advance_time(SECONDS_PER_MOVE)
            if (table := await party.table()) and table.is_open and not table.computer_at:
                if not by_dm and table.turn not in panels:
                    panels[table.turn] = await party.open_hand(table, table.people()[table.turn])
                await party.move(table, panels.get(table.turn))
        assert table is not None
        moves, limited = moves + table.move_count, limited + limited_since(env, logged)
        with as_the_bot(env):  # or its clock would add to the next game's requests
            await bot.tables.close_all([table], "cancelled")
            bot.publisher.show(table.id)
        await env.settle()
    return limited / moves


async def _measure(database: Path, games: int) -> dict[str, float]:
    figures = {}
    # simcord would wait out a shorter pause before a forced draw in real time.
    async with unlimited_bot(database, computer_pause=SECONDS_PER_MOVE) as env:
        for seats in SEATS:
            key = f"limited_requests_per_move_{seats}_seats"
            figures[key] = await _per_move(env, seats, games, by_dm=True)
            figures[f"{key}_no_tokens"] = await _per_move(env, seats, games, by_dm=False)
        with patch("cogs.tables.crowded_hands.MOST_KEPT_CURRENT", SEATS[-1]):
            every_hand = await _per_move(env, SEATS[-1], games, by_dm=False)
        figures[f"{key}_no_tokens_if_no_hand_waited"] = every_hand
    return figures


def measure(quick: bool) -> dict[str, float]:
    same_deals = patch("service.tables.lobby.new_seed", count().__next__)
    with same_deals, tempfile.TemporaryDirectory() as folder:
        return asyncio.run(_measure(Path(folder, "games.db"), 1 if quick else GAMES_PLAYED))
