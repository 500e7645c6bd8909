"""The daily puzzle's pad fits a phone's screen with its terms, in every language."""

import pytest

from data.catalogue import LANGUAGES, catalogue
from scripts.browsing import trying
from tests.cli.test_try_out import chromium  # noqa: F401


@pytest.mark.usefixtures("chromium")
def test_the_terms_and_the_pad_need_no_scrolling():
    spare = {}
    with trying() as ann:
        pad = ann.command("chromawerks daily")
        spare["first"] = ann.spare_height(pad)
        ann.press(pad, "1")
        ann.press(pad, "Flip ↕")
        for language in LANGUAGES:
            words = catalogue(language)
            ann.choose(ann.command("preferences"), 1, words("language-name"))
            pad = ann.command("chromawerks daily")
            assert words("daily-terms", par=0).split("**")[1] in pad.inner_text()
            spare[language] = ann.spare_height(pad)
    assert min(spare.values()) >= 0, spare
