"""Buttons' ids, such as `move:812:17:play R7`, and the page and on/off buttons."""

import re
from collections.abc import Sequence

from discord import ActionRow, ButtonStyle, Message

from cogs.core.message import Button
from engine.errors import Refusal
from render.words import Words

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


def actions_on(message: Message, subject_id: int) -> set[str]:
    """What a posted message's buttons and menus can do to a table or a tournament."""
    rows = (row for row in message.components if isinstance(row, ActionRow))
    ids = (getattr(control, "custom_id", None) or "" for row in rows for control in row.children)
    return {action for action, rest in map(split_id, ids) if rest[:1] == [str(subject_id)]}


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


def page_line(words: Words, number: int, pages: int) -> str | None:
    return "-# " + words("page", number=number + 1, pages=pages) if pages > 1 else None


def page_buttons(
    words: Words, number: int, pages: int, action: str, *arguments: int | str
) -> list[Button]:
    """The page's number is the last argument of each id."""
    if pages == 1:
        return []
    return [
        Button(words(key), button_id(action, *arguments, page), disabled=not 0 <= page < pages)
        for key, page in (("button-previous", number - 1), ("button-next", number + 1))
    ]


def switch_button(
    words: Words, key: str, is_on: bool, action: str, *arguments: int | str
) -> Button:
    """`key` names the setting. The last argument of its id is what it switches to."""
    return Button(
        words("switch-on" if is_on else "switch-off", setting=words(key)),
        button_id(action, *arguments, int(not is_on)),
        ButtonStyle.success if is_on else ButtonStyle.secondary,
    )
