"""Settings, however they were typed or saved."""

import os
import re
import sys

import pytest

from service import settings
from service.settings import NAMES, BadSettings, Settings, home_folder, read_settings
from tests.support.commands import ROOT, isolate_settings

CLEAN = """DISCORD_TOKEN=Ab.c-D_e
CHROMATABLE_DATABASE=données.db
CHROMATABLE_SHARD_COUNT=4
CHROMATABLE_SHARD_IDS=2,3
CHROMATABLE_WORKERS=3
CHROMATABLE_COMPUTER_PAUSE=0.5
CHROMATABLE_REQUESTS_PER_SECOND=20
CHROMATABLE_LOG_LEVEL=debug
"""


@pytest.fixture(autouse=True)
def env_file(monkeypatch, tmp_path):
    isolate_settings(monkeypatch, tmp_path)
    return tmp_path / ".env"


@pytest.fixture
def with_driver(monkeypatch):
    monkeypatch.setattr(settings, "find_spec", lambda name: name)


def test_nothing_needs_setting(tmp_path):
    assert read_settings() == Settings(None, str(tmp_path / "chromatable.db"), None, None, 2, None)


def test_a_checkout_keeps_its_database_beside_bot_py():
    assert home_folder() == ROOT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    ("pattern", "replacement"),
    [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", " \t\n\n"),
        ("\n", "  # a note\n"),
        ("\n$", ""),
        ("=", " = "),
        ("=(.*)", r'="\1"'),
        ("=(.*)", r"=' \1 '"),
        ("=(.*)", r"=“\1”"),
        (r"(\w+)=", r"  export \1="),
        (r"\w+=", lambda name: name[0].lower()),
        ("TOKEN=", "TOKEN=Bot "),
        ("^", "DISCORD_TOKEN=\nOTHER_PROGRAM=1\n"),
        ("2,3", "3, 2"),
        ("2,3", "2 - 3"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(env_file, encoding, pattern, replacement):
    env_file.write_bytes(re.sub(pattern, replacement, CLEAN).encode(encoding))
    database = str(env_file.with_name("données.db"))
    assert read_settings() == Settings("Ab.c-D_e", database, 4, (2, 3), 3, 0.5, 20, "DEBUG")


@pytest.mark.parametrize("quote", ["", '"', "'"])
def test_backslashes_in_a_path_are_kept(env_file, quote):
    env_file.write_text(rf"CHROMATABLE_DATABASE={quote}bots\new\tables.db{quote}")
    assert read_settings().database == str(env_file.parent / r"bots\new\tables.db")


def test_the_environment_wins_is_read_at_each_call_and_is_not_altered(env_file, monkeypatch):
    env_file.write_text(CLEAN, encoding="utf-8")
    assert read_settings().workers == 3
    assert "DISCORD_TOKEN" not in os.environ
    monkeypatch.setenv("CHROMATABLE_WORKERS", ' "5" ')
    monkeypatch.setenv("DISCORD_TOKEN", "")
    assert (read_settings().workers, read_settings().token) == (5, None)


def test_from_another_folder_the_home_folders_file_and_database_are_found(env_file, monkeypatch):
    env_file.write_text("CHROMATABLE_DATABASE=games.db\nCHROMATABLE_BACKUP_FOLDER=copies")
    env_file.with_name("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    assert read_settings().backup_folder == str(env_file.with_name("copies"))
    assert read_settings().database == str(env_file.with_name("games.db"))


def test_the_example_file_names_every_setting_and_changes_none(env_file):
    example = (ROOT / ".env.example").read_text(encoding="utf-8")
    assert set(re.findall(r"(?m)^#?(\w+)=", example)) == set(NAMES)
    env_file.write_text(re.sub(r"(?m)^#(?=\w)(?!.*(SHARD|FOLDER|PORT|PAUSE))", "", example))
    assert read_settings() == Settings()


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"\n\nCHROMATABLE_DATABSE=x", "DATABSE in line 3.*mean CHROMATABLE_DATABASE"),
        (b"CHROMATABLE_TOKEN=s3cret", "mean DISCORD_TOKEN"),
        (b"DISCORD_TOKN=s3cret", "mean DISCORD_TOKEN"),
        (b"DISCORD_BOT_TOKEN=s3cret", "mean DISCORD_TOKEN"),
        (b"CHROMATABEL_WORKERS=1", "mean CHROMATABLE_WORKERS"),
        (b"# the token\ns3cret", "Line 2 .* NAME=value"),
        (b'DISCORD_TOKEN="s3cret', "Line 1 .* quotes closed"),
        (b"DISCORD_TOKEN=s3cret\nDISCORD_TOKEN=other", "Line 2 .* again"),
        (b"DISCORD_TOKEN=s3cret s3cret", "a space"),
        (b"DISCORD_TOKEN=s3cr\xe9t", "UTF-8"),
        (b"#" * 1_000_001, "too large"),
        (b"CHROMATABLE_WORKERS=1.5", "WORKERS must be a whole number from 1 to 60"),
        (b"CHROMATABLE_WORKERS=0", "WORKERS must be"),
        (b"CHROMATABLE_COMPUTER_PAUSE=nan", "PAUSE must be a number"),
        (b"CHROMATABLE_LOG_LEVEL=loud", "debug, info, warning, error"),
        (b"CHROMATABLE_METRICS_PORT=65536", "PORT must be a whole number from 1 to 65535"),
        (b"CHROMATABLE_METRICS_HOST=everywhere", "HOST must be an address of this machine"),
        (b"CHROMATABLE_BACKUPS_KEPT=-1", "KEPT must be"),
        (b"CHROMATABLE_BACKUP_FOLDER=.env", "is a file"),
        (b"CHROMATABLE_BACKUP_FOLDER=s3://me:s3cret@localhost/x", "a folder on this machine"),
        (b"CHROMATABLE_SHARD_IDS=0", "needs CHROMATABLE_SHARD_COUNT"),
        (b"CHROMATABLE_SHARD_COUNT=2\nCHROMATABLE_SHARD_IDS=1-2", "from 0 to 1"),
        (b"CHROMATABLE_DATABASE=mysql://me:s3cret@localhost/x", "postgresql:// URL"),
        (b"CHROMATABLE_DATABASE=postgresql://me:s3cret@localhost:port/x", "host:port"),
        (b"CHROMATABLE_DATABASE=postgresql://me:s3cret/@@localhost/x", "percent-encoded"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_setting_is_named_and_no_secret_is_quoted(env_file, saved, cause):
    env_file.write_bytes(saved)
    with pytest.raises(BadSettings, match=cause) as refused:
        read_settings()
    assert "s3cret" not in str(refused.value).lower()


def test_an_unknown_name_in_the_environment_gets_one_warning(monkeypatch, caplog):
    monkeypatch.setenv("CHROMATABLE_WORKER", "1")
    monkeypatch.setenv("CHROMATABLE_TEST_ALL", "1")
    assert read_settings() == read_settings() == Settings()
    assert caplog.messages == [
        "Unknown setting CHROMATABLE_WORKER in the environment. Did you mean CHROMATABLE_WORKERS?"
    ]


@pytest.mark.parametrize(
    "rest",
    [
        "me:s3cret$x%40@localhost:5432/games",
        "me:s3cret@[::1]:5432,localhost/games?sslmode=require",
        "/games?host=/run/postgresql&password=s3cret",
    ],
)
def test_a_postgresql_url_is_kept_but_no_secret_is_shown(env_file, with_driver, rest):
    env_file.write_text(f"DISCORD_TOKEN=s3cret\nCHROMATABLE_DATABASE=Postgres://{rest}")
    read = read_settings()
    assert read.database == f"postgresql://{rest}"
    assert "s3cret" not in f"{read} {read!r}"


def test_a_missing_driver_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "asyncpg", None)
    monkeypatch.setenv("CHROMATABLE_DATABASE", "postgresql://localhost/games")
    with pytest.raises(BadSettings, match="pip install asyncpg"):
        read_settings()


@pytest.mark.parametrize(("ids", "requests"), [("", 45), ("0-3", 45), ("0", 11.25), ("1-3", 33.75)])
def test_processes_share_discords_limit_by_their_shards(env_file, ids, requests):
    env_file.write_text(f"CHROMATABLE_SHARD_COUNT=4\nCHROMATABLE_SHARD_IDS={ids}")
    assert read_settings().requests_per_second == requests
