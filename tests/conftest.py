import logging
import random

import pytest

from tests.support.club import open_club


@pytest.fixture
async def club(tmp_path, caplog, monkeypatch):
    """A running bot. The test fails if it logs an error; one that is meant clears `caplog`."""
    seeds = random.Random(7)
    monkeypatch.setattr("service.lobby.new_seed", lambda: seeds.getrandbits(64))
    async with open_club(tmp_path / "games.db") as club:
        yield club
    logged = [*caplog.get_records("setup"), *caplog.get_records("call"), *caplog.records]
    assert not [record for record in logged if record.levelno >= logging.ERROR]
