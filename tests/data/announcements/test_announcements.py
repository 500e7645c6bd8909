import asyncio
from dataclasses import replace
from datetime import UTC, datetime

from data.announcements import announcements, champions, news
from data.announcements.announcements import GRACE, AnnouncementKind, DueAnnouncement
from data.people import privacy
from data.puzzles import shares
from data.scheduler.scope import EVERYWHERE, Scope
from data.servers.server_settings import DEFAULTS
from tests.data.finishes import APRIL, GUILD, MARCH, contents, play, solve_daily

ON = replace(DEFAULTS, announcements=1)


def switch(db, before, after, now=MARCH):
    return db.write(lambda tx: announcements.follow(tx, GUILD, before, after, now))


def claim(db, now, scope=EVERYWHERE):
    return db.write(lambda tx: announcements.claim(tx, now, now + 30, 5, scope))


async def test_one_claim_wins_and_of_two_leases_only_the_first_to_act_goes_on(db):
    await switch(db, DEFAULTS, ON)
    now = await announcements.next_due(db, EVERYWHERE)
    assert now == MARCH + 86_400 + GRACE
    assert not await claim(db, now - 1)
    assert not await claim(db, now, Scope(except_servers=frozenset({GUILD})))
    [first] = [due for each in await asyncio.gather(claim(db, now), claim(db, now)) for due in each]
    [second] = await claim(db, now + 30)
    assert await db.write(lambda tx: announcements.save(tx, first._replace(sent_at=now), now))
    assert not await db.write(lambda tx: announcements.save(tx, second, now))
    [third] = await claim(db, now + 60)
    assert third.sent_at == now
    await db.write(lambda tx: announcements.finish(tx, third, now))
    assert await announcements.next_due(db, EVERYWHERE) == now + 86_400


async def test_another_channel_keeps_the_schedule_and_a_stale_claim_stops_nothing(db):
    await switch(db, DEFAULTS, ON)
    await switch(db, ON, replace(ON, announcements=2), APRIL + 1)
    claimed = await claim(db, APRIL + GRACE)
    assert {due.period for due in claimed} == {MARCH // 86_400, 202603}
    await switch(db, DEFAULTS, ON, APRIL + GRACE)
    for due in claimed:
        await db.write(lambda tx, due=due: announcements.stop(tx, due))
    assert await announcements.next_due(db, EVERYWHERE) == APRIL + 86_400 + GRACE


def test_months_follow_each_other_and_only_the_last_to_end_is_due():
    assert [AnnouncementKind.MONTH.after(month) for month in (202601, 202602, 202612)] == [
        202602,
        202603,
        202701,
    ]
    new_year = datetime(2027, 1, 1, tzinfo=UTC).timestamp()
    behind = DueAnnouncement(GUILD, AnnouncementKind.MONTH, 202603, 0, sent_at=APRIL)
    assert behind.latest(new_year + GRACE) == DueAnnouncement(
        GUILD, AnnouncementKind.MONTH, 202612, 0
    )
    assert behind.latest(APRIL + 86_400) == behind


async def test_a_try_that_earns_no_place_names_nobody_but_keeps_the_post_going(db):
    await solve_daily(db, 1, 100, ranked=False)
    assert await news.daily(db, GUILD, 101, MARCH) == (101, ([], 0), ([], 0), 0)
    assert [await news.was_played_lately(db, GUILD, day) for day in (103, 104)] == [True, False]


async def test_ties_and_totals_reach_past_a_page(db, monkeypatch):
    monkeypatch.setattr(news, "MOST_NAMED", 2)
    for user_id in range(1, 6):
        await play(db, user_id, 9)
        await solve_daily(db, user_id, 100)
    await play(db, 1, 2, board="chromawerks", places=(1, 1))
    [leaders] = (await news.winners(db, GUILD, 202603)).values()
    assert [entry.user_id for entry in leaders] == [1, 2, 3, 4, 5]
    found = await news.daily(db, GUILD, 100, MARCH)
    assert (len(found.today.best), found.today.total, found.streak) == (2, 5, 1)


async def test_a_puzzle_is_shared_once_unless_that_failed(db):
    assert [await shares.claim(db, 1, GUILD, day) for day in (5, 5, 4, 6)] == [1, 0, 0, 1]
    await shares.release(db, 1, GUILD, 6)
    assert await shares.claim(db, 1, GUILD, 6)


async def test_a_players_role_and_shares_are_exported_and_erased(db, location):
    user_id = 987_654_321_987
    await champions.note(db, champions.Holder(user_id, GUILD, 7))
    await shares.claim(db, user_id, GUILD, 5)
    exported = await privacy.export(db, user_id)
    assert exported["champions"] == [{"guild_id": GUILD, "role_id": 7}]
    assert exported["shares"] == [{"guild_id": GUILD, "day": 5}]
    await db.write(lambda tx: privacy.erase(tx, user_id))
    assert str(user_id) not in str(await contents(location))
