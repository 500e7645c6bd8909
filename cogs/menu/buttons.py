"""The buttons that lead into the menu. Any screen may offer them, public or private."""

from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.message import Button
from render.words import Words


def menu_button(words: Words) -> Button:
    """Shows the menu, privately."""
    return Button(words("button-menu"), button_id("menu"))


def game_button(words: Words, game: str) -> Button:
    """Offers the ways to play a game."""
    return Button(words(f"board-{game}"), button_id("menu-game", game), ButtonStyle.primary)


def computer_button(words: Words, game: str) -> Button:
    label = words("button-menu-computer")
    return Button(label, button_id("menu-computer", game), ButtonStyle.success, "🤖")


def friends_button(words: Words, game: str) -> Button:
    label = words("button-menu-friends")
    return Button(label, button_id("menu-friends", game), ButtonStyle.primary, "👥")


def puzzle_button(words: Words) -> Button:
    return Button(words("button-menu-puzzle"), button_id("play-daily"), ButtonStyle.success)


def learn_button(words: Words) -> Button:
    return Button(words("button-menu-learn"), button_id("menu-learn"))


def more_button(words: Words) -> Button:
    return Button(words("button-menu-more"), button_id("menu-more"))


def games_button(words: Words) -> Button:
    return Button(words("button-menu-games"), button_id("menu-games"))


def profile_button(words: Words) -> Button:
    return Button(words("button-menu-profile"), button_id("menu-profile"))


def preferences_button(words: Words) -> Button:
    return Button(words("button-menu-preferences"), button_id("menu-preferences"))
