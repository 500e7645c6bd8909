"""Telling Discord about the slash commands, in every language, only when they changed."""

import hashlib
import json
import logging

import discord
from discord import app_commands

from cogs.core.connection.installs import offer_to_users
from data.catalogue import ENGLISH, LOCALES, catalogue
from data.storage import named_values
from data.storage.database import Database

log = logging.getLogger(__name__)

_STORED_AS = "commands"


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
    await tree.set_translator(CatalogueTranslator())
    offer_to_users(tree)
    fingerprint = _fingerprint(tree)
    if await named_values.load(db, _STORED_AS) == fingerprint:
        # The database may have been used with another application, or the commands removed.
        registered = {command.name for command in await tree.fetch_commands()}
        if registered == {command.name for command in tree.get_commands()}:
            return
    await tree.sync()
    await db.write(lambda tx: named_values.exchange(tx, _STORED_AS, fingerprint))
    log.info("Slash commands synced")


def _fingerprint(tree: app_commands.CommandTree[discord.Client]) -> str:
    commands = [command.to_dict(tree) for command in tree.get_commands()]
    digest = hashlib.sha256(json.dumps([tree.client.application_id, commands]).encode())
    # Hashing the locale files is quicker than parsing them for the translations.
    for path in sorted(LOCALES.glob("*/*.ftl")):
        digest.update(path.read_bytes())
    return digest.hexdigest()
