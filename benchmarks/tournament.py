"""The largest tournament: pairing it, and its first tables under Discord's rate limits."""

import asyncio
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.bot_process import PATIENCE, BotProcess
from benchmarks.seating import Stage, as_regulars, make_spots, party_at
from cli.simulator.internals import Interaction
from cogs.games.registry import SCREENS
from data.storage.connect import open_database
from data.storage.database import Reader
from data.tables import table_queries
from engine.games import GAMES
from engine.tournaments import formats
from engine.tournaments.crosstable import ARENA, SWISS, Crosstable
from service.limits import ENTRANTS_PER_TOURNAMENT
from service.tables.pacing import PACES
from tests.strict_discord.field import Field
from tests.strict_discord.interactions import Interactions
from tests.strict_discord.limits import GLOBAL
from tests.strict_discord.server import StrictDiscord
from tests.strict_discord.transport import Answer, Call

ROOT = Path(__file__).parents[1]
ENTRANTS = ENTRANTS_PER_TOURNAMENT
ROUNDS = formats.MAX_ROUNDS  # a quick run takes a quarter
REQUESTS_PER_TABLE = 2  # its thread, and its message
BYSTANDERS_PAUSE = 0.2
_POLL = 0.02
_DEFERRALS = (5, 6)  # kinds of response that promise the answer for later
_PACE = "normal"


def least_seconds(tables: int) -> float:
    """What the global limit allows, if nothing else is asked of Discord."""
    requests, seconds = GLOBAL
    return REQUESTS_PER_TABLE * tables / requests * seconds


def _slowest_round(game: str, format: str, rounds: int) -> float:
    rules, chance, slowest = GAMES[game], Random(1), 0.0
    sizes = rules.seat_counts(rules.read_options({}))
    crosstable = Crosstable(format, sizes, tuple(range(ENTRANTS)), rounds=rounds)
    for _ in range(rounds):
        started = time.perf_counter()
        matches = formats.next_step(crosstable).matches
        slowest = max(slowest, time.perf_counter() - started)
        played = (match._replace(leaders=(chance.choice(match.seats),)) for match in matches)
        crosstable = crosstable._replace(matches=(*crosstable.matches, *played))
    return slowest


class Arrivals:
    """When each thread and each DM got its first message."""

    def __init__(self, discord: StrictDiscord) -> None:
        self.tables: dict[int, float] = {}
        self.hands: dict[int, float] = {}
        self._discord = discord
        discord.on_effect = self._note

    def _note(self, call: Call, answer: Answer) -> None:
        if call.method == "POST" and call.is_channel_message and answer.status == 200:
            channel = self._discord.backend.get_channel(int(call.parts[1]))
            if channel.is_thread or channel.guild_id is None:
                seen = self.tables if channel.is_thread else self.hands
                seen.setdefault(channel.id, self._discord.now)


class _Bystander:
    """Plays a duel in another server, and notes how long each press waits for its answer."""

    def __init__(self, discord: StrictDiscord, db: Reader) -> None:
        self.waits: list[float] = []
        self._discord, discord.on_request = discord, self._hear
        self._token, self._answered = "", asyncio.Event()
        [spot] = make_spots(discord.backend, 1)
        self._party = party_at(spot, Interactions(discord.backend, self._deliver), db, 1)

    async def _deliver(self, interaction: Interaction, payload: dict[str, Any]) -> None:
        self._token, self._answered, sent_at = interaction.token, asyncio.Event(), self._discord.now
        self._discord.gateway.dispatch("INTERACTION_CREATE", payload)
        await self._answered.wait()
        self.waits.append(self._discord.now - sent_at)

    def _hear(self, call: Call) -> None:
        defers = call.path.endswith("/callback") and call.body["type"] in _DEFERRALS
        if call.token == self._token and not defers:
            self._answered.set()

    async def sit_down(self) -> None:
        await self._party.move(await self._party.open("chromawerks", pace="slow", limit=0))
        self.waits.clear()

    async def play(self, done: asyncio.Event) -> None:
        while not done.is_set() and (table := await self._party.table()) and table.is_open:
            await self._party.move(table)
            await asyncio.sleep(BYSTANDERS_PAUSE)


