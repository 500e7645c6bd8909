"""A server's defaults, with the controls that change them."""

from discord import ButtonStyle

from cogs.core.buttons import button_id, switch_button
from cogs.core.languages import language_menu
from cogs.core.message import ROW_WIDTH, Button, ChannelMenu, Menu, Option, Screen, lines
from cogs.games.registry import SCREENS
from data.catalogue import catalogue
from data.servers.server_settings import ServerSettings
from render.words import Words
from service.servers.time_zones import shown_as
from service.tables.pacing import PACES


def setup_button(words: Words) -> Button:
    return Button(words("button-setup-form"), button_id("server-setup"), ButtonStyle.primary)


def automatic_language(words: Words, server_locale: str | None) -> str:
    return words("settings-language-auto" if server_locale else "settings-language-host")


def _where_games_open(settings: ServerSettings, words: Words) -> str:
    if not settings.channels:
        return words("settings-last-deleted" if settings.lost_a_channel else "settings-anywhere")
    channels = " ".join(f"<#{channel_id}>" for channel_id in settings.channels)
    key = "settings-channels-left" if settings.lost_a_channel else "settings-channels"
    return words(key, channels=channels)


def _announcements(settings: ServerSettings, words: Words) -> str:
    if settings.announcements is not None:
        link, hour = f"<#{settings.announcements}>", f"{settings.post_hour:02}:00"
        if settings.daily_post:
            return words("settings-news", link=link, hour=hour)
        return words("settings-news-monthly", link=link)
    return words("settings-news-deleted" if settings.lost_announcements else "settings-news-off")


def _champion_role(settings: ServerSettings, words: Words) -> str:
    if settings.champion_role is not None:
        return words("settings-role", role=f"<@&{settings.champion_role}>")
    return words("settings-role-deleted" if settings.lost_champion_role else "settings-role-off")


def _alert_role(settings: ServerSettings, words: Words) -> str:
    if settings.alert_role is None:
        return words("settings-alert-role-off")
    return words("settings-alert-role", role=f"<@&{settings.alert_role}>")


def _off_buttons(settings: ServerSettings, words: Words) -> list[Button]:
    on = {
        "no-announcements": settings.announcements,
        "no-champion-role": settings.champion_role,
        "no-alert-role": settings.alert_role,
    }
    return [Button(words(f"button-{action}"), button_id(action)) for action in on if on[action]]


def set_up_screen(
    settings: ServerSettings, words: Words, warnings: list[str], server_locale: str | None
) -> Screen:
    """After the form: only what it sets, so that a phone shows all of it."""
    language = automatic_language(words, server_locale)
    if settings.language:
        language = words("setup-language-is", name=catalogue(settings.language)("language-name"))
    zone = words("settings-zone", zone=shown_as(settings.time_zone))
    told = _where_games_open(settings, words), _announcements(settings, words), zone, language
    everything = Button(words("button-all-settings"), button_id("settings"))
    text = lines(words("setup-saved"), *(f"- {each}" for each in told), *warnings)
    return Screen(text, [[setup_button(words), everything]])


def settings_screen(
    settings: ServerSettings, words: Words, permission_check: str, server_locale: str | None = None
) -> Screen:
    # The lines follow the order of the controls, where a game's menu comes first.
    told = [(game, game.settings_line) for game in SCREENS.values() if game.settings_line]
    text = lines(
        words("settings-title"),
        *("- " + line(settings, words) for game, line in told if game.settings_menu),
        "- " + words(f"pace-{settings.pace}"),
        *("- " + line(settings, words) for game, line in told if not game.settings_menu),
        "- " + _where_games_open(settings, words),
        "- " + _announcements(settings, words),
        "- " + words("settings-zone", zone=shown_as(settings.time_zone)),
        "- " + _champion_role(settings, words),
        "- " + words("settings-across-on" if settings.anywhere else "settings-across-off"),
        "- " + _alert_role(settings, words),
        "\n" + permission_check,
    )
    unchosen = automatic_language(words, server_locale)
    paces = [Option(words(f"pace-{pace}"), pace, None, pace == settings.pace) for pace in PACES]
    switches = [
        switch_button(words, "settings-threads", settings.threads, "set-threads"),
        switch_button(
            words, "settings-anyone-organises", settings.anyone_organises, "set-organisers"
        ),
    ]
    buttons = [setup_button(words), *switches, *_off_buttons(settings, words)]
    if len(buttons) > ROW_WIDTH:  # the form can stop the announcements too
        buttons = [each for each in buttons if each.id != "no-announcements"]
    return Screen(
        text,
        [
            *([game.settings_menu(settings, words)] for game, _ in told if game.settings_menu),
            [Menu(words("menu-pace"), button_id("set-pace"), paces)],
            [language_menu(button_id("set-language"), unchosen, settings.language)],
            [ChannelMenu(words("menu-channels"), button_id("set-channels"), settings.channels)],
            buttons,
        ],
    )
