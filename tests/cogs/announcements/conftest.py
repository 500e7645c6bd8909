import pytest

from tests.support.news import Newsroom


@pytest.fixture
async def news(club):
    return Newsroom(club)
