"""What /privacy says of the week in which someone who erased their data plays casual games."""

from cogs.core.kit import Kit
from cogs.core.reply import Reply
from data.rankings import recent_erasures


async def erasure_warning(kit: Kit, reply: Reply) -> str | None:
    """Before they erase."""
    if await recent_erasures.is_competing(kit.db, reply.user_id, kit.tables.now()):
        return reply.words("privacy-casual-warning")
    return await casual_week_note(kit, reply)


async def casual_week_note(kit: Kit, reply: Reply) -> str | None:
    until = await recent_erasures.casual_until(kit.db, [reply.user_id], kit.tables.now())
    return reply.words("privacy-casual-until", time=f"<t:{int(until)}:f>") if until else None
