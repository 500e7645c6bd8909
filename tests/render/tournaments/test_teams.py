"""A team arena's standings and podium."""

import pytest

from cogs.core.safe_text import escaped
from data.catalogue import LANGUAGES, catalogue
from engine.tournaments.crosstable import ARENA
from render.scene import MAX_ALT
from render.tournaments import pages, podium
from render.tournaments.sheet import Sheet
from render.tournaments.teams import team_tags
from tests.support.crosstables import DUELS, crosstable_of


def sheet_of(names, *winners, language="en"):
    """Twelve entrants, dealt round the teams. Each winner has beaten the last of them."""
    teams = tuple(frozenset(range(first, 12, len(names))) for first in range(len(names)))
    wins = (((winner, 11), (winner,)) for winner in winners)
    crosstable = crosstable_of(ARENA, 12, DUELS, *wins, teams=teams)
    players = {entrant: f"P{entrant}x" for entrant in range(12)}
    return Sheet(crosstable, players, catalogue(language), "Cup", "", team_names=names)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_role_names_stay_text_and_crowd_out_no_player(language):
    sheet = sheet_of(tuple(f"<@&{n}> @here " + "_" * 88 for n in range(4)), 0, language=language)
    text, alt = pages.text(sheet, escaped), pages.picture(sheet).alt
    assert all(f"P{entrant}x" in text and f"P{entrant}x" in alt for entrant in range(10))
    assert len(alt) <= MAX_ALT
    for written in (text, podium.podium_text(sheet, escaped)):
        assert "@here" not in written and "<@&" not in written


def test_the_podium_names_the_winning_team_though_the_best_player_is_a_rival():
    sheet = sheet_of(("Red", "Blue"), 0, 0, 1, 3, 5)
    lines = podium.podium_text(sheet, escaped).splitlines()
    assert lines[0] == "🏆 Winning team: **Blue**" and "🏆 **P0x** · 4 points" in lines
    assert "Winning team: Blue" in podium.podium_picture(sheet).alt
    level = podium.winning_team_text(sheet_of(("Red", "Blue"), 0, 1), escaped)
    assert level.endswith("share the win: **Red**, **Blue**")


def test_a_team_is_marked_by_its_initial_unless_that_would_be_unclear():
    assert [*team_tags(sheet_of(("red", "🔵 Синие")))] == ["R", "С"]
    for names in (("Red", "Rose"), ("Red", "🔥"), ("1st", "2nd")):
        assert [*team_tags(sheet_of(names))][:2] == ["A", "B"]
