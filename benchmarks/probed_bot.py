"""The `run` command, pointed at a loopback Discord, and taking orders once it is ready.

It runs as a script in any commit's folder, so it uses only names that have been released.
"""

import asyncio
import json
import sys
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from service.workers.pool import Workers

TICK = 0.005


class Report(NamedTuple):
    """The answer to each order."""

    stall: float  # the latest that a tick came since the last report, in seconds
    cpu: float
    expert_moves: dict[str, int]
    is_compiled: bool


@dataclass
class _Probe:
    workers: "Workers"
    stall: float = 0.0
    expert_moves: dict[str, int] = field(default_factory=dict)
    tasks: list[asyncio.Task[None]] = field(default_factory=list)

    def obey(self, order: str) -> None:
        from engine.games import GAMES

        if order == "watch":
            self.tasks.append(asyncio.create_task(self._watch()))
        elif order == "think":
            self.expert_moves = dict.fromkeys(GAMES, 0)
            self.tasks += [asyncio.create_task(self._think(game)) for game in GAMES]
        report = Report(self.stall, time.process_time(), self.expert_moves, self.workers.ready)
        print(json.dumps(report), flush=True)
        self.stall = 0.0

    async def _watch(self) -> None:
        while True:
            due = time.perf_counter() + TICK
            await asyncio.sleep(TICK)
            self.stall = max(self.stall, time.perf_counter() - due)

    async def _think(self, game: str) -> None:
        """An expert who plays game after game against itself, without a real table's pause."""
        from dataclasses import replace

        from engine import computers
        from engine.record import Record
        from service.workers.processes import WorkersBusy

        while True:  # on a busy machine, a worker can take longer to start than a table waits
            with suppress(WorkersBusy):
                await self.workers.heavy(int)
                break
            await asyncio.sleep(0.1)
        with suppress(WorkersBusy):  # it is still thinking when the bot stops
            for seed in count():
                record = Record(game, 2, seed)
                rules, state = record.rules, record.start()
                while rules.outcome(state) is None:
                    seat = rules.turn(state)
                    move = await self.workers.heavy(computers.suggest, record, "expert", seed, seat)
                    state, _ = rules.apply(state, seat, rules.read_move(move))
                    record = replace(record, moves=(*record.moves, (seat, move)))
                    self.expert_moves[game] += 1


def run(address: str) -> int:
    import discord
    import yarl

    from cli.main import main
    from cogs.client import ChromatableBot

    discord.http.Route.BASE = address
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"{address}/gateway")
    become_ready = ChromatableBot.on_ready

    async def on_ready(self: ChromatableBot) -> None:
        await become_ready(self)
        probe, loop = _Probe(self.workers), asyncio.get_running_loop()

        def listen() -> None:
            with open(sys.stdin.fileno(), closefd=False) as orders:
                for line in orders:
                    loop.call_soon_threadsafe(probe.obey, line.strip())

        threading.Thread(target=listen, daemon=True).start()

    ChromatableBot.on_ready = on_ready  # type: ignore[method-assign]
    return main(["run"])


async def fill_database(location: str) -> None:
    """With a running table at each spot of the input, in this commit's own schema."""
    from benchmarks.filling import Spot, fill, of_both_games
    from data.storage.connect import open_database

    db = await open_database(location)
    try:
        await fill(db, of_both_games(map(Spot._make, json.load(sys.stdin))))
    finally:
        await db.close()


if __name__ == "__main__":
    job, argument = sys.argv[1:]
    sys.exit(run(argument) if job == "run" else asyncio.run(fill_database(argument)))
