"""What players wait for and tap in seeded Chromeld games, on the tables' own clock code.

Time is virtual. Each game is played once and timed twice: as it is, and by the baseline's rules,
under which every draw is made by hand, a computer always waits as long, and no nudge comes early.
"""

import asyncio
from collections import Counter
from dataclasses import replace
from itertools import count, cycle, islice
from math import inf
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import simcord

from benchmarks.rate_limit import OPTIONS, PROBE, limited_since, parties, unlimited_bot
from cli.simulator.internals import as_the_bot
from cogs.client import ChromatableBot
from cogs.tables.screens.recap import turns_to_tell
from cogs.tables.screens.viewing import Viewing
from data.catalogue import catalogue
from data.durations import MINUTE
from data.people.preferences import DEFAULTS
from data.tables.model import Seat, Table
from engine import computers
from engine.game import GameEvent
from engine.games import GAMES
from service.settings import Settings
from service.tables import lobby, pacing, play, timekeeping

GAMES_PLAYED = 200  # of each kind; a quick run plays a tenth
BASELINE_PAUSE, BASELINE_JUMP_IN_PAUSE = 1.5, 3.75
THINKING, LONG_THINKING = 5, 28  # seconds; with four slow players, a round takes over a minute
SIMULATED_GAMES, MOST_TURNS = 3, 30  # of each game, for counting requests
TURNS_WITH_NUDGES = (12, 12, 70, 12, 12)  # seconds; each outlasts an early nudge
_GAME = "chromeld"


class _Game:
    """People play as the `normal` computer would."""

    def __init__(self, seed: int, people: int, bots: int, pace: str, **options: bool) -> None:
        host = lobby.Player(1, "Ann")
        seats = (*map(Seat, range(1, people + 1)), *[Seat(None, level="normal")] * bots)
        table = lobby.new_table(_GAME, lobby.Venue(1, 1), host, options, pace=pace)
        self.now, self._dice = 0.0, Random(seed)
        self._history: list[GameEvent] = []
        self.table = self._timed(None, lobby.deal(replace(table, seats=seats), seed))

    def play(self, thinking: float, counts: Counter[str]) -> None:
        chose_at = dict.fromkeys(self.table.people(), (0.0, 0))  # by seat: the time and the move
        while (table := self.table).is_open:
            computer = pacing.computer_to_act(table)
            if computer is not None:
                self._watch(computer, counts)
            elif table.computer_at is not None and DEFAULTS.auto_draw:
                counts.update(moves=1, forced=1)
                self._store(play.auto_draw(table), table.computer_at)
            else:
                self._count_turn(*chose_at[table.turn], counts)
                chosen = self._choice(table.turn)
                moved = play.move(table, table.people()[table.turn], chosen, table.move_stamp)
                self._store(moved, self.now + thinking)
                chose_at[table.turn] = self.now, self.table.move_count

    def _watch(self, computer: int, counts: Counter[str]) -> None:
        table = self.table
        assert table.computer_at is not None
        wait = table.computer_at - self.now
        before = BASELINE_JUMP_IN_PAUSE if table.options.get("jump_in") else BASELINE_PAUSE
        counts.update(watched_ms=round(wait * 1000), watched_before_ms=round(before * 1000))
        could_jump = any(table.rules.legal_moves(table.state, seat) for seat in table.people())
        counts["hurried"] += could_jump and wait < before - 0.001
        moved = play.computer_move(table, computer, str(self._choice(computer)))
        self._store(moved, table.computer_at)

    def _count_turn(self, chose_at: float, moves_then: int, counts: Counter[str]) -> None:
        table = self.table
        is_forced = [str(m) for m in table.rules.legal_moves(table.state, table.turn)] == ["draw"]
        counts.update(moves=1, forced=is_forced, forced_by_hand=is_forced)
        told = turns_to_tell(Viewing(table, catalogue(), DEFAULTS, table.turn))
        counts["untold"] += max(table.move_count - moves_then - len(told), 0)
        if self.now - chose_at >= MINUTE and not table.waits_without_clock:
            assert table.remind_at is not None
            counts["slowest_nudge"] = max(
                counts["slowest_nudge"], round(table.remind_at - self.now)
            )

    def _choice(self, seat: int) -> object:
        view = self.table.rules.view(self.table.state, seat)
        return computers.player(_GAME, "normal")(view, self._history, self._dice)

    def _store(self, moved: Table, at: float) -> None:
        self.now = at
        self._history += moved.recent[-1].events
        self.table = self._timed(self.table, moved)

    def _timed(self, old: Table | None, new: Table) -> Table:
        return timekeeping.next_version(old, new, self.now, Settings.computer_pause)


