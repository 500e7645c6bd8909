import pytest

from service.servers import time_zones
from service.servers.time_zones import meant_by, resembling, shown_as
from tests.data.finishes import MARCH


@pytest.mark.parametrize(
    ("zone", "language", "texts"),
    [
        ("Europe/Berlin", "en", ["berlin", " EUROPE/BERLIN", "Germany", "Berlin, Germany"]),
        ("America/New_York", "en", ["New York", "new_york", "EST", "Eastern Time", "ＮＹＣ"]),
        ("America/Sao_Paulo", "en", ["são paulo", "Sao-Paulo"]),
        ("Etc/GMT-2", "en", ["UTC+2", "gmt + 2", "+02:00", "+0200", "Etc/GMT-2"]),
        ("Etc/GMT+3", "en", ["UTC-3", "utc−3"]),
        ("Asia/Kolkata", "en", ["UTC+5:30", "India", "Mumbai"]),
        ("CET", "en", ["CET", "cest"]),
        ("UTC", "en", ["utc", "GMT", "UTC+0"]),
        ("Europe/Kiev", "en", ["Kiev"]),
        ("Europe/Moscow", "ru", ["москва", "Moscow"]),
        ("Europe/Vienna", "de", ["Wien", "Österreich"]),
    ],
)
def test_what_people_type_reads_like_the_clean_name(zone, language, texts):
    assert [meant_by(text, language, MARCH) for text in texts] == [[zone]] * len(texts)


def test_an_ambiguous_text_gives_each_zone_and_a_near_miss_is_only_offered():
    assert {"America/Chicago", "Asia/Shanghai"} <= set(meant_by("CST", "en", MARCH))
    assert meant_by("USA", "en", MARCH)[:2] == ["America/New_York", "America/Chicago"]
    for text, zone in (("Berln", "Europe/Berlin"), ("Paris, Texas", "Europe/Paris")):
        assert not meant_by(text, "en", MARCH)
        assert resembling(text, "en", MARCH)[0] == zone


@pytest.mark.parametrize("text", ["UTC+15", "../../etc/passwd", "zone.tab", "\0", "berlin" * 999])
def test_anything_else_is_no_zone(text):
    assert meant_by(text, "en", MARCH) == []


def test_every_zone_reads_back_from_how_it_is_shown():
    for zone in time_zones._all_names():
        [read] = meant_by(shown_as(zone), "en", MARCH) if "/" in zone else [zone]
        assert time_zones._offsets(read, MARCH) == time_zones._offsets(zone, MARCH), zone
