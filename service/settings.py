"""The owner's settings, from the environment or a `.env` file."""

import io
import json
import logging
import os
import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from functools import cache
from importlib.util import find_spec
from ipaddress import ip_address
from pathlib import Path
from typing import TypeVar

from dotenv.parser import parse_stream
from platformdirs import user_data_path

from data.backups.kept_copies import DAYS_KEPT, KeptCopies
from data.storage.database import StoreError
from data.storage.location import describe, is_postgres, sqlite_path

log = logging.getLogger(__name__)

N = TypeVar("N", int, float)

PREFIX = "CHROMATABLE_"
TOKEN = "DISCORD_TOKEN"
LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
MAX_FILE_BYTES = 1_000_000
MAX_SHARDS = 65_536

_QUOTED_PATH = re.compile(r'_(DATABASE|FOLDER)[ \t]*=[ \t]*"[^"\r\n]*"', re.IGNORECASE)
_HOST = r"(\[[0-9A-Fa-f:.]+\]|[\w.%-]*)(:\d{1,5})?"
_POSTGRES_URL = re.compile(
    rf"postgresql://([^@/?#\[\]]*@)?{_HOST}(,{_HOST})*(/[^@?#]*)?(\?[^#]*=[^#]*)?"
)


class BadSettings(Exception):
    """The message is one clear line for the owner, and holds no secret."""


def home_folder() -> Path:
    """Where `.env` and the database belong: the checkout, or a folder for each user."""
    root = Path(__file__).resolve().parents[1]
    if (root / "pyproject.toml").exists():
        return root
    return user_data_path("chromatable", appauthor=False)


@dataclass(frozen=True, repr=False)
class Settings:
    token: str | None = None
    database: str = field(default_factory=lambda: str(home_folder() / "chromatable.db"))
    shard_count: int | None = None
    shard_ids: tuple[int, ...] | None = None
    workers: int = 2  # processes for computer players
    computer_pause: float | None = None  # seconds; None leaves it to `service/tables/pacing.py`
    requests_per_second: float = 45  # this process's share of Discord's 50
    log_level: str = "INFO"
    backup_folder: str | None = None  # for daily backups, if not `backups` beside a SQLite file
    backups_kept: int = 7  # 0 turns them off
    removed_server_days: int = 90  # until a server that removed the bot is forgotten; 0 for never
    metrics_port: int | None = None
    metrics_host: str = "127.0.0.1"

    @property
    def kept_copies(self) -> KeptCopies:
        return KeptCopies.of(self.database, home_folder(), self.backup_folder)

    @property
    def makes_daily_backups(self) -> bool:
        return self.backups_kept > 0 and self.kept_copies.daily_folder is not None

    @property
    def erased_within_days(self) -> int:
        """After an erasure, until no backup that the bot keeps by itself holds the player's id."""
        return max(DAYS_KEPT, self.backups_kept) + 2

    def __repr__(self) -> str:
        shown = {"token": self.token and "***", "database": describe(self.database)}
        pairs = (f"{name}={value!r}" for name, value in (vars(self) | shown).items())
        return f"Settings({', '.join(pairs)})"


NAMES = (TOKEN, *(PREFIX + f.name.upper() for f in fields(Settings) if f.name != "token"))


def how_to_get_a_token() -> str:
    return (
        "Create an application at https://discord.com/developers/applications, press Reset Token "
        f"on its Bot page, and put the line {TOKEN}=<the token> in {home_folder() / '.env'}"
    )


def settings_file() -> Path | None:
    """The `.env` in the current folder, or else the one in the home folder."""
    return next((p for p in (Path.cwd() / ".env", home_folder() / ".env") if p.is_file()), None)


