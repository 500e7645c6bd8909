"""A post's fields share columns, as they do in released databases."""

from functools import partial

from data.delivery import posts
from data.delivery.posts import Post, PostKind

COLUMNS = "kind, user_id, channel_id, message_id, version, token, token_until, refused"
ROWS = [
    (
        ("table", 0, 5, 6, 3, "t", 9.0, 1),
        Post(1, PostKind.TABLE, 0, 5, 6, 3, "t", 9.0, text_only=True),
    ),
    (("dm", 2, None, None, 0, None, 0.0, 1), Post(1, PostKind.DM, 2, refused=True)),
    (("nudge", 2, 5, 6, -3, None, 0.0, 0), Post(1, PostKind.NUDGE, 2, 5, 6, occasion=-3)),
    (("nudge", 0, 5, 6, 3, None, 0.0, 0), Post(1, PostKind.NUDGE, 0, 5, 6, version=3)),
    (("dm", 2, 5, None, 0, "ab", 9.0, 0), Post(1, PostKind.DM, 2, 5, nonce="ab", sent_at=9.0)),
    (("leftover", 6, 5, 6, 0, None, 0.0, 0), Post(1, PostKind.LEFTOVER, 0, 5, 6)),
    (("leftover", -171, 5, None, 0, "ab", 0.0, 0), Post(1, PostKind.LEFTOVER, 0, 5, nonce="ab")),
    (("retired", 6, 5, 6, 0, None, 0.0, 0), Post(1, PostKind.RETIRED, 0, 5, 6)),
    (("retired", 2, 5, 6, 0, None, 0.0, 0), Post(1, PostKind.RETIRED, 2, 5, 6)),
    (("search", 0, None, None, 0, "t", 0.0, 0), Post(1, PostKind.SEARCH, token="t")),
]


async def test_each_shape_of_post_is_stored_as_ever_and_read_back(db):
    for row, post in ROWS:
        await db.write(lambda tx: tx.execute("DELETE FROM posts"))
        await db.write(partial(posts.replace, post=post))
        assert [tuple(each) for each in await db.rows(f"SELECT {COLUMNS} FROM posts")] == [row]
        assert await posts.of_subject(db, 1) == [post._replace(revision=1)]
