"""How a cog declares its slash commands and buttons. Each handler gets a `Reply`."""

import inspect
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, wraps
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from cogs.core.answering import Answering
from cogs.core.buttons import read_arguments, split_id
from cogs.core.forms import entries_of
from cogs.core.message import MAX_OPTION_TEXT, MAX_OPTIONS, clipped
from cogs.core.reply import Answered, Reply
from data.catalogue import catalogue
from data.storage.database import StoreUnavailable
from engine.errors import Refusal

Handler = Callable[..., Coroutine[Any, Any, None]]
HandlerT = TypeVar("HandlerT", bound=Handler)
Suggestions = list[tuple[str, Any]]  # a label and its value


@dataclass(eq=False)
class Feature(commands.Cog):
    """A cog lists what it needs as dataclass fields, and its feature's `setup` passes them in."""

    answering: Answering


def translated(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(catalogue()(key), key=key)


def choices(prefix: str, values: tuple[str, ...]) -> list[app_commands.Choice[str]]:
    return [
        app_commands.Choice(name=translated(f"{prefix}-{value}"), value=value) for value in values
    ]


def slash(path: str) -> Callable[[Handler], app_commands.Command[Any, ..., None]]:
    """`path` is `command` or `group command`. The catalogue describes it and its options."""
    key = path.replace(" ", "-")

    def declare(handler: Handler) -> app_commands.Command[Any, ..., None]:
        @wraps(handler)
        async def callback(cog: Feature, interaction: discord.Interaction, **options: Any) -> None:
            async def work(reply: Reply) -> None:
                with suppress(Answered):
                    await handler(cog, reply, **options)

            await cog.answering.run(interaction, work)

        options = list(inspect.signature(handler).parameters)[2:]
        app_commands.describe(**{name: translated(f"option-{key}-{name}") for name in options})(
            callback
        )
        name, description = path.split()[-1], translated(f"command-{key}")
        return app_commands.command(name=name, description=description)(callback)

    return declare


def suggests(
    command: app_commands.Command[Any, ..., None], option: str
) -> Callable[[Callable[..., Awaitable[Suggestions]]], Callable[..., Any]]:
    """An option's autocomplete. Where there is nothing to act on, it offers nothing."""

    def declare(source: Callable[..., Awaitable[Suggestions]]) -> Callable[..., Any]:
        @wraps(source)
        async def callback(
            cog: Feature, interaction: discord.Interaction, typed: str
        ) -> list[app_commands.Choice[Any]]:
            try:
                found = await source(cog, await cog.answering.reply_to(interaction), str(typed))
            except (Refusal, StoreUnavailable):
                return []
            return [
                app_commands.Choice(name=clipped(label, MAX_OPTION_TEXT), value=value)
                for label, value in found[:MAX_OPTIONS]
            ]

        return command.autocomplete(option)(callback)

    return declare


def pressed(action: str) -> Callable[[HandlerT], HandlerT]:
    """The handler of the buttons or menus whose ids start with `action`."""

    def declare(handler: HandlerT) -> HandlerT:
        handler.__dict__["button_action"] = action
        return handler

    return declare


def submitted(action: str) -> Callable[[HandlerT], HandlerT]:
    """The handler of the forms whose ids start with `action`. `Entries` follow its `Reply`."""

    def declare(handler: HandlerT) -> HandlerT:
        handler.__dict__["form_action"] = action
        return handler

    return declare


class ButtonRouter:
    def __init__(self) -> None:
        self._routes: dict[str, tuple[Handler, list[type]]] = {}
        self._forms: dict[str, tuple[Handler, list[type]]] = {}

    def add(self, cog: Feature) -> None:
        """Raises ValueError for a handler that presses could not reach."""
        for action, name, is_form, types in _handlers_of(type(cog)):
            routes, handler = self._forms if is_form else self._routes, getattr(cog, name)
            if action in routes:
                first = routes[action][0].__qualname__
                raise ValueError(f"{first} and {handler.__qualname__} both handle {action!r}")
            routes[action] = handler, types

    async def dispatch(self, reply: Reply) -> None:
        data: dict[str, Any] = dict(reply.interaction.data or {})
        action, arguments = split_id(data.get("custom_id", ""))
        if action not in self._routes:
            raise Refusal("button-unknown")
        if data.get("component_type") != discord.ComponentType.button.value:
            arguments.append(",".join(data.get("values", ())))
        handler, types = self._routes[action]
        await handler(reply, *read_arguments(arguments, types))

    async def dispatch_form(self, reply: Reply) -> None:
        data: dict[str, Any] = dict(reply.interaction.data or {})
        action, arguments = split_id(data.get("custom_id", ""))
        if action not in self._forms:
            raise Refusal("button-unknown")
        handler, types = self._forms[action]
        await handler(reply, entries_of(data), *read_arguments(arguments, types))


@cache
def _handlers_of(cog: type) -> list[tuple[str, str, bool, list[type]]]:
    """Each one's action, its name, whether it takes a form, and the types that its id carries."""
    found = []
    for name, function in inspect.getmembers(cog, inspect.isfunction):
        if action := getattr(function, "button_action", None):
            found.append((action, name, False, _types_in_id(function, not_from_id=2)))
        if action := getattr(function, "form_action", None):
            found.append((action, name, True, _types_in_id(function, not_from_id=3)))
    return found


def _types_in_id(handler: Handler, not_from_id: int) -> list[type]:
    arguments = list(inspect.signature(handler, eval_str=True).parameters.values())[not_from_id:]
    for each in arguments:
        if each.annotation not in (int, str) or each.kind > each.POSITIONAL_OR_KEYWORD:
            raise ValueError(f"{handler.__qualname__}: {each.name} must be a positional int or str")
    return [each.annotation for each in arguments]
