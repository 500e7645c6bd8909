"""What a tournament adds to a table's screens: its round, its verdict and its buttons."""

from collections.abc import Mapping
from dataclasses import replace

from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.formatting import board_name
from cogs.core.message import MAX_TEXT, Button, Screen, clipped, lines
from cogs.core.safe_text import escaped, visible
from cogs.tables.screens.viewing import Viewing, table_link
from data.people.preferences import Preferences
from data.storage.database import Reader
from data.tables.model import Status, Table
from data.tournaments import tournament_queries
from engine.tournaments.crosstable import ARENA
from render.words import Words
from service.tournaments import verdicts


def tournament_title(name: str, game: str, format: str, words: Words) -> str:
    """Plain text, yet to be escaped."""
    if name:
        return visible(name)
    return words(f"tournament-title-{format}", game=board_name(game, words))


async def with_tournament(db: Reader, viewing: Viewing) -> Viewing:
    table, fixture = viewing.table, viewing.table.fixture
    if fixture is None or not table.in_tournament:
        return viewing
    if fixture.format == ARENA and table.status is not Status.CLOSED:
        ends_at = await tournament_queries.end_of(db, fixture.tournament_id)
        if ends_at is not None and table.changed_at > ends_at:
            return replace(viewing, is_past_its_arena=True)
    if table.is_open:
        return viewing
    return replace(viewing, verdict=_verdict_text(viewing, await verdicts.on(db, table)))


def _verdict_text(viewing: Viewing, verdict: verdicts.Verdict) -> str:
    def line(key: str, seats: tuple[int, ...]) -> str:
        players = ", ".join(viewing.text_scene.names[seat] for seat in seats)
        return viewing.words(f"tournament-verdict-{key}", players=players)

    return lines(
        line("no-show", verdict.no_shows) if verdict.no_shows else None,
        line(verdict.how, verdict.to) if verdict.how else None,
        line("out", verdict.out) if verdict.out else None,
    )


def tournament_heading(viewing: Viewing) -> str:
    table, words = viewing.table, viewing.words
    return lines(
        viewing.verdict,
        words("tournament-past-the-arena") if viewing.is_past_its_arena else None,
        f"-# {words('tournament-unrated-by-removal')}"
        if table.has_removal and table.is_open
        else None,
        f"-# {_place(viewing)}",
    )


def _place(viewing: Viewing) -> str:
    """A hand or pad links to its table's thread, whose name says the rest."""
    table, words, fixture = viewing.table, viewing.words, viewing.table.fixture
    assert fixture is not None
    in_round = [] if fixture.format == ARENA else [words("sheet-round", number=fixture.round)]
    if not viewing.public and table.parent_id is not None:
        return " · ".join([*in_round, table_link(table)])
    title = escaped(tournament_title(fixture.name, table.game, fixture.format, words))
    parts = [f"**{title}**", *in_round, words("tournament-table", number=fixture.number)]
    return " · ".join(parts if viewing.public else [*parts, table_link(table)])


def my_game_button(tournament_id: int, words: Words) -> Button:
    label = words("button-tournament-my-game")
    return Button(label, button_id("event-game", tournament_id), ButtonStyle.primary)


def arena_pause_buttons(viewing: Viewing) -> list[Button]:
    """For whoever is done with an arena's game, and about to be dealt the next."""
    fixture = viewing.table.fixture
    if fixture is None or fixture.format != ARENA or viewing.is_past_its_arena:
        return []
    label = viewing.words("button-tournament-pause")
    return [Button(label, button_id("event-pause", fixture.tournament_id))]


def standings_button(tournament_id: int, words: Words) -> Button:
    return Button(words("button-tournament-standings"), button_id("event-standings", tournament_id))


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
    return replace(screen, text=text, notify=pinged)
