import pytest

from data.storage.connect import open_database
from tests.support.postgres import cluster, location  # noqa: F401


@pytest.fixture
async def db(location, migrated):  # noqa: F811
    database = await open_database(location)
    yield database
    await database.close()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.db"
