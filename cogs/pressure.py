"""A limit on how fast one person may press."""

import time
from collections.abc import Callable

from engine.errors import Refusal
from service.limits import PRESS_BURST, PRESSES_PER_SECOND


class PressLimit:
    """Each press adds to a debt of time, which runs down by itself."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._paid_off_at: dict[int, float] = {}

    def check(self, user_id: int) -> None:
        now = self._now()
        debt = max(self._paid_off_at.get(user_id, now) - now, 0) + 1 / PRESSES_PER_SECOND
        if debt > PRESS_BURST / PRESSES_PER_SECOND:
            raise Refusal("too-fast", limit=PRESSES_PER_SECOND)
        # Kept in order of the last press, so that those who have stopped drop off the front.
        self._paid_off_at.pop(user_id, None)
        self._paid_off_at[user_id] = now + debt
        while self._paid_off_at[oldest := next(iter(self._paid_off_at))] < now:
            del self._paid_off_at[oldest]
