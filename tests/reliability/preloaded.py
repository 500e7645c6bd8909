"""What the fork server does once, so that each bot starts quickly: imports, texts and sprites."""

import gc
from importlib import import_module
from importlib.util import find_spec

from discord.app_commands import locale_str
from discord.ext.commands import CogMeta

from cogs.core.connection.command_sync import _fingerprint_of_locales
from cogs.core.routing import _handlers_of
from data.catalogue import LANGUAGES, catalogue
from engine import computers
from engine.games import GAMES
from render import chromawerks, chromeld
from render.games import RENDERERS
from render.scene import Scene

# A child imports its parent's main module again.
for module in (
    "cli.run",
    "pytest",
    "tqdm",
    "tests.reliability.watcher",
    "tests.reliability.world",
):
    import_module(module)
if find_spec("asyncpg"):
    import_module("data.storage.postgres")
for name in GAMES:
    import_module(f"cogs.games.{name}.commands")

# What a bot translates when it syncs its commands.
for text in gc.get_objects():
    if isinstance(text, locale_str) and "key" in text.extras:
        for language in LANGUAGES:
            catalogue(language)(text.extras["key"])


# What each bot would work out for itself.
for key in catalogue()._sources:
    catalogue().has(key)
for cog in [each for each in gc.get_objects() if type(each) is CogMeta]:
    _handlers_of(cog)
_fingerprint_of_locales()

for name, game in GAMES.items():
    computers.player(name, "normal")
    for seed in range(40):
        seats = 2 + seed % 3 if name == "chromeld" else 2
        state = game.deal(seats, game.read_options({}), seed)
        scene = Scene(("Ann", "Ben", "Cat", "Dan")[:seats], catalogue())
        RENDERERS[name].table(game.view(state, None), scene)
        if name == "chromeld":
            chromeld.hand(game.view(state, 0), scene, "color")
        else:
            chromawerks.table(game.view(state, None), scene, chromawerks.Focus(0, 0))

gc.freeze()
