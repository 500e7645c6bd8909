from data.tournaments import threads

FIRST, SECOND, THIRD = (2**62 + n for n in range(3))


async def test_of_two_who_make_a_numbers_thread_the_first_counts_for_both(db):
    def keep(thread_id, instead_of):
        return db.write(lambda tx: threads.keep(tx, 2**52, 3, thread_id, instead_of))

    assert [await keep(FIRST, None), await keep(SECOND, None)] == [FIRST, FIRST]
    assert [await keep(SECOND, FIRST), await keep(THIRD, FIRST)] == [SECOND, SECOND]
    assert await threads.of_number(db, 2**52, 3) == SECOND
    assert await threads.of_number(db, 2**52, 4) is None
    assert await threads.shown_tables(db, 2**52) == {}
