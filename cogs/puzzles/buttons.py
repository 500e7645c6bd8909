"""The button that leads to the puzzles. Any screen may offer it."""

from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.message import Button
from render.words import Words


def puzzles_button(words: Words) -> Button:
    return Button(words("button-menu-puzzles"), button_id("puzzles"), ButtonStyle.success)
