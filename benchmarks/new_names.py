"""The bot's memory when every game brings two people whom it has never seen."""

import asyncio
import statistics
import tempfile
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from random import Random
from string import ascii_letters

from benchmarks.bot_process import BotProcess
from benchmarks.commits import ROOT
from benchmarks.crowd import Pair
from benchmarks.filling import Spot
from benchmarks.light_discord import LightDiscord
from benchmarks.seating import as_regulars, make_spots
from data.storage.connect import open_database
from engine.games import GAMES

GAMES_PLAYED = 10_000  # a quick run takes a tenth
MOVES = 2
AT_ONCE = 20
_ALPHABETS = (*[ascii_letters] * 8, "абвгдежзиклмнопрстуя", "山田太郎花子佐藤中村さくらゆき")


def _strangers(discord: LightDiscord, places: list[Spot], games: int) -> list[Spot]:
    backend, chance, spots = discord.backend, Random(), []
    for _, place in zip(range(games), cycle(places)):
        names = ("".join(chance.choices(chance.choice(_ALPHABETS), k=n)) for n in _lengths(chance))
        first, second = (backend.make_user(name).id for name in names)
        for user_id in (first, second):
            backend.add_member(place.guild_id, user_id)
        spots.append(place._replace(user_ids=(first, second)))
    return spots


def _lengths(chance: Random) -> tuple[int, int]:
    return chance.randint(4, 20), chance.randint(4, 20)


async def _megabytes_by_game(database: str, games: int) -> list[float]:
    discord = LightDiscord()
    places = [spot for _ in range(AT_ONCE) for spot in make_spots(discord.backend, 1)]
    spots = _strangers(discord, places, games)
    async with await open_database(database) as db:
        await as_regulars(db, discord.backend, (each for spot in spots for each in spot.user_ids))
    bot, megabytes = BotProcess(ROOT, database, discord), []

    async def play(in_one_channel: list[Spot], of_games: Iterator[str]) -> None:
        for seed, (spot, game) in enumerate(zip(in_one_channel, of_games, strict=False)):
            pair = Pair(discord, spot, game, seed)
            pair.between_taps = 0
            await pair.play_briefly(MOVES)
            megabytes.append(bot.megabytes())

    async with discord.serving(), bot.running():
        await asyncio.gather(*(play(spots[n::AT_ONCE], cycle(GAMES)) for n in range(AT_ONCE)))
    return megabytes


def measure(quick: bool) -> dict[str, float]:
    games = GAMES_PLAYED // (10 if quick else 1)
    with tempfile.TemporaryDirectory() as folder:
        megabytes = asyncio.run(_megabytes_by_game(str(Path(folder, "games.db")), games))
    step = games // 10
    level = {
        played: statistics.mean(megabytes[played - max(step // 10, 1) : played])
        for played in range(step, games + 1, step)
    }
    later = [size for played, size in level.items() if played >= 2 * step]
    return {
        "memory_with_new_names_growth_percent": 100 * (max(later) / later[0] - 1),
        **{f"memory_after_{played}_games_mb": size for played, size in level.items()},
    }
