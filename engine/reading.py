"""Checks shared by everything that reads what people typed or saved."""

import json
import unicodedata
from collections.abc import Collection, Mapping
from typing import Any

from engine.errors import BadOption, BadRecord, UnreadableMove, excerpt

MAX_MOVE_LENGTH = 100


def fold(text: str) -> str:
    """Text without differences of case, width, accents, spacing or invisible marks."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text)
        text = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(text.casefold().split())


def move_words(text: str) -> list[str]:
    if len(text) > MAX_MOVE_LENGTH:
        raise UnreadableMove("move-too-long", limit=MAX_MOVE_LENGTH)
    return fold(text).split()


def is_number(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) <= 4


def known_options(given: Mapping[str, object], valid: Collection[str]) -> dict[str, object]:
    known = {}
    for name, value in given.items():
        if (folded := name if name in valid else fold(name)) not in valid:
            raise BadOption("option-unknown", typed=excerpt(name), choices=", ".join(valid))
        known[folded] = value
    return known


def quoted(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    return excerpt(json.dumps(value, ensure_ascii=False, default=str))


def as_object(value: object, name: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise BadRecord(f"{name} must be an object, not {quoted(value)}")
    folded = {fold(key): item for key, item in value.items()}
    if len(folded) != len(value):
        raise BadRecord(f"{name} has the same key twice")
    return folded


def as_fields(
    value: object, name: str, required: Collection[str], optional: Collection[str]
) -> dict[str, Any]:
    fields = as_object(value, name)
    valid = [*required, *optional]
    for key in fields:
        if key not in valid:
            raise BadRecord(f'{name} has an unknown key "{excerpt(key)}"; use {", ".join(valid)}')
    for key in required:
        if key not in fields:
            raise BadRecord(f'{name} lacks "{key}"')
    return fields


def as_list(value: object, name: str, most: int) -> list[Any]:
    if not isinstance(value, list):
        raise BadRecord(f"{name} must be a list, not {quoted(value)}")
    if len(value) > most:
        raise BadRecord(f"{name} has {len(value):,} entries; the limit is {most:,}")
    return value


def as_text(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise BadRecord(f"{name} must be text, not {quoted(value)}")
    return value


def as_integer(value: object, name: str, among: Collection[int] | None = None) -> int:
    if not isinstance(value, int) or isinstance(value, bool):
        raise BadRecord(f"{name} must be a whole number, not {quoted(value)}")
    if among is not None and value not in among:
        raise BadRecord(f"{name} must be {' or '.join(map(str, among))}, not {quoted(value)}")
    return value
