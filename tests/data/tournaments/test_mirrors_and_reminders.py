"""The SQL of scheduled events and of reminders, on each database."""

import pytest

from data.scheduler.scope import EVERYWHERE, Scope
from data.storage.connect import open_database
from data.tournaments import mirrors, night_reminders
from data.tournaments.mirrors import Mirror
from tests.support.postgres import cluster, location  # noqa: F401

DAY = 86400.0


@pytest.fixture
async def db(location):  # noqa: F811
    opened = await open_database(location)
    yield opened
    await opened.close()


async def test_a_change_while_a_mirror_is_updated_keeps_it_due(db):
    await db.write(lambda tx: mirrors.want(tx, 1, 5, "old", 10.0))
    for scope, taken in ((Scope(2, (1,)), []), (EVERYWHERE, [1]), (EVERYWHERE, [])):
        assert await db.write(lambda tx, s=scope: mirrors.claim(tx, 10.0, 40.0, 2, s)) == taken
    await db.write(lambda tx: mirrors.want(tx, 1, 5, "new", 11.0))
    await db.write(lambda tx: mirrors.settle(tx, Mirror(1, 9, "old"), None))
    assert await mirrors.next_due(db, EVERYWHERE) == 11.0
    assert await mirrors.load(db, 1) == Mirror(1, 9, "new")
    await db.write(lambda tx: mirrors.settle(tx, Mirror(1, 9, "new"), None))
    assert await mirrors.next_due(db, EVERYWHERE) is None
    for wanted, left in (("old", Mirror(1, None, "new")), ("new", None)):
        await db.write(lambda tx, w=wanted: mirrors.delete(tx, Mirror(1, 9, w)))
        assert await mirrors.load(db, 1) == left


async def test_nights_that_follow_each_other_within_hours_remind_once(db):
    for user_id in (1, 2, 2):
        await db.write(lambda tx, u=user_id: night_reminders.add(tx, 7, 5, u, "en"))
    assert await night_reminders.count_others(db, 7, 1) == 1
    for now, entrants, told in ((DAY, {2}, [1]), (DAY + 600, (), []), (2 * DAY, (), [1, 2])):
        take = lambda tx, n=now, e=entrants: night_reminders.take_turns(tx, 7, n, e)  # noqa: E731
        assert await db.write(take) == told
