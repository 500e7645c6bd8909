from data.puzzles import erased_tries, tries
from tests.data.finishes import contents

LEAVER = 987_654_321_987_654_321


async def try_and_erase(db, user_id, days, today):
    async def work(tx):
        sql = "INSERT INTO daily_tries (user_id, day, table_id) VALUES (?, ?, 1)"
        await tx.execute_many(sql, [(user_id, day) for day in days])
        await tries.erase(tx, user_id, today)

    await db.write(work)


async def test_only_todays_try_is_kept_and_without_the_players_id(db, location):
    await try_and_erase(db, LEAVER, [99, 100], today=100)
    await try_and_erase(db, 2, [99], today=100)
    await try_and_erase(db, 3, [100], today=100)
    asked = [(LEAVER, 100), (3, 100), (LEAVER, 99), (2, 100)]
    assert [await erased_tries.holds(db, *each) for each in asked] == [True, True, False, False]
    assert str(LEAVER) not in str(await contents(location))


async def test_each_day_has_its_own_secret_which_goes_with_its_hashes(db):
    for day in (100, 101):
        await try_and_erase(db, LEAVER, [day], today=day)
    assert len(await db.rows("SELECT DISTINCT digest FROM erased_tries")) == 2
    await erased_tries.remove_before(db, 101)
    for table in ("erased_tries", "day_secrets"):
        assert [day for (day,) in await db.rows(f"SELECT day FROM {table}")] == [101]
