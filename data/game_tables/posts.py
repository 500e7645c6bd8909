"""The Discord messages that show each table, and the version that each shows."""

from enum import StrEnum
from typing import NamedTuple

from data.storage.database import Brief, Reader, Transaction


class Kind(StrEnum):
    TABLE = "table"
    DM = "dm"  # a hand, by direct message
    PRIVATE = "private"  # a hand or pad that only its player sees, while its token lasts
    NUDGE = "nudge"
    REMINDER = "reminder"  # a call by direct message, or in the channel if DMs are closed
    LEFTOVER = "leftover"  # a message that another has replaced, until it is deleted
    RETIRED = "retired"  # a hand or pad that is yet to say that it no longer updates


Place = tuple[int, Kind, int]  # of a message: its table, kind and player


class Post(NamedTuple):
    table_id: int
    kind: Kind
    user_id: int = 0  # 0 for the table's own message; a leftover has its message's id here
    channel_id: int | None = None
    message_id: int | None = None  # None if it is yet to be sent, or its answer was lost
    version: int = 0  # of the table; for a call, its occasion (see publishing's calls.py)
    token: str | None = None  # an interaction's token, which edits outside the rate limit
    token_until: float = 0.0
    followup: bool = False  # the message is not that interaction's first answer
    refused: bool = False  # Discord refused this DM or, for the table, its picture
    revision: int = 0  # counts writes, so that a writer can tell that it was overtaken

    @property
    def place(self) -> Place:
        return self.table_id, self.kind, self.user_id

    @property
    def is_lost(self) -> bool:
        """Sending it got no answer. `token` is then its nonce, and `token_until` when it left."""
        return self.message_id is None and self.token is not None

    @property
    def needs_token(self) -> bool:
        """The bot itself cannot reach it. Such a table's message is stored without its channel."""
        return self.kind is Kind.PRIVATE or (self.kind is Kind.TABLE and self.channel_id is None)

    def __repr__(self) -> str:
        return f"Post({self.table_id}, {self.kind})"  # never the token


_KINDS = {kind.value: kind for kind in Kind}
_COLUMNS = ", ".join(Post._fields)
_KEY = "table_id = ? AND kind = ? AND user_id = ?"
_UPSERT = Brief(
    f"INSERT INTO posts ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 1)"
    " ON CONFLICT (table_id, kind, user_id) DO UPDATE SET revision = posts.revision + 1, "
    + ", ".join(f"{name} = excluded.{name}" for name in Post._fields[3:-1])
)
_UPSERT_AT_REVISION = Brief(f"{_UPSERT} WHERE posts.revision = ?")
_UPDATE_AT_REVISION = Brief(
    "UPDATE posts SET revision = revision + 1, "
    + ", ".join(f"{name} = ?" for name in Post._fields[3:-1])
    + f" WHERE {_KEY} AND revision = ?"
)
_OF_TABLE = Brief(f"SELECT {_COLUMNS} FROM posts WHERE table_id = ?")


def _key(post: Post) -> tuple[int, str, int]:
    return post.table_id, post.kind.value, post.user_id


def _values(post: Post) -> tuple[int | float | str | None, ...]:
    return (*_key(post), *post[3:-3], int(post.followup), int(post.refused))


async def of_table(reader: Reader, table_id: int) -> list[Post]:
    return [
        Post._make((table_id, _KINDS[kind], *plain, bool(followup), bool(refused), revision))
        for _, kind, *plain, followup, refused, revision in await reader.rows(_OF_TABLE, table_id)
    ]


async def stored(reader: Reader, like: Post) -> Post | None:
    """The stored post of the same table, kind and player."""
    posts = await of_table(reader, like.table_id)
    return next((post for post in posts if _key(post) == _key(like)), None)


async def replace(tx: Transaction, post: Post) -> Post | None:
    """Store a post, and give back the one that it replaces."""
    previous = await stored(tx, post)
    await tx.execute(_UPSERT, *_values(post))
    return previous


