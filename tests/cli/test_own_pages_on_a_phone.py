"""/privacy and /preferences fit a phone's screen whole, controls included, in every language."""

import pytest

from data.catalogue import LANGUAGES, catalogue
from scripts.browsing import trying
from tests.cli.test_try_out import chromium  # noqa: F401


@pytest.mark.usefixtures("chromium")
def test_privacy_and_preferences_need_no_scrolling(tmp_path):
    spare = {}
    with trying() as ann:
        for language in LANGUAGES:
            words, page = catalogue(language), ann.command("preferences")
            ann.choose(page, 1, words("language-name"))
            # The switch with the longest explanation.
            ann.click(page.get_by_role("button", name=words("prefer-on_boards")))
            spare[language, "preferences"] = ann.spare_height(page)
            ann.screenshot(tmp_path / f"preferences-{language}.png")
            spare[language, "privacy"] = ann.spare_height(ann.command("privacy"))
            ann.screenshot(tmp_path / f"privacy-{language}.png")
    assert min(spare.values()) >= 0, spare
