"""The memory that the bot needs for the export of a player with 10,000 games."""

import asyncio
import gzip
import json
import tempfile
import time
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.bot_process import PATIENCE, BotProcess
from benchmarks.commits import ROOT
from benchmarks.filling import Spot, running_table
from benchmarks.seating import make_spots
from data.rankings import results
from data.storage.connect import open_database
from data.storage.database import Transaction
from data.tables import table_queries
from data.tables.model import Table
from service.tables import ending, play
from tests.strict_discord.server import StrictDiscord
from tests.strict_discord.transport import Call

GAMES = 10_000  # a quick run takes a tenth
_DIFFERENT_GAMES = 50


def _played(spot: Spot, seed: int) -> Table:
    table, chance = running_table("chromeld", spot, {}), Random(seed)
    moves: list[tuple[int, str]] = []
    while table.is_open and table.turn is not None:
        move = chance.choice(table.rules.legal_moves(table.state, table.turn))
        table = play.move(
            replace(table, unsaved_moves=()), table.people()[table.turn], move, table.move_count
        )
        moves += table.unsaved_moves
    return replace(table, unsaved_moves=tuple(moves))


async def _store(spot: Spot, games: int, tx: Transaction) -> None:
    played = [_played(spot, seed) for seed in range(_DIFFERENT_GAMES)]
    for number in range(games):
        table = replace(played[number % len(played)], id=number + 1, changed_at=1e9 + number)
        await table_queries.insert(tx, table, show_at=4e9)
        table_queries.add_moves(tx, table)
        await results.record(tx, ending.as_finished_game(table))


async def _measure(database: str, games: int) -> dict[str, float]:
    discord = StrictDiscord(real_time=True, keep_shown=False)
    [spot] = make_spots(discord.backend, 1)
    async with await open_database(database) as db:
        await db.maintain(partial(_store, spot, games))
    bot, uploads = BotProcess(ROOT, database, discord), asyncio.Queue[bytes]()

    def note(call: Call) -> None:
        for file in call.files:
            uploads.put_nowait(file.fp.read())
            file.reset()

    async with discord.serving(), bot.running(), asyncio.timeout(PATIENCE):
        asked = await discord.command(spot.user_ids[0], spot.channel_id, "privacy", {})
        while asked.message_id is None:
            await asyncio.sleep(0.1)
        page = discord.backend.messages[spot.channel_id][asked.message_id]
        bot.forget_peak()
        discord.on_request, before, began = note, bot.megabytes(), time.perf_counter()
        await discord.press(spot.user_ids[0], page, "privacy-export")
        file = await uploads.get()
        figures = {
            "export_extra_mb": bot.peak_megabytes()[0] - before,
            "export_s": time.perf_counter() - began,
            "export_file_mb": len(file) / 1e6,
        }
    exported = json.loads(file if file.startswith(b"{") else gzip.decompress(file))
    if not len(exported["games"]) == len(exported["results"]) == games:
        raise AssertionError("The export lacks games.")
    return figures


def measure(quick: bool) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(_measure(str(Path(folder, "games.db")), GAMES // (10 if quick else 1)))
