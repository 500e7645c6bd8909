"""The daily puzzle's terms stay in view while it is played."""

import pytest

from cogs.tables.screens.running_table import table_screen
from cogs.tables.screens.viewing import Viewing
from data.catalogue import catalogue
from data.people.preferences import Preferences
from tests.cogs.games.chromawerks.test_by_ear import tables


@pytest.mark.parametrize("pictures", [True, False])
def test_every_screen_of_a_running_try_has_its_terms_and_the_pad_its_goal(pictures):
    words, wishes = catalogue(), Preferences(pictures=pictures)
    goals = words("prompt-goal"), words("prompt-goal-short")
    for table in list(tables("daily", 1))[:3]:
        picks = ("", "5", "preview rotate 5")
        texts = [table_screen(Viewing(table, words, wishes, 0, pick)).text for pick in picks]
        assert all(words("daily-terms", par=6) in text for text in texts)
        assert sum(texts[0].count(goal) for goal in goals) == 1


def test_another_solitaire_has_no_such_terms():
    table = next(tables("solo1", 1))
    assert "One try" not in table_screen(Viewing(table, catalogue(), Preferences(), 0)).text
