"""What a puzzle from one's own game says of itself."""

from data.puzzles.attempts import Attempt
from render.words import Words


def mistake_caption(attempt: Attempt, words: Words) -> str:
    return "-# " + words("mistakes-comes-back" if attempt.clean is False else "mistakes-caption")
