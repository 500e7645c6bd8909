"""The stored Discord messages of each table, tournament or search, and what each shows."""

from enum import StrEnum
from typing import NamedTuple

from data.storage.database import Brief, Reader, Row, Transaction, Value


class PostKind(StrEnum):
    TABLE = "table"  # the public message of a table or tournament
    DM = "dm"  # a hand, by direct message
    PRIVATE = "private"  # a hand or pad that only its player sees, while its token lasts
    SEARCH = "search"  # how a search for a game stands; only its player sees it
    OPEN_SEAT = "open-seat"  # a search's public message, from which others join
    NUDGE = "nudge"  # a mention in the channel, for the player to move
    REMINDER = "reminder"  # a call by direct message, or in the channel if DMs are closed
    LEFTOVER = "leftover"  # a message that another has replaced, until it is deleted
    RETIRED = "retired"  # a hand or pad that is yet to say that it no longer updates


CALLS = (PostKind.NUDGE, PostKind.REMINDER)  # sent once, to ask for a player

Key = tuple[int, PostKind, int]


class Post(NamedTuple):
    subject_id: int  # of a table, tournament or search; they share one space of ids
    kind: PostKind
    user_id: int = 0  # whom it is for; 0 if that is everyone, or no longer anyone
    channel_id: int | None = None
    message_id: int | None = None  # None if it is yet to be sent, or its send was lost
    version: int = 0  # of the subject, as the message shows it; 0 if that is unknown
    token: str | None = None  # an interaction's token, which edits outside the rate limit
    token_until: float = 0.0
    followup: bool = False  # the message is not that interaction's first answer
    refused: bool = False  # Discord refused the message, so it is not tried again
    text_only: bool = False  # Discord refuses a picture in it
    occasion: int = 0  # what a player is called for; each occasion gets one call
    nonce: str | None = None  # of a send that got no answer
    sent_at: float = 0.0  # when that send first left
    revision: int = 0  # of the row, for optimistic locking

    @property
    def key(self) -> Key:
        """One post of each kind for each player. A discarded one is keyed by its message."""
        if self.user_id or self.kind not in (PostKind.LEFTOVER, PostKind.RETIRED):
            return self.subject_id, self.kind, self.user_id
        return self.subject_id, self.kind, self.message_id or -int(str(self.nonce)[:15], 16)

    @property
    def is_lost(self) -> bool:
        """Sending it got no answer, so the message may or may not exist."""
        return self.nonce is not None

    @property
    def needs_token(self) -> bool:
        """Only an interaction's token can edit it. Such a table's post has no `channel_id`."""
        is_ephemeral = self.kind in (PostKind.PRIVATE, PostKind.SEARCH)
        return is_ephemeral or (self.kind is PostKind.TABLE and self.channel_id is None)

    def __repr__(self) -> str:
        return f"Post({self.subject_id}, {self.kind})"  # never the token


# Fields that never occur together share a column. Only `_read` and `_values` convert.
_DATA = ("channel_id", "message_id", "version", "token", "token_until", "followup", "refused")
_COLUMNS = f"table_id, kind, user_id, {', '.join(_DATA)}, revision"
_KEY = "table_id = ? AND kind = ? AND user_id = ?"
_UPSERT = Brief(
    f"INSERT INTO posts ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 1)"
    " ON CONFLICT (table_id, kind, user_id) DO UPDATE SET revision = posts.revision + 1, "
    + ", ".join(f"{name} = excluded.{name}" for name in _DATA)
)
_UPSERT_AT_REVISION = Brief(f"{_UPSERT} WHERE posts.revision = ?")
_UPDATE_AT_REVISION = Brief(
    "UPDATE posts SET revision = revision + 1, "
    + ", ".join(f"{name} = ?" for name in _DATA)
    + f" WHERE {_KEY} AND revision = ?"
)
_OF_SUBJECT = Brief(f"SELECT {_COLUMNS} FROM posts WHERE table_id = ?")
_MARK_STALE = Brief(
    f"UPDATE posts SET version = 0, revision = revision + 1 WHERE {_KEY} AND version > ?"
)


def _read(row: Row) -> Post:
    subject_id, kind, user_id, channel_id, message_id, version, token, time, *flags, revision = row
    kind, (followup, refused) = PostKind(kind), map(bool, flags)
    if kind is PostKind.LEFTOVER or (kind is PostKind.RETIRED and user_id == message_id):
        user_id = 0
    is_lost = message_id is None and token is not None and kind is not PostKind.SEARCH
    is_call = kind in CALLS and user_id
    return Post(
        subject_id,
        kind,
        user_id,
        channel_id,
        message_id,
        version=0 if is_call else version,
        occasion=version if is_call else 0,
        token=None if is_lost else token,
        token_until=0.0 if is_lost else time,
        nonce=token if is_lost else None,
        sent_at=time if is_lost else 0.0,
        followup=followup,
        refused=refused and kind is not PostKind.TABLE,
        text_only=refused and kind is PostKind.TABLE,
        revision=revision,
    )


