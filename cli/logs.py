"""Logging, with tokens, passwords and people's ids masked."""

import logging
import re

from data.storage.location import describe

OUR_PACKAGES = ("cli", "cogs", "data", "engine", "render", "service")

_BOT_TOKEN = re.compile(r"[\w-]{20,}\.[\w-]{5,}\.[\w-]{25,}")
# Each interaction's token starts with "interaction:" in Base64, and stands in its requests' URLs.
_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+|aW50ZXJhY3Rpb246[\w-]+")
_DATABASE_URL = re.compile(r"postgres(?:ql)?://\S+", re.IGNORECASE)
# A log outlives an erasure, so a Discord id stays only where the line says that it is no person's.
# Our own ids, such as a table's, are shorter.
_DISCORD_ID = re.compile(
    r"((?:server|guild|channel|thread|message|role|application|webhook)s?[ /])?(?<!\d)\d{17,20}",
    re.IGNORECASE,
)


def without_secrets(text: str) -> str:
    text = _INTERACTION_TOKEN.sub(r"\1***", _BOT_TOKEN.sub("***", text))
    return _DATABASE_URL.sub(lambda url: describe(url[0]), text)


class _Masking(logging.Formatter):
    def __init__(self, token: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        text = without_secrets(super().format(record))
        text = _DISCORD_ID.sub(lambda found: found[0] if found[1] else "***", text)
        return text.replace(self._token, "***") if self._token else text


def start_logging(level: str, token: str | None = None) -> None:
    """Log to standard error. `level` is for our own code.

    Libraries log warnings at most: their debug lines quote whole requests and rows.
    """
    handler = logging.StreamHandler()
    handler.setFormatter(_Masking(token))
    ours = logging.getLevelNamesMapping()[level]
    logging.basicConfig(level=max(ours, logging.WARNING), handlers=[handler], force=True)
    for package in OUR_PACKAGES:
        logging.getLogger(package).setLevel(ours)
