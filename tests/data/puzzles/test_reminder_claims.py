import asyncio

from data.puzzles import reminders
from tests.data.finishes import MARCH


async def test_of_several_processes_one_gets_a_reminder_and_only_a_give_back_repeats_it(db):
    def take(now):
        return db.write(lambda tx: reminders.take_due(tx, now, 5))

    await reminders.start(db, 987_654, "de", MARCH)
    now = await reminders.next_due(db)
    assert now == MARCH + 20 * 3600
    assert not await take(now - 1)
    [due] = [due for each in await asyncio.gather(take(now), take(now)) for due in each]
    assert "987654" not in repr(due)
    assert not await take(now + 3600)
    await db.write(lambda tx: reminders.give_back(tx, due, now + 60))
    assert len(await take(now + 60)) == 1
    assert await reminders.next_due(db) == now + 86_400
