"""Every page of a real review and hint, in every language, with every house rule."""

from dataclasses import replace
from functools import cache

import pytest

from cogs.coaching.screens import review_page
from cogs.core.message import MAX_LONG_TEXT, MAX_TEXT, Screen
from cogs.games.registry import SCREENS
from cogs.tables.screens.viewing import Viewing
from data.catalogue import LANGUAGES, catalogue
from data.people.preferences import Preferences
from engine.chromeld.coach import reviews
from engine.chromeld.coach.advice import ChromeldHint
from render.chromeld.wording import card_name
from service.tables import lobby
from tests.support.computer import HOUSE_RULES, played

COACH = SCREENS["chromeld"].coach


@cache
def reviewed():
    record = played("chromeld", ["easy"] * 4, 3, **HOUSE_RULES[-1])
    player = lobby.Player(1, "*Ann*")
    table = lobby.new_table("chromeld", lobby.Venue(1, 1), player, HOUSE_RULES[-1], computers=3)
    return replace(table, state=record.replay().state), reviews.review(record, 0)


@pytest.mark.parametrize("pictures", [True, False])
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_page_has_its_chart_or_position_and_fits_discord(language, pictures, caplog):
    table, review = reviewed()
    viewing = Viewing(table, catalogue(language), Preferences(pictures=pictures), 0)
    pages = [review_page(COACH, viewing, review, page) for page in range(4)]
    for page in pages:
        assert len(page.text) < MAX_TEXT and len(page.long_text or "") < MAX_LONG_TEXT
        assert (bool(page.file), bool(page.long_text)) == (pictures, not pictures)
    for page, mistake in zip(pages[1:], review.findings, strict=True):
        position = page.file.alt if pictures else page.long_text
        assert card_name(mistake.view.top, viewing.words) in position
    assert not caplog.records


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_hint_tells_a_clear_choice_from_a_close_one_even_under_a_full_text(language, caplog):
    table, review = reviewed()
    viewing, found = Viewing(table, catalogue(language), Preferences(), 0), review.findings[0]
    texts = set()
    for chances in (found.chances, found.chances._replace(margin=1), None):
        hint = ChromeldHint(found.better, found.reason, found.played, chances)
        texts.add(COACH.hint(viewing, hint, Screen("x" * MAX_TEXT), False).content)
    assert len(texts) == 3 and all("💡" in text for text in texts) and not caplog.records
