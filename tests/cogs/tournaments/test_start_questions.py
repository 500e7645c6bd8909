"""The questions about a start and its time zone: private, and nothing that was typed is lost."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import discord
import pytest

from cli.simulator.internals import as_the_bot
from data import form_drafts
from data.servers import server_settings
from data.servers.server_settings import DEFAULTS
from data.tournaments import tournament_queries
from tests.support.messages import buttons, find_button, labels, private_note

TOKYO = "Asia/Tokyo"  # its clocks never change
OPTIONS = {"game": "chromeld", "name": "Night", "rounds": 3, "stacking": True, "rated": False}


@pytest.fixture
async def in_tokyo(club):
    await save(club, time_zone=TOKYO)


def save(club, **changes):
    return server_settings.save(club.bot.db, club.guild.id, DEFAULTS.changed(**changes))


async def servers_zone(club):
    return (await server_settings.load(club.bot.db, club.guild.id)).known_zone


def count(club):
    return tournament_queries.count_open(club.bot.db, club.guild.id)


def now(club):
    with as_the_bot(club.env):
        return club.bot.tables.now()


def soon(club):
    """Three days off, whatever the time is now."""
    day = datetime.fromtimestamp(now(club), ZoneInfo(TOKYO)) + timedelta(days=3)
    return day.replace(hour=20, minute=0, second=0, microsecond=0)


async def assert_opened_as_typed(hall, start):
    opened = await hall.tournament()
    assert (opened.name, opened.rounds, opened.casual) == ("Night", 3, True)
    assert opened.options["stacking"] and opened.timed and opened.deadline == start.timestamp()
    assert f"<t:{start.timestamp():.0f}:F>" in hall.message.content


async def test_a_clear_time_opens_it_at_once_for_that_very_minute(club, hall, in_tokyo):
    start = soon(club)
    assert not (await hall.new(**OPTIONS, starts_in=f"{start:%A} 8pm")).response.ephemeral
    await assert_opened_as_typed(hall, start)


async def test_an_answer_outlasts_a_restart_and_a_double_tap_opens_one(club, hall, in_tokyo):
    start = soon(club)
    asked = await hall.new(**OPTIONS, starts_in=f"{start:%A} at 8")
    assert "more than one way" in private_note(asked) and await count(club) == 0
    question = asked.response.message
    morning, evening, _ = buttons(question)
    assert "8:00 AM" in morning.label and "8:00 PM" in evening.label
    await club.restart()
    taps = [club.send_press(hall.host, question, evening.custom_id) for _ in range(2)]
    await club.env.settle()
    await club.press_raw(hall.host, question, morning.custom_id)
    assert await count(club) == 1
    assert all("Sign-up is open" in tap.response.content for tap in taps)
    await assert_opened_as_typed(hall, start)
    await hall.press(club.ann, "Join")
    assert "Ann" in hall.message.content


async def test_a_length_needs_no_zone_and_counts_from_the_answer(club, hall):
    question = (await hall.new(starts_in="20.00")).response.message
    assert labels(question) == ["In 20 min", "A time of day", "Type the time again"]
    await club.wait(1800)
    before = now(club)
    await club.press(hall.host, question, "In 20 min")
    assert before <= (await hall.tournament()).deadline - 1200 <= now(club)
    assert await servers_zone(club) is None


async def test_a_time_of_day_leads_to_the_zone_and_is_not_offered_as_a_length_again(club, hall):
    question = (await hall.new(starts_in="8:30")).response.message
    asked = await club.press(hall.host, question, "A time of day")
    asked = await club.choose(hall.host, asked.response.message, "start-zone", TOKYO)
    *times, _ = labels(asked.response.message)
    assert sorted(label[-7:] for label in times) == ["8:30 AM", "8:30 PM"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("25:00", "no clock shows"), ("yesterday 8pm", "already passed"), ("x" * 6000, "can't read")],
    ids=["impossible", "past", "long"],
)
async def test_a_bad_time_can_be_typed_again_alone(club, hall, in_tokyo, typed, cause):
    refused = await hall.new(**OPTIONS, starts_in=typed)
    assert cause in private_note(refused) and await count(club) == 0
    form = await club.press(hall.host, refused.response.message, "Type the time again")
    assert form.modal["components"][0]["component"]["value"] == typed[:100]
    refused = await hall.host.submit_modal(form, {"time": "31 February 20:00"})
    assert "isn't in the calendar" in private_note(refused)
    form = await club.press(hall.host, refused.response.message, "Type the time again")
    start = soon(club)
    await hall.host.submit_modal(form, {"time": f"{start:%d.%m.} 20:00"})
    await assert_opened_as_typed(hall, start)


async def test_the_zone_is_asked_for_once_and_an_unclear_one_loses_nothing(club, hall):
    start = soon(club)
    asked = await hall.new(**OPTIONS, starts_in=f"{start:%Y-%m-%d} 20:00")
    assert "asks only once" in private_note(asked)
    for typed, cause in (("Xqzzy", "doesn't know"), ("", "Which time zone is"), ("CST", "mean by")):
        form = await club.press(hall.host, asked.response.message, "Type a city")
        asked = await hall.host.submit_modal(form, {"zone": typed})
        assert cause in private_note(asked) and await servers_zone(club) is None
    form = await club.press(hall.host, asked.response.message, "Type a city")
    await hall.host.submit_modal(form, {"zone": "japan"})
    await assert_opened_as_typed(hall, start)
    assert await servers_zone(club) == TOKYO
    await hall.new(starts_in="tomorrow 20:00")
    assert await count(club) == 2


async def test_utc_is_an_answer_too(club, hall):
    asked = await hall.new(starts_in=f"{soon(club):%Y-%m-%d} 20:00")
    await club.choose(hall.host, asked.response.message, "start-zone", "UTC")
    await hall.new(starts_in="tomorrow 20:00")
    assert await count(club) == 2 and await servers_zone(club) == "UTC"


@pytest.mark.parametrize(
    ("permission", "has_daily_post", "is_kept"),
    [(None, False, False), ("manage_events", True, False), ("manage_guild", True, True)],
)
async def test_only_those_who_may_move_the_servers_posts_set_its_zone(
    club, hall, permission, has_daily_post, is_kept
):
    news = club.guild.create_text_channel("news").id if has_daily_post else None
    await save(club, anyone_organises=True, announcements=news)
    hall.host = club.add_member("Ola", permission and discord.Permissions(**{permission: True}))
    start = soon(club)
    asked = await hall.new(**OPTIONS, starts_in=f"{start:%Y-%m-%d} 20:00")
    assert ("daily post will follow" if is_kept else "this tournament only") in private_note(asked)
    await club.choose(hall.host, asked.response.message, "start-zone", TOKYO)
    await assert_opened_as_typed(hall, start)
    assert await servers_zone(club) == (TOKYO if is_kept else None)


async def test_an_answer_is_checked_again_when_it_comes(club, hall):
    await save(club, anyone_organises=True, time_zone=TOKYO)
    hall.host = club.ben
    question = (await hall.new(starts_in="1930")).response.message
    length, time_of_day, _ = labels(question)
    at = int(find_button(question, time_of_day).custom_id.split(":")[2])
    await save(club, time_zone=TOKYO)
    assert "Manage Events" in private_note(await club.press(club.ben, question, length))
    await save(club, anyone_organises=True, time_zone=TOKYO)
    draft_id = buttons(question)[0].custom_id.split(":")[1]
    late = await club.press_raw(club.ben, question, f"start-at:{draft_id}:{at - 86400}:{TOKYO}")
    assert "already passed" in private_note(late)
    await form_drafts.remove_old(club.bot.db, 2 * at)
    expired = await club.press_raw(club.ben, question, f"start-in:{draft_id}:60")
    assert "more than a day old" in private_note(expired) and await count(club) == 0


async def test_another_mistake_is_refused_before_any_question(hall):
    assert "`rounds` must be" in private_note(await hall.new(rounds=0, starts_in="20:00"))


async def test_suggestions_show_how_the_text_reads_and_enter_guesses_nothing(club, hall, in_tokyo):
    async def offered(typed):
        found = await hall.host.autocomplete(club.channel, "tournament new", "starts_in", typed)
        return [(each["name"], each["value"]) for each in found]

    start = soon(club)
    assert await offered("90") == [("In 1 hr 30 min", "90")]
    assert await offered("") == await offered("xyz") == []
    itself, _, evening = await offered(typed := f"{start:%A} at 8")
    assert itself == (typed, typed) and evening[0] == f"{start:%a, %b} {start.day}, 8:00 PM"
    await hall.new(**OPTIONS, starts_in=evening[1])
    await assert_opened_as_typed(hall, start)
