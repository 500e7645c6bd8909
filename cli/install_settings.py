"""Does the Add App button on the bot's profile bring the bot, and what it needs?

And can people add the app to their own account, and read its privacy policy?
"""

from collections.abc import Collection
from urllib.parse import parse_qsl, urlsplit

import discord

from cli.findings import Findings
from cogs.core import permissions
from cogs.core.connection.command_sync import user_install_link
from data.catalogue import catalogue

_NAME = "Install settings"
_WHERE = "On the application's Installation page,"
_DISCORD_HOSTS = ("discord.com", "discordapp.com")


def check_install_settings(application: discord.AppInfo, findings: Findings) -> None:
    """Only ever a warning: servers that have the bot already are not affected."""
    in_servers = application.guild_integration_config
    defaults = (in_servers and in_servers.oauth2_install_params) or application.install_params
    link = _authorization(application.custom_install_url or "")
    if in_servers is None and application.user_integration_config is not None:
        findings.warning(_NAME, f"No server can add the bot. {_WHERE} tick Guild Install.")
    elif link and "scope" in link:
        asked = link.get("permissions", "")
        granted = discord.Permissions(int(asked) if asked.isdecimal() else 0)
        advice = f"{_WHERE} make the invite link below the Install Link's Custom URL."
        _judge(link["scope"].split(), granted, advice, findings)
    elif application.custom_install_url and link is None:
        findings.ok(_NAME, "Add App leads to your own page, which should offer the invite link.")
    elif defaults:
        advice = (
            f"{_WHERE} under Default Install Settings, give Guild Install the scopes "
            "applications.commands and bot, and the permissions "
            f"{_named(_names_of(permissions.ASKED_FOR))}."
        )
        _judge(defaults.scopes, defaults.permissions, advice, findings)
    else:
        findings.ok(_NAME, "There are no defaults, so add the bot with the invite link.")


def check_user_installs(application: discord.AppInfo, findings: Findings) -> None:
    """Discord turns them on for a new application. They are the owner's choice either way."""
    if application.user_integration_config is None:
        text = (
            "Off. To let people play in group DMs and in servers without the bot, tick User "
            "Install on the application's Installation page, and restart the bot."
        )
    else:
        text = f"On. People add the app to their account at {user_install_link(application.id)}"
    findings.ok("User installs", text)


def check_privacy_policy(application: discord.AppInfo, findings: Findings) -> None:
    if application.privacy_policy_url:
        findings.ok("Privacy policy", f"/privacy links to {application.privacy_policy_url}")
    else:
        findings.warning(
            "Privacy policy",
            "There is none, and Discord's terms require one. Fill in and publish "
            "docs/privacy-policy.md, enter its address as the Privacy Policy URL on the "
            "application's General Information page, and restart the bot.",
        )


def _authorization(url: str) -> dict[str, str] | None:
    """The query of a link to Discord's own page for adding an application."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return None
    is_discords = parts.hostname in _DISCORD_HOSTS and parts.path.endswith("/oauth2/authorize")
    return dict(parse_qsl(parts.query)) if is_discords else None


def _judge(
    scopes: Collection[str], granted: discord.Permissions, advice: str, findings: Findings
) -> None:
    lacking = [] if granted.administrator else _names_of(permissions.NEEDED & ~granted)
    if "bot" not in scopes:  # which includes applications.commands
        findings.warning(_NAME, f"Add App installs the commands without the bot. {advice}")
    elif lacking:
        findings.warning(_NAME, f"Add App does not ask for {_named(lacking)}. {advice}")
    else:
        findings.ok(_NAME, "Add App brings the bot and its permissions.")


def _names_of(held: discord.Permissions) -> list[str]:
    """discord.py lists View Channel under its old name."""
    return ["view_channel" if name == "read_messages" else name for name, on in held if on]


def _named(names: list[str]) -> str:
    return permissions.named(names, catalogue())
