"""A rate limit on opening DMs, shared by all processes and kept across restarts.

Discord publishes no limit, but quarantines a bot that opens a few dozen at once.
"""

import json
from collections.abc import Callable
from typing import NamedTuple

from data.durations import HOUR, MINUTE
from data.storage import named_values
from data.storage.database import Database, Transaction

APART = 1.0
AT_ONCE = 4  # after a lull, so that one table's hands go together
FIRST_REST, LONGEST_REST = MINUTE, 15 * MINUTE
QUARANTINE_REST = HOUR
_HEAD_START = (AT_ONCE - 1) * APART
_NAME = "opening DMs"


class Gate(NamedTuple):
    """Stored by position. A rest is a back-off, during which no DM is opened."""

    next_turn: float = 0.0
    rests_until: float = 0.0
    rest: float = 0.0  # the latest rest's length
    quarantined: bool = False  # the latest rest's cause


class DmTurns:
    def __init__(self, db: Database, now: Callable[[], float]) -> None:
        self._db, self._now = db, now

    async def take(self, patience: float) -> float | None:
        """The seconds until our turn. None if there is none within `patience`."""

        def wait_at(gate: Gate) -> float | None:
            wait = max(gate.next_turn - self._now(), 0)
            return wait if wait <= patience and gate.rests_until <= self._now() else None

        async def take(tx: Transaction) -> float | None:
            gate = await self._lock(tx)
            if (wait := wait_at(gate)) is not None:
                turn = max(gate.next_turn, self._now() - _HEAD_START)
                gate = gate._replace(next_turn=turn + APART)
            await named_values.exchange(tx, _NAME, json.dumps(gate))
            return wait

        # Under load most tries fail, so check with a read before taking the lock.
        return None if wait_at(await self._gate()) is None else await self._db.write(take)

    async def backoff(self) -> Gate | None:
        gate = await self._gate()
        return gate if gate.rests_until > self._now() else None

    async def rest(self, *, quarantined: bool) -> float | None:
        """Stop every process from opening DMs. Returns how long, or None if already so."""

        async def rest(tx: Transaction) -> float | None:
            gate, now, seconds = await self._lock(tx), self._now(), None
            if gate.rests_until <= now or quarantined > gate.quarantined:
                is_repeated = now < gate.rests_until + LONGEST_REST
                longer = min(2 * gate.rest, LONGEST_REST) if is_repeated else FIRST_REST
                seconds = QUARANTINE_REST if quarantined else longer
                gate = Gate(now + seconds, now + seconds, seconds, quarantined)
            await named_values.exchange(tx, _NAME, json.dumps(gate))
            return seconds

        return await self._db.write(rest)

    async def _gate(self) -> Gate:
        return self._read(await named_values.load(self._db, _NAME))

    async def _lock(self, tx: Transaction) -> Gate:
        return self._read(await named_values.exchange(tx, _NAME, ""))

    def _read(self, stored: str | None) -> Gate:
        gate = Gate(*json.loads(stored or "[]"))
        # A time too far ahead means that the clock was set back.
        latest = min(gate.rests_until, self._now() + gate.rest)
        return gate if gate.next_turn <= max(latest, self._now()) + MINUTE else Gate()
