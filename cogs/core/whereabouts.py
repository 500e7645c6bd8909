"""Where an interaction came from: a server with the bot, its DM, or a user's own install."""

import discord


def takes_user_installs(client: discord.Client) -> bool:
    """Whether the owner lets people add the app to their own account."""
    application = client.application
    return application is not None and application.user_integration_config is not None


def in_own_dm(interaction: discord.Interaction) -> bool:
    """The bot's DM with this user. Any other channel without a server has more readers."""
    return interaction.guild_id is None and interaction.context.dm_channel


def is_guest(interaction: discord.Interaction) -> bool:
    """In a server that has not installed the app, through some member's own install."""
    if interaction.guild_id is None or interaction.is_guild_integration():
        return False
    # discord.py tells only of the presser's own install, and a friend of theirs may have none.
    by_a_user = interaction.is_user_integration() or takes_user_installs(interaction.client)
    return by_a_user and interaction.client.get_guild(interaction.guild_id) is None


def is_token_only(interaction: discord.Interaction) -> bool:
    """The bot can send and edit here only through an interaction's token."""
    return not in_own_dm(interaction) if interaction.guild_id is None else is_guest(interaction)


def may_answer_publicly(interaction: discord.Interaction) -> bool:
    """Otherwise Discord makes every answer ephemeral."""
    return not is_guest(interaction) or interaction.permissions.use_external_apps


def name_of(user: discord.User | discord.Member, interaction: discord.Interaction) -> str:
    """We store nothing from a server that has not installed the app, not even a nickname."""
    return (user.global_name or user.name) if is_guest(interaction) else user.display_name


def username_of(user: discord.User | discord.Member, interaction: discord.Interaction) -> str:
    """What a picture shows if it cannot draw their name. Empty, so not stored, if all can."""
    name = name_of(user, interaction)
    return "" if name.isascii() else user.name
