"""Whether players can reach us. A clock runs only while they can.

Discord announces few of its outages, so a quiet line is asked whether it still works.
"""

import asyncio
import math
from collections.abc import Awaitable, Callable, Mapping, Sequence

from data.scheduler.schedule import Scope
from service.scheduler.tasks import Tasks

FRESH = 1.0  # a turn is missed only if each line worked this recently
QUIET = 8.0  # while a deadline is near, a line that was silent this long is asked
BLIP = 3.0  # trouble that is over sooner is no outage
UNNOTICED = 60.0  # at most, an outage is taken to have begun this long before its first sign


def steady_time() -> float:
    """Unlike the wall clock, it never steps."""
    return asyncio.get_running_loop().time()


class HealthCheck:
    """One way between us and the players: a shard's gateway, or Discord's HTTP API."""

    def __init__(self, ask: Callable[[], Awaitable[bool]], tasks: Tasks) -> None:
        """`ask` tries the line, and says in good time whether it works."""
        self.on_doubt: Callable[[], None] = lambda: None
        self.on_answer: Callable[[float], None] = lambda lost: None
        self._ask = ask
        self._tasks = tasks
        self._heard_at = -math.inf
        self._doubted_at: float | None = None
        self._asking = False

    @property
    def silence(self) -> float:
        return steady_time() - self._heard_at

    @property
    def lost(self) -> float:
        """For how long it may have been out of order. 0 while it works."""
        doubted_for = 0.0 if self._doubted_at is None else steady_time() - self._doubted_at
        return min(self.silence, doubted_for + UNNOTICED) if doubted_for > BLIP else 0.0

    def heard(self) -> None:
        lost, was_doubted = self.lost, self._doubted_at is not None
        self._heard_at, self._doubted_at = steady_time(), None
        if was_doubted:
            self.on_answer(lost)

    def doubt(self) -> None:
        """Find out whether it works."""
        if self._doubted_at is None:
            self._doubted_at = steady_time()
            self.on_doubt()
            self._start_asking()

    def ask_again(self) -> None:
        if self._doubted_at is not None:
            self._start_asking()

    def _start_asking(self) -> None:
        if not self._asking:
            self._asking = True
            self._tasks.start(self._await_answer(), "asking whether Discord is there")

    async def _await_answer(self) -> None:
        try:
            if await self._ask():
                self.heard()
        finally:
            self._asking = False


class Reach:
    """This process's shards, each with the lines that its players depend on."""

    def __init__(self, shard_count: int, lines: Mapping[int, Sequence[HealthCheck]]) -> None:
        self.shard_count = shard_count
        self.shards = tuple(lines)
        self.on_trouble: Callable[[], None] = lambda: None
        self.on_answer: Callable[[], None] = lambda: None
        self._lines = lines
        self._every_line = {line for each in lines.values() for line in each}
        self._lost_since: dict[int, float] = {}  # by shard, until the time is given back
        self._away_since: dict[int, float] = {}  # by server, likewise
        self._away: set[int] = set()
        self._confirming_since: float | None = None
        for line in self._every_line:
            self._listen_to(line)

    @property
    def is_troubled(self) -> bool:
        """Some clock waits, or is owed time."""
        return bool(self._lost_since or self._away_since) or any(
            line.lost for line in self._every_line
        )

    def is_down(self, guild_id: int | None) -> bool:
        """Known to be out of reach, so its clocks wait already."""
        lines = self._lines.get(Scope.shard_of(guild_id, self.shard_count), self._every_line)
        return guild_id in self._away or any(line.lost for line in lines)

    def note_server(self, guild_id: int, *, available: bool) -> None:
        if not available:
            self._away.add(guild_id)
            self._away_since.setdefault(guild_id, steady_time())
            self.on_trouble()
        elif guild_id in self._away:
            self._away.remove(guild_id)
            self.on_answer()

    def working(self) -> Scope:
        """The tables whose clocks run."""
        return self._scope(lambda line: not line.lost)

    def confirmed(self) -> Scope:
        """The tables whose players could have reached us just now."""
        return self._scope(lambda line: self._is_fresh(line) and not line.lost)

    def confirm(self) -> None:
        """Ask each line. An answer counts until `stop_confirming`, however slow the others are."""
        if self._confirming_since is None:
            self._confirming_since = steady_time()
        for line in self._every_line:
            if not self._is_fresh(line):
                line.doubt()

    def stop_confirming(self) -> None:
        self._confirming_since = None

    def keep_watch(self, *, deadline_near: bool) -> None:
        for lines in self._lines.values():
            # While presses arrive, a broken API shows in their answers.
            if deadline_near and lines and lines[0].silence > QUIET:
                for line in (line for line in lines if line.silence > QUIET):
                    line.doubt()
        for line in self._every_line:
            line.ask_again()

    def take_lost_shards(self) -> dict[int, float]:
        """For each shard that is or was out of reach, how many seconds ago that began."""
        now = steady_time()
        lost = {shard: now - since for shard, since in self._lost_since.items()}
        self._lost_since.clear()
        for shard, lines in self._lines.items():
            if seconds := max((line.lost for line in lines), default=0.0):
                lost[shard] = max(seconds, lost.get(shard, 0.0))
        return lost

    def take_lost_servers(self) -> dict[int, float]:
        """For each server that is or was unavailable, the seconds since it was last asked about."""
        now = steady_time()
        lost = {guild_id: now - since for guild_id, since in self._away_since.items()}
        self._away_since = dict.fromkeys(self._away, now)
        return lost

    def _is_fresh(self, line: HealthCheck) -> bool:
        since = self._confirming_since
        return line.silence <= FRESH + (0 if since is None else steady_time() - since)

    def _scope(self, is_good: Callable[[HealthCheck], bool]) -> Scope:
        shards = tuple(shard for shard, lines in self._lines.items() if all(map(is_good, lines)))
        return Scope(self.shard_count, shards, frozenset(self._away))

    def _listen_to(self, line: HealthCheck) -> None:
        def answered(lost: float) -> None:
            since = steady_time() - lost
            for shard, lines in self._lines.items():
                if lost and line in lines:
                    self._lost_since[shard] = min(since, self._lost_since.get(shard, since))
            self.on_answer()

        line.on_answer = answered
        line.on_doubt = lambda: self.on_trouble()
