import gc
import logging
import os
import random
import sys
from importlib.util import find_spec

import pytest

from data.storage.sqlite_file import WriteConnection
from tests.support.club import open_club
from tests.support.templates import WITHOUT_FSYNC, migrated_file, sqlite_template
from tests.support.workers import do_without_database_threads, do_without_processes


def pytest_configure():
    # Container images often forbid it, and then each child process compiles the project anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False
    gc.set_threshold(50_000)
    sqlite_template()  # before any test can patch the migrations


def pytest_collection_finish():
    gc.freeze()  # or each full collection looks through all modules and tests


def pytest_ignore_collect(collection_path):
    """Playwright has no wheel for Alpine."""
    if collection_path.match("test_*.py") and find_spec("playwright") is None:
        return "from scripts.browsing import" in collection_path.read_text("utf-8") or None
    return None


@pytest.fixture(autouse=True)
def same_luck_each_run(request, monkeypatch):
    """Deals and ids. Each test has its own, so no cache or shared database meets an id twice."""
    monkeypatch.setattr("secrets.randbits", random.Random(request.node.nodeid).getrandbits)


@pytest.fixture(autouse=True)
def without_fsync(monkeypatch):
    monkeypatch.setattr("data.storage.sqlite._WRITER_PRAGMAS", WITHOUT_FSYNC)


@pytest.fixture
def migrated():
    """Beside this fixture, `location` has its tables already, which is quicker."""


@pytest.fixture
def patient_writers(monkeypatch):
    """For two connections that write to one SQLite file. The usual wait for the lock is a real
    second, and on a busy machine the other may hold it for longer."""
    monkeypatch.setattr(WriteConnection.run_waiting, "__defaults__", (120.0,))


@pytest.fixture
def real_workers():
    """Beside this fixture, `club` starts worker processes and database threads as the bot does."""


@pytest.fixture
def translated_commands():
    """Beside this fixture, `club` registers its commands in every language, not only in English."""


@pytest.fixture
async def club(request, tmp_path, caplog, monkeypatch):
    """A running bot. The test fails if it logs an error; one that is meant clears `caplog`."""
    if "real_workers" not in request.fixturenames:
        do_without_processes(monkeypatch)
        do_without_database_threads(monkeypatch)
    if "translated_commands" not in request.fixturenames:
        monkeypatch.setattr("cogs.core.connection.command_sync.CatalogueTranslator", lambda: None)
    monkeypatch.setattr("data.puzzles.stock.DEPTH", 1)  # an action waits until the stock is full
    seeds = random.Random(7)
    monkeypatch.setattr("service.tables.lobby.new_seed", lambda: seeds.getrandbits(64))
    async with open_club(migrated_file(tmp_path / "games.db")) as club:
        yield club
    logged = [*caplog.get_records("setup"), *caplog.get_records("call"), *caplog.records]
    assert not [record for record in logged if record.levelno >= logging.ERROR]
