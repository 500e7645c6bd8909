"""Each game's part of the screens, by the game's name."""

from collections.abc import Callable
from typing import NamedTuple

from cogs.games.chromawerks import screens as chromawerks
from cogs.games.chromeld import screens as chromeld
from cogs.screens.message import Menu
from cogs.screens.viewing import Body, Viewing


class GameScreens(NamedTuple):
    body: Callable[[Viewing], Body]
    options: Callable[[Viewing], list[str]]  # the table's options in words
    options_menu: Callable[[Viewing], Menu]
    hand_text: Callable[[Viewing], str] | None = None

    @property
    def has_hands(self) -> bool:
        return self.hand_text is not None


SCREENS = {
    "chromeld": GameScreens(
        chromeld.body, chromeld.options, chromeld.options_menu, chromeld.hand_text
    ),
    "chromawerks": GameScreens(chromawerks.body, chromawerks.options, chromawerks.options_menu),
}
