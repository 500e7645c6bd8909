"""What a table's screens share: who is looking, and how names, links and times are written."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.formatting import jump_url
from cogs.core.message import Button, Row
from cogs.core.safe_text import escaped, visible
from data.people.names import told_apart
from data.people.preferences import Preferences
from data.rankings.auto_levels import LevelChange
from data.rankings.news import News
from data.rankings.ratings import RatingChange
from data.tables.model import Seat, Status, Table
from render.scene import Picture, Scene
from render.words import Words

GIVE_UP = "give-up"  # the pick that asks before resigning


def table_link(table: Table) -> str:
    if table.is_private:
        return f"`/{table.game} daily`" if table.is_daily else "`/games`"
    return f"<#{table.channel_id}>" if table.guild_id or table.guest_of else channel_url(table)


def channel_url(table: Table) -> str:
    return jump_url(table.guild_id or table.guest_of, table.channel_id)


def opponents(table: Table, seat: int | None, names: Sequence[str]) -> list[str]:
    """The names of the others who are still in the game."""
    gone = () if table.state is None else table.rules.resigned(table.state)
    return [name for other, name in enumerate(names) if other != seat and other not in gone]


class Body(NamedTuple):
    """A game's part of a message."""

    picture: Picture | None
    text: str = ""
    rows: Sequence[Row] = ()
    is_described: bool = False  # in text mode, `text` already tells what matters of the table
    is_step: bool = False  # a step within a move, which shows no recap


@lru_cache(maxsize=512)
def _scenes(
    seats: tuple[Seat, ...],
    in_tournament: bool,
    words: Words,
    high_contrast: bool,
    daily: bool,
    stopped: bool,
    strength: int,
) -> tuple[Scene, Scene]:
    """One with plain names and one with escaped names, cached from move to move."""
    names = names_of(seats, in_tournament, words)
    levels = tuple(dict.fromkeys(seat.level for seat in seats if seat.level))
    scene = Scene(
        names,
        words,
        high_contrast,
        daily=daily,
        levels=levels,
        stopped=stopped,
        usernames=tuple(seat.username for seat in seats),
        strength=strength,
    )
    safe = tuple(map(escaped, names))
    return scene, scene if safe == names else replace(scene, names=safe)


@dataclass(frozen=True)
class Viewing:
    table: Table
    words: Words
    preferences: Preferences
    seat: int | None = None  # None on the public table
    pick: str = ""  # a move that is half chosen, such as a card without its target
    public: bool = False  # the table's own message, which in a solitaire has a seat too
    ratings: Mapping[int, RatingChange] = field(default_factory=dict)
    streak: int = 0  # of a finished daily puzzle
    by_dm: bool = False  # the hand that was sent by DM
    live_until: float | None = None  # when the token of a token-only message expires
    is_past_its_arena: bool = False
    verdict: str = ""  # what its tournament made of it, in words
    voided: bool = False  # a moderator struck its result out
    news: News | None = None  # of a finished game
    level_change: LevelChange | None = None  # of whoever played the `auto` computer

    @cached_property
    def view(self) -> Any:
        return self.table.rules.view(self.table.state, self.seat)

    @cached_property
    def public_view(self) -> Any:
        """A spectator's view, which is cheaper: it lists no legal moves."""
        return self.table.rules.view(self.table.state, None)

    @property
    def scene(self) -> Scene:
        """For pictures."""
        return self._scenes[0]

    @property
    def text_scene(self) -> Scene:
        """For message text."""
        return self._scenes[1]

    @cached_property
    def _scenes(self) -> tuple[Scene, Scene]:
        table, contrast = self.table, self.preferences.high_contrast
        daily, stopped = table.is_daily, table.status is Status.CLOSED
        return _scenes(
            table.seats, table.in_tournament, self.words, contrast, daily, stopped, table.strength
        )

    def move_button(
        self,
        label: str,
        move: object,
        style: ButtonStyle = ButtonStyle.secondary,
        emoji: str | None = None,
    ) -> Button:
        custom_id = button_id("move", self.table.id, self.table.move_stamp, str(move))
        return Button(label, custom_id, style, emoji)

    def pick_button(
        self,
        label: str,
        pick: str,
        style: ButtonStyle = ButtonStyle.secondary,
        emoji: str | None = None,
    ) -> Button:
        return Button(label, button_id("pick", self.table.id, pick), style, emoji)

    def table_button(
        self, key: str, action: str, style: ButtonStyle = ButtonStyle.secondary
    ) -> Button:
        return Button(self.words(key), button_id(action, self.table.id), style)

    def back_button(self) -> Button:
        return self.pick_button(self.words("button-back"), "")

    def leave_button(self) -> Button:
        key = "button-stop" if self.table.solitaire else "button-resign"
        return self.pick_button(self.words(key), GIVE_UP)


def host_name(viewing: Viewing) -> str:
    seat = viewing.table.seat_of(viewing.table.host_id or 0)
    return viewing.words("former-player") if seat is None else viewing.text_scene.names[seat]


def invited_names(viewing: Viewing) -> str:
    seats = zip(viewing.table.seats, viewing.text_scene.names, strict=True)
    return ", ".join(name for seat, name in seats if seat.invited)


_escaped = lru_cache(maxsize=1024)(escaped)


def seat_names(table: Table, words: Words) -> tuple[str, ...]:
    """No two look alike."""
    return names_of(table.seats, table.in_tournament, words)


@lru_cache(maxsize=512)
def names_of(seated: tuple[Seat, ...], in_tournament: bool, words: Words) -> tuple[str, ...]:
    seats = dict(enumerate(seated))
    levels = [number for number, seat in seats.items() if seat.level]
    computers = dict(zip(levels, computer_names(len(levels), words), strict=True))
    if in_tournament:  # where each has its own number, at every table
        computers |= {n: words("computer-numbered", number=seats[n].name) for n in levels}
    people = {
        number: visible(seat.name or words("former-player"))
        for number, seat in seats.items()
        if not seat.level
    }
    reserved = (words("computer"), *computers.values()) if computers else ()
    names = computers | told_apart(people, reserved, by_seat=True)
    return tuple(names[number] for number in seats)


def escaped_names(table: Table, words: Words) -> tuple[str, ...]:
    return tuple(map(_escaped, seat_names(table, words)))


def computer_names(count: int, words: Words) -> list[str]:
    if count == 1:
        return [words("computer")]
    return [words("computer-numbered", number=number + 1) for number in range(count)]
