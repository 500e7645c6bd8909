"""The call before a set start, as people see it."""

from dataclasses import replace

import discord
import pytest

from cli.simulator.internals import as_the_bot
from data.people import preferences
from data.people.preferences import Preferences
from data.tournaments import notices
from service.tournaments.tournament_changes import Tournaments
from tests.support.calls import dms
from tests.support.forms import submit
from tests.support.messages import labels, private_note

MINUTE = 60


def calls(club):
    return [each for each in club.channel.history() if "Calling all" in each.content]


def allowed_mentions(club):
    [sent] = [r.json for r in club.env.http_requests if "Calling all" in str(r.json)]
    allowed = sent["allowed_mentions"]
    return [set(map(int, allowed.get(kind) or ())) for kind in ("users", "roles", "parse")]


async def edit(club, hall, **changes):
    tournament_id = (await hall.tournament()).id
    with as_the_bot(club.env):
        await Tournaments(club.bot.tables).change(tournament_id, lambda t: replace(t, **changes))
        club.bot.publisher.show(tournament_id)
    await club.env.settle()


async def test_a_night_from_the_call_to_coming_late(club, hall):
    role = club.guild.create_role("Players", mentionable=True)
    await preferences.save(club.bot.db, club.ben.id, Preferences(notify=False))
    await hall.sign_up(players=3, starts_in="16m", name="@everyone *cup*")
    await edit(club, hall, call_role_id=role.id)
    assert "called to check in 15 min before" in hall.message.content and not calls(club)
    await club.wait(61)
    await club.restart(after=5)
    [call] = calls(club)
    assert allowed_mentions(club) == [{club.ann.id, club.cat.id}, {role.id}, set()]
    assert r"\*cup\*" in call.content and labels(call) == ["I'm here"]
    dan = club.people[3]
    for person in (club.ann, club.ann, dan):
        assert "You're in! It starts" in private_note(await club.press(person, call, "I'm here"))
    assert "✅ Ann, Ben, Cat, ✅ Dan\n✅ Here: 2 of 4" in hall.message.content
    assert labels(hall.message)[:3] == ["I'm here", "Join", "Start"]
    await hall.press(hall.host, "Start")
    assert set((await hall.table(club.ann)).people().values()) == {club.ann.id, dan.id}
    assert "started without you" in private_note(await hall.press(club.ben, "My game"))
    assert "next round" in private_note(await club.press(club.ben, call, "I'm here"))
    assert len(calls(club)) == 1


@pytest.mark.parametrize("arrived", [True, False])
async def test_a_call_whose_fate_is_unknown_after_a_long_stop_is_posted_once(
    club, hall, monkeypatch, arrived
):
    async def lost(tx, batch):
        """As if the bot were killed before it could note the answer."""

    await hall.sign_up(players=2, starts_in="16m")
    with monkeypatch.context() as patch:
        patch.setattr(notices, "delete", lost)
        if not arrived:
            club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=503)
        await club.wait(61)
    assert len(calls(club)) == arrived
    await club.restart(after=10 * MINUTE)
    await club.wait(40)
    tries = [r for r in club.env.http_requests if "Calling all" in str(r.json)]
    assert len(calls(club)) == 1 and len(tries) == 2 - arrived


@pytest.mark.parametrize(
    ("trouble", "cause"),
    [("deleted", "has been deleted"), ("organiser", "You can't ping"), ("bot", "isn't allowed")],
)
async def test_a_role_that_cannot_be_pinged_costs_only_a_note(club, hall, trouble, cause):
    role = club.guild.create_role("Quiet")
    if trouble == "bot":
        hall.host = club.add_member("Mo", discord.Permissions(administrator=True))
    else:
        await club.grant_bot("mention_everyone")
    await hall.sign_up(players=2, starts_in="16m")
    await edit(club, hall, call_role_id=role.id)
    if trouble == "deleted":
        club.env.backend.delete_role(club.guild.id, role.id)
    await club.restart(after=1)
    await club.wait(70)
    assert allowed_mentions(club) == [{club.ann.id, club.ben.id}, set(), set()]
    [note] = dms(hall.host, "role was not called")
    assert cause in note.content and (await hall.tournament()).call_role_id == role.id


async def test_the_form_takes_only_a_role_that_organiser_and_bot_may_ping(club, hall):
    async def choose(role):
        answer = await submit(hall.host, await hall.manage("More settings"), call_role=[role])
        return private_note(answer), (await hall.tournament()).call_role_id

    quiet, loud = club.guild.create_role("Quiet"), club.guild.create_role("Loud", mentionable=True)
    await hall.sign_up(players=2, starts_in="2h")
    assert (await choose(loud))[1] == loud.id
    for role, cause in ((club.guild.default_role, "whole server"), (quiet, "You can't ping")):
        note, kept = await choose(role)
        assert cause in note and kept == loud.id
    hall.host = club.add_member("Mo", discord.Permissions(administrator=True))
    assert "bot isn't allowed" in (await choose(quiet))[0]
    await club.grant_bot("mention_everyone")
    note, kept = await choose(quiet)
    assert "organiser can't ping" in note and kept == loud.id
    loudspeaker = club.guild.create_role(
        "Mic", permissions=discord.Permissions(mention_everyone=True)
    )
    organiser_id = (await hall.tournament()).organiser_id
    club.env.backend.add_member_role(club.guild.id, organiser_id, loudspeaker.id)
    assert (await choose(quiet))[1] == quiet.id


async def test_an_organiser_who_may_ping_any_role_can_call_a_quiet_one(club, hall):
    role = club.guild.create_role("Quiet")
    hall.host = club.add_member("Mo", discord.Permissions(administrator=True))
    await club.grant_bot("mention_everyone")
    await hall.new(starts_in="10m")
    await submit(hall.host, await hall.manage("More settings"), call_role=[role])
    await club.wait(1)
    assert allowed_mentions(club) == [set(), {role.id}, set()]


async def test_the_call_names_its_time_once_and_reads_well_after_the_start(club, hall):
    await hall.sign_up(players=1, starts_in="16m", name="Cup")
    await club.wait(61)
    at = int((await hall.tournament()).deadline)
    [call] = [each for each in club.channel.history() if labels(each) == ["I'm here"]]
    assert call.content.splitlines()[1:] == [
        "⏰ Calling all players for **Cup**!",
        f"Start: <t:{at}:t> (<t:{at}:R>). Tap **I'm here** to play from the first round.",
    ]


async def test_an_empty_sign_up_counts_nobody_as_here(club, hall):
    await hall.new(starts_in="5m")
    await club.wait(15)
    assert "Tap **I'm here**" in hall.message.content and "Here:" not in hall.message.content
