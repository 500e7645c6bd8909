"""A question before something costly. It is a message of its own, so no move can wipe it."""

from cogs.core.buttons import button_id
from cogs.core.message import Button, Screen
from render.words import Words


def asking(question: str, yes: Button, words: Words) -> Screen:
    """Back is the last row, where the button that led here was, so a double tap costs nothing."""
    return Screen(question, [[yes], [Button(words("button-back"), button_id("dismiss"))]])