def read_settings() -> Settings:
    """The environment wins over the file, and an empty value means the default."""
    path = settings_file()
    given = (_read_file(path) if path else {}) | _read_environment()
    given = {name: value for name, value in given.items() if value}
    default = Settings()
    shard_count = _number(given, "SHARD_COUNT", 0, 1, MAX_SHARDS) or None
    shard_ids = _shard_ids(given.get(PREFIX + "SHARD_IDS"), shard_count)
    share = len(shard_ids) / shard_count if shard_ids and shard_count else 1.0
    requests = max(default.requests_per_second * share, 1.0)
    has_pause = PREFIX + "COMPUTER_PAUSE" in given
    return Settings(
        token=_token(given.get(TOKEN)),
        database=_database(given.get(PREFIX + "DATABASE", default.database)),
        shard_count=shard_count,
        shard_ids=shard_ids,
        workers=_number(given, "WORKERS", default.workers, 1, 60),
        computer_pause=_number(given, "COMPUTER_PAUSE", 0.0, 0, 20) if has_pause else None,
        requests_per_second=_number(given, "REQUESTS_PER_SECOND", requests, 1, 1_000_000),
        log_level=_log_level(given.get(PREFIX + "LOG_LEVEL", default.log_level)),
        backup_folder=_folder(given.get(PREFIX + "BACKUP_FOLDER")),
        backups_kept=_number(given, "BACKUPS_KEPT", default.backups_kept, 0, 1000),
        removed_server_days=_number(
            given, "REMOVED_SERVER_DAYS", default.removed_server_days, 0, 36_500
        ),
        metrics_port=_number(given, "METRICS_PORT", 0, 1, 65_535) or None,
        metrics_host=_address(given.get(PREFIX + "METRICS_HOST", default.metrics_host)),
    )


def _read_environment() -> dict[str, str]:
    given = {}
    for typed, value in sorted(os.environ.items(), reverse=True):  # capitals come last, and win
        name = typed.upper()
        if name in NAMES:
            given[name] = _unquoted(value)
        elif _meant_for_us(name):
            _warn_once(_unknown(name, "the environment"))
    return given


@cache
def _warn_once(message: str) -> None:
    log.warning("%s", message)


def _read_file(path: Path) -> dict[str, str]:
    given: dict[str, str] = {}
    # In double quotes, python-dotenv would read the \t of "C:\tables.db" as a tab.
    saved = _QUOTED_PATH.sub(lambda line: line[0].replace("\\", "\\\\"), _file_text(path))
    for entry in parse_stream(io.StringIO(saved, newline=None)):
        name = (entry.key or "").upper()
        # The entry starts at the blank lines before it. It is never quoted: it may hold a secret.
        text = entry.original.string
        line = entry.original.line + text[: len(text) - len(text.lstrip())].count("\n")
        if entry.error or (name and entry.value is None):
            raise BadSettings(f"Line {line} of {path} must read NAME=value, with quotes closed.")
        if name in NAMES:
            value = _unquoted(entry.value or "")
            if value and given.get(name) not in (None, "", value):
                raise BadSettings(f"Line {line} of {path} sets {name} again. Keep one of the two.")
            given[name] = value or given.get(name, "")
        elif _meant_for_us(name):
            raise BadSettings(_unknown(name, f"line {line} of {path}"))
    for name in (PREFIX + "DATABASE", PREFIX + "BACKUP_FOLDER"):
        if (place := given.get(name)) and not re.search("[:=]", place):  # no URL or drive letter
            # Relative to the file, so that starting from another folder finds the same files.
            given[name] = str(path.parent / os.path.expanduser(place))  # noqa: PTH111
    return given


def _file_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            saved = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise BadSettings(f"Cannot read {path}: {error.strerror}.") from None
    if len(saved) > MAX_FILE_BYTES:
        raise BadSettings(f"{path} is too large; the limit is {MAX_FILE_BYTES:,} bytes.")
    not_text = f"{path} is not text in UTF-8 or UTF-16. Save it as UTF-8."
    try:
        text = saved.decode(json.detect_encoding(saved))
    except UnicodeDecodeError:
        raise BadSettings(not_text) from None
    if "\0" in text:
        raise BadSettings(not_text)
    return re.sub("[\u200b\ufeff]", "", text)  # invisible, and pasted along with a token


def _unquoted(value: str) -> str:
    """Windows' `set` and Docker's `--env-file` keep quotes, and editors curl them."""
    value = value.strip()
    if len(value) > 1 and value[0] + value[-1] in ('""', "''", "“”", "‘’"):
        return value[1:-1].strip()
    return value


