"""A tournament that repeats, as its organiser and its players see it."""

import json
from functools import partial

import discord
import pytest

from cli.simulator.internals import Overwrite, as_the_bot
from data.backups.restoring import restore
from data.backups.writing import write_backup
from data.moderation.moderation_log import MeasureKind
from data.servers import server_settings
from data.tournaments import recurrences
from data.tournaments.model import Stage
from service.backups.after_restore import adjust
from service.limits import GAME_NIGHTS_PER_SERVER
from service.people import exporting, privacy
from service.tournaments import rhythm
from tests.cogs.tournaments.test_telling import moderate
from tests.support.calls import close_dms, dms, pings
from tests.support.forms import submit
from tests.support.messages import labels, private_note

MINUTE, HOUR, DAY = 60, 3600, 86_400


async def set_zone(club, zone):
    await server_settings.change(club.bot.db, club.guild.id, lambda s: s.changed(time_zone=zone))


@pytest.fixture
async def night(club, hall):
    """The first of a daily game night, which starts in five minutes."""
    await set_zone(club, "Asia/Tokyo")
    await hall.new(starts_in="5m", repeat="daily", name="Cup", rounds=1)
    return await hall.tournament()


def sign_ups(club, channel=None):
    history = (channel or club.channel).history()
    return [m for m in history if not m.flags.ephemeral and "Start" in labels(m)]


async def manage(club, hall, *steps):
    result = await club.press(hall.host, sign_ups(club)[-1], "Manage")
    for step in steps:
        result = await club.press(hall.host, result.response.message, step)
    return result


async def come_back_at(club, time):
    await club.restart(after=time - club.env.backend.clock.now().timestamp())
    await club.wait(15)


async def pass_empty(club, hall):
    await come_back_at(club, (await hall.tournament()).deadline - 30)
    await club.wait(16 * MINUTE)


async def shown_in(channel, hall):
    """The game night's own screen, which follows the answer."""
    return (await hall.host.slash(channel, "tournament show")).followups[-1].message


async def stored(club):
    [recurrence] = await recurrences.not_stopped(club.bot.db)
    return recurrence


async def test_the_next_sign_up_opens_once_with_the_edited_settings(club, hall, night):
    assert "Repeats every day" in hall.message.content
    await submit(hall.host, await manage(club, hall, "Edit"), name="Grand cup")
    for person in club.people[:2]:
        await club.press(person, sign_ups(club)[-1], "Join")
    await club.wait(5 * MINUTE + 5)
    assert not sign_ups(club)
    await hall.play_round()
    await club.restart(after=5)
    await club.wait(MINUTE)
    await club.restart(after=5)
    [message], following = sign_ups(club), await hall.tournament()
    assert "Grand cup" in message.content and "Repeats every day" in message.content
    assert following.deadline == int(night.deadline) + DAY
    assert (following.rounds, following.entrants) == (1, ())


async def test_a_short_restart_keeps_a_night_and_a_long_outage_skips_it(club, hall, night):
    await come_back_at(club, night.deadline + 10 * MINUTE)
    kept = await hall.tournament()
    assert (kept.id, kept.stage) == (night.id, Stage.SIGN_UP)
    await come_back_at(club, night.deadline + 2 * DAY + 8 * HOUR)
    assert (await hall.tournament()).deadline == int(night.deadline) + 3 * DAY
    assert len(sign_ups(club)) == 1 and "the bot was offline" in hall.messages()[0].content
    assert (await stored(club)).empty_nights == 0


async def test_it_rests_after_three_empty_nights_until_it_is_woken(club, hall, night):
    for _ in range(3):
        assert len(sign_ups(club)) == 1 and not dms(hall.host, "resting")
        await pass_empty(club, hall)
    await club.restart(after=DAY)
    [note] = dms(hall.host, "resting")
    assert not sign_ups(club) and "Wake it" in labels(await shown_in(club.channel, hall))
    for _ in range(2):
        await club.press(hall.host, note, "Wake it")
    await club.wait(5)
    assert len(sign_ups(club)) == 1
    assert (await hall.tournament()).deadline == int(night.deadline) + 4 * DAY


async def test_a_night_is_skipped_once_even_by_a_double_tap(club, hall, night):
    await club.press(club.ann, sign_ups(club)[-1], "Join")
    question = (await manage(club, hall, "Game night", "Skip once")).response.message
    yes = question.components[1].children[0].custom_id
    refused = await club.press_raw(club.ann, question, yes)
    assert "organiser" in private_note(refused)
    await club.press_raw(hall.host, question, yes)
    assert "no longer the next" in private_note(await club.press_raw(hall.host, question, yes))
    await club.wait(5)
    assert (await hall.tournament()).deadline == int(night.deadline) + DAY
    assert len(sign_ups(club)) == 1 and any("skipping" in each.content for each in pings(club))


