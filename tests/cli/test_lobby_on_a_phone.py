"""The lobby in a real browser, at a phone's size."""

import pytest

from engine.chromeld.state import HOUSE_RULES
from scripts.browsing import trying
from tests.cli.test_try_out import chromium  # noqa: F401


@pytest.mark.usefixtures("chromium")
def test_a_lobby_with_every_house_rule_fits_a_phone_as_it_fills():
    with trying() as ann:
        lobby = ann.command("chromeld new", **dict.fromkeys(HOUSE_RULES, "True"))
        assert lobby.inner_text().count("Free draw") == 2  # in the text, and chosen in the menu
        assert ann.spare_height(lobby) >= 0
        for _ in range(3):
            ann.press(lobby, "Add computer")
            assert ann.spare_height(lobby) >= 0
