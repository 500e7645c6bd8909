"""Each game's own options of `/tournament new`, as its entry in the registry declares them."""

import inspect
from collections.abc import Mapping
from typing import Any

from discord import app_commands

from cogs.core.routing import HandlerT, choices
from cogs.games.registry import SCREENS
from data.servers.server_settings import ServerSettings
from engine.errors import Refusal
from engine.game import Json
from engine.games import GAMES


def with_game_options(handler: HandlerT) -> HandlerT:
    """Adds each game's own options to the command, in place of the handler's `**keywords`."""
    signature = inspect.signature(handler)
    *own, _ = signature.parameters.values()
    declared = [option for game in SCREENS.values() for option in game.command_options]
    kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
    more = [inspect.Parameter(o.name, kind, default=None, annotation=o.type) for o in declared]
    handler.__dict__["__signature__"] = signature.replace(parameters=[*own, *more])
    offered = {each.name: choices(each.sets, each.choices) for each in declared if each.choices}
    app_commands.choices(**offered)(handler)
    return handler


def chosen_options(game: str, given: Mapping[str, Any], settings: ServerSettings) -> Json:
    """The server's defaults, and over them what was given."""
    own = {option.name: option.sets for option in SCREENS[game].command_options}
    options = settings.options_for(GAMES[game])
    for name, value in given.items():
        if value is None:
            continue
        if name not in own:
            raise Refusal("tournament-foreign-option", option=name, game=game)
        options[own[name]] = value
    return {name: value for name, value in options.items() if value is not False}
