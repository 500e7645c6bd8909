"""Keeps the running bot's memory level, and the garbage collector out of play's way."""

import ctypes
import gc
import platform
import time
from threading import Thread

_YOUNG_OBJECTS = 5000  # between collections. By default, several would fall within one move.
_TRIM_EVERY = 10.0  # seconds


async def tune_garbage_collector() -> None:
    """Modules and cached servers are permanent. Scanning them at each collection stalls play.

    It is `async` because discord.py takes no other listener.
    """
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS)


def keep_heap_trimmed() -> None:
    """Pictures leave holes between cached sprites, which glibc gives back only when asked."""
    if platform.libc_ver()[0] == "glibc":
        Thread(target=_trim_for_ever, name="trimming", daemon=True).start()


def _trim_for_ever() -> None:
    trim = ctypes.CDLL(None).malloc_trim
    while True:
        time.sleep(_TRIM_EVERY)
        trim(0)
