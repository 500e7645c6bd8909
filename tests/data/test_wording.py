"""The texts keep one voice, and a translation offers the same commands as the English."""

import re
from functools import cache

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as fluent
from fluent.syntax.serializer import serialize_pattern

from data.catalogue import ENGLISH, LANGUAGES, LOCALES

# Discord shows no markdown in a command's description.
DESCRIPTIONS = ("command-", "option-")
COMMAND = re.compile(r"`(/[a-z]+)")


@cache
def texts(language):
    return {
        entry.id.name: serialize_pattern(entry.value)
        for path in (LOCALES / language).glob("*.ftl")
        for entry in FluentParser().parse(path.read_text(encoding="utf-8")).body
        if isinstance(entry, fluent.Message) and not entry.id.name.startswith(DESCRIPTIONS)
    }


@pytest.mark.parametrize("language", [each for each in LANGUAGES if each != ENGLISH])
def test_a_translation_names_the_commands_that_the_english_names(language):
    def commands(of):
        return {key: set(COMMAND.findall(text)) for key, text in texts(of).items()}

    assert commands(language) == commands(ENGLISH)


def test_the_bot_never_speaks_as_i():
    """A button speaks for its presser, and a text names a button in bold."""
    said = {key: re.sub(r"\*\*.*?\*\*", "", text) for key, text in texts(ENGLISH).items()}
    own = [key for key, text in said.items() if re.search(r"\b(I|me)\b", text)]
    assert [key for key in own if not key.startswith("button-")] == []
