"""Forgetting the rate-limit buckets of idle channels sooner than discord.py does.

It keeps each for five minutes, and looks through them all whenever it adds one. With a DM channel
for each player, a busy bot would hold thousands.
"""

import asyncio

from discord.http import HTTPClient, Ratelimit

_IDLE_SECONDS = 60.0
_FEW = 256  # are all kept, since a new bucket lets only one request through at first


def forget_idle_buckets_sooner(http: HTTPClient) -> None:
    def forget() -> None:
        if len(http._buckets) < _FEW:
            return
        now = asyncio.get_running_loop().time()
        for key in [key for key, bucket in http._buckets.items() if _is_idle(bucket, now)]:
            del http._buckets[key]

    http._try_clear_expired_ratelimits = forget  # type: ignore[method-assign]  # it has no setting


def _is_idle(bucket: Ratelimit, now: float) -> bool:
    if now - bucket._last_request < _IDLE_SECONDS or bucket.outgoing or bucket._pending_requests:
        return False
    return bucket.expires is None or bucket.is_expired()
