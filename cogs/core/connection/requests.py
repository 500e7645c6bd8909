"""Requests to Discord: what their errors mean, and timeouts that never cancel them."""

import asyncio
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import Any, TypeVar

import aiohttp
import discord

DISCORD_ERRORS = (discord.HTTPException, aiohttp.ClientError, TimeoutError, ConnectionError)
_UNKNOWN_MEMBER = 10007
QUARANTINED = 20026  # not in Discord's docs; owners report it
DMS_TOO_FAST = 40003
ALREADY_ANSWERED = 40060
BLOCKED_BY_AUTOMOD = 200000


class Fault(Enum):
    TEMPORARY = auto()  # transient: retry later
    MESSAGE_GONE = auto()
    WORN_OUT = auto()  # transient: messages over an hour old were edited too fast
    DM_WAITS = auto()  # transient: the DM is waiting for its turn to be opened
    CHANNEL_GONE = auto()
    NO_ACCESS = auto()  # a channel that we cannot see, a locked thread, or closed DMs
    NO_PERMISSION = auto()
    ARCHIVED = auto()
    REJECTED = auto()  # Discord rejects this content, but may accept the next version

    @property
    def is_temporary(self) -> bool:
        """The same request is worth another try later."""
        return self in (Fault.TEMPORARY, Fault.WORN_OUT, Fault.DM_WAITS)


class HeldBack(ConnectionError):
    """We did not send the request, so it has had no effect."""

    fault = Fault.TEMPORARY


class DmMustWait(HeldBack):
    fault = Fault.DM_WAITS


class Quarantined(HeldBack):
    fault = Fault.NO_ACCESS


class ChannelHidden(HeldBack):
    """We may not see the channel."""

    fault = Fault.NO_ACCESS


_BY_CODE = {
    10003: Fault.CHANNEL_GONE,
    10008: Fault.MESSAGE_GONE,
    QUARANTINED: Fault.NO_ACCESS,
    30046: Fault.WORN_OUT,
    DMS_TOO_FAST: Fault.TEMPORARY,
    50001: Fault.NO_ACCESS,
    50007: Fault.NO_ACCESS,
    50013: Fault.NO_PERMISSION,
    50083: Fault.ARCHIVED,
    50278: Fault.NO_ACCESS,
    160005: Fault.NO_ACCESS,
    400001: Fault.NO_PERMISSION,  # the server may not upload files
}


def fault_of(error: Exception) -> Fault:
    if not isinstance(error, discord.HTTPException):
        return error.fault if isinstance(error, HeldBack) else Fault.TEMPORARY
    if error.code in _BY_CODE:
        return _BY_CODE[error.code]
    if error.status >= 500 or error.status == 429:
        return Fault.TEMPORARY
    return Fault.NO_ACCESS if error.status == 403 else Fault.REJECTED


@contextmanager
def suppress_lasting_faults() -> Iterator[None]:
    """Lets through only those of Discord's errors that are worth a retry."""
    try:
        yield
    except DISCORD_ERRORS as error:
        if fault_of(error).is_temporary:
            raise


def is_unknown_member(error: Exception) -> bool:
    return isinstance(error, discord.NotFound) and error.code == _UNKNOWN_MEMBER


def is_outage(error: Exception) -> bool:
    """Discord itself is in trouble, or cannot be reached."""
    if not isinstance(error, discord.HTTPException):
        return not isinstance(error, HeldBack)
    return error.status >= 500 or (error.status == 429 and error.code not in _BY_CODE)


def brief(error: Exception) -> str:
    """For the log. An error's own text can hold a URL with an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"status {error.status}, code {error.code}"
    return type(error).__name__


T = TypeVar("T")

_under_way: set[asyncio.Future[Any]] = set()  # the event loop keeps no task alive


def start_request(request: Awaitable[T]) -> asyncio.Future[T]:
    """Start a request that runs to its end, even if its caller is cancelled.

    On a global 429, discord.py closes a gate, sleeps and reopens it. Cancelling that sleep would
    leave the gate shut for every later request.
    """
    running = asyncio.ensure_future(request)
    if running not in _under_way:
        _under_way.add(running)
        running.add_done_callback(_forget)
    return running


async def with_timeout(request: Awaitable[T], seconds: float | None) -> T:
    """Raises TimeoutError if it takes longer. The request goes on, and may still take effect."""
    running = start_request(request)
    await asyncio.wait([running], timeout=seconds)
    if not running.done():
        raise TimeoutError
    return running.result()


def _forget(request: asyncio.Future[Any]) -> None:
    _under_way.discard(request)
    if not request.cancelled():
        request.exception()  # or asyncio would log a failure that nobody waited for
