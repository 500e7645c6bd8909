"""How long one member's heaviest requests make others wait, beside the same wait in a quiet bot.

The real bot runs in the simulator, in this process, so a wait includes the simulator's own work.
A bystander keeps making moves in a solitaire, and each figure is their slowest.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from data.storage.database import Transaction
from data.tables import table_queries
from data.tables.model import Table
from engine import computers
from engine.chromawerks import coach
from engine.record import Record
from service.games.chromawerks import solitaires
from service.limits import MOVES_PER_GAME
from service.settings import Settings
from service.tables import play
from service.tables.lobby import Player, Venue

PRESSES = 100
PAR_JOBS = 40
GAMES = 1000
USUAL_MOVES = 60
QUIET_SECONDS = 1.0
PAUSE_SECONDS = 0.05  # within the limit on one person's presses


def _stopped_solitaire(member: Any, guild_id: int, moves: int) -> Table:
    table = solitaires.solitaire(Venue(guild_id, None), Player(member.id, "Ann"), "solo2")
    turn = table.rules.read_move("rotate 1")
    for number in range(moves - 1):
        table = replace(play.move(table, member.id, turn, number), unsaved_moves=())
    stopped = play.give_up(table, member.id)
    made = ((0, str(turn)),) * (moves - 1) + stopped.unsaved_moves
    return replace(stopped, unsaved_moves=made, par=(1, False))


async def _store(games: list[Table], tx: Transaction) -> None:
    for table in games:
        await table_queries.insert(tx, table, show_at=4e9)
        table_queries.add_moves(tx, table)


def _presser(club: Any) -> Callable[..., Awaitable[None]]:
    """Sends presses at once, and waits until the bot is done with them: deferring is no answer."""
    done: defaultdict[int, asyncio.Queue[None]] = defaultdict(asyncio.Queue)
    run = club.bot.answering.run

    async def run_and_tell(interaction: Any, work: Any) -> None:
        await run(interaction, work)
        if interaction.message is not None:
            done[interaction.user.id].put_nowait(None)

    async def press(member: Any, message: Any, *custom_ids: str) -> None:
        for custom_id in custom_ids:
            club.send_press(member, message, custom_id)
        for _ in custom_ids:
            await done[member.id].get()

    club.bot.answering.run = run_and_tell
    return press


async def _slowest_ms(ask: Callable[[], Awaitable[object]], load: Awaitable[object]) -> float:
    loading, slowest = asyncio.ensure_future(load), 0.0
    # Counted from when it was meant to start, so that a blocked event loop shows too.
    due = time.perf_counter()
    while True:
        await ask()
        slowest = max(slowest, time.perf_counter() - due)
        if loading.done():
            loading.result()
            return slowest * 1000
        due = time.perf_counter() + PAUSE_SECONDS
        await asyncio.sleep(PAUSE_SECONDS)


async def _presses(club: Any, quick: bool) -> dict[str, float]:
    longest = _stopped_solitaire(club.ann, club.guild.id, MOVES_PER_GAME)
    usual = _stopped_solitaire(club.ann, club.guild.id, USUAL_MOVES)
    games = [replace(usual, id=number) for number in range(1, GAMES // (5 if quick else 1))]
    await club.bot.db.write(partial(_store, [longest, *games]))
    await club.ben.slash(club.channel, "chromawerks solo")
    table, message = await club.table(club.ben), club.table_message()
    press, made = _presser(club), 0

    async def move() -> None:
        nonlocal made
        await press(club.ben, message, f"move:{table.id}:{made}:rotate 1")
        made += 1

    async def during(member: Any, *custom_ids: str) -> float:
        page = (await member.slash(club.channel, "privacy")).response.message
        slowest = await _slowest_ms(move, press(member, page, *custom_ids))
        if (await club.table(club.ben)).move_count != made:
            raise RuntimeError("a move was refused, so its time says nothing")
        return slowest

    await move()  # draws the sprites
    steps = (f"step:{longest.id}:{MOVES_PER_GAME - n}:back" for n in range(PRESSES))
    return {
        "move_when_quiet_ms": await _slowest_ms(move, asyncio.sleep(QUIET_SECONDS)),
        "move_beside_viewer_ms": await during(club.ann, *steps),
        "move_beside_animation_ms": await during(club.ann, f"animate:{longest.id}"),
        "move_beside_help_ms": await during(club.ann, *["help:chromawerks"] * PRESSES),
        "move_beside_export_ms": await during(club.ann, "privacy-export"),
        "move_beside_empty_erasure_ms": await during(club.cat, "privacy-erase"),
        "move_beside_erasure_ms": await during(club.ann, "privacy-erase"),
    }


async def _computer_turns(workers: Any, quick: bool) -> dict[str, float]:
    workers.warm_up()
    while not workers.ready:
        await asyncio.sleep(0.1)
    turn = partial(workers.heavy, computers.suggest, Record("chromawerks", 2, 1), "expert", 1)
    quiet = await _slowest_ms(turn, asyncio.sleep(QUIET_SECONDS))
    pars = (
        workers.solve(coach.par, Record("chromawerks", 1, seed, {"mode": "solo2"}))
        for seed in range(PAR_JOBS // (5 if quick else 1))
    )
    return {
        "computer_when_quiet_ms": quiet,
        "computer_beside_pars_ms": await _slowest_ms(turn, asyncio.gather(*pars)),
    }


async def _measure(quick: bool) -> dict[str, float]:
    open_club = import_module("tests.support.club").open_club  # which has no annotations
    with TemporaryDirectory(prefix="chromatable-fairness-") as folder:
        async with open_club(Path(folder, "games.db"), workers=Settings().workers) as club:
            return await _presses(club, quick) | await _computer_turns(club.bot.workers, quick)


def measure(quick: bool) -> dict[str, float]:
    return asyncio.run(_measure(quick))
