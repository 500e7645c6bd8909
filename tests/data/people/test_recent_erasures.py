"""Who has a casual week after erasing, and what is kept for it."""

import pytest

from data.durations import WEEK
from data.people import privacy, recent_erasures
from data.puzzles import erased_tries
from data.rankings import corrections
from data.rankings.finished_game import Departure
from service.people.privacy import ErasedHashExpiry
from tests.data.finishes import GUILD, MARCH, contents, play, solve_daily

LEAVER, NOW, DAY = 987_654_321, MARCH + 3600, 86_400


@pytest.mark.parametrize(
    ("details", "is_casual"),
    [
        ({"at": NOW - WEEK + 1}, True),
        ({"at": NOW - WEEK - 1}, False),
        ({"guild": None}, True),
        ({"left": {LEAVER: Departure.NO_SHOW}}, True),
        ({"left": {2: Departure.NO_SHOW}}, False),
        ({"ranked": False, "casual": True}, False),
    ],
)
async def test_it_takes_a_rated_game_or_a_no_show_in_the_week_before(db, details, is_casual):
    await play(db, 2, LEAVER, **{"at": MARCH, **details})
    await recent_erasures.note(db, LEAVER, NOW)
    until = await recent_erasures.casual_until(db, [2, LEAVER], NOW)
    assert until == (NOW + WEEK if is_casual else None)
    assert await recent_erasures.casual_until(db, [2], NOW) is None


async def test_neither_a_puzzle_nor_a_voided_game_brings_a_casual_week(db):
    await solve_daily(db, LEAVER, 100, at=MARCH)
    await corrections.set_voided(db, GUILD, (await play(db, 2, LEAVER, at=MARCH)).table_id, True)
    assert not await recent_erasures.is_competing(db, LEAVER, NOW)


async def test_only_a_keyed_hash_is_kept_and_only_until_the_week_is_over(db, location):
    await play(db, 2, LEAVER, at=MARCH)
    await recent_erasures.note(db, LEAVER, NOW)
    await db.write(lambda tx: privacy.erase(tx, LEAVER))
    assert str(LEAVER) not in str(await contents(location))
    now = NOW
    expiry = ErasedHashExpiry(db, lambda: int(now // DAY))
    while now < NOW + WEEK:
        await expiry.handle(now)
        assert await recent_erasures.casual_until(db, [LEAVER], now)
        assert not await erased_tries.holds(db, LEAVER, int(now // DAY))
        now = await expiry.next_due(db, None)
    assert now == NOW + WEEK
    assert await recent_erasures.casual_until(db, [LEAVER], now) is None
    await expiry.handle(now)
    assert await db.rows("SELECT * FROM recent_erasures") == []
