import logging
import random
from importlib.util import find_spec

import pytest

from tests.support.club import open_club


def pytest_ignore_collect(collection_path):
    """Playwright has no wheel for Alpine."""
    if collection_path.match("test_*.py") and find_spec("playwright") is None:
        return "from scripts.browsing import" in collection_path.read_text("utf-8") or None
    return None


@pytest.fixture(autouse=True)
def same_luck_each_run(request, monkeypatch):
    """Deals and ids. Each test has its own, so no cache or shared database meets an id twice."""
    monkeypatch.setattr("secrets.randbits", random.Random(request.node.nodeid).getrandbits)


@pytest.fixture
async def club(tmp_path, caplog, monkeypatch):
    """A running bot. The test fails if it logs an error; one that is meant clears `caplog`."""
    seeds = random.Random(7)
    monkeypatch.setattr("service.tables.lobby.new_seed", lambda: seeds.getrandbits(64))
    async with open_club(tmp_path / "games.db") as club:
        yield club
    logged = [*caplog.get_records("setup"), *caplog.get_records("call"), *caplog.records]
    assert not [record for record in logged if record.levelno >= logging.ERROR]
