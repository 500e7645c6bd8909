"""A permission in one channel reaches only that channel, and nobody sees into a hidden one."""

import discord
import pytest

from cli.simulator.internals import Overwrite
from data.moderation import moderation_log
from tests.support.messages import private_note, text
from tests.support.venues import new_thread

MODERATING = discord.Permissions(manage_messages=True, manage_events=True, manage_guild=True)
VIEWING = discord.Permissions(view_channel=True)


async def overwrite(club, channel, person, *, allow=None, deny=None):
    bits = [each.value if each else 0 for each in (allow, deny)]
    club.env.backend.set_overwrite(channel.id, Overwrite(person.id, 1, *bits))
    await club.env.settle()


@pytest.fixture
async def local(club):
    """Eve moderates #games, and nothing else."""
    await overwrite(club, club.channel, club.eve, allow=MODERATING)
    return club.eve


async def lobby_of(club, person, channel):
    await person.slash(channel, "chromeld new")
    return await club.table(person)


def offered(result):
    [menu] = result.response.message.components[0].children
    return {int(option.value) for option in menu.options}


async def test_a_channels_moderator_has_none_of_the_servers_tools(club, local):
    refused = [await local.slash(club.channel, "moderate log")]
    for command in ("void", "reset", "hide", "bar"):
        refused.append(await local.slash(club.channel, f"moderate {command}", player=club.ann))
    lobby = await club.lobby("chromeld")
    refused.append(await club.press_raw(local, lobby, f"moderate-now:bar:{club.ann.id}:0:3:0"))
    assert all("one channel is not enough" in private_note(each) for each in refused)
    assert not (await moderation_log.page(club.bot.db, club.guild.id, 0))[0]
    settings = await local.slash(club.channel, "settings")
    assert "Only someone with the Manage Server" in private_note(settings)
    assert "from a role" in private_note(await local.slash(club.channel, "status"))


async def test_a_channels_moderator_sees_and_ends_only_its_tables_and_its_threads(club, local):
    there = await lobby_of(club, club.ann, club.guild.create_text_channel("other"))
    assert "no open table here" in private_note(await local.slash(club.channel, "end"))
    own = [await lobby_of(club, person, club.channel) for person in (club.ben, club.cat)]
    own.append(await lobby_of(club, club.dan, await new_thread(club, club.channel)))
    listed = await local.slash(club.channel, "end")
    assert offered(listed) == {table.id for table in own}
    for table in (there, *own):
        await club.press_raw(local, listed.response.message, f"end-now:{table.id}")
    still_open = [(await club.bot.tables.get(table.id)).is_open for table in (there, *own)]
    assert still_open == [True, False, False, False]


async def test_a_channels_moderator_removes_people_from_its_lobbies_alone(club, local):
    here = await club.lobby("chromeld", players=3)
    there = await lobby_of(club, club.dan, club.guild.create_text_channel("other"))
    await club.choose(local, here, "remove", str(club.ben.id))
    await club.press_raw(local, here, f"remove:{there.id}:{club.dan.id}")
    assert len((await club.table()).seats) == 2 and (await club.table(club.dan)).is_open


async def test_a_channels_moderator_opens_no_tournament(club, local):
    refused = await local.slash(club.channel, "tournament new", game="chromeld", format="swiss")
    assert "Manage Events" in private_note(refused)


async def test_a_servers_moderator_is_not_shown_a_hidden_channels_table(club):
    mod = club.add_member("Mod", discord.Permissions(manage_messages=True))
    admin = club.add_member("Admin", discord.Permissions(administrator=True))
    staff, other = (club.guild.create_text_channel(name) for name in ("staff", "other"))
    await overwrite(club, staff, mod, deny=VIEWING)
    hidden, seen = await lobby_of(club, club.ann, staff), await lobby_of(club, club.ben, other)
    listed = await mod.slash(club.channel, "end")
    assert offered(listed) == {seen.id}
    for action in ("end", "end-now"):
        answer = await club.press_raw(mod, listed.response.message, f"{action}:{hidden.id}")
        assert "Ann" not in text(answer.response)
    assert (await club.bot.tables.get(hidden.id)).is_open
    status = private_note(await mod.slash(club.channel, "status"))
    assert str(other.id) in status and str(staff.id) not in status
    assert offered(await admin.slash(club.channel, "end")) == {hidden.id, seen.id}


async def test_the_log_names_nobody_at_a_table_that_was_ended_in_a_hidden_channel(club):
    mod = club.add_member("Mod", discord.Permissions(manage_messages=True))
    admin = club.add_member("Admin", discord.Permissions(administrator=True))
    staff = club.guild.create_text_channel("staff")
    await overwrite(club, staff, mod, deny=VIEWING)
    for person, channel in ((club.ann, staff), (club.ben, club.channel)):
        table = await lobby_of(club, person, channel)
        asked = (await admin.slash(channel, "end")).response.message
        await club.press_raw(admin, asked, f"end-now:{table.id}")
    mods, admins = [
        private_note(await each.slash(club.channel, "moderate log")) for each in (mod, admin)
    ]
    assert mods.count("Table ended") == 2 and "Ben" in mods and "Ann" not in mods
    assert "Ann" in admins