def _forced_draws(games: int) -> dict[str, float]:
    counts: Counter[str] = Counter()
    for seed in range(games):
        _Game(seed, 2 + seed % 3, 0, "normal").play(THINKING, counts)
    return {
        "forced_draws_by_hand_percent": 100 * counts["forced_by_hand"] / counts["moves"],
        "baseline_forced_draws_by_hand_percent": 100 * counts["forced"] / counts["moves"],
    }


def _watching(games: int, kind: str, **options: bool) -> dict[str, float]:
    counts: Counter[str] = Counter()
    for seed in range(games):
        _Game(seed, 1, 3, "normal", **options).play(THINKING, counts)
    return {
        f"watching{kind}_vs_baseline": counts["watched_ms"] / counts["watched_before_ms"],
        f"watching{kind}_s": counts["watched_ms"] / 1000 / games,
        f"baseline_watching{kind}_s": counts["watched_before_ms"] / 1000 / games,
        f"watching{kind}_moves_untold": counts["untold"],
        **({"watching_jump_ins_hurried": counts["hurried"]} if options else {}),
    }


def _nudges(games: int, pace: str) -> dict[str, float]:
    counts: Counter[str] = Counter()
    for seed in range(games):
        _Game(seed, 4, 0, pace).play(LONG_THINKING, counts)
    return {
        f"nudge_when_away_{pace}_s": counts["slowest_nudge"],
        f"baseline_nudge_when_away_{pace}_s": pacing.PACES[pace].reminders[0],
    }


async def _requests_per_move(env: simcord.Env, game: str, games: int) -> float:
    """Two people, through the whole bot. Every fifth turn takes over a minute."""
    limited = moves = 0
    async for party in parties(env, games):
        logged = len(env.http_requests)
        await party.open(game, pace="normal", **OPTIONS.get(game, {}))
        for seconds in islice(cycle(TURNS_WITH_NUDGES), MOST_TURNS):
            await env.advance_time(seconds)
            while (table := await party.table()) and table.computer_at:  # a forced draw
                await env.advance_time(1)
            if table is None or not table.is_open:
                break
            await party.move(table)
        table = await party.table()
        assert table is not None and isinstance(env.bot, ChromatableBot)
        moves, limited = moves + table.move_count, limited + limited_since(env, logged, PROBE)
        with as_the_bot(env):  # or its clock would add to the next game's requests
            await env.bot.tables.close_all([table], "cancelled")
    return limited / moves


async def _requests(games: int) -> dict[str, float]:
    figures = {}
    for prefix, after in (("", pacing.LOOKED_AWAY_AFTER), ("baseline_", inf)):
        with (
            patch.object(pacing, "LOOKED_AWAY_AFTER", after),
            patch("service.tables.lobby.new_seed", count().__next__),
            TemporaryDirectory() as folder,
        ):
            async with unlimited_bot(Path(folder, "games.db")) as env:
                for game in GAMES:
                    key = f"{prefix}limited_requests_per_move_{game}_with_nudges"
                    figures[key] = await _requests_per_move(env, game, games)
    return figures


def measure(quick: bool) -> dict[str, float]:
    games = GAMES_PLAYED // 10 if quick else GAMES_PLAYED
    return {
        **_forced_draws(games),
        **_watching(games, ""),
        **_watching(games, "_with_jump_in", jump_in=True),
        **_nudges(games, "fast"),
        **_nudges(games, "normal"),
        **asyncio.run(_requests(1 if quick else SIMULATED_GAMES)),
    }
