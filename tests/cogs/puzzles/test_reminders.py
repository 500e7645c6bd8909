"""Remind me: one DM before a streak would end."""

import pytest

from data.catalogue import catalogue
from data.durations import DAY
from data.people import privacy
from data.puzzles import reminders
from service.delivery.dm_turns import DmTurns
from tests.support.messages import buttons, labels, private_note
from tests.support.news import Newsroom


@pytest.fixture
async def news(club):
    news = Newsroom(club)
    await club.restart(after=DAY - news.now % DAY + 3600)
    return news


async def wish(news, *people):
    for person in people:
        await reminders.start(news.club.bot.db, person.id, "en-GB", news.now)


async def until_reminders(news, late=0):
    await news.club.restart(after=reminders.next_time(news.now) - 10 + late - news.now)
    await news.club.wait(30)


def dms(person):
    return [each for each in person.user.dm_channel.history() if "🔥" in each.content]


async def test_a_finished_puzzle_offers_one_dm_that_leads_to_play_and_stops_in_a_tap(club, news):
    pad = (await club.ann.slash(club.channel, "chromawerks daily")).response.message
    ended = await club.press_raw(club.ann, pad, f"resign:{(await club.table()).id}")
    assert "one DM" in private_note(await club.press(club.ann, ended.response.message, "Remind me"))
    await club.restart(after=DAY)
    for days_ago in (2, 1):
        await news.solve(club.ann, days_ago=days_ago)
    await until_reminders(news)
    await club.restart(after=600)
    await club.wait(30)
    [dm] = dms(club.ann)
    assert dm.content == catalogue()(
        "reminder-of-streak", count=2, time=f"<t:{int((news.today + 1) * DAY)}:R>"
    )
    stopped = (await club.press(club.ann, dm, "Stop reminders")).response.message
    assert not await reminders.is_on(club.bot.db, club.ann.id)
    assert labels(stopped) == ["Play", "Remind me"]
    await club.press(club.ann, stopped, "Remind me")
    await club.wait(120)
    assert not dms(club.ann)  # the first became the answer, and no second came
    await club.press(club.ann, stopped, "Play")
    assert (await club.table()).day == news.today


async def test_only_someone_who_asked_and_whose_streak_is_at_stake_is_reminded(club, news):
    at_stake, solved, gave_up, no_streak, never_asked = club.people
    await wish(news, at_stake, solved, gave_up, no_streak)
    for person in club.people:
        await news.solve(person, days_ago=2 if person is no_streak else 1)
    await news.solve(solved)
    pad = (await gave_up.slash(club.channel, "chromawerks daily")).response.message
    await club.press_raw(gave_up, pad, f"resign:{(await club.table(gave_up)).id}")
    await until_reminders(news)
    assert [len(dms(person)) for person in club.people] == [1, 0, 0, 0, 0]
    assert never_asked.user.dm_channel.history() == []


async def test_someone_who_left_the_puzzle_unfinished_is_led_back_to_it(club, news):
    await wish(news, club.ann)
    await news.solve(club.ann, days_ago=1)
    await club.ann.slash(club.channel, "chromawerks daily")
    opened = await club.table()
    await until_reminders(news)
    [dm] = dms(club.ann)
    pad = (await club.press(club.ann, dm, "Play")).response.message
    assert any(str(opened.id) in button.custom_id for button in buttons(pad))


async def test_a_reminder_missed_in_downtime_does_not_come_early_the_next_day(club, news):
    await wish(news, club.ann)
    await news.solve(club.ann)
    await until_reminders(news, late=reminders.NOTICE + 60)
    assert not dms(club.ann)
    await until_reminders(news)
    assert len(dms(club.ann)) == 1


async def test_closed_dms_switch_reminders_off(club, news):
    await wish(news, club.ann)
    await news.solve(club.ann, days_ago=1)
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50007, times=1)
    await until_reminders(news)
    assert not dms(club.ann)
    assert not await reminders.is_on(club.bot.db, club.ann.id)


async def test_a_reminder_waits_while_no_dm_may_be_opened(club, news):
    await wish(news, club.ann)
    await news.solve(club.ann, days_ago=1)
    await club.restart(after=reminders.next_time(news.now) - 10 - news.now)
    await DmTurns(club.bot.db, lambda: news.now).rest(quarantined=False)
    await club.wait(30)
    assert not dms(club.ann)
    await club.wait(180)
    assert len(dms(club.ann)) == 1


async def test_the_wish_is_exported_and_erased(club, news):
    await wish(news, club.ann)
    [exported] = (await privacy.export(club.bot.db, club.ann.id))["streak_reminders"]
    assert exported["locale"] == "en-GB"
    offer = (await club.ann.slash(club.channel, "privacy")).response.message
    await club.press_raw(club.ann, offer, "privacy-erase")
    assert not await privacy.holds_anything(club.bot.db, club.ann.id)
    assert not await reminders.is_on(club.bot.db, club.ann.id)
