"""Each game's part of the screens and commands, by the game's name."""

from collections.abc import Callable
from typing import Any, NamedTuple

from cogs.coaching.screens import CoachScreens
from cogs.core.message import Button, Menu, Screen
from cogs.games.chromawerks import hint_screens, pad_in_words, review_screens
from cogs.games.chromawerks import screens as chromawerks
from cogs.games.chromeld import coach_screens
from cogs.games.chromeld import screens as chromeld
from cogs.tables.screens.viewing import Body, Viewing
from data.people.preferences import Preferences
from data.servers.server_settings import ServerSettings
from engine.chromawerks.state import DRAFT, DUEL
from engine.chromeld.state import DRAW, HOUSE_RULES, PASS
from render.chromawerks.lesson import chromawerks_basics
from render.chromeld import ORDERS
from render.chromeld.lesson import chromeld_cards
from render.scene import Picture, Scene
from render.words import Words


class CommandOption(NamedTuple):
    """One of a game's options in a command that all games share."""

    name: str  # unique among all games; the catalogue has `option-tournament-new-<name>`
    type: type
    sets: str  # the game's own name for it
    choices: tuple[str, ...] = ()  # each worded as `<sets>-<choice>`
    usual: tuple[int, ...] = ()  # of a number, for a menu; each worded as `table-<sets>`


class GameScreens(NamedTuple):
    """A game's hooks into the shared screens. Only `body` is required."""

    body: Callable[[Viewing], Body]
    options: Callable[[Viewing], list[str]] = lambda viewing: []  # the table's, in words
    options_menu: Callable[[Viewing], Menu] | None = None  # in the lobby
    hand_text: Callable[[Viewing], str] | None = None
    hand_orders: tuple[str, ...] = ()  # for /preferences
    cogs: tuple[str, ...] = ()  # as `module:Class`, since they import the shared screens
    is_private_pick: Callable[[str], bool] = lambda pick: False  # even in a solitaire
    more_topics: tuple[str, ...] = ()  # in /help, after the one that has the game's name
    help_picture: Callable[[Words, bool], Picture] | None = None
    lesson_button: Callable[[Any, str, Words], Button] = lambda move, id, _: Button(str(move), id)
    lesson_hand: Callable[[Any, Scene, Preferences], Body | None] = lambda *_: None
    settings_line: Callable[[ServerSettings, Words], str] | None = None
    settings_menu: Callable[[ServerSettings, Words], Menu] | None = None  # there is room for one
    coach: CoachScreens | None = None  # if its `Game` has one
    past_hand: Callable[[Viewing, Any], Body] | None = None  # a player's own, in the viewer
    command_options: tuple[CommandOption, ...] = ()  # of /tournament new
    in_full: Callable[[Viewing], Screen] | None = None  # behind a pad's `full-grid` button
    moves_outside_puzzles: tuple[str, ...] = ()  # never right there, and they show hidden cards

    @property
    def has_hands(self) -> bool:
        return self.hand_text is not None


SCREENS = {
    "chromeld": GameScreens(
        chromeld.body,
        chromeld.options,
        chromeld.options_menu,
        chromeld.hand_text,
        hand_orders=ORDERS,
        cogs=("cogs.games.chromeld.commands:ChromeldCommands",),
        more_topics=("house-rules", "party"),
        help_picture=chromeld_cards,
        lesson_button=chromeld.lesson_button,
        lesson_hand=chromeld.lesson_hand,
        settings_line=chromeld.settings_line,
        settings_menu=chromeld.settings_menu,
        command_options=tuple(CommandOption(rule, bool, rule) for rule in HOUSE_RULES),
        coach=CoachScreens(
            coach_screens.hinted_hand, coach_screens.overview, coach_screens.finding
        ),
        past_hand=chromeld.past_hand,
        moves_outside_puzzles=(str(DRAW), str(PASS)),
    ),
    "chromawerks": GameScreens(
        chromawerks.body,
        chromawerks.options,
        chromawerks.options_menu,
        cogs=("cogs.games.chromawerks.commands:ChromaWerksCommands",),
        is_private_pick=chromawerks.is_preview,
        more_topics=("variants",),
        help_picture=chromawerks_basics,
        lesson_button=chromawerks.lesson_button,
        settings_line=chromawerks.settings_line,
        in_full=pad_in_words.full_grid,
        command_options=(
            CommandOption("setup", str, "mode", (DUEL, DRAFT)),
            CommandOption("limit", int, "limit", usual=(0, 10, 20, 30, 40, 60, 100)),
        ),
        coach=CoachScreens(
            hint_screens.hinted_pad,
            review_screens.overview,
            review_screens.finding,
            review_screens.tried,
        ),
    ),
}
