import pytest

from cogs.tournaments.typed_start import read_start
from data.catalogue import catalogue
from engine.errors import Refusal

NOW = 1_000_000.0


@pytest.mark.parametrize(
    ("typed", "language", "minutes"),
    [
        *(("15", "en", 15), ("15m", "en", 15), (" 15 Mins ", "en", 15), ("90s", "en", 1.5)),
        *(("1h30", "en", 90), ("1h 30m", "en", 90), ("1:30", "en", 90), ("1.5 hrs", "en", 90)),
        *(("in 2 hours and 5 minutes", "en", 125), ("an hour", "en", 60), ("2d", "en", 2880)),
        *(("1 week", "en", 10080), ("1,5 Stunden", "de", 90), ("in 2 Tagen", "de", 2880)),
        *(("2 Std.", "de", 120), ("dans 2 jours", "fr", 2880), ("en 3 días", "es", 4320)),
        *(("3 dias", "es", 4320), ("2 horas e 10 minutos", "pt-BR", 130), ("2 hours", "ru", 120)),
        *(("через 5 часов", "ru", 300), ("через 1 минуту", "ru", 1), ("10м", "ru", 10)),
        *(("dans une heure", "fr", 60), ("dans 10 minutes", "en", 10)),
        ("<t:1000600:R>", "en", 10),
    ],
)
def test_a_start_is_read_however_it_is_typed(typed, language, minutes):
    assert read_start(typed, NOW, None, catalogue(language)).at == NOW + minutes * 60


@pytest.mark.parametrize(
    "typed", ["", "soon", "-5", "20:00", "8pm", "h", "5 5 5", "2 months", "1e9", "9" * 400]
)
def test_what_could_mean_anything_is_refused(typed):
    with pytest.raises(Refusal) as refused:
        read_start(typed, NOW, None, catalogue())
    assert refused.value.key == "start-unreadable"
