import asyncio
from itertools import permutations

from data.people import preferences, privacy
from data.people.preferences import Preferences
from data.rankings import leaderboard_pages, listing
from tests.data.finishes import GUILD, play

ELSEWHERE = 7


async def shown(db, guild=GUILD):
    page = await leaderboard_pages.page(db, guild, "chromeld", 1)
    assert page.total == len(page.entries)
    return [(entry.place, entry.user_id) for entry in page.entries]


def claim(db, *user_ids, now=10):
    return db.write(lambda tx: listing.claim_checks(tx, GUILD, user_ids, now, now + 5))


async def keep_off(db, reason, off):
    if reason == "preference":
        await preferences.save(db, 1, Preferences(on_boards=not off))
    else:
        change = listing.set_hidden if reason == "moderator" else listing.set_departed
        await db.write(lambda tx: change(tx, GUILD, 1, off))


async def test_a_player_is_listed_only_when_nothing_at_all_keeps_them_off(db):
    await play(db, 1, 2)
    await claim(db, 1)
    for reasons in permutations(("preference", "moderator", "departure")):
        for reason in reasons:
            await keep_off(db, reason, True)
        for reason in reasons:
            assert await shown(db) == [(1, 2)]
            assert await listing.listed_among(db, GUILD, [1, 2]) == {2}
            await keep_off(db, reason, False)
        assert await shown(db) == [(1, 1), (2, 2)]
        assert await listing.listed_among(db, GUILD, [1, 2]) == {1, 2}


async def test_hiding_and_leaving_hold_in_one_server_only(db):
    await play(db, 1, 2)
    await play(db, 1, 2, guild=ELSEWHERE)
    await claim(db, 1)
    for reason in ("moderator", "departure"):
        await keep_off(db, reason, True)
    assert await shown(db, ELSEWHERE) == [(1, 1), (2, 2)]
    for guild in (ELSEWHERE, None):
        assert await listing.listed_among(db, guild, [1]) == {1}


async def test_any_number_of_players_can_be_asked_about(db):
    await db.write(lambda tx: listing.set_hidden(tx, GUILD, 1200, True))
    assert await listing.listed_among(db, GUILD, []) == set()
    assert await listing.listed_among(db, GUILD, range(1201)) == set(range(1200))


async def test_a_check_is_claimed_once_until_it_falls_due_again(db):
    await play(db, 1, 2)
    claims = await asyncio.gather(*(claim(db, 1, 2) for _ in range(4)))
    assert sorted(user for each in claims for user in each) == [1, 2]
    await keep_off(db, "departure", True)
    await db.write(lambda tx: listing.postpone_checks(tx, GUILD, [2], 99))
    assert await listing.departed_and_due(db, GUILD, 14, 9) == []
    assert await listing.departed_and_due(db, GUILD, 15, 9) == [1]
    assert await listing.due_for_check(db, GUILD, [1, 2], 15) == {1}
    assert await listing.has_departed(db, GUILD, 1)
    assert await claim(db, 1, 2, now=15) == {1: True}


async def test_a_check_stores_nothing_about_someone_who_erased_their_data(db):
    await play(db, 1, 2)
    await claim(db, 1)
    await db.write(lambda tx: privacy.erase(tx, 1))
    await keep_off(db, "departure", True)
    assert await claim(db, 1, now=99) == {}
    assert not await privacy.holds_anything(db, 1)
