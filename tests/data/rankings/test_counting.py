"""No-shows, quick forfeits and being established, as the store applies them."""

from data.rankings import leaderboard_pages, profiles, results
from data.rankings.counting import WINDOW
from data.rankings.finished_game import Departure
from data.rankings.profiles import Tally
from tests.data.finishes import GUILD, MARCH, play

NO_SHOW, FORFEIT = Departure.NO_SHOW, Departure.QUICK_FORFEIT


async def gains(db, *user_ids, **details):
    """By player, for those who were rated."""
    changes = await results.rating_changes(db, (await play(db, *user_ids, **details)).table_id)
    return {user_ids[seat]: each.after - each.before for seat, each in changes.items()}


async def test_the_others_are_rated_as_if_the_no_show_had_not_been_there(db):
    assert await gains(db, 1, 2, 3, left={3: NO_SHOW}) == {1: 79, 2: -79}
    assert (await leaderboard_pages.page(db, GUILD, "chromeld", 3)).own is None


async def test_an_aborted_game_counts_nowhere(db):
    nothing = await profiles.load(db, GUILD, 1, 0)
    assert await gains(db, 1, 2, 3, left={2: NO_SHOW, 3: NO_SHOW}) == {}
    assert await profiles.load(db, GUILD, 1, 0) == await profiles.load(db, GUILD, 2, 0) == nothing
    assert (await profiles.record_against(db, GUILD, 1, 2))["chromeld"] == Tally()
    assert await db.rows("SELECT * FROM standings") == []


async def test_a_third_no_show_in_a_day_costs_a_loss_and_earns_nobody_anything(db):
    absent = {"left": {9: NO_SHOW}}
    assert await gains(db, 1, 9, at=MARCH, **absent) == {}
    assert await gains(db, 2, 9, at=MARCH + 10, board="chromawerks", **absent) == {}
    assert await gains(db, 3, 9, at=MARCH + 20, **absent) == {9: -79}
    among_others = await gains(db, 4, 5, 9, at=MARCH + 30, **absent)
    assert among_others.pop(9) < 0
    assert among_others == {4: 79, 5: -79}
    assert await gains(db, 6, 9, at=MARCH + 25 + WINDOW, **absent) == {}


async def test_only_two_quick_forfeits_a_day_between_two_people_earn_anything(db):
    assert 1 in await gains(db, 1, 2, at=MARCH, left={2: FORFEIT})
    assert 2 in await gains(db, 2, 1, at=MARCH + 10, left={1: FORFEIT})
    before = await profiles.load(db, GUILD, 1, 0)
    third = await gains(db, 1, 2, at=MARCH + 20, left={2: FORFEIT})
    assert list(third) == [2]
    assert third[2] < 0
    assert await profiles.load(db, GUILD, 1, 0) == before
    assert 3 in await gains(db, 3, 2, at=MARCH + 30, left={2: FORFEIT})
    assert 1 in await gains(db, 1, 2, at=MARCH + 40)
    assert 1 in await gains(db, 1, 2, at=MARCH + 15 + WINDOW, left={2: FORFEIT})


async def test_another_seat_at_the_table_does_not_renew_the_quick_forfeits(db):
    for _ in range(2):
        await play(db, 1, 2, left={2: FORFEIT})
    assert 1 not in await gains(db, 1, 2, 3, left={2: FORFEIT, 3: NO_SHOW})


async def test_being_established_takes_three_different_people(db):
    async def is_provisional_after(*others, **details):
        await play(db, 1, *others, **details)
        return (await leaderboard_pages.page(db, GUILD, "chromeld", 1)).own.provisional

    assert all([await is_provisional_after(2 + number % 2) for number in range(12)])
    assert await is_provisional_after(2, 4, left={4: NO_SHOW})
    assert await is_provisional_after(4, ranked=False, casual=True)
    assert not await is_provisional_after(4)
