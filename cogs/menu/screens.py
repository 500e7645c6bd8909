"""The menu, and the private pages behind its buttons."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.message import Button, Row, Screen, in_rows, lines
from cogs.menu import buttons
from cogs.tables.screens.viewing import board_name
from data.rankings.finished_game import all_boards
from data.tables.model import Status, Table
from engine.games import GAMES
from render.words import Words
from service.games.registry import LESSONS, SOLITAIRE_DEALERS

_MOST_RESUMED = 2  # My games lists them all


def main_menu(words: Words, open_tables: Sequence[Table] = ()) -> Screen:
    """Only a private menu is given its reader's `open_tables`."""
    text = lines(words("main-menu-title"), words("main-menu-invitation"))
    rows = [
        _resume_row(words, open_tables),
        *in_rows([buttons.game_button(words, game) for game in GAMES]),
        [buttons.puzzle_button(words), buttons.learn_button(words), buttons.more_button(words)],
    ]
    return Screen(text, rows)


def game_page(words: Words, game: str, open_tables: Sequence[Table]) -> Screen:
    solitaires = GAMES[game].solitaires if game in SOLITAIRE_DEALERS else ()
    text = lines(f"### {board_name(game, words)}", words("main-menu-choose"))
    rows = [
        _resume_row(words, [table for table in open_tables if table.game == game]),
        [buttons.computer_button(words, game), buttons.friends_button(words, game)],
        [Button(words(f"mode-{each}"), button_id("menu-solo", game, each)) for each in solitaires],
        [Button(words("button-menu-rules"), button_id("help", game)), buttons.menu_button(words)],
    ]
    return Screen(text, rows)


def learn_page(words: Words) -> Screen:
    rows: list[Row] = [
        [
            Button(
                words("button-menu-lesson", game=board_name(game, words)),
                button_id("lesson", game, 0, ""),
                ButtonStyle.success,
            )
            for game in LESSONS
        ],
        [Button(words(f"topic-{game}"), button_id("help", game)) for game in GAMES],
        [Button(words("button-menu-help"), button_id("help", "start")), buttons.menu_button(words)],
    ]
    return Screen(words("main-menu-learn"), rows)


def more_page(words: Words) -> Screen:
    boards = Button(words("button-menu-boards"), button_id("open-board", all_boards()[0]))
    rows = [
        [boards, buttons.profile_button(words)],
        [buttons.games_button(words), buttons.preferences_button(words)],
        [buttons.menu_button(words)],
    ]
    return Screen(words("main-menu-more"), rows)


def _resume_row(words: Words, open_tables: Sequence[Table]) -> Row:
    """The games that were touched last. With more than fit, a button leads to all of them."""
    latest = sorted(open_tables, key=lambda table: -table.changed_at)[:_MOST_RESUMED]
    row: dict[str, str] = {}
    for table in latest:
        key = "button-menu-lobby" if table.status is Status.LOBBY else "button-menu-resume"
        label = words(key, game=board_name(table.board, words))
        row.setdefault(label, button_id("menu-resume", table.id))
    resuming = [Button(label, id, ButtonStyle.success, "▶️") for label, id in row.items()]
    if len(resuming) < len(open_tables):
        resuming.append(buttons.games_button(words))
    return resuming
