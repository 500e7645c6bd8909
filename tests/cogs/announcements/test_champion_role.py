import discord
import pytest

from cogs.announcements.champion_role import ChampionRole
from data.announcements.announcements import AnnouncementKind
from data.servers import server_settings
from tests.support.messages import private_note


@pytest.fixture
async def role(club, news):
    await club.grant_bot("manage_roles")
    return club.guild.create_role("Champion")


async def test_the_role_moves_to_each_months_winners_and_only_from_whom_we_gave_it(
    club, news, role
):
    await news.settings(champion_role=role)
    news.backend.add_member_role(club.guild.id, club.ben.id, role.id)
    await news.win(club.ann, club.eve)
    await news.win(club.ben, club.eve, "chromawerks")
    await news.end(AnnouncementKind.MONTH)
    assert news.holders(role) == {club.ann.id, club.ben.id}
    await news.win(club.cat, club.eve)
    await news.end(AnnouncementKind.MONTH)
    assert news.holders(role) == {club.ben.id, club.cat.id}
    await news.settings()
    await club.press(news.moderator, news.panel, "Stop champion role")
    await club.wait(10)
    assert news.holders(role) == {club.ben.id}


async def test_a_role_that_cannot_or_must_not_be_given_is_refused_with_the_cause(club, news):
    guild = club.guild
    plain = guild.create_role("Plain")
    assert "the bot needs the **Manage Roles**" in await news.settings(champion_role=plain)
    await club.grant_bot("manage_roles")
    local = guild.create_role("Local")
    allowed = {local: discord.PermissionOverwrite(manage_messages=True)}
    staff = guild.create_text_channel("staff", overwrites=allowed)
    for role, cause in (
        (guild.default_role, "Everybody has"),
        (guild.create_role("Booster", managed=True), "managed by"),
        (guild.create_role("High", position=99), "own role is higher"),
        (guild.create_role("Kick", permissions=discord.Permissions(kick_members=True)), "Kick M"),
        (local, f"<#{staff.id}>: **Manage Messages**"),
        (guild.roles["Mod"], "Manage Server, Manage Roles"),
    ):
        assert cause in await news.settings(champion_role=role)
    for permissions, cause in (
        (
            discord.Permissions.text() | discord.Permissions(view_channel=True, manage_guild=True),
            "needs the **Manage Roles**",
        ),
        (discord.Permissions(administrator=True), "not below your highest role"),
    ):
        junior = club.add_member("Junior", permissions)
        news.backend.get_member(guild.id, junior.id).role_ids.remove(guild.roles["People"].id)
        refusal = await news.settings(by=junior, champion_role=plain)
        assert "yourself" in refusal
        assert cause in refusal
    assert await server_settings.load(club.bot.db, guild.id) == server_settings.DEFAULTS


async def test_a_role_that_has_gained_powers_is_not_given_until_they_are_gone(club, news, role):
    await news.settings(announcements=news.channel, champion_role=role)
    await news.win(club.ann, club.ben)
    banning = discord.Permissions(ban_members=True)
    news.backend.edit_role(club.guild.id, role.id, {"permissions": banning.value})
    await news.end(AnnouncementKind.MONTH)
    assert not news.holders(role)
    assert "Ban Members" in news.posted()[0].content
    assert "Ban Members" in await news.settings()
    news.backend.edit_role(club.guild.id, role.id, {"permissions": 0})
    await club.wait(600)
    assert news.holders(role) == {club.ann.id}
    assert len(news.posted()) == 1


@pytest.mark.parametrize("fails", [False, True])
async def test_erasing_takes_the_role_back_and_goes_on_if_that_fails(
    club, news, role, monkeypatch, fails
):
    async def fail(*arguments):
        raise OSError

    await news.settings(champion_role=role)
    await news.win(club.ann, club.ben)
    await news.end(AnnouncementKind.MONTH)
    if fails:
        monkeypatch.setattr(ChampionRole, "take_back", fail)
    offer = (await club.ann.slash(club.channel, "privacy")).response.message
    details = private_note(await club.press_raw(club.ann, offer, "privacy-details"))
    assert "champion roles" in details and "you shared" in details
    assert "is erased" in private_note(await club.press_raw(club.ann, offer, "privacy-erase"))
    assert news.holders(role) == ({club.ann.id} if fails else set())
    assert not await club.bot.db.rows("SELECT 1 FROM champions")
