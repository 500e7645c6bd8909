"""Offering the commands to people who install the app for themselves."""

import discord
from discord import app_commands

from cogs.core.whereabouts import takes_user_installs

_ANYWHERE = app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True)
_BY_ANYONE = app_commands.AppInstallationType(guild=True, user=True)


def user_install_link(application_id: int) -> str:
    link = discord.utils.oauth_url(application_id, scopes=("applications.commands",))
    return f"{link}&integration_type=1"


def offer_to_users(tree: app_commands.CommandTree[discord.Client]) -> None:
    """Every command but those that are `guild_only`, or that name their own installs.

    Discord refuses a command for a kind of install that the application has not enabled.
    """
    if not takes_user_installs(tree.client):
        return
    for command in tree.get_commands():
        if not command.guild_only and command.allowed_installs is None:
            command.allowed_contexts = command.allowed_contexts or _ANYWHERE
            command.allowed_installs = _BY_ANYONE
