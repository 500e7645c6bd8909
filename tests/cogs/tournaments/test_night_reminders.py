"""Anyone can be reminded of every night of a game night."""

from dataclasses import replace

import pytest

from cli.simulator.internals import as_the_bot
from data.backups.since_backup import skip_messages
from data.people import privacy
from data.tournaments import notices, recurrences
from service.tournaments import reminding
from tests.cogs.tournaments.test_calling import calls, edit
from tests.support.calls import close_dms, dms
from tests.support.messages import labels, private_note

REMINDER = "To play, tap"


async def subscribers(club):
    return {each for (each,) in await club.bot.db.rows("SELECT user_id FROM night_reminders")}


def time_at(club):
    with as_the_bot(club.env):
        return club.bot.tables.now()


async def make_it_repeat(club, hall):
    """Only this night is ever opened."""
    night = await hall.tournament()
    place = night.guild_id, night.channel_id, night.organiser_id
    rhythm = "daily", "UTC", "2026-01-01T00:16:00"
    recurrence = recurrences.Recurrence(
        7, *place, recurrences.Status.ACTIVE, *rhythm, recurrences.settings_of(night), night.id, 0
    )
    await club.bot.db.write(lambda tx: recurrences.save(tx, recurrence, None, 0))
    await club.bot.db.write(lambda tx: tx.execute("UPDATE events SET recurrence_id = 7"))
    await edit(club, hall, every="daily")


@pytest.fixture
async def night(club, hall):
    """It is called in a minute. Everyone has asked for reminders."""
    await hall.new(starts_in="16m", name="*Cup*")
    await make_it_repeat(club, hall)
    for person in club.people:
        assert "You'll get a DM" in private_note(await hall.press(person, "Remind me"))


def reminded(club):
    return [len(dms(person, REMINDER)) for person in club.people]


async def test_each_is_told_once_by_the_call_their_role_or_a_dm(club, hall, night):
    role = club.guild.create_role("Players", mentionable=True)
    club.env.backend.add_member_role(club.guild.id, club.ben.id, role.id)
    await edit(club, hall, call_role_id=role.id)
    await hall.press(club.ann, "Join")
    club.guild.remove_member(club.cat)
    close_dms(club, club.dan)
    await club.wait(80)
    assert len(calls(club)) == 1 and reminded(club) == [0, 0, 0, 0, 1]
    assert await subscribers(club) == {each.id for each in club.people} - {club.cat.id}
    assert not await club.bot.db.rows("SELECT 1 FROM event_notices")
    for ahead in (7200, 600):  # put off, and called again
        await edit(club, hall, deadline=time_at(club) + ahead)
        await club.wait(1)
    await club.wait(20)
    assert len(calls(club)) == 2 and reminded(club) == [0, 0, 0, 0, 1]


async def test_one_tap_on_a_reminder_stops_them(club, hall, night):
    await club.wait(80)
    [dm] = dms(club.ann, REMINDER)
    assert r"\*Cup\*" in dm.content and labels(dm) == ["Stop reminders"]
    await club.press(club.ann, dm, "Stop reminders")
    assert await subscribers(club) == {each.id for each in club.people[1:]}


async def test_a_reminder_that_may_have_arrived_is_not_sent_again(club, night, monkeypatch):
    delete = notices.delete

    async def only_the_first(tx, batch):
        monkeypatch.setattr(notices, "delete", lambda tx, batch: tx.execute("SELECT 1"))
        await delete(tx, batch)

    monkeypatch.setattr(notices, "delete", only_the_first)
    await club.wait(72)
    monkeypatch.setattr(notices, "delete", delete)
    assert await club.bot.db.rows("SELECT 1 FROM event_notices")
    before = sum(REMINDER in str(each.json) for each in club.env.http_requests)
    await club.restart(after=600)
    await club.wait(60)
    assert sum(REMINDER in str(each.json) for each in club.env.http_requests) == before == 5


@pytest.mark.parametrize("restored", [True, False])
async def test_a_night_opened_again_after_a_restore_reminds_nobody(club, hall, restored):
    now = time_at(club)
    if restored:
        await club.bot.db.write(lambda tx: skip_messages(tx, now))
    await hall.new(starts_in="10m")
    await make_it_repeat(club, hall)
    await club.wait(1)
    await hall.press(club.ann, "Remind me")
    night = await hall.tournament()
    await club.bot.db.write(lambda tx: reminding.queue_dms(tx, night, now))
    queued = await club.bot.db.rows("SELECT user_id FROM event_notices")
    assert [each for (each,) in queued] == ([] if restored else [club.ann.id])


async def test_reminders_are_limited_exported_and_erased(club, hall, night, monkeypatch):
    monkeypatch.setattr(reminding, "REMINDERS_PER_GAME_NIGHT", 5)
    assert "limit of 5" in private_note(await hall.press(hall.host, "Remind me"))
    assert "You'll get a DM" in private_note(await hall.press(club.ann, "Remind me"))
    [wish] = (await privacy.export(club.bot.db, club.ann.id))["night_reminders"]
    assert wish["guild_id"] == club.guild.id
    await club.bot.db.write(lambda tx: privacy.erase(tx, club.ann.id))
    assert await subscribers(club) == {each.id for each in club.people[1:]}


async def test_stopping_the_game_night_forgets_who_wanted_reminders(club, hall, night):
    recurrence = await recurrences.load(club.bot.db, (await hall.tournament()).recurrence_id)
    stopped = replace(recurrence, status=recurrences.Status.STOPPED)
    await club.bot.db.write(lambda tx: recurrences.save(tx, stopped, None, 0))
    assert "no longer repeats" in private_note(await hall.press(club.ann, "Remind me"))
    assert await subscribers(club) == set()
