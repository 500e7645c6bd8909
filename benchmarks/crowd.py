"""Pairs who play game after game by their messages alone, so that any commit can be their bot."""

import asyncio
import time
from collections import deque
from collections.abc import Sequence
from itertools import cycle
from random import Random

from benchmarks.filling import Spot
from benchmarks.light_discord import PATIENCE, Json, LightDiscord
from cogs.games.registry import SCREENS
from cogs.tables.screens.viewing import GIVE_UP
from engine.games import GAMES

_LOOK_AGAIN = 0.01
_BETWEEN_TAPS = 0.25  # quick for a person; with none, each tap would race the last one's tidying


def _buttons(message: Json, *actions: str) -> list[str]:
    controls = (control for row in message["components"] for control in row["components"])
    offered = (each for each in controls if each["type"] == 2 and not each.get("disabled"))
    ids = (each.get("custom_id", "") for each in offered)
    return [each for each in ids if each.partition(":")[0] in actions]


def _steps(message: Json) -> list[str]:
    ids = _buttons(message, "move", "pick")
    return [each for each in ids if not each.endswith((":", f":{GIVE_UP}"))]


class Pair:
    """Hands are played by DM. Otherwise each move starts on the table, and so opens a new pad."""

    _table: Json

    def __init__(self, discord: LightDiscord, spot: Spot, game: str, seed: int) -> None:
        self.between_taps = _BETWEEN_TAPS
        self._discord, self._spot, self._game, self._chance = discord, spot, game, Random(seed)
        self._people = deque(spot.user_ids)
        self._table_id, self._moves = "", 0
        self._seen: object = None  # the table's picture before their last move

    async def open(self) -> None:
        discord, (host, guest) = self._discord, self._spot.user_ids
        await discord.ask(host, self._spot.channel_id, f"{self._game} new", pace="slow")
        async with asyncio.timeout(PATIENCE):  # after a slow answer, the lobby comes later
            while not _buttons(lobby := self._latest(self._spot.channel_id), "join"):
                await asyncio.sleep(_LOOK_AGAIN)
        [join] = _buttons(lobby, "join")
        self._table, self._table_id, self._seen = lobby, join.split(":")[1], []
        self._moves = 0
        await discord.tap(guest, lobby, join)
        await discord.tap(host, lobby, f"start:{self._table_id}")

    async def move(self) -> float | None:
        """The seconds that its last press waited. None if the messages are not yet up to date."""
        if self._table["attachments"] == self._seen:
            return None
        if _buttons(self._table, "rematch"):
            await self.open()
            return None
        seen = self._table["attachments"]
        for _ in self._people.copy():
            self._people.rotate()
            if (waited := await self._tap_through(self._people[0])) is not None:
                self._seen, self._moves = seen, self._moves + 1
                return waited
        return None

    async def play_briefly(self, moves: int) -> None:
        """A whole game, which the host gives up after these moves."""
        await self.open()
        async with asyncio.timeout(PATIENCE):
            while self._moves < moves:
                if await self.move() is None:
                    await asyncio.sleep(_LOOK_AGAIN)
        host = self._spot.user_ids[0]
        question = await self._discord.ask(host, self._spot.channel_id, "resign")
        [yes] = _buttons(question, "resign")
        await self._discord.tap(host, question, yes)

    async def _tap_through(self, user_id: int) -> float | None:
        message = self._table
        if SCREENS[self._game].has_hands:
            message = self._latest(self._discord.backend.get_dm_channel(user_id).id)
        pressed: list[str] = []  # none is pressed twice, since that is the way back
        current = f"pick:{self._table_id}:", f"move:{self._table_id}:{self._moves}:"
        while onward := [s for s in _steps(message) if s.startswith(current) and s not in pressed]:
            await asyncio.sleep(self.between_taps if pressed else 0)
            pressed.append(self._chance.choice(onward))
            message, waited = await self._discord.tap(user_id, message, pressed[-1])
            if pressed[-1].startswith("move:"):
                if not message["attachments"]:
                    raise AssertionError(f"A move was not drawn: {message['content']}")
                return waited
        return None

    def _latest(self, channel_id: int) -> Json:
        messages = reversed(self._discord.channels.get(channel_id, {}).values())
        lasting = (each for each in messages if not each["flags"])
        with_picture_or_lobby = (m for m in lasting if m["attachments"] or _buttons(m, "join"))
        return next(with_picture_or_lobby, {"components": []})


class Crowd:
    """The tables in play, half of each game."""

    def __init__(self, discord: LightDiscord, spots: Sequence[Spot]) -> None:
        self.moves = 0
        seated = enumerate(zip(spots, cycle(GAMES)))
        self._idle = deque(Pair(discord, spot, game, seed) for seed, (spot, game) in seated)

    async def sit_down(self) -> None:
        for pair in self._idle:
            await pair.open()

    async def play(self, moves: int, per_second: float) -> list[float]:
        """Each move's wait in ms. Moves start on time while any table is free for one."""
        started = time.perf_counter()
        async with asyncio.TaskGroup() as group:
            made = []
            for number in range(moves):
                await asyncio.sleep(started + number / per_second - time.perf_counter())
                made.append(group.create_task(self._move()))
        return [1000 * move.result() for move in made]

    async def play_flat_out(self, moves: int, at_once: int) -> None:
        """Each of `at_once` starts its next move as soon as its last is answered."""
        left = iter(range(moves))

        async def keep_moving() -> None:
            for _ in left:
                await self._move()

        await asyncio.gather(*(keep_moving() for _ in range(at_once)))

    async def _move(self) -> float:
        async with asyncio.timeout(2 * PATIENCE):
            while True:
                if self._idle:
                    pair = self._idle.popleft()
                    waited = await pair.move()
                    self._idle.append(pair)
                    if waited is not None:
                        self.moves += 1
                        return waited
                await asyncio.sleep(_LOOK_AGAIN)
