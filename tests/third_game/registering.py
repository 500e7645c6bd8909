"""All that it takes to add a game: an entry in each of three registries, and its text."""

from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from cogs.games.registry import SCREENS, GameScreens
from data.catalogue import read_also
from engine.games import GAMES
from render.games import RENDERERS
from tests.third_game import renderer
from tests.third_game.rules import Tally


@contextmanager
def tally_registered():
    read_also(Path(__file__).with_name("locales"))
    try:
        from tests.third_game import commands  # declaring a command reads its description

        screens = GameScreens(
            commands.body,
            cogs=("tests.third_game.commands:TallyCommands",),
            settings_line=commands.settings_line,
        )
        with (
            patch.dict(GAMES, tally=Tally()),
            patch.dict(RENDERERS, tally=renderer),
            patch.dict(SCREENS, tally=screens),
        ):
            yield
    finally:
        read_also()