def _meant_for_us(name: str) -> bool:
    if name.startswith(PREFIX):
        return not name.startswith(PREFIX + "TEST_")
    return bool(get_close_matches(name, NAMES, cutoff=0.85))


def _unknown(name: str, where: str) -> str:
    by_ending = {valid.removeprefix(PREFIX): valid for valid in NAMES}
    (nearest,) = get_close_matches(name.removeprefix(PREFIX), by_ending, n=1, cutoff=0)
    return f"Unknown setting {name[:40]} in {where}. Did you mean {by_ending[nearest]}?"


def _token(token: str | None) -> str | None:
    if token is not None and not re.fullmatch(r"(Bot )?[!-~]+", token):
        raise BadSettings(f"{TOKEN} holds a space or a stray character. Copy the token again.")
    return token and token.removeprefix("Bot ")


def _database(location: str) -> str:
    if not is_postgres(location):
        try:
            return str(sqlite_path(location))
        except StoreError as error:
            raise BadSettings(f"{PREFIX}DATABASE: {error}") from None
    url = "postgresql://" + location.partition("://")[2]
    if not _POSTGRES_URL.fullmatch(url):
        raise BadSettings(
            f"{PREFIX}DATABASE must read postgresql://user:password@host:port/database, "
            "with signs such as @ / ? # in the password percent-encoded."
        )
    if find_spec("asyncpg") is None:
        raise BadSettings(f"PostgreSQL needs its driver: {sys.executable} -m pip install asyncpg")
    return url


def _folder(text: str | None) -> str | None:
    if text is None:
        return None
    try:
        folder = sqlite_path(text)
    except StoreError:
        raise BadSettings(f"{PREFIX}BACKUP_FOLDER must be a folder on this machine.") from None
    if os.path.isfile(folder):  # noqa: PTH113 (Path raises where it may not look)
        raise BadSettings(f"{PREFIX}BACKUP_FOLDER must be a folder, but {folder} is a file.")
    return str(folder)


def _address(text: str) -> str:
    try:
        return str(ip_address("127.0.0.1" if text.lower() == "localhost" else text.strip("[]")))
    except ValueError:
        raise BadSettings(
            f"{PREFIX}METRICS_HOST must be an address of this machine, like 127.0.0.1, or "
            f"0.0.0.0 for all of them, not {text[:40]!r}."
        ) from None


def _number(given: Mapping[str, str], ending: str, default: N, least: int, most: int) -> N:
    text = given.get(PREFIX + ending)
    if text is None:
        return default
    try:
        if least <= (value := type(default)(text)) <= most:
            return value
    except ValueError:
        pass
    kind = "a whole number" if isinstance(default, int) else "a number like 1.5,"
    raise BadSettings(f"{PREFIX}{ending} must be {kind} from {least} to {most}, not {text[:40]!r}.")


def _shard_ids(text: str | None, count: int | None) -> tuple[int, ...] | None:
    if text is None:
        return None
    if count is None:
        raise BadSettings(f"{PREFIX}SHARD_IDS needs {PREFIX}SHARD_COUNT too.")
    ids: set[int] = set()
    for part in re.split(r"[\s,;]+", re.sub(r"\s*-\s*", "-", text.strip("[], "))):
        span = re.fullmatch(r"(\d{1,6})(?:-(\d{1,6}))?", part)
        if not span or not int(span[1]) <= int(span[2] or span[1]) < count:
            raise BadSettings(
                f"{PREFIX}SHARD_IDS must list shards from 0 to {count - 1}, "
                f"like 0,1 or 0-3, not {text[:40]!r}."
            )
        ids.update(range(int(span[1]), int(span[2] or span[1]) + 1))
    return tuple(sorted(ids))


def _log_level(text: str) -> str:
    if text.upper() not in LOG_LEVELS:
        choices = ", ".join(LOG_LEVELS).lower()
        raise BadSettings(f"{PREFIX}LOG_LEVEL must be one of {choices}, not {text[:40]!r}.")
    return text.upper()
