"""Keeps the garbage collector out of play's way."""

import gc

_YOUNG_OBJECTS = 5000  # between collections. By default, several would fall within one move.


async def tune_garbage_collector() -> None:
    """Modules and cached servers are permanent. Scanning them at each collection stalls play.

    It is `async` because discord.py takes no other listener.
    """
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS)
