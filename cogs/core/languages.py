"""The menu of languages, each in its own name, and the one that a server has chosen."""

import discord

from cogs.core.message import Menu, Option
from data.catalogue import LANGUAGES, catalogue
from engine.errors import Refusal

AUTOMATIC = "auto"


def language_menu(menu_id: str, automatic: str, chosen: str | None) -> Menu:
    named = [
        Option(catalogue(language)("language-name"), language, None, language == chosen)
        for language in LANGUAGES
    ]
    return Menu(automatic, menu_id, [Option(automatic, AUTOMATIC, None, chosen is None), *named])


def read_language(value: str) -> str | None:
    if value not in (AUTOMATIC, *LANGUAGES):
        raise Refusal("button-unknown")
    return None if value == AUTOMATIC else value


def chosen_by_server(guild: discord.Guild | None, locale: discord.Locale | None) -> str | None:
    """Only a Community server can choose a language. Discord calls every other server English."""
    return locale.value if guild and locale and "COMMUNITY" in guild.features else None
