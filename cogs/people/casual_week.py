"""What /privacy says of the week in which someone who erased their data plays casual games."""

from cogs.core.reply import Reply
from data.rankings import recent_erasures
from service.tables.table_changes import Tables


async def erasure_warning(tables: Tables, reply: Reply) -> str | None:
    """Before they erase."""
    if await recent_erasures.is_competing(tables.db, reply.user_id, tables.now()):
        return reply.words("privacy-casual-warning")
    return await casual_week_note(tables, reply)


async def casual_week_note(tables: Tables, reply: Reply) -> str | None:
    until = await recent_erasures.casual_until(tables.db, [reply.user_id], tables.now())
    return reply.words("privacy-casual-until", time=f"<t:{int(until)}:f>") if until else None
