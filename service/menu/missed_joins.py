"""Telling a server that added the bot while it was offline from one that has had it all along."""

from data.durations import DAY
from data.servers import welcomes
from data.storage.database import Reader
from service.scheduler.downtime import SILENT_PEER, last_up


async def missed_since(db: Reader, now: float) -> float:
    """A server that joined after this is owed a welcome. Ask before the first heartbeat.

    A new database may be an old bot's, so no join counts that is over a day old.
    """
    up, done = await last_up(db), await welcomes.done_until(db)
    if up is not None and done is None:  # an upgrade
        return now
    # A bot that was killed lived a little past its last heartbeat.
    return max(now - DAY, (up or 0) + SILENT_PEER, done or 0)
