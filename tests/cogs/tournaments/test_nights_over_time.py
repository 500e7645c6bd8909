"""What changes around a game night as the weeks go by: its people, its server and its database."""

from dataclasses import replace
from functools import partial

import discord
import pytest

from cli.simulator.internals import Overwrite, as_the_bot
from data.backups.restoring import restore
from data.backups.writing import write_backup
from data.people import preferences
from data.people.preferences import Preferences
from data.rankings import listing
from data.servers import server_settings
from data.tournaments import recurrences, tournament_queries
from service.backups.after_restore import adjust
from service.people import privacy
from tests.cogs.tournaments.test_a_communitys_nights import season_table
from tests.cogs.tournaments.test_game_nights import (
    come_back_at,
    manage,
    set_zone,
    shown_in,
    sign_ups,
    stored,
)
from tests.cogs.tournaments.test_night_reminders import reminded, subscribers
from tests.cogs.tournaments.test_scheduled_events import CANCELLED, events
from tests.cogs.tournaments.test_seasons import crownings
from tests.support.calls import dms
from tests.support.forms import submit
from tests.support.messages import labels, private_note

VIEW = discord.Permissions(view_channel=True).value


async def open_nights(club, hall, **options):
    await set_zone(club, "Asia/Tokyo")
    await hall.new(starts_in="16m", repeat="daily", name="Cup", **options)


async def play(club, hall, winner, loser):
    """Starts the night early, and waits for the next sign-up."""
    for person, label in (winner, "Join"), (loser, "Join"), (hall.host, "Start"):
        await club.press(person, sign_ups(club)[-1], label)
    table = await hall.table(loser)
    for _ in range(2):
        await (await club.mover(loser)).slash(hall.channel_of(table), "chromawerks rotate", cell=1)
    await hall.resign(loser)
    await club.wait(30)


async def skip(club, hall):
    await manage(club, hall, "Game night", "Skip once", "Yes, skip it")
    await club.wait(5)


async def season_of(club, hall, nights):
    await open_nights(club, hall, rounds=1)
    await submit(hall.host, await manage(club, hall, "More settings"), season=str(nights))


async def restore_from(club, backup, replaces=None):
    await club.bot.close()
    location, now = club.settings.database, club.env.backend.clock.now().timestamp()
    adjusting = partial(adjust, replaces=str(replaces or location), now=now)
    await restore(backup, location, club.settings.kept_copies, now, adjusting)
    await club.restart(after=5)
    await club.wait(30)


async def hide_channel(club, channel, *but):
    club.env.backend.set_overwrite(channel.id, Overwrite(club.guild.id, 0, 0, VIEW))
    for each in (club.bot.user, *but):
        club.env.backend.set_overwrite(channel.id, Overwrite(each.id, 1, VIEW, 0))
    await club.env.settle()


@pytest.mark.parametrize("nights_before", [0, 1])
async def test_a_restore_keeps_the_seasons_and_crowns_none_again(
    club, hall, tmp_path, nights_before
):
    await season_of(club, hall, 2)
    for night, loser in enumerate((club.ben, club.cat)):
        if night == nights_before:
            await write_backup(club.bot.db, tmp_path / "saved.db")
        await play(club, hall, club.ann, loser)
    await restore_from(club, tmp_path / "saved.db")
    await play(club, hall, club.ben, club.cat)
    [crowning] = crownings(club)
    second = await club.press(club.eve, sign_ups(club)[-1], "Season")
    assert "Season 2 · night 1 of 2\n1. Ben · 10" in second.response.attachments[0].description
    for person in hall.host, club.ann:  # each has the backup's nights stored again
        with as_the_bot(club.env):
            await privacy.erase(club.bot.tables, person.id)
    await club.wait(30)
    [crowning] = crownings(club)
    assert "**Former player** wins the season with 20 points" in crowning.content


async def test_a_restore_keeps_who_wants_reminders(club, hall, tmp_path):
    await open_nights(club, hall)
    answer = await club.press(club.ann, sign_ups(club)[-1], "Remind me")
    await write_backup(club.bot.db, tmp_path / "saved.db")
    await club.press(club.ann, answer.response.message, "Stop reminders")
    await club.press(club.ben, sign_ups(club)[-1], "Remind me")
    await restore_from(club, tmp_path / "saved.db")
    assert await subscribers(club) == {club.ben.id}


