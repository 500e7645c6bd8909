"""A tournament with a set start is mirrored as a Discord scheduled event."""

from datetime import datetime

import discord
import pytest

from cli.simulator.internals import Overwrite
from cogs.core.permissions import ASKED_FOR
from tests.cogs.tournaments.test_calling import edit

SCHEDULED, ACTIVE, COMPLETED, CANCELLED = 1, 2, 3, 4


@pytest.fixture
async def allowed(club):
    # The simulator's routes still ask for Manage Events, and the strict backend for Create Events.
    await club.grant_bot("create_events", "manage_events")


def events(club):
    return list(club.env.backend.get_guild(club.guild.id).scheduled_events.values())


def requests(club):
    return [each.method for each in club.env.http_requests if "scheduled-events" in each.path]


def start_of(event):
    return datetime.fromisoformat(event.scheduled_start_time).timestamp()


async def test_it_follows_the_tournament_from_sign_up_to_the_podium(club, hall, allowed):
    await hall.sign_up(format="knockout", players=2, starts_in="2h", name="@everyone [a](b)")
    [event], deadline = events(club), (await hall.tournament()).deadline
    assert (event.name, start_of(event)) == ("@everyone [a](b)", int(deadline))
    assert "everyone" not in event.description
    assert str(club.channel.id) in str(event.entity_metadata)
    assert requests(club) == ["GET", "POST"]  # joining changes nothing
    await edit(club, hall, name="Cup", deadline=deadline + 600)
    assert (event.name, start_of(event), event.status) == ("Cup", int(deadline + 600), SCHEDULED)
    await hall.press(hall.host, "Start")
    assert event.status == ACTIVE
    await hall.play_round()
    assert events(club) == [event] and event.status == COMPLETED
    assert not await club.bot.db.rows("SELECT 1 FROM event_mirrors")


async def test_it_is_cancelled_with_the_tournament(club, hall, allowed):
    await hall.new(starts_in="2h")
    await hall.manage("Cancel tournament", "Yes, cancel it")
    assert [each.status for each in events(club)] == [CANCELLED]


async def test_the_invite_link_does_not_allow_it_so_nothing_is_asked(club, hall):
    await hall.new(starts_in="2h")
    assert not ASKED_FOR.create_events and requests(club) == []


async def test_neither_an_open_start_nor_a_private_channel_is_mirrored(club, hall, allowed):
    await hall.new()
    await club.wait(1)
    view = discord.Permissions(view_channel=True).value
    club.env.backend.set_overwrite(club.channel.id, Overwrite(club.guild.id, 0, 0, view))
    for each in (hall.host, club.bot.user):
        club.env.backend.set_overwrite(club.channel.id, Overwrite(each.id, 1, view, 0))
    await club.env.settle()
    await hall.new(starts_in="2h")
    assert (await hall.tournament()).timed and requests(club) == []


@pytest.mark.parametrize("doubled", [False, True])
async def test_one_is_left_after_a_lost_answer_and_a_restart(club, hall, allowed, doubled):
    await hall.new(starts_in="2h")
    [event] = events(club)
    if doubled:  # as when discord.py repeats a request that Discord had carried out
        same = ("name", "entity_type", "scheduled_start_time", "description")
        club.env.backend.create_scheduled_event(
            club.guild.id, **{name: getattr(event, name) for name in same}
        )
    await club.bot.db.write(lambda tx: tx.execute("UPDATE event_mirrors SET discord_id = NULL"))
    await club.restart(after=5)
    await club.wait(130)
    assert events(club) == [event] and requests(club).count("POST") == 1


async def test_one_that_somebody_deleted_stays_deleted(club, hall, allowed):
    await hall.sign_up(players=2, starts_in="2h")
    club.env.backend.delete_scheduled_event(club.guild.id, events(club)[0].id)
    await edit(club, hall, name="Cup")
    await hall.press(hall.host, "Start")
    assert events(club) == [] and await hall.table(club.ann)


@pytest.mark.parametrize(
    ("status", "code", "made"), [(400, 30038, 0), (403, 50013, 0), (503, 0, 1)]
)
async def test_only_a_passing_failure_is_tried_again(club, hall, allowed, status, code, made):
    path = f"/guilds/{club.guild.id}/scheduled-events"
    club.env.inject_error("POST", path, status=status, code=code)
    await hall.sign_up(players=2, starts_in="2h")
    await club.wait(100)
    assert len(events(club)) == made and requests(club).count("POST") == 1 + made
    assert len((await hall.tournament()).entrants) == 2
