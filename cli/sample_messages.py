"""One of each kind of message that the bot posts, from tables that are never stored."""

import ast
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import cogs
from cogs.announcements.screens import daily_screen, winners_screen
from cogs.client import now
from cogs.core.buttons import button_id
from cogs.core.formatting import board_name
from cogs.core.message import Attachment, Button, Screen, in_rows
from cogs.games.registry import SCREENS
from cogs.servers.settings_screen import settings_screen
from cogs.tables.screens.calls import call_screen
from cogs.tables.screens.running_table import table_screen
from cogs.tables.screens.viewing import Viewing
from data.announcements.news import DailyNews, Solvers
from data.catalogue import catalogue
from data.durations import DAY
from data.people.preferences import Preferences
from data.rankings.leaderboard_pages import BoardEntry
from data.rankings.month_points import month_of
from data.servers.server_settings import ServerSettings
from data.tables.model import Table
from engine.computers import quick_move
from engine.games import GAMES
from render.animation import animate
from service.tables import lobby, pacing, play

_ANIMATED_MOVES = 20
_EMOJI_IN_A_MESSAGE = 25
_EMOJI_STYLE = "\ufe0f"  # makes an emoji of the sign before it


def sample_messages(venue: lobby.Venue, user_id: int) -> Iterator[tuple[str, Screen]]:
    """Each with its name. The user sits at the tables, and is never pinged."""
    for name, screen in _samples(venue, user_id):
        yield name, screen.without_pings()


def _samples(venue: lobby.Venue, user_id: int) -> Iterator[tuple[str, Screen]]:
    words = catalogue()
    for game in GAMES:
        title = board_name(game, words)
        table = _timed(lobby.new_table(game, venue, lobby.Player(user_id, "Ann"), {}, computers=1))
        yield f"{title} lobby", table_screen(_public(table))
        table = _at_the_persons_turn(lobby.start(table, user_id))
        yield f"{title} table", table_screen(_public(table))
        private = Viewing(table, words, Preferences(), table.turn)
        yield f"{title} {'hand' if SCREENS[game].has_hands else 'pad'}", table_screen(private)
        yield f"{title} table in text", table_screen(_public(table, pictures=False))
    yield "Nudge", call_screen(_public(table), user_id, by_dm=False)
    yield "Settings", settings_screen(ServerSettings(), words, words("settings-permitted"))
    ann = BoardEntry(1, user_id, venue.guild_id, "Ann", 3, 2, None, False, None, 6, 1)
    news = DailyNews(int(now() // DAY), Solvers(), Solvers([ann], 1), 1)
    yield "Daily post", daily_screen(news, words)
    yield "Winners", winners_screen(month_of(now()), {game: [ann] for game in GAMES}, words)
    yield "Animation", _animation(table)
    for emoji in in_rows(emoji_in_use(), _EMOJI_IN_A_MESSAGE):
        buttons = [Button("Emoji", button_id("sample", each), emoji=each) for each in emoji]
        yield f"Emoji {' '.join(emoji)}", Screen("Emoji on buttons", in_rows(buttons))


def emoji_in_use() -> list[str]:
    """Each text in the cogs' source that is one emoji, so that no list needs keeping up."""
    return sorted(
        {
            node.value
            for path in Path(cogs.__file__).parent.rglob("*.py")
            for node in ast.walk(ast.parse(path.read_bytes()))
            if isinstance(node, ast.Constant)
            and isinstance(node.value, str)
            and _is_emoji(node.value)
        }
    )


def _is_emoji(text: str) -> bool:
    if not text or " " in text:
        return False
    if text[1:2] == _EMOJI_STYLE:
        return not any(sign.isascii() for sign in text[1:])
    # Without that mark, only wide symbols are drawn as emoji. Python may not know the newest.
    first = text[0]
    is_symbol = unicodedata.category(first) in ("So", "Cn")
    is_wide = unicodedata.east_asian_width(first) == "W" or first >= "\U0001f000"
    return is_symbol and is_wide and not any(sign.isascii() for sign in text)


def _public(table: Table, *, pictures: bool = True) -> Viewing:
    return Viewing(table, catalogue(), Preferences(pictures=pictures), public=True)


def _timed(table: Table) -> Table:
    return replace(table, deadline=pacing.clock_for(None, table, now(), 0).deadline)


def _after_a_move(table: Table) -> Table:
    view = table.rules.view(table.state, table.turn)
    return play.computer_move(table, table.turn, quick_move(table.game, view, table.move_count))


def _at_the_persons_turn(table: Table) -> Table:
    if table.seats[table.turn].level:
        table = replace(table, seats=table.seats[::-1])
    return _timed(table)


def _animation(table: Table) -> Screen:
    first = _public(table)
    views = [first.view]
    while table.is_open and len(views) <= _ANIMATED_MOVES:
        table = _after_a_move(table)
        views.append(_public(table).view)
    text = first.words("history-animation", game=board_name(table.board, first.words))
    film = animate(table.game, views, first.scene)
    return Screen(text, file=Attachment(f"{table.game}.gif", film, text))