async def test_a_stopped_game_nights_open_night_is_its_last(club, hall, night):
    await manage(club, hall, "Game night", "Stop repeating", "Yes, stop it")
    await club.wait(5)
    assert "Repeats" not in sign_ups(club)[0].content
    await club.wait(6 * MINUTE)
    assert not sign_ups(club) and not await recurrences.not_stopped(club.bot.db)


@pytest.mark.parametrize("every_night", [False, True])
async def test_a_new_time_is_for_one_night_unless_all_are_moved(club, hall, night, every_night):
    saved = await submit(hall.host, await manage(club, hall, "Edit"), start="3h")
    if every_night:
        await club.press(hall.host, saved.response.message, "Move every night")
    moved = await hall.tournament()
    assert moved.id == night.id and moved.planned_at == moved.deadline > night.deadline + 2 * HOUR
    await pass_empty(club, hall)
    expected = int((moved if every_night else night).deadline) + DAY
    assert (await hall.tournament()).deadline == expected


async def test_the_form_begins_and_changes_the_repeats(club, hall):
    await set_zone(club, "Asia/Tokyo")
    await hall.new(starts_in="5m", computers=2)
    first = await hall.tournament()
    for every in ("daily", "weekly"):
        await submit(hall.host, await manage(club, hall, "More settings"), repeat=[every])
    await club.wait(6 * MINUTE)
    following = await hall.tournament()
    assert following.deadline == int(first.deadline) + 7 * DAY and len(following.entrants) == 2
    assert (await stored(club)).empty_nights == 1  # computers do not play by themselves


async def test_a_deleted_channels_game_night_is_kept_and_can_be_moved(club, hall, night):
    other = club.guild.create_text_channel("other")
    club.env.backend.delete_channel(club.channel.id)
    await club.env.settle()
    await club.wait(30)
    assert len(dms(hall.host, "Its settings are kept")) == 1
    await club.press(hall.host, await shown_in(other, hall), "Move here")
    await club.wait(5)
    [message] = sign_ups(club, other)
    assert "Cup" in message.content


async def test_an_open_sign_up_moves_with_its_entrants(club, hall, night):
    other = club.guild.create_text_channel("other")
    await club.press(club.ann, sign_ups(club)[-1], "Join")
    await club.press(hall.host, await shown_in(other, hall), "Move here")
    await club.wait(5)
    [message] = sign_ups(club, other)
    assert "Ann" in message.content and not sign_ups(club)


async def test_it_waits_for_an_unwritable_channel_and_goes_on_by_itself(club, hall, night):
    def deny(**permissions):
        denied = discord.Permissions(**permissions).value
        club.env.backend.set_overwrite(club.channel.id, Overwrite(club.bot.user.id, 1, 0, denied))

    deny(send_messages=True)
    await club.wait(25 * MINUTE)
    assert len(dms(hall.host, "can't see or write")) == 1 and not sign_ups(club)
    deny()
    await club.wait(16 * MINUTE)
    assert len(sign_ups(club)) == 1


async def test_a_barred_organisers_game_night_rests_until_it_is_taken_over(club, hall, night):
    staff = club.add_member("Sam", discord.Permissions(manage_events=True))
    await moderate(club, hall, MeasureKind.BAR, hall.host, days=7)
    await club.wait(6 * MINUTE)
    [note] = [m for m in club.channel.history() if "Wake it" in labels(m)]
    assert not sign_ups(club)
    await club.press(staff, note, "Wake it")
    await club.wait(5)
    assert len(sign_ups(club)) == 1 and (await hall.tournament()).organiser_id == staff.id


async def test_it_goes_on_without_an_organiser_who_erased_their_data(club, hall, night):
    exported = json.loads("".join([p async for p in exporting.export(club.bot.db, hall.host.id)]))
    assert [each["repeat"] for each in exported["tournaments"] if "repeat" in each] == ["daily"]
    with as_the_bot(club.env):
        await privacy.erase(club.bot.tables, hall.host.id)
    await club.wait(6 * MINUTE)
    rows = str([tuple(row) for row in await club.bot.db.rows("SELECT * FROM recurrences")])
    assert str(hall.host.id) not in rows and "Cup" not in rows
    [message] = sign_ups(club)
    assert "Cup" not in message.content and "Repeats" in message.content


async def test_two_nights_may_overlap_and_a_third_waits(club, hall):
    await set_zone(club, "Asia/Tokyo")
    close_dms(club, hall.host)
    await hall.new(starts_in="5m", repeat="daily", pace="slow")
    first = await hall.tournament()
    for day in (1, 2):
        for person in club.people[:2]:
            await club.press(person, sign_ups(club)[-1], "Join")
        await club.press(hall.host, sign_ups(club)[-1], "Start")
        await come_back_at(club, first.deadline + day * DAY - 5 * HOUR)
    assert not sign_ups(club)
    assert len([each for each in pings(club) if "still being played" in each.content]) == 1


