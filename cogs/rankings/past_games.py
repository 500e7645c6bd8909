"""A finished game in one line, as it went for one of its players."""

from cogs.core.safe_text import escaped
from cogs.tables.screens.names import computer_names
from cogs.tables.screens.result import rating_text
from cogs.tables.screens.viewing import board_name, timestamp
from data.rankings.counting import UNCOUNTED
from data.rankings.finished_game import DAILY_BOARD, rated_boards
from data.rankings.history import PastGame
from render.words import Words


def verdict(game: PastGame, words: Words) -> str:
    if game.voided:
        return words("history-voided")
    if game.ruling in UNCOUNTED:
        return words(f"history-{game.ruling}")
    if game.board in rated_boards():
        return words(
            "history-won" if game.won else "history-drawn" if game.drawn else "history-lost"
        )
    if game.score is None:
        return words("history-gave-up")
    kind = "history-solved" if game.board == DAILY_BOARD else f"standing-{game.board}"
    return words(kind, score=game.score, actions=game.actions or 0)


def game_line(game: PastGame, words: Words) -> str:
    parts = [f"**{board_name(game.board, words)}**", verdict(game, words)]
    if game.opponents:
        erased = game.opponents.count("") - game.computers
        opponents = (
            *(escaped(name) for name in game.opponents if name),
            *[words("former-player")] * erased,
            *computer_names(game.computers, words),
        )
        parts.append(words("history-against", players=", ".join(opponents)))
    if game.casual:
        parts.append(words("history-casual"))
    if game.rating_change:
        parts.append(rating_text(game.rating_change))
    return " · ".join([*parts, timestamp(game.finished_at)])
