"""A message as plain data, and its translation into discord.py's arguments."""

import io
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

import discord
from discord import ButtonStyle, ChannelType
from more_itertools import sliced

from cogs.core.command_mentions import with_mentions
from cogs.core.connection.requests import BLOCKED_BY_AUTOMOD
from render.scene import MAX_ALT, Picture

T = TypeVar("T")

MAX_TEXT, MAX_LONG_TEXT = 2000, 4096
MAX_LABEL, MAX_OPTION_TEXT, MAX_OPTIONS = 80, 100, 25
MAX_ROWS, ROW_WIDTH = 5, 5
PHONE_ROW = 4  # a fifth button would wrap on to a line of its own
# Discord's OpenAPI file allows no media channel in a menu. Its posts are public threads.
PLACES_TO_PLAY = [
    *(ChannelType.text, ChannelType.news, ChannelType.voice, ChannelType.stage_voice),
    ChannelType.forum,
    *(ChannelType.public_thread, ChannelType.private_thread, ChannelType.news_thread),
]


class Button(NamedTuple):
    label: str
    id: str | None
    style: ButtonStyle = ButtonStyle.secondary
    emoji: str | None = None
    disabled: bool = False
    url: str | None = None


class Option(NamedTuple):
    label: str
    value: str
    description: str | None = None
    chosen: bool = False


class Menu(NamedTuple):
    """Its chosen values, joined by commas, become the last argument of its id."""

    placeholder: str
    id: str
    options: Sequence[Option]
    several: bool = False


class ChannelMenu(NamedTuple):
    placeholder: str
    id: str
    chosen: Sequence[int]


Control = Button | Menu | ChannelMenu
Row = Sequence[Control]


class Attachment(NamedTuple):
    name: str
    content: bytes
    alt: str | None = None


def attached(picture: Picture, name: str) -> Attachment:
    return Attachment(f"{name}.png", picture.png, picture.alt)


def in_rows(items: Sequence[T], width: int = ROW_WIDTH) -> list[Sequence[T]]:
    return list(sliced(items, width))


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def clipped(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def _as_sent(text: str, most: int) -> str:
    return with_mentions(clipped(text, most), most)


@dataclass(frozen=True)
class Screen:
    text: str
    rows: Sequence[Row] = ()
    file: Attachment | None = None
    long_text: str | None = None  # in an embed, which holds more than a message
    notify: Sequence[int] = ()  # the users whom it may ping
    notify_role: int | None = None
    silent: bool = False  # no sound or push notification, even for those who follow the channel
    # Draws a version to try if AutoMod blocks this one.
    plainer: Callable[[], "Screen"] | None = field(default=None, compare=False)

    @property
    def content(self) -> str:
        return _as_sent(self.text, MAX_TEXT)

    def without_pings(self) -> "Screen":
        return replace(self, notify=()) if self.notify else self

    def for_sending(self) -> dict[str, Any]:
        return {**self._arguments(), "files": self._files(), "silent": self.silent}

    def for_editing(self) -> dict[str, Any]:
        return {**self._arguments(), "attachments": self._files()}

    def _arguments(self) -> dict[str, Any]:
        mentions = discord.AllowedMentions.none()
        if self.notify:
            mentions.users = [discord.Object(each) for each in self.notify]
        if self.notify_role is not None:
            mentions.roles = [discord.Object(self.notify_role)]
        texts = [_as_sent(self.long_text, MAX_LONG_TEXT)] if self.long_text else []
        return {
            "content": self.content,
            "embeds": [discord.Embed(description=text) for text in texts],
            "view": self._view(),
            "allowed_mentions": mentions,
        }

    def _files(self) -> list[discord.File]:
        if self.file is None:
            return []
        name, content, alt = self.file
        return [discord.File(io.BytesIO(content), name, description=alt and clipped(alt, MAX_ALT))]

    def _view(self) -> discord.ui.View:
        rows = tuple(tuple(row) for row in self.rows if row)
        has_menu = any(not isinstance(control, Button) for row in rows for control in row)
        return _view_of(rows) if has_menu else _view_of_buttons(rows)


async def plainer_if_blocked(screen: Screen, show: Callable[[Screen], Awaitable[T]]) -> T:
    """In a server that has not installed the app, AutoMod may block our messages."""
    while True:
        try:
            return await show(screen)
        except discord.HTTPException as error:
            if error.code != BLOCKED_BY_AUTOMOD or screen.plainer is None:
                raise
            screen = screen.plainer()


def _view_of(rows: Sequence[Row]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(rows):
        for control in row:
            view.add_item(_item(control, number))
    # discord.py does not keep a stopped view. Presses are routed by their ids alone, so no
    # message costs memory, and a button that has since been edited away still gets its answer.
    view.stop()
    for item in view.children:
        item._view = None  # in a cycle, thousands of old views would await a full collection
    return view


_view_of_buttons = lru_cache(maxsize=256)(_view_of)  # many repeat from move to move
_emoji = lru_cache(maxsize=64)(discord.PartialEmoji.from_str)


def _item(control: Control, row: int) -> discord.ui.Item[discord.ui.View]:
    if isinstance(control, Button):
        return discord.ui.Button(
            label=clipped(control.label, MAX_LABEL),
            custom_id=control.id,
            style=control.style,
            emoji=control.emoji and _emoji(control.emoji),
            disabled=control.disabled,
            url=control.url,
            row=row,
        )
    if isinstance(control, ChannelMenu):
        return discord.ui.ChannelSelect(
            custom_id=control.id,
            placeholder=clipped(control.placeholder, MAX_OPTION_TEXT),
            channel_types=PLACES_TO_PLAY,
            default_values=[discord.Object(channel_id) for channel_id in control.chosen],
            min_values=0,
            max_values=MAX_OPTIONS,
            row=row,
        )
    options = list(map(_option, control.options[:MAX_OPTIONS]))
    return discord.ui.Select(
        custom_id=control.id,
        placeholder=clipped(control.placeholder, MAX_OPTION_TEXT),
        options=options,
        min_values=0 if control.several else 1,
        max_values=len(options) if control.several else 1,
        row=row,
    )


@lru_cache(maxsize=256)
def _option(option: Option) -> discord.SelectOption:
    return discord.SelectOption(
        label=clipped(option.label, MAX_OPTION_TEXT),
        value=option.value,
        description=option.description and clipped(option.description, MAX_OPTION_TEXT),
        default=option.chosen,
    )
