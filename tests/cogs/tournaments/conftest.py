import pytest

from tests.support.hall import Hall


@pytest.fixture
def hall(club):
    return Hall(club)
