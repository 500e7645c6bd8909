import random

import pytest

from data.storage.connect import open_database
from tests.service.tournaments.venue import Venue
from tests.support.postgres import cluster, location  # noqa: F401
from tests.support.templates import migrated_file


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """Ids decide the lots, and seeds the deals."""
    monkeypatch.setattr("secrets.randbits", random.Random(7).getrandbits)


async def _venue(where):
    db = await open_database(where)
    venue = Venue(db)
    yield venue
    venue.workers.close()
    await db.close()


@pytest.fixture
async def venue(tmp_path):
    async for each in _venue(str(migrated_file(tmp_path / "games.db"))):
        yield each


@pytest.fixture
async def either(location, migrated):  # noqa: F811
    """On each database."""
    async for each in _venue(location):
        yield each
