"""Members see no staff commands, and a DM none that needs a server."""

import discord

from tests.support.messages import private_note
from tests.support.setups import show_to_everyone

STAFF = {"settings", "moderate", "end", "status"}


def hidden_from(club, person, channel):
    backend = club.env.backend
    shown = backend.visible_commands(user_id=person.id, channel_id=channel.id)
    slash = [each for each in backend.commands[None].values() if each["type"] == 1]
    return {each["name"] for each in slash if each not in shown}


async def test_each_person_sees_the_commands_that_they_may_use(club):
    assert hidden_from(club, club.ann, club.channel) == STAFF
    for granted, hidden in {
        "manage_messages": {"settings"},
        "manage_guild": STAFF - {"settings"},
        "administrator": set(),
    }.items():
        member = club.add_member(granted, discord.Permissions(**{granted: True}))
        assert hidden_from(club, member, club.channel) == hidden


async def test_a_dm_has_no_server_commands_but_keeps_the_owners_status(club):
    hidden = hidden_from(club, club.ann, club.ann.user.dm_channel)
    assert hidden == {"settings", "moderate", "end", "tournament"}


async def test_a_server_that_shows_the_commands_gives_away_no_power(club):
    show_to_everyone(club, *STAFF)
    manager = club.add_member("Ada", discord.Permissions(manage_guild=True))
    for command in ("settings", "moderate log", "end", "status"):
        assert "Manage Server" in private_note(await club.ann.slash(club.channel, command))
    for command in ("moderate log", "end", "status"):
        assert "Manage Server" not in private_note(await manager.slash(club.channel, command))
