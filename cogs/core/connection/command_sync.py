"""Registers the slash commands when they have changed, for servers and for user installs."""

import hashlib
import json
import logging
from functools import cache

import discord
from discord import app_commands

from cogs.core import command_mentions
from cogs.core.whereabouts import takes_user_installs
from data.catalogue import ENGLISH, LOCALES, catalogue
from data.storage import named_values
from data.storage.database import Database

log = logging.getLogger(__name__)

_STORED_AS = "commands"
_SLASH = discord.AppCommandType.chat_input


class CatalogueTranslator(app_commands.Translator):
    """Descriptions and choices are translated. Names stay the same everywhere."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        words = catalogue(locale.value)
        if "key" not in string.extras or words.language == ENGLISH:
            return None
        return words(string.extras["key"])


async def sync_if_changed(tree: app_commands.CommandTree[discord.Client], db: Database) -> None:
    """Either way, this process learns the commands' ids, which their mentions need."""
    await tree.set_translator(CatalogueTranslator())
    offer_to_users(tree)
    registered = await _registered(tree, db)
    ids = {each.name: each.id for each in registered if each.type is _SLASH}
    command_mentions.use_ids(
        {
            command.qualified_name: ids[name]
            for command in tree.walk_commands()
            if isinstance(command, app_commands.Command)
            and (name := (command.root_parent or command).name) in ids
        }
    )


async def _registered(
    tree: app_commands.CommandTree[discord.Client], db: Database
) -> list[app_commands.AppCommand]:
    fingerprint = _fingerprint(tree)
    if await named_values.load(db, _STORED_AS) == fingerprint:
        # The database may have been used with another application, or the commands removed.
        registered = await tree.fetch_commands()
        if {each.name for each in registered} == {each.name for each in tree.get_commands()}:
            return registered
    registered = await tree.sync()
    await db.write(lambda tx: named_values.exchange(tx, _STORED_AS, fingerprint))
    log.info("Slash commands synced")
    return registered


def _fingerprint(tree: app_commands.CommandTree[discord.Client]) -> str:
    commands = [command.to_dict(tree) for command in tree.get_commands()]
    described = json.dumps([tree.client.application_id, commands, _fingerprint_of_locales()])
    return hashlib.sha256(described.encode()).hexdigest()


@cache
def _fingerprint_of_locales() -> str:
    """Hashing the files is quicker than parsing them for the translations."""
    digest = hashlib.sha256()
    for path in sorted(LOCALES.glob("*/*.ftl")):
        digest.update(path.read_bytes())
    return digest.hexdigest()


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
