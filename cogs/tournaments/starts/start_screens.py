"""The questions about a start: which one was meant, and in which time zone."""

from collections.abc import Sequence
from datetime import datetime

from babel.dates import format_skeleton, format_time
from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.forms import Form, TextField
from cogs.core.message import Button, Screen, in_rows, lines
from cogs.core.routing import Suggestions
from cogs.core.safe_text import escaped, visible
from cogs.rankings.periods import babel_locale
from cogs.servers.zone_choice import zone_menu
from cogs.tournaments.durations import length_text
from cogs.tournaments.starts.time_words import has_am_and_pm
from cogs.tournaments.starts.typed_start import (
    LONGEST_TEXT,
    Meaning,
    UnclearStart,
    ZoneNeeded,
    as_typed,
    check_in_reach,
    read_start,
)
from data.announcements.posting_time import zone_named
from data.catalogue import ENGLISH
from engine.errors import Refusal
from render.narration import explain
from render.words import Words
from service.servers import time_zones

_MOST_MEANINGS, _IN_A_ROW = 12, 3


def time_question(refusal: Refusal, draft_id: int, zone: str | None, words: Words) -> Screen:
    """The cause, a button for each meaning, and one to type the time again."""
    meanings = refusal.candidates[:_MOST_MEANINGS] if isinstance(refusal, UnclearStart) else ()
    buttons = [
        Button(label, _meaning_id(draft_id, meaning), ButtonStyle.primary)
        for meaning, label in zip(meanings, labels(meanings, zone, words), strict=True)
    ]
    if isinstance(refusal, ZoneNeeded):
        label = words("button-start-time-of-day")
        buttons.append(Button(label, button_id("start-time-of-day", draft_id), ButtonStyle.primary))
    style = ButtonStyle.secondary if buttons else ButtonStyle.primary
    retype = Button(words("button-start-retype"), button_id("start-retype", draft_id), style)
    small_print = words("start-rest-kept")
    if zone is not None:
        small_print += " " + words("start-in-zone", zone=time_zones.shown_as(zone))
    text = lines(explain(refusal, words, (), escaped), f"-# {small_print}")
    return Screen(text, [*in_rows(buttons, _IN_A_ROW), [retype]])


def zone_question(
    text: str, zones: Sequence[str], draft_id: int, words: Words, now: float
) -> Screen:
    menu = zone_menu(button_id("start-zone", draft_id), zones, words, now)
    typing = Button(
        words("button-start-zone"), button_id("start-type-zone", draft_id), ButtonStyle.primary
    )
    return Screen(
        lines(text, "-# " + words("start-rest-kept")), [[menu], [typing]] if zones else [[typing]]
    )


def time_form(draft_id: int, typed: str | None, words: Words) -> Form:
    field = TextField(
        "time", words("start-form-time"), words("start-form-hint"), None, LONGEST_TEXT
    )
    entries = {"time": [typed]} if typed else {}
    return Form(words("start-form-title"), button_id("start-retype", draft_id), [field], entries)


def zone_form(draft_id: int, words: Words) -> Form:
    title = words("setup-zone")
    field = TextField("zone", title, words("setup-zone-hint"), None, time_zones.LONGEST_TEXT)
    return Form(title, button_id("start-type-zone", draft_id), [field], {})


def suggested(typed: str, now: float, zone: str | None, words: Words) -> Suggestions:
    """How the text reads so far. If it is unclear it comes first itself, so Enter picks nothing."""
    try:
        meaning = read_start(typed, now, zone, words)
        check_in_reach(meaning.at, now, typed)
    except UnclearStart as unclear:
        values = [_as_value(each, zone) for each in unclear.candidates]
        offered = zip(labels(unclear.candidates, zone, words), values, strict=True)
        return [(visible(typed), typed), *offered]
    return [(labels([meaning], zone, words)[0], typed)]


def _as_value(meaning: Meaning, zone: str | None) -> str:
    if meaning.length is not None:
        return f"{round(meaning.length)}s"
    text = as_typed(meaning.at, meaning.zone)
    return (
        text
        if meaning.zone == zone or text.startswith("<")
        else f"{text} {time_zones.shown_as(meaning.zone or 'UTC')}"
    )


def labels(meanings: Sequence[Meaning], zone: str | None, words: Words) -> list[str]:
    """A time that the clocks show twice is told apart by its zone's letters, such as CEST."""
    plain = [_label(each, zone, words) for each in meanings]
    return [
        f"{label} ({_local(each, zone).tzname()})" if plain.count(label) > 1 else label
        for each, label in zip(meanings, plain, strict=True)
    ]


def _label(meaning: Meaning, zone: str | None, words: Words) -> str:
    locale = babel_locale(words)
    if meaning.length is not None:
        return words("start-in", length=length_text(round(meaning.length), words, "short"))
    local = _local(meaning, zone)
    day = format_skeleton("MMMEd", local, locale=locale)
    could_be_pm = has_am_and_pm(words.language) and local.hour < 12
    clock = "h:mm a" if words.language == ENGLISH or could_be_pm else "HH:mm"
    label = f"{day}, {format_time(local, clock, locale=locale)}"
    own_zone = meaning.zone or zone or "UTC"
    return label if own_zone == zone else f"{label} {time_zones.shown_as(own_zone)}"


def _local(meaning: Meaning, zone: str | None) -> datetime:
    return datetime.fromtimestamp(meaning.at, zone_named(meaning.zone or zone or "UTC"))


def _meaning_id(draft_id: int, meaning: Meaning) -> str:
    if meaning.length is not None:
        return button_id("start-in", draft_id, round(meaning.length))
    return button_id("start-at", draft_id, int(meaning.at), meaning.zone or "")
