"""A button's id: its action and that action's arguments, such as `move:812:17:play R7`."""

import re
from collections.abc import Sequence

from engine.errors import Refusal

MAX_LENGTH = 100
_NUMBER = re.compile(r"-?[0-9]{1,19}")


def button_id(action: str, *arguments: int | str) -> str:
    """Ids stay on posted messages for ever, so an action's name and arguments never change.

    An id says what is asked, never who may ask it.
    """
    text = ":".join((action, *map(str, arguments)))
    assert len(text) <= MAX_LENGTH, text
    return text


def split_id(text: str) -> tuple[str, list[str]]:
    if len(text) > MAX_LENGTH:
        raise Refusal("button-unknown")
    action, *arguments = text.split(":")
    return action, arguments


def read_arguments(arguments: Sequence[str], types: Sequence[type]) -> list[int | str]:
    if len(arguments) != len(types):
        raise Refusal("button-unknown")
    return [
        read_number(text) if kind is int else text
        for text, kind in zip(arguments, types, strict=True)
    ]


def read_number(text: str) -> int:
    if not _NUMBER.fullmatch(text) or abs(int(text)) >= 2**63:
        raise Refusal("button-unknown")
    return int(text)