@pytest.mark.parametrize("is_played", [False, True])
async def test_a_restore_over_an_older_database_loses_nothing(club, hall, tmp_path, is_played):
    await season_of(club, hall, 2)
    first = await hall.tournament()
    await write_backup(club.bot.db, tmp_path / "older.db")
    await club.wait(5)
    if is_played:
        await play(club, hall, club.ann, club.ben)
    await club.press(club.cat, sign_ups(club)[-1], "Join")
    await write_backup(club.bot.db, tmp_path / "newer.db")
    await restore_from(club, tmp_path / "newer.db", replaces=tmp_path / "older.db")
    assert bool((await tournament_queries.load(club.bot.db, first.id)).podium) == is_played
    assert [each.name for each in (await hall.tournament()).entrants] == ["Cat"]


async def test_a_season_names_nobody_who_is_off_the_boards(club, hall):
    await preferences.save(club.bot.db, club.ann.id, Preferences(on_boards=False))
    await season_of(club, hall, 1)
    await play(club, hall, club.ann, club.ben)
    [crowning] = crownings(club)
    assert "**Hidden player** wins" in crowning.content
    assert "Ann" not in crowning.attachments[0].description
    assert [row[:2] for row in await season_table(club, crowning)] == [
        ["1", "Hidden player"],
        ["2", "Ben"],
    ]
    await club.bot.db.write(lambda tx: listing.set_hidden(tx, club.guild.id, club.ben.id, True))
    [own] = (await club.press(club.ann, crowning, "Season")).response.attachments
    assert "1. Ann" in own.description and "2. Hidden player" in own.description


async def test_an_entrant_whom_the_call_does_not_ping_gets_their_reminder(club, hall):
    await open_nights(club, hall)
    await preferences.save(club.bot.db, club.ann.id, Preferences(notify=False))
    for person in club.ann, club.ben:
        for label in "Join", "Remind me":
            await club.press(person, sign_ups(club)[-1], label)
    await club.wait(70)
    assert reminded(club)[:2] == [1, 0]


async def test_when_the_organiser_has_left_the_channel_is_told_and_a_manager_takes_over(club, hall):
    await open_nights(club, hall)
    staff = club.add_member("Sam", discord.Permissions(manage_events=True))
    club.guild.remove_member(hall.host)
    for _ in range(3):
        await come_back_at(club, (await hall.tournament()).deadline - 30)
        await club.wait(16 * 60)
    [note] = [each for each in club.channel.history() if "Wake it" in labels(each)]
    assert not dms(hall.host, "resting") and "<@" not in note.content
    assert "organiser" in private_note(await club.press(club.ann, note, "Wake it"))
    await club.press(staff, note, "Wake it")
    await club.wait(5)
    assert len(sign_ups(club)) == 1 and (await stored(club)).organiser_id == staff.id


async def test_the_next_night_has_the_servers_language_and_the_teams_new_names(club, hall):
    red, blue = (club.guild.create_role(name) for name in ("Red", "Blue"))
    await open_nights(club, hall, format="arena")
    await submit(hall.host, await manage(club, hall, "More settings"), teams=[red, blue])
    club.env.backend.edit_role(club.guild.id, red.id, {"name": "Crimson"})
    await server_settings.change(club.bot.db, club.guild.id, lambda s: s.changed(language="de"))
    await club.env.settle()
    await skip(club, hall)
    night = await hall.tournament()
    assert (night.locale, [each.name for each in night.teams]) == ("de", ["Crimson", "Blue"])


async def test_a_night_that_moves_to_a_private_channel_leaves_the_events_list(club, hall):
    await club.grant_bot("create_events", "manage_events")
    await open_nights(club, hall)
    private = club.guild.create_text_channel("staff")
    await hide_channel(club, private, hall.host)
    await club.press(hall.host, await shown_in(private, hall), "Move here")
    await club.wait(5)
    assert len(sign_ups(club, private)) == 1
    assert [each.status for each in events(club)] == [CANCELLED]