def _values(post: Post) -> tuple[Value, ...]:
    """For `_DATA`."""
    return (
        post.channel_id,
        post.message_id,
        _version(post),
        *((post.nonce, post.sent_at) if post.is_lost else (post.token, post.token_until)),
        int(post.followup),
        int(post.text_only if post.kind is PostKind.TABLE else post.refused),
    )


def _version(post: Post) -> int:
    return post.occasion if post.kind in CALLS and post.user_id else post.version


def _key(post: Post) -> tuple[int, str, int]:
    subject_id, kind, which = post.key
    return subject_id, kind.value, which


async def of_subject(reader: Reader, subject_id: int) -> list[Post]:
    return list(map(_read, await reader.rows(_OF_SUBJECT, subject_id)))


async def stored(reader: Reader, like: Post) -> Post | None:
    """The stored post with the same key."""
    posts = await of_subject(reader, like.subject_id)
    return next((post for post in posts if post.key == like.key), None)


async def replace(tx: Transaction, post: Post) -> Post | None:
    """Store a post, and return the one that it replaces."""
    previous = await stored(tx, post)
    await tx.execute(_UPSERT, *_key(post), *_values(post))
    return previous


async def update_if_untouched(tx: Transaction, post: Post) -> bool:
    """False if the stored post is gone, or has been written since this revision."""
    sql = _UPDATE_AT_REVISION
    return bool(await tx.execute(sql, *_values(post), *_key(post), post.revision))


async def save_unless_changed(tx: Transaction, post: Post) -> bool:
    """Insert it, or update it under the optimistic lock. False on a conflict."""
    if await tx.execute(_UPSERT_AT_REVISION, *_key(post), *_values(post), post.revision):
        return True
    # Our older edit may have reached Discord after the newer one.
    await tx.execute(_MARK_STALE, *_key(post), _version(post))
    return False


async def delete(tx: Transaction, post: Post) -> None:
    sql = Brief(f"DELETE FROM posts WHERE {_KEY} AND revision = ?")
    await tx.execute(sql, *_key(post), post.revision)


async def discard(tx: Transaction, post: Post, fate: PostKind = PostKind.LEFTOVER) -> None:
    """Queue a message to be deleted or retired. The queued row holds no player's id."""
    if post.is_lost or post.message_id is not None:
        # Without a channel, only its token can reach it.
        channel_id = None if post.kind is PostKind.PRIVATE else post.channel_id
        kind = PostKind.LEFTOVER if post.is_lost else fate
        post = post._replace(kind=kind, user_id=0, channel_id=channel_id)
        await tx.execute(_UPSERT, *_key(post), *_values(post))


async def cancel_discard(tx: Transaction, post: Post) -> None:
    """A message that was to be deleted or retired has been pressed, and is live again."""
    await tx.execute(
        "DELETE FROM posts WHERE table_id = ? AND message_id = ?"
        " AND kind IN ('leftover', 'retired')",
        post.subject_id,
        post.message_id,
    )


async def discard_players(tx: Transaction, table_id: int, user_id: int) -> None:
    """Have a player's hands retired, and the calls for them deleted."""
    for post in await of_subject(tx, table_id):
        if post.user_id == user_id:
            await discard(tx, post, PostKind.LEFTOVER if post.kind in CALLS else PostKind.RETIRED)


async def mark_outdated(tx: Transaction, table_id: int, user_id: int) -> None:
    """Have a table's message and one player's hands drawn again, and refusals tried again."""
    await tx.execute(
        "UPDATE posts SET version = 0, refused = 0, revision = revision + 1"
        " WHERE table_id = ? AND user_id IN (0, ?) AND kind IN ('table', 'dm', 'private')",
        table_id,
        user_id,
    )


async def renew_token(tx: Transaction, post: Post) -> None:
    """Store the token of a press on the message, which can edit it for longer."""
    sql = Brief(
        "UPDATE posts SET token = ?, token_until = ?, followup = 0, revision = revision + 1"
        f" WHERE {_KEY} AND message_id = ?"
    )
    await tx.execute(sql, post.token, post.token_until, *_key(post), post.message_id)


async def keep_hands(tx: Transaction, table_id: int, old_version: int, new_version: int) -> None:
    """Count hands as current through a change that they do not show, so a half-made move stays.

    Likewise the message of a token-only table, or its turn would seem never to have been shown.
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
