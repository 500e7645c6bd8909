import asyncio

from data.delivery import dm_channels
from data.people import privacy
from service.delivery.dm_turns import FIRST_REST, LONGEST_REST, DmTurns

ANN, CHANNEL = 7, 70
WISH = "INSERT INTO alert_wishes (user_id, guild_id, locale) VALUES (?, 1, 'en')"


async def test_a_write_after_an_erasure_brings_nothing_back(db):
    await db.write(lambda tx: tx.execute(WISH, ANN))
    await db.write(lambda tx: dm_channels.keep(tx, ANN, CHANNEL))
    assert await dm_channels.of_player(db, ANN) == CHANNEL
    await db.write(lambda tx: privacy.erase(tx, ANN))
    await db.write(lambda tx: dm_channels.keep(tx, ANN, CHANNEL))
    assert not await privacy.holds_anything(db, ANN)


async def test_nor_does_a_write_during_it(db):
    await db.write(lambda tx: tx.execute(WISH, ANN))
    erased = asyncio.Event()

    async def erase(tx):
        await privacy.erase(tx, ANN)
        erased.set()
        await asyncio.sleep(0.2)  # uncommitted

    erasing = asyncio.create_task(db.write(erase))
    await erased.wait()
    await db.write(lambda tx: dm_channels.keep(tx, ANN, CHANNEL))
    await erasing
    assert not await privacy.holds_anything(db, ANN)


async def test_rests_double_to_a_limit_and_end_with_a_clock_that_is_set_back(db):
    now, rests = 1e9, []
    turns = DmTurns(db, lambda: now)
    for _ in range(6):
        rests.append(await turns.rest(quarantined=False))
        assert await turns.rest(quarantined=False) is await turns.take(1000) is None
        now += rests[-1]
    assert rests == [min(FIRST_REST * 2**n, LONGEST_REST) for n in range(6)]
    assert [await turns.take(2) for _ in range(4)] == [0, 1, 2, None]
    now -= 86400
    assert await turns.take(2) == 0
