from datetime import date

import pytest

from cogs.rankings.periods import period_name, read_period
from data.catalogue import LANGUAGES, catalogue
from engine.errors import Refusal

TODAY = date(2026, 4, 15)


def read(typed, language="en", month_first=False):
    day, is_day = read_period(typed, TODAY, catalogue(language), month_first)
    return day.isoformat() if is_day else f"{day:%Y-%m}"


@pytest.mark.parametrize(
    ("meant", "forms"),
    [
        ("2026-03", "2026-03|2026/3|3/2026|202603|MARCH| mar 2026 |last month|２０２６-０３"),
        ("2026-03-10", "2026-03-10|20260310|10.3.2026|10.3.|10/3/26|March 10th, 2026|10 mar"),
        ("2026-03-20", "3/20|20/3"),
        ("2025-12", "december"),
        ("2025-04-16", "16 april"),
        ("2024-02-29", "29 feb"),
        ("2026-04-14", "Yesterday"),
        ("2026-04-15", "today"),
        ("2026-04", "this month|april"),
    ],
)
def test_a_month_or_a_day_is_read_however_it_is_typed(meant, forms):
    assert {form: read(form) for form in forms.split("|")} == dict.fromkeys(forms.split("|"), meant)


def test_the_month_comes_first_only_for_those_who_write_it_so():
    assert (read("3/2"), read("3/2", month_first=True)) == ("2026-02-03", "2026-03-02")


def test_a_player_may_type_their_own_language_or_english():
    for language, typed in [("es", "10 de marzo"), ("ru", "10 марта 2026 г."), ("de", "10. marz")]:
        assert read(typed, language) == read("10 march", language) == "2026-03-10"
    assert read("aujourd'hui", "fr") == "2026-04-15"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_months_shown_name_can_be_typed_back(language):
    for month in range(1, 13):
        shown = period_name("chromeld", 202500 + month, catalogue(language))
        assert read(shown, language) == f"2025-{month:02}"


@pytest.mark.parametrize(
    ("key", "forms"),
    [
        ("board-when-future", "2026-05|2026-04-16|may 2026|9999-12-31"),
        ("board-when-unreadable", "|soon|2026|7|ju|2026-13|2026-02-30|0000-01|1969-12-31|3/፩"),
        ("board-when-unreadable", f"2026-03-00|march april|1 2 3 4|{'9' * 6000}-1|2025-13-01"),
    ],
    ids=["future", "unreadable", "nonsense"],
)
def test_a_future_or_unreadable_date_is_refused(key, forms):
    for form in forms.split("|"):
        with pytest.raises(Refusal) as refused:
            read(form)
        assert refused.value.key == key, form
