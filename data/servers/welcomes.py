"""The time before which a server's joining earns it no welcome at a start of the bot."""

from data.storage import named_values
from data.storage.database import Reader, Transaction

_NAME = "welcomed-until"


async def done_until(reader: Reader) -> float | None:
    """None if no version that welcomes has run on this database."""
    stored = await named_values.load(reader, _NAME)
    return float(stored) if stored else None


async def note_done(tx: Transaction, now: float) -> None:
    await named_values.exchange(tx, _NAME, repr(now))
