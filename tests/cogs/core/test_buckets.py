import asyncio

from cogs.client import ChromatableBot
from tests.support.club import settings_for


def unused_for(http, key, seconds):
    bucket = http.get_ratelimit(key)
    bucket._last_request -= seconds
    return bucket


async def test_only_an_idle_bucket_is_forgotten(tmp_path):
    http = ChromatableBot(settings_for(tmp_path / "games.db")).http  # the simulator replaces it
    now = asyncio.get_running_loop().time()
    unused_for(http, "recent", 5)
    unused_for(http, "limited for long", 120).expires = now + 100
    unused_for(http, "awaiting its answer", 120).outgoing = 1
    unused_for(http, "limit over", 120).expires = now - 1
    unused_for(http, "never limited", 120)
    old = set(http._buckets)
    http.get_ratelimit("new")
    assert old < set(http._buckets) and len(old) == 5  # a few are all kept
    for number in range(256):
        http.get_ratelimit(f"new {number}")
    assert old & set(http._buckets) == {"recent", "limited for long", "awaiting its answer"}
