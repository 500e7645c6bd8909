import pytest

from data.storage.database import StoreError
from data.storage.location import describe, sqlite_path


@pytest.mark.parametrize(
    ("location", "shown"),
    [
        ("games/a:b@c.db", "games/a:b@c.db"),
        ("postgresql://me@db:5432/games", "postgresql://me@db:5432/games"),
        ("postgresql://db:5432/games", "postgresql://db:5432/games"),
        ("postgresql://me:s3cret@db:5432/games", "postgresql://me:***@db:5432/games"),
        ("postgresql://me:s@c/r:e#t@db/games", "postgresql://me:***@db/games"),
        ("postgresql://me:password=x@db/games", "postgresql://me:***"),
        ("postgresql://me:s3cret", "postgresql://me:***"),
        ("postgresql:/me:s3cret@db", "postgresql:/me:***@db"),
        ("postgresql://db/games?password=s3@cret", "postgresql://db/games?password=***"),
        ("host=db password=s3cret", "host=db password=***"),
    ],
)
def test_a_description_hides_the_password_and_keeps_the_rest(location, shown):
    assert describe(location) == shown


@pytest.mark.parametrize(
    "location",
    ["", " ", ":memory:", "a\0", "mysql://me:s3cret@db", "postgres:/db", "host=db password=s3cret"],
)
def test_what_is_plainly_no_path_is_refused(location):
    with pytest.raises(StoreError, match="neither") as raised:
        sqlite_path(location)
    assert "s3cret" not in str(raised.value)