async def test_a_game_night_between_nights_is_as_private_as_its_channel(club, hall):
    other = club.guild.create_text_channel("other")
    staff = club.add_member("Sam", discord.Permissions(manage_events=True))
    await set_zone(club, "Asia/Tokyo")
    await hall.new(starts_in="20 days", repeat="monthly", name="Cup")
    await skip(club, hall)
    assert "Cup" in (await staff.slash(other, "tournament show")).followups[-1].message.content
    await hide_channel(club, club.channel, hall.host)
    answer = await staff.slash(other, "tournament show")
    assert "Cup" not in private_note(answer) and not answer.followups
    assert "Cup" in (await shown_in(other, hall)).content


@pytest.mark.parametrize(("teams", "left"), [(3, ["Blue", "Green"]), (2, [])])
async def test_later_nights_go_without_a_team_whose_role_is_deleted(club, hall, teams, left):
    roles = [club.guild.create_role(name) for name in ("Red", "Blue", "Green")[:teams]]
    await open_nights(club, hall, format="arena")
    await submit(hall.host, await manage(club, hall, "More settings"), teams=roles)
    club.env.backend.delete_role(club.guild.id, roles[0].id)
    for _ in range(2):
        await skip(club, hall)
    assert [each.name for each in (await hall.tournament()).teams] == left
    assert len(dms(hall.host, "role was deleted")) == 1


async def test_a_stop_that_is_taken_back_keeps_the_season(club, hall):
    await season_of(club, hall, 3)
    await play(club, hall, club.ann, club.ben)
    for every in "never", "weekly":
        await submit(hall.host, await manage(club, hall, "More settings"), repeat=[every])
    second = await hall.tournament()
    await play(club, hall, club.ann, club.ben)
    assert (await season_table(club, sign_ups(club)[-1]))[0] == ["1", "Ann", "20", "2"]
    assert (await hall.tournament()).deadline == second.deadline + 7 * 86_400


async def test_a_stopped_game_nights_last_night_can_end_its_season(club, hall):
    await open_nights(club, hall, rounds=1)
    await manage(club, hall, "Game night", "Stop repeating", "Yes, stop it")
    await club.wait(5)
    await submit(hall.host, await manage(club, hall, "More settings"), season="1")
    await play(club, hall, club.ann, club.ben)
    assert len(crownings(club)) == 1 and not sign_ups(club)


async def test_a_manager_may_press_what_a_member_may_not(club, hall):
    await open_nights(club, hall)
    night, before = await hall.tournament(), await stored(club)
    staff = club.add_member("Sam", discord.Permissions(manage_events=True))
    plain = "manage", "zone", "wake", "here", "stop", "stop-now"
    ids = [f"night-move:{night.id}"]
    ids += (f"night-{each}:{before.id}:{int(night.deadline)}" for each in ("skip", "skip-now"))
    ids += (f"night-{each}:{before.id}" for each in plain)
    elsewhere = (await club.ann.slash(club.channel, "help")).response.message
    for each in ids:
        assert "Only this" in private_note(await club.press_raw(club.ann, elsewhere, each))
    assert await stored(club) == before
    for each in ids:
        own = (await staff.slash(club.channel, "help")).response.message
        answer = await club.press_raw(staff, own, each)
        assert "Only this" not in answer.response.content
    assert "won't repeat" in private_note(answer)


async def test_a_game_night_with_damaged_settings_says_so_and_can_be_stopped(club, hall, caplog):
    await open_nights(club, hall)
    damaged = replace(await stored(club), settings={})
    await club.bot.db.write(lambda tx: recurrences.save(tx, damaged, None, 0))
    await hall.manage("Cancel tournament", "Yes, cancel it")
    await club.wait(5)
    [note] = dms(hall.host, "settings are damaged")
    for label in "Game night", "Stop repeating", "Yes, stop it":
        note = (await club.press(hall.host, note, label)).response.message
    assert not await recurrences.not_stopped(club.bot.db)
    assert "has bad settings" in caplog.text
    caplog.clear()