async def _tables_of(db: Reader, field: Field) -> list[int]:
    sql = "SELECT id FROM tables WHERE event_id = ?"
    while not (rows := await db.rows(sql, field.tournament_id)):
        await asyncio.sleep(_POLL)
    return [table_id for (table_id,) in rows]


async def _start(
    bot: BotProcess,
    discord: StrictDiscord,
    db: Reader,
    field: Field,
    bystander: _Bystander,
    game: str,
) -> dict[str, float]:
    while not await field.sign_up({"game": game, "format": SWISS, "pace": _PACE}, start=False):
        await asyncio.sleep(10 * _POLL)
    await bystander.sit_down()
    await _until_quiet(discord)
    cpu_before = (await bot.order()).cpu
    arrivals, done, started = Arrivals(discord), asyncio.Event(), discord.now
    async with asyncio.TaskGroup() as group:
        group.create_task(bystander.play(done))
        await field.press(field.organiser, "event-start")
        table_ids = await _tables_of(db, field)
        paired = discord.now - started
        while len(arrivals.tables) < len(table_ids):
            await asyncio.sleep(_POLL)
        cpu = (await bot.order()).cpu - cpu_before
        hands = ENTRANTS * SCREENS[game].has_hands
        while len(arrivals.hands) < hands:
            await asyncio.sleep(_POLL)
        done.set()
    await _until_quiet(discord)
    up = max(arrivals.tables.values()) - started
    return {
        "paired_s": paired,
        "tables_up_s": up,
        "tables_up_vs_limit": up / least_seconds(len(table_ids)),
        "tables_up_cpu_s": cpu,
        **({"hands_out_s": max(arrivals.hands.values()) - started} if hands else {}),
        "press_elsewhere_ms": 1000 * max(bystander.waits),
        "early_clocks": sum([await _ran_early(db, each, arrivals) for each in table_ids]),
        "answers_of_429": discord.refusals[429],
    }


async def _ran_early(db: Reader, table_id: int, arrivals: Arrivals) -> bool:
    table = await table_queries.load(db, table_id)
    assert table is not None and table.deadline is not None and table.channel_id is not None
    assert not table.held
    return table.deadline - PACES[_PACE].turn < arrivals.tables[table.channel_id]


async def _until_quiet(discord: StrictDiscord) -> None:
    requests = None
    while requests != discord.requests:
        requests = discord.requests
        await asyncio.sleep(1)


async def _measure(database: str, game: str) -> dict[str, float]:
    discord = StrictDiscord(real_time=True, keep_shown=False)
    discord.limits.impose_all()
    discord.limits.threads = (
        False  # its minutes are simulated, in tests/reliability/big_tournament.py
    )
    discord.checks.first_response = False  # a slow answer is to be timed, not refused
    db = await open_database(database)
    async with AsyncExitStack() as closing, discord.serving():
        closing.push_async_callback(db.close)
        guild_id = discord.backend.create_guild("Club").id
        field = Field(Stage(discord, db, Random(1)), guild_id, ENTRANTS)
        await as_regulars(db, discord.backend, field.people)
        bystander = _Bystander(discord, db)
        bot = BotProcess(ROOT, database, discord)
        async with bot.running(), asyncio.timeout(PATIENCE):
            return await _start(bot, discord, db, field, bystander, game)


def measure(quick: bool) -> dict[str, float]:
    figures, rounds = {}, ROUNDS // 4 if quick else ROUNDS
    for game in GAMES:
        slowest = max(_slowest_round(game, format, rounds) for format in (SWISS, ARENA))
        with tempfile.TemporaryDirectory() as folder:
            started = asyncio.run(_measure(str(Path(folder, "tournament.db")), game))
        for key, value in {"slowest_pairing_s": slowest, **started}.items():
            figures[f"tournament_{game}_{key}"] = value
    return figures
