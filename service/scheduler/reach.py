"""Whether players can reach the bot through Discord. A game's clock runs only while they can.

Discord announces few of its outages, so we probe a connection that has been quiet.
"""

import asyncio
import math
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Protocol

from data.scheduler.scope import Scope
from service.scheduler.tasks import Tasks

FRESH = 1.0  # a turn is missed only if each connection worked this recently
QUIET = 8.0  # while a deadline is near, a connection that was silent this long is probed
BLIP = 3.0  # trouble that is over sooner is no outage
UNNOTICED = 60.0  # at most, an outage is taken to have begun this long before its first sign


def steady_time() -> float:
    """Monotonic time. Unlike the wall clock, it never jumps."""
    return asyncio.get_running_loop().time()


class Probes(Protocol):
    """Each probe says, within seconds, whether that part of Discord works."""

    shard_count: int
    shards: tuple[int, ...]  # those of this process

    async def api_works(self) -> bool: ...

    async def gateway_works(self, shard: int) -> bool: ...


class HealthCheck:
    """The state of one connection: a shard's gateway, or Discord's HTTP API."""

    def __init__(
        self,
        probe: Callable[[], Awaitable[bool]],
        tasks: Tasks,
        on_doubt: Callable[[], None],
        on_recovery: Callable[[float], None],
    ) -> None:
        """`on_recovery` gets the seconds that were lost, which are 0 after a false alarm."""
        self._probe, self._tasks = probe, tasks
        self._on_doubt, self._on_recovery = on_doubt, on_recovery
        self._heard_at = -math.inf
        self._doubted_at: float | None = None
        self._is_probing = False

    @property
    def silence(self) -> float:
        """The seconds since it last worked."""
        return steady_time() - self._heard_at

    @property
    def lost(self) -> float:
        """For how long it may have been down. 0 while it works."""
        doubted_for = 0.0 if self._doubted_at is None else steady_time() - self._doubted_at
        return min(self.silence, doubted_for + UNNOTICED) if doubted_for > BLIP else 0.0

    def heard(self) -> None:
        """It worked just now."""
        lost, was_doubted = self.lost, self._doubted_at is not None
        self._heard_at, self._doubted_at = steady_time(), None
        if was_doubted:
            self._on_recovery(lost)

    def doubt(self) -> None:
        """It may be down, so probe it."""
        if self._doubted_at is None:
            self._doubted_at = steady_time()
            self._on_doubt()
            self.probe_if_doubted()

    def probe_if_doubted(self) -> None:
        if self._doubted_at is not None and not self._is_probing:
            self._is_probing = True
            self._tasks.start(self._run_probe(), "asking whether Discord is there")

    async def _run_probe(self) -> None:
        try:
            if await self._probe():
                self.heard()
        finally:
            self._is_probing = False


class Reach:
    """A shard is within reach while its gateway and the API both work."""

    def __init__(
        self,
        probes: Probes,
        tasks: Tasks,
        on_trouble: Callable[[], None],
        on_recovery: Callable[[], None],
    ) -> None:
        self.shard_count, self.shards = probes.shard_count, probes.shards
        self._on_trouble, self._on_recovery = on_trouble, on_recovery

        def check(probe: Callable[[], Awaitable[bool]], *shards: int) -> HealthCheck:
            return HealthCheck(probe, tasks, on_trouble, partial(self._recovered, shards))

        self.api = check(probes.api_works, *self.shards)
        self.gateways = {
            shard: check(partial(probes.gateway_works, shard), shard) for shard in self.shards
        }
        self._checks_of = {shard: (gateway, self.api) for shard, gateway in self.gateways.items()}
        self._all_checks = (*self.gateways.values(), self.api)
        self._lost_since: dict[int, float] = {}  # by shard, until the time is given back
        self._away_since: dict[int, float] = {}  # by server, likewise
        self._away: set[int] = set()  # servers that Discord calls unavailable
        self._confirming_since: float | None = None

    @property
    def is_troubled(self) -> bool:
        """Some clock is paused, or is owed time."""
        return bool(self._lost_since or self._away_since) or any(
            check.lost for check in self._all_checks
        )

    def is_down(self, guild_id: int | None) -> bool:
        """Known to be out of reach, so its clocks are paused already."""
        checks = self._checks_of.get(Scope.shard_of(guild_id, self.shard_count), self._all_checks)
        return guild_id in self._away or any(check.lost for check in checks)

    def note_server(self, guild_id: int, *, available: bool) -> None:
        if not available:
            self._away.add(guild_id)
            self._away_since.setdefault(guild_id, steady_time())
            self._on_trouble()
        elif guild_id in self._away:
            self._away.remove(guild_id)
            self._on_recovery()

    def working(self) -> Scope:
        """The tables whose clocks run."""
        return self._scope(lambda check: not check.lost)

    def confirmed(self) -> Scope:
        """The tables whose players could have reached us just now."""
        return self._scope(lambda check: self._is_fresh(check) and not check.lost)

    def confirm(self) -> None:
        """Probe each connection. An answer stays fresh until `stop_confirming`, so that a quick
        one does not expire while we wait for a slow one."""
        if self._confirming_since is None:
            self._confirming_since = steady_time()
        for check in self._all_checks:
            if not self._is_fresh(check):
                check.doubt()

    def stop_confirming(self) -> None:
        self._confirming_since = None

    def keep_watch(self, *, deadline_near: bool) -> None:
        for gateway in self.gateways.values():
            # While presses arrive, a broken API shows in their answers.
            if deadline_near and gateway.silence > QUIET:
                gateway.doubt()
                if self.api.silence > QUIET:
                    self.api.doubt()
        for check in self._all_checks:
            check.probe_if_doubted()

    def take_lost_shards(self) -> dict[int, float]:
        """For each shard that is or was out of reach, how many seconds ago that began."""
        now = steady_time()
        lost = {shard: now - since for shard, since in self._lost_since.items()}
        self._lost_since.clear()
        for shard, checks in self._checks_of.items():
            if seconds := max(check.lost for check in checks):
                lost[shard] = max(seconds, lost.get(shard, 0.0))
        return lost

    def take_lost_servers(self) -> dict[int, float]:
        """For each server that is or was unavailable, the seconds lost since the last call."""
        now = steady_time()
        lost = {guild_id: now - since for guild_id, since in self._away_since.items()}
        self._away_since = dict.fromkeys(self._away, now)
        return lost

    def _is_fresh(self, check: HealthCheck) -> bool:
        since = self._confirming_since
        return check.silence <= FRESH + (0 if since is None else steady_time() - since)

    def _scope(self, is_good: Callable[[HealthCheck], bool]) -> Scope:
        shards = (shard for shard, checks in self._checks_of.items() if all(map(is_good, checks)))
        return Scope(self.shard_count, tuple(shards), frozenset(self._away))

    def _recovered(self, shards: tuple[int, ...], lost: float) -> None:
        if lost:
            since = steady_time() - lost
            for shard in shards:
                self._lost_since[shard] = min(since, self._lost_since.get(shard, since))
        self._on_recovery()
