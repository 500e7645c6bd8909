import pytest


@pytest.fixture
async def menu(club):
    return (await club.eve.slash(club.channel, "menu")).response.message