async def update_if_untouched(tx: Transaction, post: Post) -> bool:
    """False if the stored post is gone, or has been written since this revision."""
    values = _values(post)[3:]
    return bool(await tx.execute(_UPDATE_AT_REVISION, *values, *_key(post), post.revision))


async def save_unless_overtaken(tx: Transaction, post: Post) -> bool:
    if await tx.execute(_UPSERT_AT_REVISION, *_values(post), post.revision):
        return True
    # Our older edit may have reached Discord after the newer one.
    await tx.execute(
        Brief(
            f"UPDATE posts SET version = 0, revision = revision + 1 WHERE {_KEY} AND version > ?"
        ),
        *_key(post),
        post.version,
    )
    return False


async def delete(tx: Transaction, post: Post) -> None:
    sql = Brief(f"DELETE FROM posts WHERE {_KEY} AND revision = ?")
    await tx.execute(sql, *_key(post), post.revision)


async def discard(tx: Transaction, post: Post, fate: Kind = Kind.LEFTOVER) -> None:
    """Have a message deleted or retired, however many tries that takes. It names no player."""
    if post.is_lost:
        key = -int(str(post.token)[:15], 16)
        await tx.execute(_UPSERT, *_values(post._replace(kind=Kind.LEFTOVER, user_id=key)))
    elif post.message_id is not None:
        # Without a channel, only its token can reach it.
        channel_id = None if post.kind is Kind.PRIVATE else post.channel_id
        nameless = post._replace(kind=fate, user_id=post.message_id, channel_id=channel_id)
        await tx.execute(_UPSERT, *_values(nameless))


async def reprieve(tx: Transaction, post: Post) -> None:
    """A message that was to be deleted or retired has been pressed, and is live again."""
    await tx.execute(
        "DELETE FROM posts WHERE table_id = ? AND message_id = ?"
        " AND kind IN ('leftover', 'retired')",
        post.table_id,
        post.message_id,
    )


async def discard_players(tx: Transaction, table_id: int, user_id: int) -> None:
    """Have a player's hands retired, and the calls for them deleted."""
    for post in await of_table(tx, table_id):
        if post.user_id == user_id:
            is_call = post.kind in (Kind.NUDGE, Kind.REMINDER)
            await discard(tx, post, Kind.LEFTOVER if is_call else Kind.RETIRED)


async def mark_outdated(tx: Transaction, table_id: int, user_id: int) -> None:
    """Have a table's message and one player's hands drawn again, and refusals tried again."""
    await tx.execute(
        "UPDATE posts SET version = 0, refused = 0, revision = revision + 1"
        " WHERE table_id = ? AND user_id IN (0, ?) AND kind IN ('table', 'dm', 'private')",
        table_id,
        user_id,
    )


async def renew_token(tx: Transaction, post: Post) -> None:
    """The message was pressed, so that press's token reaches it."""
    sql = Brief(
        "UPDATE posts SET token = ?, token_until = ?, followup = 0, revision = revision + 1"
        f" WHERE {_KEY} AND message_id = ?"
    )
    await tx.execute(sql, post.token, post.token_until, *_key(post), post.message_id)


async def keep_hands(tx: Transaction, table_id: int, old_version: int, new_version: int) -> None:
    """Count hands as current through a change that they do not show, so a half-made move stays.

    So too a table that only tokens reach, whose turn would otherwise seem never to have been shown.
    """
    await tx.execute(
        "UPDATE posts SET version = ? WHERE table_id = ? AND version = ?"
        " AND (kind IN ('dm', 'private') OR (kind = 'table' AND channel_id IS NULL))",
        new_version,
        table_id,
        old_version,
    )


async def keep_table(tx: Transaction, table_id: int, old_version: int, new_version: int) -> None:
    """Count a table's message as current through a change that it was drawn to show already."""
    sql = "UPDATE posts SET version = ? WHERE table_id = ? AND version = ? AND kind = 'table'"
    await tx.execute(sql, new_version, table_id, old_version)


async def forget_player(tx: Transaction, table_id: int, user_id: int) -> None:
    await tx.execute("DELETE FROM posts WHERE table_id = ? AND user_id = ?", table_id, user_id)
