"""Giving back the time in which a table could not be played, whatever the cause."""

import logging
from collections.abc import Callable

from data.delivery import panels
from data.scheduler import schedule
from data.scheduler.scope import Scope
from data.storage import named_values
from data.storage.database import Reader, Transaction
from service.scheduler.reach import Reach, steady_time
from service.scheduler.work import LEASE, Clocks

log = logging.getLogger(__name__)

SMALLEST_STEP = 2.0  # of the wall clock; less is drift, and costs next to nothing
NOTE_EVERY = 5.0  # seconds between stored heartbeats
ANSWER_TIME = 3.0  # a change this recent may still be getting its answer
SILENT_PEER = 17.0  # another process whose heartbeat is older than this is down
_HEARTBEAT = "last up"


async def last_up(reader: Reader) -> float | None:
    """When any shard was last in reach. None if no bot has run on this database."""
    noted = await named_values.starting_with(reader, _HEARTBEAT)
    return max(map(float, noted.values()), default=None)


class Downtime:
    """Each process is responsible for the tables of its own shards.

    The database holds when each shard was last in reach, so a crash during an outage loses none of
    the time that is owed.
    """

    def __init__(self, reach: Reach, now: Callable[[], float]) -> None:
        self.other_clocks: list[Clocks] = []
        self._reach = reach
        self._now = now
        self._started, self._born_at = False, now()
        self._looked_at = self._steady_at = self._noted_at = 0.0
        self._owed_since: dict[int, float] = {}  # by shard
        self._owed_servers: dict[int, float] = {}  # in seconds
        self._stepped = 0.0
        self._dms_credited_until, self._dms_are_down = 0.0, False
        self._still_owed: dict[int, float] = {}  # once the transaction under way is committed

    @property
    def has_stepped(self) -> bool:
        """The wall clock has jumped since the last `look`."""
        return self._started and abs(self._step()) > SMALLEST_STEP

    def owe_since_last_look(self) -> None:
        """This process stalled, or lost its database."""
        for shard in self._reach.shards if self._started else ():
            self._owe(shard, self._looked_at)

    def look(self) -> None:
        """Take note of outages, and of a wall clock that stepped or a machine that slept."""
        now, step = self._now(), self._step()
        self._looked_at, self._steady_at = now, steady_time()
        if self._started and abs(step) > SMALLEST_STEP:
            log.warning("The wall clock stepped by %+.0f s; the tables' clocks follow it", step)
            self._follow(step, now)
        for shard, seconds in self._reach.take_lost_shards().items():
            if shard not in self._owed_since:
                log.warning("Shard %d is out of reach, so its clocks wait", shard)
            self._owe(shard, now - seconds)
        for guild_id, seconds in self._reach.take_lost_servers().items():
            self._owed_servers[guild_id] = self._owed_servers.get(guild_id, 0.0) + seconds

    async def give_back(self, tx: Transaction, working: Scope) -> None:
        """Call `settled` once this transaction is committed."""
        now = self._looked_at
        everything = Scope(working.shard_count, self._reach.shards)
        if self._stepped:
            await panels.follow_step(tx, self._stepped, now, everything)
        if self._stepped < 0:
            await self._step_back(tx, -self._stepped, everything)
        owed = dict(self._owed_since) if self._started else await self._since_last_up(tx)
        for shard in working.shards:
            if shard in owed:
                await self._credit_shard(tx, Scope(working.shard_count, (shard,)), owed[shard])
        for guild_id, seconds in self._owed_servers.items():
            # Else its shard's credit covers it, now or later.
            if Scope.shard_of(guild_id, working.shard_count) not in owed:
                back = guild_id not in working.except_servers
                await schedule.credit_server(tx, guild_id, now - seconds, now, redraw=back)
                await self._credit_others(tx, f"guild_id = {guild_id:d}", now - seconds)
        if 0 not in self._reach.shards:
            await self._credit_dm_outage(tx, working, was_away=bool(owed))
        if not self._started:
            await schedule.release_all(tx, now, everything)
            for clocks in self.other_clocks:
                await clocks.release(tx, everything.condition, now, now + LEASE)
            await schedule.mark_unshown_stale(tx)
        if owed or now - self._noted_at >= NOTE_EVERY or now < self._noted_at:
            for shard in self._reach.shards:
                up = now if shard in working.shards else owed.get(shard, now)
                await named_values.exchange(tx, self._heartbeat_name(shard), repr(up))
            self._noted_at = now
        self._still_owed = {s: since for s, since in owed.items() if s not in working.shards}

    def settled(self) -> None:
        self._owed_since, self._owed_servers = self._still_owed, {}
        self._started, self._stepped = True, 0.0

    async def note_stop(self, tx: Transaction) -> None:
        """Store the time of stopping, so that a restart credits only the real downtime."""
        if not self._started or self.has_stepped:
            return
        for shard in self._reach.working().shards:
            up = self._owed_since.get(shard, self._now())
            await named_values.exchange(tx, self._heartbeat_name(shard), repr(up))

    def _step(self) -> float:
        return (self._now() - self._looked_at) - (steady_time() - self._steady_at)

    def _follow(self, step: float, now: float) -> None:
        self._stepped += step
        if step > 0:
            for shard in self._reach.shards:
                self._owe(shard, now - step)
        else:
            self._owed_since = {shard: since + step for shard, since in self._owed_since.items()}

    def _owe(self, shard: int, since: float) -> None:
        self._owed_since[shard] = min(since, self._owed_since.get(shard, since))

    async def _credit_shard(self, tx: Transaction, shard: Scope, since: float) -> None:
        now = self._looked_at
        if since > now:  # the clock was set back while the bot was down
            await self._step_back(tx, since - now, shard)
        else:
            await schedule.credit_downtime(tx, since, now, shard)
            await self._credit_others(tx, shard.condition, since)
        await schedule.hasten_showing(tx, now, max(self._born_at, now - ANSWER_TIME))

    async def _credit_others(self, tx: Transaction, which: str, since: float) -> None:
        for clocks in self.other_clocks:
            await clocks.credit(tx, which, since, self._looked_at)

    async def _step_back(self, tx: Transaction, seconds: float, scope: Scope) -> None:
        await schedule.step_back(tx, seconds, self._looked_at, scope)
        for clocks in self.other_clocks:
            await clocks.step_back(tx, scope.condition, seconds, self._looked_at)

    async def _credit_dm_outage(self, tx: Transaction, working: Scope, *, was_away: bool) -> None:
        """Every press in a DM goes to shard 0, whichever process has the table."""
        now = self._looked_at
        last_up = float(await named_values.load(tx, self._heartbeat_name(0)) or now)
        are_down = now - last_up > SILENT_PEER
        if (are_down or self._dms_are_down) and not was_away:
            since = (
                self._dms_credited_until
                if self._dms_are_down
                else max(last_up, self._dms_credited_until)
            )
            await schedule.credit_hands_by_dm(tx, working, since, now, redraw=not are_down)
        if are_down or was_away:
            self._dms_credited_until = now
        self._dms_are_down = are_down

    async def _since_last_up(self, tx: Transaction) -> dict[int, float]:
        noted = await named_values.starting_with(tx, _HEARTBEAT)
        # A shard is new after the number of shards has changed.
        suffix = f" of {self._reach.shard_count}"
        before = [float(time) for name, time in noted.items() if not name.endswith(suffix)]
        usual = max(before, default=self._looked_at)
        return {
            shard: float(noted.get(self._heartbeat_name(shard), usual))
            for shard in self._reach.shards
        }

    def _heartbeat_name(self, shard: int) -> str:
        return f"{_HEARTBEAT}: shard {shard} of {self._reach.shard_count}"
