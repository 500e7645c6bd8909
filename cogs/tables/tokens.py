"""Keeps an unexpired interaction token for each table's message. One lasts 15 minutes.

A token edits only the message that it answered with, or was pressed on, and its own follow-ups.
"""

from contextlib import suppress

from cogs.core.reply import Reply
from cogs.delivery.publisher import Publisher
from data.delivery import posts
from data.delivery.panels import TOKEN_LIFE
from data.delivery.posts import Post, PostKind
from data.storage.database import StoreUnavailable
from data.tables.model import Table
from service.tables.table_changes import Tables

# A token with less life left than this is replaced, since the next chance may come too late.
_RENEW_WITHIN = 5 * 60.0
# Taking over a press's token delays its answer by a request, so one this young is kept.
_STILL_NEW = 4 * 60.0


async def renew_token(tables: Tables, publisher: Publisher, reply: Reply, table: Table) -> None:
    """Keep a press's token for the table's message. The press's answer becomes a follow-up."""
    message, until = reply.interaction.message, tables.now() + TOKEN_LIFE
    assert message is not None
    fresh = Post(table.id, PostKind.TABLE, 0, None, message.id, 0, reply.interaction.token, until)
    with suppress(StoreUnavailable):
        known = await posts.stored(tables.db, fresh)
        is_known = known is not None and known.message_id == message.id
        if table.token_only and not (is_known and table.solitaire and table.is_open):
            await reply.defer()
            # Redraw, as it shows when its token expires. A solitaire would lose a half-made move.
            await publisher.adopt(fresh._replace(text_only=not reply.may_attach), tidy=True)
            publisher.show(table.id)
        elif is_known and table.is_open and _ends_before(known, until - _STILL_NEW):
            await reply.defer()
            await tables.db.write(lambda tx: posts.renew_token(tx, fresh))


async def needs_new_message(tables: Tables, table: Table) -> bool:
    """Whether a token-only table's token has expired, or is about to."""
    known, now = await posts.stored(tables.db, Post(table.id, PostKind.TABLE)), tables.now()
    if known is None or known.token_until <= now:
        return True
    return table.is_open and _ends_before(known, now + _RENEW_WITHIN)


def _ends_before(post: Post | None, time: float) -> bool:
    return not (post and post.token) or post.token_until < time
