"""What a tournament's table has that others lack: its place in the event, and a way back."""

from collections.abc import Mapping
from dataclasses import replace

from discord import ButtonStyle

from cogs.interactions.button_ids import button_id
from cogs.screens.message import MAX_TEXT, Button, Screen, clipped, lines
from cogs.screens.safe_text import escaped, visible
from cogs.screens.viewing import board_name
from data.game_tables.model import Table
from data.people.preferences import Preferences
from engine.pairing.contest import ARENA
from render.words import Words


def event_title(name: str, game: str, format: str, words: Words) -> str:
    """Plain text, yet to be escaped."""
    if name:
        return visible(name)
    return words(f"tournament-title-{format}", game=board_name(game, words))


def place_in_event(table: Table, words: Words) -> str:
    fixture = table.fixture
    assert fixture is not None
    parts = (
        f"**{escaped(event_title(fixture.name, table.game, fixture.format, words))}**",
        None if fixture.format == ARENA else words("sheet-round", number=fixture.round),
        words("tournament-table", number=fixture.number),
    )
    return " · ".join(filter(None, parts))


def my_game_button(event_id: int, words: Words) -> Button:
    label = words("button-tournament-my-game")
    return Button(label, button_id("event-game", event_id), ButtonStyle.primary)


def standings_button(event_id: int, words: Words) -> Button:
    return Button(words("button-tournament-standings"), button_id("event-standings", event_id))


def calling_its_players(
    screen: Screen, table: Table, preferences: Mapping[int, Preferences], words: Words
) -> Screen:
    """For a table's first message. In a thread, the ping also makes them its members."""
    people = list(table.people().values())
    if not people:
        return screen
    call = words("tournament-call", mentions=" ".join(f"<@{each}>" for each in people))
    text = lines(call, clipped(screen.text, MAX_TEXT - len(call) - 1))
    pinged = [each for each in people if preferences.get(each, Preferences()).notify]
    return replace(screen, text=text, notify=next(iter(pinged), None), notify_too=(*pinged[1:],))