async def test_it_keeps_its_zone_until_it_is_told_to_take_the_servers(club, hall, night):
    await set_zone(club, "Asia/Kolkata")
    screen = (await manage(club, hall, "Game night")).response.message
    assert "(Asia/Tokyo)" in screen.content
    await club.press(hall.host, screen, "Use Asia/Kolkata")
    await club.wait(6 * MINUTE)
    assert (await stored(club)).zone == "Asia/Kolkata"
    assert (await hall.tournament()).deadline == int(night.deadline) + DAY


async def test_a_removed_servers_game_night_rests_without_a_word(club, hall, night):
    club.env.inject_error("GET", f"/channels/{club.channel.id}", status=403, code=50001, times=None)
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.env.settle()
    await club.wait(MINUTE)
    assert (await stored(club)).rests_because == "bot-removed" and not dms(hall.host, "resting")


async def test_repeating_needs_a_time_and_room(club, hall):
    await set_zone(club, "Asia/Tokyo")
    assert "needs a start time" in private_note(await hall.new(repeat="weekly"))
    for _ in range(GAME_NIGHTS_PER_SERVER):
        await hall.new(starts_in="2h", repeat="monthly")
    assert "limit of game nights" in private_note(await hall.new(starts_in="2h", repeat="daily"))
    assert len(sign_ups(club)) == GAME_NIGHTS_PER_SERVER


@pytest.mark.parametrize("is_lost", [False, True])
async def test_a_restore_repeats_no_night_that_came_since(club, hall, night, tmp_path, is_lost):
    location, backup = club.settings.database, tmp_path / "saved.db"
    await write_backup(club.bot.db, backup)
    for person in club.people[:2]:
        await club.press(person, sign_ups(club)[-1], "Join")
    await club.wait(5 * MINUTE + 5)
    await hall.play_round()
    await club.wait(MINUTE)
    await club.press(club.cat, sign_ups(club)[-1], "Join")
    before = [each.id for each in club.channel.history()]
    await club.bot.close()
    now = club.env.backend.clock.now().timestamp()
    adjusting = partial(adjust, replaces=str(tmp_path / "lost") if is_lost else location, now=now)
    await restore(backup, location, club.settings.kept_copies, now, adjusting)
    await club.restart(after=5)
    await club.wait(MINUTE)
    assert [each.id for each in club.channel.history()] == before
    assert any("🏆" in each.content for each in club.channel.history())
    await club.press(club.dan, sign_ups(club)[-1], "Join")
    [message] = sign_ups(club)
    assert "Dan" in message.content and ("Cat" in message.content) != is_lost


async def test_a_night_that_nobody_came_to_leads_to_its_game_night(club, hall, night):
    await club.wait(6 * MINUTE)
    [over] = [each for each in hall.messages() if "too few" in each.content]
    assert "organiser" in private_note(await club.press(club.ann, over, "Manage"))
    tools = (await club.press(hall.host, over, "Manage")).response.message
    assert "Skip once" in labels(
        (await club.press(hall.host, tools, "Game night")).response.message
    )


async def test_it_rests_while_settings_allow_no_games_in_its_channel(club, hall, night):
    async def allow(*channels):
        await server_settings.change(
            club.bot.db, club.guild.id, lambda each: each.changed(channels=channels)
        )

    other = club.guild.create_text_channel("other")
    await allow(other.id)
    await club.wait(6 * MINUTE)
    assert len(dms(hall.host, "no longer allows games")) == 1 and not sign_ups(club)
    await allow(other.id, club.channel.id)
    await club.wait(16 * MINUTE)
    assert len(sign_ups(club)) == 1 and len(dms(hall.host, "no longer allows games")) == 1
    assert (await hall.tournament()).deadline == int(night.deadline) + DAY


async def test_a_monthly_nights_sign_up_opens_30_days_ahead(club, hall):
    await set_zone(club, "Asia/Tokyo")
    await hall.new(starts_in="20 days", repeat="monthly")
    await manage(club, hall, "Game night", "Skip once", "Yes, skip it")
    now = club.env.backend.clock.now().timestamp()
    start = rhythm.next_start(await stored(club), now)
    assert 47 * DAY < start - now <= 51 * DAY
    await come_back_at(club, start - 30 * DAY - MINUTE)
    assert (
        not sign_ups(club) and f"<t:{int(start)}:F>" in (await shown_in(club.channel, hall)).content
    )
    await club.wait(MINUTE)
    assert len(sign_ups(club)) == 1 and (await hall.tournament()).deadline == start
