"""The `run` command, pointed at a loopback Discord, and reporting on itself once it is ready."""

import asyncio
import json
import multiprocessing
import sys
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from service.workers import Workers

TICK = 0.005
REPORT_EVERY = 0.25


class Report(NamedTuple):
    stall: float  # the latest that a tick came since the last report, in seconds
    cpu: float
    expert_moves: dict[str, int]
    peak_mb: float
    workers_mb: float


def _megabytes(pid: object, field: str) -> float:
    """Zero where there is no /proc."""
    with suppress(OSError):
        for line in Path(f"/proc/{pid}/status").read_text().splitlines():
            if line.startswith(field):
                return int(line.split()[1]) * 1024 / 1e6
    return 0


async def _report(expert_moves: dict[str, int]) -> None:
    stall = 0.0
    while True:
        peak = _megabytes("self", "VmHWM")
        workers = sum(_megabytes(each.pid, "VmHWM") for each in multiprocessing.active_children())
        print(
            json.dumps(Report(stall, time.process_time(), expert_moves, peak, workers)), flush=True
        )
        stall = 0.0
        for _ in range(round(REPORT_EVERY / TICK)):
            due = time.perf_counter() + TICK
            await asyncio.sleep(TICK)
            stall = max(stall, time.perf_counter() - due)


async def _think(workers: "Workers", game: str, expert_moves: dict[str, int]) -> None:
    """An expert who plays game after game against itself, without the pause of a real table."""
    from dataclasses import replace

    from engine import players
    from engine.record import Record

    while not workers.ready:
        await asyncio.sleep(REPORT_EVERY)
    for seed in count():
        record = Record(game, 2, seed)
        rules, state = record.rules, record.start()
        while rules.outcome(state) is None:
            seat = rules.turn(state)
            move = await workers.heavy(players.suggest, record, "expert", seed, seat)
            state, _ = rules.apply(state, seat, rules.read_move(move))
            record = replace(record, moves=(*record.moves, (seat, move)))
            expert_moves[game] += 1


def run(address: str) -> int:
    import discord
    import yarl

    from cli.main import main
    from cogs.client import ChromatableBot
    from engine.games import GAMES
    from service.workers import WorkersBusy

    discord.http.Route.BASE = address
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"{address}/gateway")
    become_ready = ChromatableBot.on_ready

    async def on_ready(self: ChromatableBot) -> None:
        await become_ready(self)
        await asyncio.sleep(0)  # for the other listeners
        expert_moves = dict.fromkeys(GAMES, 0)
        experts = (_think(self.workers, game, expert_moves) for game in GAMES)
        with suppress(WorkersBusy):  # the experts are still thinking when the bot stops
            await asyncio.gather(_report(expert_moves), *experts)

    ChromatableBot.on_ready = on_ready  # type: ignore[method-assign]
    return main(["run"])


if __name__ == "__main__":
    sys.exit(run(sys.argv[1]))
