import discord

from cli.simulator.internals import DEFAULT_EVERYONE_PERMISSIONS
from cogs.core.permissions import ASKED_FOR


async def test_the_bot_has_the_invite_links_permissions_until_it_is_granted_more(club):
    await club.env.settle()
    guild = club.bot.get_guild(club.guild.id)
    assert guild.me.guild_permissions == ASKED_FOR
    await club.grant_bot("connect")
    assert guild.me.guild_permissions == ASKED_FOR | discord.Permissions(connect=True)


async def test_people_have_a_members_usual_permissions(club):
    held = club.env.backend.compute_permissions(club.guild.id, club.ann.id)
    assert held == DEFAULT_EVERYONE_PERMISSIONS
