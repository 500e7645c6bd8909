"""A long result with its news fits a phone, from the verdict to the last button."""

from dataclasses import replace

import pytest

from data.catalogue import catalogue
from data.rankings import results
from data.rankings.ratings import RatingChange
from engine.record import Record
from scripts.browsing import trying
from service.tables import lobby
from tests.cli.test_phone_fit import SPARE_HEIGHT
from tests.cli.test_try_out import chromium  # noqa: F401
from tests.support.setups import hands


@pytest.mark.usefixtures("chromium")
def test_a_result_with_four_ratings_and_a_badge_fits(monkeypatch, tmp_path):
    start, words = lobby.start, catalogue("de")
    position = hands("R7", "G2 G3", "B4 B6", "Y7 Y8")

    def about_to_win(table, user_id):
        state = Record("chromeld", 4, 1, table.options, position).start()
        return replace(start(table, user_id), seats=table.seats, position=position, state=state)

    async def four_ratings(reader, table_id):
        return dict.fromkeys(range(4), RatingChange(1000, 1079, provisional=True))

    monkeypatch.setattr(lobby, "start", about_to_win)
    monkeypatch.setattr(results, "rating_changes", four_ratings)
    with trying(seed=13) as ann:
        ann.choose(ann.command("preferences"), 1, words("language-name"))
        ann.command("chromeld new", computers="3", level="Normal")
        ann.command("chromeld play", card="R7")
        table = ann.latest(words("badge-beat-normal"))
        table.locator("img.attachment-image").wait_for()
        spare = ann.measure(table, SPARE_HEIGHT)
        table.evaluate("it => it.scrollIntoView({block: 'nearest'})")
        ann.screenshot(tmp_path / "result.png")
    assert spare >= 0
