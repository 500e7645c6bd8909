"""Counts that no code of ours is on the way of: logged errors, and discord.py's own retries."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp

from service.status.vitals import Vitals


def request_counter(vitals: Vitals) -> aiohttp.TraceConfig:
    """discord.py waits out a 429 and retries a 5xx by itself, so we would see neither."""

    async def answered(_: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
        vitals.rate_limited += request.response.status == 429
        vitals.discord_failures += request.response.status >= 500

    async def unanswered(*_: object) -> None:
        vitals.discord_failures += 1

    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(answered)
    trace.on_request_exception.append(unanswered)
    return trace


class _ErrorCounter(logging.Handler):
    def __init__(self, vitals: Vitals) -> None:
        super().__init__(logging.WARNING)
        self._vitals = vitals

    def emit(self, record: logging.LogRecord) -> None:
        self._vitals.errors += record.levelno >= logging.ERROR
        # Python prints a warning by itself only while there is no handler at all.
        if logging.getLogger().handlers == [self] and logging.lastResort:
            logging.lastResort.handle(record)


@contextmanager
def counting_errors(vitals: Vitals) -> Iterator[None]:
    counter = _ErrorCounter(vitals)
    logging.getLogger().addHandler(counter)
    try:
        yield
    finally:
        logging.getLogger().removeHandler(counter)
