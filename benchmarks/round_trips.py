"""What players wait for in each common action, when every request to Discord takes 150 ms."""

import asyncio
import tempfile
from collections.abc import Awaitable, Mapping
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.announcements import ROUND_TRIP
from benchmarks.bot_process import PATIENCE, BotProcess
from benchmarks.commits import ROOT
from benchmarks.seating import as_regulars, make_spots
from cli.simulator.internals import Interaction, Message
from data.storage.connect import open_database
from data.storage.database import Database
from data.tables import table_queries
from tests.strict_discord.buttons import enabled, steps
from tests.strict_discord.server import StrictDiscord
from tests.strict_discord.transport import Call

QUIET = 0.5  # seconds without a request, after which an action is over


class _Request(NamedTuple):
    sent_at: float
    trips: int  # the longest chain of requests that ends in it, each answered before the next
    call: Call


class _Session:
    def __init__(self, discord: StrictDiscord, db: Database) -> None:
        self.figures: dict[str, float] = {}
        [self.spot] = make_spots(discord.backend, 1)
        self._discord, self._db, self._chance = discord, db, Random(1)
        self._requests: list[_Request] = []
        discord.on_request = self._note

    def _note(self, call: Call) -> None:
        now = self._discord.now
        earlier = (each.trips for each in self._requests if each.sent_at + ROUND_TRIP <= now)
        self._requests.append(_Request(now, max(earlier, default=0) + 1, call))

    async def _timed(self, name: str, action: Awaitable[Interaction]) -> Message:
        """Gives the message that answered."""
        self._requests, began = [], self._discord.now
        asked = await action
        while not (own := [each for each in self._shown() if each.call.token == asked.token]):
            await asyncio.sleep(QUIET)
        while self._discord.now < self._requests[-1].sent_at + QUIET:
            await asyncio.sleep(QUIET)
        if name:
            self.figures[f"round_trips_{name}"] = own[0].trips
            self.figures[f"round_trips_{name}_for_everyone"] = self._shown()[-1].trips
            self.figures[f"wait_{name}_ms"] = 1000 * (own[0].sent_at + ROUND_TRIP - began)
        message_id = (*asked.followup_ids, asked.message_id or asked.source_message_id)[0]
        return self._discord.backend.messages[asked.channel_id][message_id or 0]

    def _shown(self) -> list[_Request]:
        return [each for each in self._requests if each.call.message.get("content")]

    async def _command(self, name: str, path: str, options: Mapping[str, str] = {}) -> Message:
        asker, channel_id = self.spot.user_ids[0], self.spot.channel_id
        return await self._timed(name, self._discord.command(asker, channel_id, path, options))

    async def _tap(self, name: str, message: Message, action: str, by: int = 0) -> Message:
        custom_id = next(each for each in enabled(message) if each.startswith(action))
        user_id = by or self.spot.user_ids[0]
        return await self._timed(name, self._discord.press(user_id, message, custom_id))

    async def _move(self, name: str, message: Message, user_id: int) -> None:
        pressed = [""]  # none is pressed twice, since that is the way back
        while not pressed[-1].startswith("move:"):
            pressed.append(self._chance.choice([s for s in steps(message) if s not in pressed]))
            step = "move" if pressed[-1].startswith("move:") else "step"
            message = await self._tap(f"{name}_{step}", message, pressed[-1], user_id)

    async def _game(self, game: str) -> tuple[Message, int]:
        """Its table, and who begins."""
        lobby = await self._command(f"{game}_new", f"{game} new", {"pace": "slow"})
        lobby = await self._tap(f"{game}_join", lobby, "join:", self.spot.user_ids[1])
        if any(each.startswith("start:") for each in enabled(lobby)):
            await self._tap(f"{game}_start", lobby, "start:")
        [table] = await table_queries.open_in_channel(self._db, self.spot.channel_id)
        assert table.turn is not None
        return lobby, table.people()[table.turn]

    async def _resign(self) -> None:
        await self._tap("resign", await self._command("", "resign"), "resign:")

    async def play(self) -> None:
        for page in ("help", "leaderboard", "stats"):
            await self._command(page, page)
        table, first = await self._game("chromeld")
        hand = self._discord.messages(self._discord.backend.get_dm_channel(first).id)[-1]
        await self._move("chromeld", hand, first)
        await self._tap("my_hand", table, "hand:")
        await self._resign()
        await self._move("chromawerks", *await self._game("chromawerks"))
        await self._resign()
        choice = await self._tap("menu_game", await self._command("menu", "menu"), "menu-game:")
        await self._tap("play_the_computer", choice, "menu-computer:")


async def _measure(database: str) -> dict[str, float]:
    discord = StrictDiscord(real_time=True, keep_shown=False)
    async with await open_database(database) as db, discord.serving():
        session = _Session(discord, db)
        await as_regulars(db, discord.backend, session.spot.user_ids)
        async with BotProcess(ROOT, database, discord).running(), asyncio.timeout(PATIENCE):
            discord.faults.latency = ROUND_TRIP / 2
            await session.play()
    return session.figures


def measure(quick: bool) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(_measure(str(Path(folder, "games.db"))))
