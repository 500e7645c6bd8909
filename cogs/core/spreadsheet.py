"""A CSV file that a spreadsheet opens rightly, with people's text kept as text."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache

from babel import Locale, UnknownLocaleError
from babel.numbers import get_decimal_symbol, list_currencies

from cogs.core.message import Attachment, Screen, lines
from cogs.core.reply import Reply
from cogs.core.safe_text import visible
from data.catalogue import LANGUAGES
from engine.reading import fold
from service.limits import EXPORTED_BYTES, EXPORTED_LINES

Cell = str | int | None  # whole numbers only, so that no decimal mark can be misread

_WORDS = re.compile(r"[^\W\d_]+")
# A spreadsheet reads these in its own language, which need not be one of ours.
_TRUTH_VALUES = frozenset(
    fold(word)
    for pair in (
        *("true false", "wahr falsch", "verdadero falso", "vrai faux", "verdadeiro falso"),
        *("истина ложь", "vero falso", "waar onwaar", "prawda fałsz", "sant falskt"),
    )
    for word in pair.split()
)


class Spreadsheet:
    """Fill it off the event loop. It takes no more lines than the limits allow."""

    def __init__(self, reply: Reply, headings: Sequence[str]) -> None:
        self._words = reply.words
        separator = separator_for(reply.preferences.language or reply.interaction.locale.value)
        # A spreadsheet that expects the other separator splits a name there, quoted or not.
        other = "," if separator == ";" else ";"
        self._split_formula = re.compile(f'{other}(?=[ "]*[=+@-])')
        self._line = io.StringIO()
        self._writer = csv.writer(self._line, delimiter=separator)
        # Without the byte order mark, Excel reads the file in a local code page.
        self._content = bytearray(codecs.BOM_UTF8 + self._encoded(headings))
        self._count = 0
        self.is_cut_short = False

    def add(self, rows: Iterable[Sequence[Cell]]) -> None:
        for row in rows:
            line = self._encoded(row)
            if self._count == EXPORTED_LINES or len(self._content) + len(line) > EXPORTED_BYTES:
                self.is_cut_short = True
                return
            self._content += line
            self._count += 1

    def screen(self, name: str, heading: str) -> Screen:
        """`name` is the file's, and must be the bot's own text. `heading` must be escaped."""
        words = self._words
        cut = words("export-cut-short", count=self._count) if self.is_cut_short else None
        text = lines(heading, words("export-ready"), cut, "-# " + words("export-apostrophe"))
        return Screen(text, file=Attachment(f"{name}.csv", bytes(self._content)))

    def _encoded(self, row: Sequence[Cell]) -> bytes:
        self._line.seek(0)
        self._line.truncate()
        self._writer.writerow(self._as_text(c) if c and isinstance(c, str) else c for c in row)
        return self._line.getvalue().encode()

    def _as_text(self, text: str) -> str:
        """Quotes do not stop a spreadsheet from reading a value. A leading apostrophe does."""
        text = self._split_formula.sub(r"\g<0>'", visible(text))
        return f"'{text}" if _may_be_a_value(text) else text


def separator_for(locale: str) -> str:
    """Spreadsheets expect a semicolon wherever the comma is the decimal mark."""
    try:
        return ";" if get_decimal_symbol(Locale.parse(locale, sep="-")) == "," else ","
    except (UnknownLocaleError, ValueError):
        return ","


def _may_be_a_value(text: str) -> bool:
    """Whether it could be read as a formula, number, date, time, sum of money or truth value."""
    if not (text[0].isalpha() or unicodedata.category(text[0]) == "So"):  # "So" has the emoji
        return True
    folded = fold(text)
    if not any(map(str.isdigit, text)):
        return folded in _TRUTH_VALUES
    return all(len(word) <= 2 or word in _words_in_values() for word in _WORDS.findall(folded))


@cache
def _words_in_values() -> frozenset[str]:
    """Currencies, and the names of months and days, cut to any length."""
    locales = [Locale.parse(language, sep="-") for language in LANGUAGES]
    names = {
        word
        for locale in locales
        for calendar in (locale.months, locale.days)
        for context in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
        for name in calendar[context][width].values()
        for word in _WORDS.findall(fold(name))
    }
    starts = {name[:end] for name in names for end in range(3, len(name) + 1)}
    return frozenset({*starts, *map(fold, list_currencies()), "руб", "mrz"})
