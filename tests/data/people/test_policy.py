"""The privacy policy says what the schema holds."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cogs.delivery import once
from cogs.tournaments.nights import night_keeper
from data.catalogue import catalogue
from data.moderation import reports
from data.storage.connect import open_database
from service.settings import Settings

POLICY = (Path(__file__).parents[3] / "docs" / "privacy-policy.md").read_text("utf-8")
NAMED = set(re.findall(r"`([a-z_.]+)`", POLICY))
# Columns that are wide enough for a Discord id, or named like one, and never hold a person's.
OF_NO_PERSON = {
    *("id", "guild_id", "channel_id", "message_id", "thread_id", "role_id", "sent_to"),
    *("table_id", "event_id", "subject_id", "ticket", "handle", "alias", "batch"),
    *("number", "steps", "sort_key", "first_key", "recurrence_id", "season_id", "discord_id"),
}


@pytest.fixture
async def schema(path):
    await (await open_database(str(path))).close()
    with closing(sqlite3.connect(path)) as connection:
        yield connection


def mismatches(schema):
    columns = schema.execute(
        "SELECT t.name, c.name, c.type FROM sqlite_master t, pragma_table_info(t.name) c"
        " WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%'"
    ).fetchall()
    may_hold_ids = {
        f"{table}.{name}"
        for table, name, kind in columns
        if (kind == "BIGINT" or re.search("(_ids?|_by|body)$", name)) and name not in OF_NO_PERSON
    }
    tables = {table for table, _, _ in columns}
    existing = tables | {f"{table}.{name}" for table, name, _ in columns}
    return ((tables | may_hold_ids) - NAMED) | (NAMED - existing)


def test_the_policy_names_every_table_and_every_column_with_a_persons_id(schema):
    assert mismatches(schema) == set(), "bring docs/privacy-policy.md up to date"


def test_a_new_table_or_a_new_column_with_an_id_is_noticed(schema):
    schema.execute("CREATE TABLE diaries (entry TEXT)")
    schema.execute("ALTER TABLE shares ADD COLUMN friend BIGINT")
    assert mismatches(schema) == {"diaries", "shares.friend"}


def test_the_policys_periods_are_the_defaults():
    settings = Settings(token=None, database="games.db")
    assert f"forget your id within {settings.erased_within_days} days" in POLICY
    assert f"{settings.removed_server_days} days later the bot deletes" in POLICY
    assert f"who reported it | {reports.KEPT_DAYS} days" in POLICY


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "pt-BR", "ru"])
def test_people_are_told_the_most_messages_that_the_bot_reads(language):
    most = max(once._MOST_READ, night_keeper._MOST_READ)
    assert f"up to {most} of a channel's messages" in POLICY
    assert str(most) in catalogue(language)("privacy-lost-message")
