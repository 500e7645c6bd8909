"""Timeouts for requests to Discord."""

import asyncio
from collections.abc import Awaitable
from typing import Any, TypeVar

T = TypeVar("T")

_under_way: set[asyncio.Future[Any]] = set()  # the event loop keeps no task alive


def sent_off(request: Awaitable[T]) -> asyncio.Future[T]:
    """Start a request that runs to its end, even if its caller is cancelled.

    On a global 429, discord.py closes a gate, sleeps and reopens it. Cancelling that sleep would
    leave the gate shut for every later request.
    """
    running = asyncio.ensure_future(request)
    if running not in _under_way:
        _under_way.add(running)
        running.add_done_callback(_forget)
    return running


async def in_time(request: Awaitable[T], seconds: float | None) -> T:
    """Raises TimeoutError if it takes longer. The request goes on, and may still take effect."""
    running = sent_off(request)
    await asyncio.wait([running], timeout=seconds)
    if not running.done():
        raise TimeoutError
    return running.result()


def _forget(request: asyncio.Future[Any]) -> None:
    _under_way.discard(request)
    if not request.cancelled():
        request.exception()  # or asyncio would log a failure that nobody waited for
