"""Starts as people type them. Unless a test says otherwise, it is noon on a Wednesday in Berlin."""

import random
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from cogs.tournaments.starts.start_screens import labels
from cogs.tournaments.starts.typed_start import (
    Meaning,
    UnclearStart,
    ZoneNeeded,
    as_typed,
    read_start,
)
from data.catalogue import LANGUAGES, catalogue
from engine.errors import Refusal

BERLIN = "Europe/Berlin"


def moment(local):
    return datetime.fromisoformat(local).replace(tzinfo=ZoneInfo(BERLIN)).timestamp()


NOW = moment("2027-01-06 12:00")


def written(meaning):
    if meaning.length is not None:
        return f"+{meaning.length / 60:g}"
    return f"{datetime.fromtimestamp(meaning.at, ZoneInfo(BERLIN)):%d %H:%M}"


def outcome(typed, language="en", now=NOW, zone=BERLIN):
    """`+minutes`, `day hour:minute`, `? each / meaning`, or the refusal's key."""
    try:
        return written(read_start(typed, now, zone, catalogue(language)))
    except UnclearStart as unclear:
        return "? " + " / ".join(map(written, unclear.candidates))
    except Refusal as refusal:
        return refusal.key.removeprefix("start-")


# Each line is an outcome, and then the texts that have it.
FORMS = {
    "en": """
        +15 = 15 | 15m | 15 Mins | in 15 minutes | １５
        +90 = 1h30 | 1h 30m | 1:30 | 1.5 hrs | 90 | 1.5h
        +120 = 2h | 120 | 2 heures
        +125 = in 2 hours and 5 minutes
        +1.5 = 90s
        +10 = dans 10 minutes
        +60 = an hour
        +510 = in 8:30 | 8h30 | 8.5h
        +720 = 12h
        +1200 = 20 hours | in 20h
        +1440 = 24h | 1 day
        +2880 = 2d | 2 days | 48h
        +10080 = 1 week
        06 20:00 = 20:00 | 8pm | 8 PM | 8 p.m. | 8:00pm | 8p | at 20 | ２０：００ | 20:00:00
        06 20:00 = tonight at 8 | tonight 8 | 8 tonight | today at 8 | this evening at 8 | @ 8pm
        06 20:00 = 19:00 UTC | 7pm GMT | 2pm ET | 11am Pacific Time | 20:00 (CET) | 21:00 UTC+2
        06 20:00 = 4am Tokyo | 20:00 Europe/Berlin | 1900 utc | 2pm New York | 20:00 hrs | 20 Uhr
        06 20:30 = 8.30pm | 830pm | 8 30 pm | half past 8 in the evening | at 2030
        07 08:30 = 08:30 | 8:30am | tomorrow morning at 8:30
        07 19:30 = tomorrow 19:30 | 7:30pm tomorrow | tmrw 1930 | tomorrow, 19.30 | thurs 7:30 pm
        07 12:00 = tomorrow noon | tomorrow at 12 | 12 noon tomorrow | 12pm thursday
        07 00:00 = midnight | 12am | tonight at 12 | 24:00 | midnight tonight
        07 01:00 = tonight at 1 | tonight 1am
        07 00:00 = tonight 12am
        07 00:30 = tomorrow 12:30am
        08 20:00 = friday 20:00 | Fri 8pm | on Friday at 8pm | this friday 8pm | friday night at 8
        08 20:00 = in 2 days at 8pm | day after tomorrow 20:00 | 2pm EST friday | friday 20.00
        15 20:00 = 2027-01-15 20:00 | Jan 15 8pm | 15 Jan 20:00 | January 15th, 2027 at 8pm
        15 20:00 = 15.1. 20:00 | 1/15 8pm | 15/1 20:00 | 1/15/27 8pm | the 15th at 8pm
        15 20:00 = 8pm on the 15th of January | Friday, Jan 15, 8:00 PM | friday next week 8pm
        15 20:00 = 2027-01-15T19:00:00Z | 2027-01-15T16:00-03:00 | 2027-01-15T21:00+02:00
        15 10:00 = 2027-01-15 10:00
        15 19:30 = Jan 15 1930
        ? +20 / 06 20:00 = 20.00
        ? +1930 / 06 19:30 = 1930
        ? +510 / 06 20:30 / 07 08:30 = 8:30
        ? +1200 / 06 20:00 = 20h
        ? +1230 / 06 20:30 = 20h30
        ? 06 20:00 / 07 08:00 = at 8 | 8 o'clock
        ? 08 10:30 / 08 22:30 = friday 10:30
        ? 08 20:00 / 15 20:00 = next friday 20:00
        ? 08 00:00 / 09 00:00 = friday midnight | friday 12am
        ? 08 01:00 / 09 01:00 = friday night 1am
        ? 07 18:00 / 07 19:00 / 07 20:00 = tomorrow | Jan 7 | 2027-01-07
        ? 07 12:00 = noon
        ? 07 09:00 / 07 10:00 / 07 11:00 = tomorrow morning
        ? 08 15:00 / 15 18:00 / 15 19:00 / 15 20:00 = friday 15
        no-such-time = 25:00 | 20:60 | 13am | friday 24:30 | at 99
        no-such-day = 31 February 20:00 | Feb 30 | 2027-02-29 20:00 | 13/13 8pm | 32.1. 20:00
        wrong-weekday = thursday Jan 15 8pm
        past = today 9am | yesterday 20:00 | Jan 5 8pm | 2026-12-24 20:00 | 0001-01-01 00:00
        too-far = March 15 8pm | 3/4 | 2028-01-15 20:00 | 9999-12-31 24:00
        unknown-zone = 20:00 Narnia | 8pm UTC+19
        unreadable = soon | -5 | h | 5 5 5 | 2 months | 1e9 | next | 8-10pm | 20:00 21:00
        unreadable = 1,440 | 1,440 minutes | in 1.000 min
        unreadable = every friday 20:00 | friday saturday 8pm | half past | tomorrow Jan 15 8pm
    """,
    "de": """
        +90 = 1,5 Stunden | 1h30
        +120 = 2 Std.
        +2880 = in 2 Tagen
        06 20:00 = 20 Uhr | um 20 Uhr | 20:00 Uhr | 20.00 Uhr | heute Abend um 8 | 8 Uhr abends
        06 20:00 = 20uhr | 20:00 MEZ | heute 20h | 8pm
        06 20:30 = 20 Uhr 30 | heute abend halb 9
        07 10:30 = 10:30 | morgen 10:30 | morgen früh um halb 11
        08 20:00 = Freitag 20 Uhr | Fr. 20:00 | am Freitag um 20 Uhr | Freitagabend um 8
        08 20:00 = übermorgen 20 Uhr | ubermorgen 20:00 | in 2 Tagen um 20 Uhr | 20 Uhr am Freitag
        11 20:00 = nächsten Montag 20 Uhr | Mo 20:00
        15 20:00 = 15.1. 20:00 | 15.01.2027 20:00 | 15. Januar 20 Uhr | 15.1. 20.00 | 15.1 20.00
        15 20:00 = am 15. um 20 Uhr | 20 Uhr 15. Januar | Fr, 15.01.27, 20 Uhr | 15.1.20:00
        01 20:00 = 1.2. 20:00 | 1/2 20:00
        ? 07 08:00 / 07 20:00 = morgen um 8 | morgen 8 Uhr
        ? 15 18:00 / 15 19:00 / 15 20:00 = 15.1.
        ? +15.01 / 06 15:01 / 15 18:00 / 15 19:00 / 15 20:00 = 15.01
        ? +15.3 = 15.3
        past = heute morgen um 8
        no-such-day = 31. Februar 20 Uhr
    """,
    "es": """
        +4320 = en 3 días | 3 dias | dentro de 3 días
        06 20:00 = a las 20 | a las 20:00 | hoy 20 hs | esta noche a las 8 | 8 p. m. | 8 de la noche
        06 20:00 = 20:00 hora de Madrid | esta tarde a las 8
        06 13:00 = a la 1 de la tarde
        07 20:00 = mañana a las 8 de la tarde | manana a las 20 | mañana por la noche a las 8
        07 08:00 = mañana a las 8 de la mañana | mañana por la mañana a las 8
        07 12:00 = mañana al mediodía
        08 20:30 = el viernes a las 8 y media de la tarde | vie 20:30 | pasado mañana 20:30
        09 20:00 = sábado 20:00 | sabado 8pm
        12 20:00 = martes 20:00 | mar 20:00 | el próximo martes a las 20 | mar 12 ene 20:00
        15 20:00 = 15 de enero a las 20:00 | 15/1 20:00 | el 15 a las 20h | viernes 15 a las 20
        ? 08 08:30 / 08 20:30 = viernes 8:30
        ? +1200 / 06 20:00 = 20 horas
        too-far = 15 mar 20:00
    """,
    "fr": """
        +60 = dans une heure
        +90 = 1h30
        +1200 = dans 20h
        +2880 = dans 2 jours | 2j
        06 20:00 = à 20h | a 20 h | 20h00 | ce soir à 8h | aujourd'hui 20h | à 20 heures
        06 20:00 = 8h du soir | 20h heure de Paris | 14h ET
        06 20:30 = 20h30 | 20 h 30 | 8 heures et demie du soir
        07 12:00 = demain midi | demain à midi
        07 12:30 = demain midi et demi
        07 00:00 = minuit
        08 20:00 = vendredi 20h | ven. 20:00 | après-demain à 20h | vendredi soir à 8 heures
        08 15:00 = vendredi à 3h de l’après-midi
        11 20:00 = lundi prochain à 20h
        15 20:30 = le 15 janvier à 20h30 | 15/01 20h30 | 15 janv. 2027 20h30 | le 15 à 20h30
        01 20:00 = 1er février 20h | 1 fevrier 20h | 20h 1 février
        ? +1200 / 06 20:00 = 20h | 20 heures
        ? +510 / 07 08:30 = 8h30
    """,
    "pt-BR": """
        +130 = 2 horas e 10 minutos
        +60 = daqui a uma hora
        +1200 = daqui a 20 horas
        08 20:00 = daqui a 2 dias às 20h
        06 20:00 = às 20h | as 20 horas | hoje às 8 da noite | hoje à noite às 8 | hj 20h
        06 20:00 = 16h horário de Brasília
        06 20:30 = 20h30 | às 20h30min | 8 e meia da noite
        07 19:30 = amanhã 19h30 | amanha as 19:30 | quinta 19h30
        07 12:00 = amanhã ao meio-dia
        07 00:00 = meia-noite
        08 20:00 = sexta às 20h | sexta-feira 20:00 | na sexta as 20h | depois de amanhã às 20h
        11 20:00 = segunda que vem às 20h | próxima segunda 20h
        15 20:00 = 15/01 às 20h | dia 15 às 20h | 15 de janeiro de 2027 às 20:00
        01 20:00 = 1º de fevereiro às 20h
        ? +1200 / 06 20:00 = 20h
    """,
    "ru": """
        +1 = через 1 минуту
        +10 = 10м
        +60 = через час
        +120 = 2 hours | 2 часа
        +300 = через 5 часов
        +2880 = 2 дня
        06 20:00 = в 20:00 | в 20 | в 8 вечера | сегодня в 20.00 | в 20-00 | в 20 часов | 22:00 мск
        06 20:00 = сегодня вечером в 8 | в 22:00 по Москве
        06 14:00 = в 2 часа дня
        07 19:30 = завтра в 19:30 | завтра 19 30 | на завтра в 19:30
        07 12:00 = завтра в полдень
        07 02:00 = в 2 ночи
        08 20:00 = в пятницу в 20:00 | пт 20:00 | пятница 20:00 | послезавтра в 8 вечера
        08 20:00 = через 2 дня в 20:00
        12 20:00 = во вторник в 20:00 | в следующий вторник в 20:00
        15 20:00 = 15 января в 20:00 | 15.01 20:00 | 15.01.2027 г. в 20:00 | 15-го в 20:00
        ? 07 08:00 / 07 20:00 = завтра в 8
        ? +1200 / 06 20:00 = 20ч
    """,
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_start_is_read_however_it_is_typed(language):
    lines = (line.strip().split(" = ") for line in FORMS[language].strip().splitlines())
    wanted = {typed: meant for meant, texts in lines for typed in texts.split(" | ")}
    assert {typed: outcome(typed, language) for typed in wanted} == wanted


@pytest.mark.parametrize(
    ("now", "typed", "meant"),
    [
        ("2027-01-08 12:00", "friday 20:00", "? 08 20:00 / 15 20:00"),
        ("2027-01-08 12:00", "this friday 20:00", "08 20:00"),
        ("2027-01-08 12:00", "next friday 20:00", "15 20:00"),
        ("2027-01-08 21:00", "friday 20:00", "15 20:00"),
        ("2027-01-09 12:00", "next friday 20:00", "15 20:00"),
        ("2027-01-10 12:00", "next monday 20:00", "? 11 20:00 / 18 20:00"),
        ("2027-01-06 20:05", "20:00", "? 07 20:00"),  # it has only just passed
        ("2027-01-06 22:00", "20:00", "07 20:00"),
        ("2027-01-06 21:10", "tonight", "? 06 22:00"),
        ("2027-01-06 09:00", "noon", "06 12:00"),
        ("2027-03-04 09:00", "3/4 20:00", "? 04 20:00"),  # 3 April is past the limit
        ("2027-03-04 19:30", "3/4 19:00", "03 19:00"),  # 4 March at 19:00 is over
        ("2027-01-02 21:00", "1/2 22:00", "? 02 22:00"),
        ("2027-02-03 09:00", "2/3 20:00", "? 03 20:00 / 02 20:00"),
        ("2026-12-28 12:00", "Jan 2 8pm", "02 20:00"),
        ("2027-01-31 12:00", "the 1st at 8pm", "01 20:00"),
        ("2027-03-27 12:00", "tomorrow 02:30", "skipped"),
        ("2027-03-27 12:00", "02:30", "skipped"),
        ("2027-03-27 12:00", "tomorrow 2:30", "? 28 14:30"),
        ("2027-03-27 12:00", "tomorrow 20:00", "28 20:00"),
        ("2027-10-30 12:00", "tomorrow 02:30", "? 31 02:30 / 31 02:30"),
        ("2027-10-31 02:45", "02:30", "31 02:30"),  # the clocks will show it once more
    ],
)
def test_what_a_text_means_depends_on_when_it_is_typed(now, typed, meant):
    assert outcome(typed, now=moment(now)) == meant


def test_a_time_that_the_clocks_show_twice_has_a_label_for_each():
    with pytest.raises(UnclearStart) as unclear:
        read_start("tomorrow 02:30", moment("2027-10-30 12:00"), BERLIN, catalogue())
    first, second = unclear.value.candidates
    assert second.at - first.at == 3600
    assert [each[-6:].strip() for each in labels([first, second], BERLIN, catalogue())] == [
        "(CEST)",
        "(CET)",
    ]
    assert read_start(as_typed(second.at, BERLIN), NOW, BERLIN, catalogue()).at == second.at


def test_a_zone_with_several_meanings_is_asked_about():
    assert outcome("friday 8pm CST") == "? 08 13:00 / 09 03:00"


def test_only_a_time_of_day_needs_a_zone():
    for typed, meant in (("1h30", "+90"), ("19:00 UTC", "06 20:00"), ("25:00", "no-such-time")):
        assert outcome(typed, zone=None) == meant
    assert outcome(f"<t:{NOW + 600:.0f}:R>", zone=None) == "06 12:10"
    for typed, others in (("20:00", []), ("friday", []), ("20h", ["+1200"])):
        with pytest.raises(ZoneNeeded) as needed:
            read_start(typed, NOW, None, catalogue())
        assert list(map(written, needed.value.candidates)) == others


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_the_bot_writes_reads_back(language):
    """Discord sends a suggestion's label, not its value, once the command has been edited."""
    words = catalogue(language)
    for month in range(1, 13):
        now = moment(f"2027-{month:02}-01 00:00")
        at = moment(f"2027-{month:02}-{month + 3:02} {month * 2 - 1:02}:30")
        for zone in (BERLIN, None):
            assert read_start(as_typed(at, zone), now, zone, words).at == at
        for meaning in (
            Meaning(at, BERLIN),
            Meaning(at, "Asia/Tokyo"),
            Meaning(now + 5400, None, 5400),
        ):
            [label] = labels([meaning], BERLIN, words)
            assert read_start(label, now, BERLIN, words).at == meaning.at, label


def test_any_jumble_is_read_or_refused_with_a_text():
    chance = random.Random(1)
    pieces = [*" ".join(FORMS.values()).split(), "", "9" * 90, "\0", "٢٠", "²", "-", ".", "0"]
    for _ in range(400):
        typed = chance.choice(("", " ")).join(chance.choices(pieces, k=chance.randint(1, 4)))
        words = catalogue(chance.choice(LANGUAGES))
        try:
            read_start(typed, NOW, BERLIN, words)
        except Refusal as refusal:
            assert words(refusal.key, **refusal.details)
    assert outcome("9" * 400) == outcome("") == "unreadable"
