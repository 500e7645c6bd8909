"""The menu, and the private pages behind its buttons."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.connection.command_sync import user_install_link
from cogs.core.formatting import board_name
from cogs.core.message import Button, Row, Screen, attached, in_rows, lines
from cogs.core.reply import Reply
from cogs.core.whereabouts import takes_user_installs
from cogs.menu import buttons
from cogs.puzzles.buttons import puzzles_button
from cogs.puzzles.practice_buttons import courses_button
from data.people.preferences import Preferences
from data.rankings.finished_game import all_boards
from data.servers.server_settings import DEFAULTS
from data.tables.model import Status, Table
from engine.games import GAMES
from render.games import EMBLEMS
from render.menu import menu_picture
from render.words import Words
from service.games.registry import LESSONS, SOLITAIRE_DEALERS

_MOST_RESUMED = 2  # My games lists them all


def public_menu(words: Words, *, pictures: bool) -> Screen:
    return _menu(words, words("main-menu-invitation"), pictures)


def welcome(words: Words, *, pictures: bool) -> Screen:
    """A new server's menu, with a way for its moderators to set the bot up."""
    menu = _menu(words, words("main-menu-welcome"), pictures)
    set_up = Button(words("button-menu-server-setup"), button_id("server-setup"), emoji="⚙️")
    text = lines(menu.text, "-# " + words("main-menu-for-moderators"))
    return replace(menu, text=text, rows=[*menu.rows, [set_up]])


def own_menu(words: Words, wishes: Preferences, open_tables: Sequence[Table]) -> Screen:
    """For one reader, so it can offer their open games."""
    menu = _menu(words, words("main-menu-invitation"), wishes.pictures, wishes.high_contrast)
    return replace(menu, rows=[_resume_row(words, open_tables), *menu.rows])


def _menu(words: Words, greeting: str, pictures: bool, high_contrast: bool = False) -> Screen:
    rows = [
        *in_rows([buttons.game_button(words, game) for game in GAMES]),
        [buttons.puzzle_button(words), puzzles_button(words)],
        [buttons.learn_button(words), buttons.more_button(words)],
    ]
    if pictures:
        return Screen(greeting, rows, attached(menu_picture(words, high_contrast), "menu"))
    games = (f"- **{board_name(game, words)}**: {words(f'tagline-{game}')}" for game in EMBLEMS)
    return Screen(lines(words("main-menu-title"), greeting, *games), rows)


def game_page(words: Words, game: str, open_tables: Sequence[Table]) -> Screen:
    solitaires = GAMES[game].solitaires if game in SOLITAIRE_DEALERS else ()
    tagline = words(f"tagline-{game}") if game in EMBLEMS else None
    text = lines(f"### {board_name(game, words)}", tagline, words("main-menu-choose"))
    rows = [
        _resume_row(words, [table for table in open_tables if table.game == game]),
        [buttons.computer_button(words, game), buttons.friends_button(words, game)],
        [Button(words(f"mode-{each}"), button_id("menu-solo", game, each)) for each in solitaires],
        [Button(words("button-menu-rules"), button_id("help", game)), buttons.menu_button(words)],
    ]
    return Screen(text, rows)


def friends_elsewhere(reply: Reply, game: str) -> Screen:
    """Nobody else can come to the bot's DM."""
    words, interaction = reply.words, reply.interaction
    seek = button_id("seek", game, DEFAULTS.pace, 1)
    rows = [
        [Button(words("button-menu-anywhere"), seek, ButtonStyle.primary, "🌍")],
        [buttons.computer_button(words, game), buttons.menu_button(words)],
    ]
    hint = None
    if takes_user_installs(interaction.client):
        hint = words("main-menu-user-install", link=user_install_link(interaction.application_id))
    return Screen(lines(words("main-menu-friends-in-dm"), hint), rows)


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
        [
            courses_button(words),
            Button(words("button-menu-help"), button_id("help", "start")),
            buttons.menu_button(words),
        ],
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
