"""No secret reaches a log, even at debug level."""

import subprocess
import sys

from tests.support.commands import ROOT
from tests.support.front_door import TOKEN

SCRIPT = f"""
import asyncio, logging, aiosqlite
from cli.logs import start_logging

start_logging("DEBUG", "odd-s3cret-token")
log = logging.getLogger("service.tables.table_changes")
log.debug("table 12 with %s or %s", "odd-s3cret-token", "{TOKEN}")
log.debug("postgresql://me:s3cret@localhost/games and aW50ZXJhY3Rpb246s3cret")
logging.getLogger("discord.http").debug("POST with a s3cret hand")
try:
    raise OSError("PATCH /webhooks/1/%s/messages/2" % "S3CRET".lower())
except OSError:
    logging.getLogger("discord.client").exception("a request failed")

async def store_a_hand():
    async with aiosqlite.connect(":memory:") as database:
        await database.execute("SELECT ?", ("a s3cret hand",))

asyncio.run(store_a_hand())
"""


def test_our_debug_lines_and_libraries_errors_are_logged_without_secrets():
    done = subprocess.run([sys.executable, "-c", SCRIPT], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0
    assert "DEBUG service.tables.table_changes: table 12 with *** or ***" in done.stderr
    assert "OSError: PATCH /webhooks/1/***/messages/2" in done.stderr
    assert "s3cret" not in done.stderr


def test_a_persons_id_never_reaches_the_log_whoever_logs_it():
    person, server, table = 987654321987654321, 123456789123456789, 2**52 - 1
    script = f"""
import logging
from cli.logs import start_logging

start_logging("DEBUG")
logging.getLogger("cogs.any").info("Table {table} in server {server}: <@{person}>, {person}")
logging.getLogger("discord.http").warning("429 at /guilds/{server}/members/{person}/roles/1")
try:
    dict()[{person}]
except KeyError:
    logging.getLogger("service.any").exception("Failed: Seeker(user_id={person})")
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert f"Table {table} in server {server}: <@***>, ***" in done.stderr
    assert f"/guilds/{server}/members/***/" in done.stderr and "KeyError: ***" in done.stderr
    assert str(person) not in done.stderr
