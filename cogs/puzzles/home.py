"""The page behind the menu's Puzzles, and the line about a rated puzzle's rating."""

from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.message import Button, Row, Screen, in_rows, lines
from cogs.menu.buttons import menu_button
from cogs.puzzles.practice_buttons import courses_button, mistakes_button, past_days_button
from cogs.rankings.leaderboard_screens import shown_rating
from data.puzzles.attempts import Attempt
from data.puzzles.puzzle_ratings import PuzzleRating
from data.rankings.finished_game import PUZZLE_BOARD
from engine.puzzles.kinds import KINDS
from render.words import Words
from service.puzzles.rated import ANY, RATED


def home_screen(words: Words, rating: PuzzleRating) -> Screen:
    shown = shown_rating(rating.points, rating.provisional, words)
    own = words("puzzle-own", rating=shown, won=rating.solved, played=rating.tried)
    start = Button(
        words("button-puzzle-start"), button_id("puzzle", RATED, ANY), ButtonStyle.success
    )
    kinds = [Button(words(f"kind-{kind}"), button_id("puzzle", RATED, kind)) for kind in KINDS]
    board = Button(words("button-puzzle-board"), button_id("open-board", PUZZLE_BOARD))
    unrated = [courses_button(words), mistakes_button(words), past_days_button(words)]
    rows: list[Row] = [[start], *in_rows(kinds, 2), unrated, [board, menu_button(words)]]
    return Screen(lines(words("puzzle-home"), own if rating.tried else None), rows)


def rating_caption(attempt: Attempt, words: Words) -> str:
    if attempt.ratings is None:
        return "-# " + words("puzzle-first-try") if attempt.version == 0 else ""
    before, after = attempt.ratings
    return "-# " + words("puzzle-rating", rating=str(after), change=f"{after - before:+}")
