"""An arena as a match between roles."""

import pytest

from data.people import preferences
from data.people.preferences import Preferences
from data.tournaments.model import Team
from service.tournaments import personal_data
from tests.support.forms import shown, submit
from tests.support.messages import labels, private_note
from tests.support.spreadsheets import csv_rows

HOSTILE = "@everyone **Blue**"


@pytest.fixture
def roles(club):
    """Ann is red, Ben and Cat are blue, Dan is both, and Eve is neither."""
    red, blue = (club.guild.create_role(name) for name in ("Red", HOSTILE))
    for role, people in ((red, (club.ann, club.dan)), (blue, (club.ben, club.cat, club.dan))):
        for person in people:
            club.env.backend.add_member_role(club.guild.id, person.id, role.id)
    return red, blue


async def set_teams(hall, *roles):
    return await submit(hall.host, await hall.manage("More settings"), teams=list(roles))


async def teams_of(hall):
    tournament = await hall.tournament()
    return {e.name: (team := tournament.team_of(e)) and team.name for e in tournament.entrants}


async def test_a_team_match_from_its_form_to_its_podium(club, hall, roles):
    await hall.new(format="arena", minutes=2)
    await set_teams(hall, *roles)
    for person in (club.ann, club.ben, club.cat):
        await hall.press(person, "Join")
    refused = private_note(await hall.press(club.eve, "Join"))
    assert "none of its roles: Red, " in refused and "@everyone" not in refused
    question = (await hall.press(club.dan, "Join")).response.message
    assert question.flags.ephemeral and labels(question) == ["Red", HOSTILE]
    assert (
        "You play for **Red**"
        in (await club.press(club.dan, question, "Red")).response.message.content
    )
    assert await teams_of(hall) == {"Ann": "Red", "Ben": HOSTILE, "Cat": HOSTILE, "Dan": "Red"}
    assert "Teams: **Red** (2) · **@\u200beveryone \\*\\*Blue\\*\\*** (2)" in hall.message.content

    await hall.press(hall.host, "Start")
    for red in (club.ann, club.dan):
        [rival] = set((await hall.table(red)).people().values()) - {red.id}
        assert rival in (club.ben.id, club.cat.id)
    for blue in (club.ben, club.cat):
        await hall.resign(blue)
    assert "Teams\n1. Red · 4 points\n2. " in hall.message.attachments[0].description
    await preferences.save(club.bot.db, club.ann.id, Preferences(pictures=False))
    text = (await hall.press(club.ann, "Standings")).response.message.content
    assert "**Red** · 4 points" in text and "**Ann** · Red · 2 points" in text
    assert "@everyone" not in text and "<@&" not in text

    await club.wait(121)
    named = [each for each in club.channel.history() if "Winning team: **Red**" in each.content]
    assert len(named) == 2  # the podium, and the line that tells the channel
    [part] = await personal_data.export(club.bot.db, club.ann.id)
    assert part["team"] == "Red"


async def test_whoever_joined_before_the_teams_stays_in_and_may_take_one(club, hall, roles):
    await hall.new(format="arena", computers=1)
    for person in (club.ann, club.eve):
        await hall.press(person, "Join")
    await set_teams(hall, *roles)
    assert "Without a team: 2" in hall.message.content
    await hall.press(club.ann, "Join")
    assert await teams_of(hall) == {"1": None, "Ann": "Red", "Eve": None}
    await hall.press(hall.host, "Start")
    assert "Without a team: 1" in hall.message.content
    await hall.press(club.eve, "Pause")
    assert "You're in" in private_note(await hall.press(club.eve, "Join"))

    await hall.press(club.ann, "Pause")
    club.env.backend.remove_member_role(club.guild.id, club.ann.id, roles[0].id)
    club.env.backend.add_member_role(club.guild.id, club.ann.id, roles[1].id)
    assert "You play for **Red**" in private_note(await hall.press(club.ann, "Join"))


async def test_a_deleted_or_renamed_role_loses_nothing(club, hall, roles):
    red, blue = roles
    await hall.new(format="arena")
    await set_teams(hall, *roles)
    await hall.press(club.ben, "Join")
    question = (await hall.press(club.dan, "Join")).response.message
    club.env.backend.edit_role(club.guild.id, red.id, {"name": "Foxes"})
    club.env.backend.delete_role(club.guild.id, blue.id)
    await club.env.settle()
    assert "**Foxes** (0)" in hall.message.content
    assert "have been deleted" in private_note(await hall.press(club.cat, "Join"))
    assert labels((await club.press(club.dan, question, HOSTILE)).response.message) == ["Foxes"]
    assert shown(await hall.manage("More settings"))["teams"] == [red.id]
    assert await teams_of(hall) == {"Ben": HOSTILE}


async def test_teams_are_two_to_four_roles_of_an_arena_that_has_not_started(club, hall, roles):
    red, blue = roles
    await hall.new(format="arena")
    await set_teams(hall, red, blue)
    await hall.press(club.ann, "Join")
    assert "2 to 4 roles" in private_note(await set_teams(hall, red))
    assert "Everyone here" in private_note(await set_teams(hall, red, club.guild.default_role))
    assert (await hall.tournament()).teams == (Team(red.id, "Red"), Team(blue.id, HOSTILE))
    await set_teams(hall)
    assert await teams_of(hall) == {"Ann": None} and "Teams" not in hall.message.content
    await hall.press(club.eve, "Join")
    stale = await hall.manage("More settings")
    await hall.press(hall.host, "Start")
    await submit(hall.host, stale, teams=[red, blue])
    assert (await hall.tournament()).teams == ()


async def test_whoever_is_readmitted_to_the_sign_up_gets_their_team_if_it_is_clear(
    club, hall, roles
):
    await hall.new(format="arena")
    for person in (club.ann, club.dan, club.eve):
        await hall.press(person, "Join")
    await set_teams(hall, *roles)
    for each in (await hall.tournament()).entrants:
        await hall.manage(("event-choose-remove", str(each.number)), "Yes, remove")
        await hall.manage("Readmit", ("event-choose-readmit", f"user {each.user_id}"))
    assert await teams_of(hall) == {"Ann": "Red", "Dan": None, "Eve": None}


async def test_the_exported_standings_name_each_players_team(club, hall, roles):
    await hall.new(format="arena")
    await hall.press(club.eve, "Join")
    await set_teams(hall, *roles)
    for person in (club.ann, club.ben):
        await hall.press(person, "Join")
    await hall.press(hall.host, "Start")
    standings = (await hall.press(club.ann, "Standings")).response.message
    headings, *rows = csv_rows(club, await club.press(club.ann, standings, "Export"))
    assert headings[1:3] == ["Name", "Team"]
    assert {row[1]: row[2] for row in rows} == {"Ann": "Red", "Ben": f"'{HOSTILE}", "Eve": ""}


async def test_teams_whose_roles_are_all_deleted_can_be_cleared(club, hall, roles):
    await hall.new(format="arena")
    await set_teams(hall, *roles)
    await hall.press(club.ann, "Join")
    for role in roles:
        club.env.backend.delete_role(club.guild.id, role.id)
    await club.env.settle()
    opened = await hall.manage("More settings")
    await submit(hall.host, opened)
    await hall.press(club.eve, "Join")
    assert await teams_of(hall) == {"Ann": None, "Eve": None}
    assert "roles were deleted" in str(opened.modal)
