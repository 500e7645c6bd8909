"""A few weeks of the year of game nights, across the clock change in spring."""

from tests.reliability.planted_in_tournaments import ignore_daylight_saving
from tests.reliability.tournament_year import year


async def test_no_night_is_missed_or_doubled_and_nobody_is_called_twice(tmp_path):
    mishaps = ("restore of a lost database", "kill at the call")
    report = await year(tmp_path, len(mishaps), 1, mishaps=mishaps)
    assert report.faults == []
    seen = [report.counts[each] for each in ("nights played", "clock changes", "calls")]
    assert seen == [2, 1, 4]


async def test_a_night_that_ignores_the_clock_change_is_caught(tmp_path):
    report = await year(tmp_path, 1, 1, mishaps=["none"], changes=[ignore_daylight_saving])
    [fault] = report.faults
    assert "missed or doubled" in fault and "21:00" in fault
