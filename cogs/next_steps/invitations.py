"""Rows of buttons that invite the reader to play, for screens that would be dead ends."""

from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.message import Button
from cogs.menu import buttons
from cogs.puzzles.buttons import puzzles_button
from data.rankings.finished_game import DAILY_BOARD, PUZZLE_BOARD
from engine.games import GAMES
from render.words import Words


def new_game_button(words: Words, game: str) -> Button:
    return Button(words("button-new-game"), button_id("menu-game", game), ButtonStyle.success)


def any_game(words: Words) -> list[Button]:
    return [*(buttons.game_button(words, game) for game in GAMES), buttons.puzzle_button(words)]


def one_game(words: Words, game: str) -> list[Button]:
    return [buttons.computer_button(words, game), buttons.friends_button(words, game)]


def onto_board(words: Words, board: str) -> list[Button]:
    """To a game that counts there."""
    if board == DAILY_BOARD:
        return [buttons.puzzle_button(words)]
    if board == PUZZLE_BOARD:
        return [puzzles_button(words)]
    if board in GAMES:
        return [buttons.friends_button(words, board)]
    return [
        new_game_button(words, name) for name, game in GAMES.items() if board in game.solitaires
    ]
