"""A server that requires two-factor authentication requires it of the bot's owner."""

import discord

from data.announcements.announcements import AnnouncementKind


async def test_the_moderator_and_the_log_are_told_the_cure(club, news, caplog):
    await club.grant_bot("manage_roles")
    role = club.guild.create_role("Champion")
    assert "two-factor" not in await news.settings(champion_role=role)
    club.bot.get_guild(club.guild.id).mfa_level = discord.MFALevel.require_2fa
    assert "only if **the bot's owner** has turned it on" in await news.settings(champion_role=role)
    club.env.inject_error("PUT", "*/roles/*", status=403, code=60003, times=None)
    await news.win(club.ann, club.eve)
    await news.end(AnnouncementKind.MONTH)
    assert "for the Discord account that owns the bot" in caplog.text and not news.holders(role)
