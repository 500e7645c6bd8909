"""The buttons that lead to unrated puzzles: courses, mistakes and past days."""

from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.message import Button
from render.words import Words
from service.puzzles.daily_practice import DAILY, SOLUTION, TRY
from service.puzzles.own_mistakes import MISTAKES


def courses_button(words: Words) -> Button:
    return Button(words("button-courses"), button_id("courses"))


def course_button(words: Words, game: str) -> Button:
    label = words("button-course", game=words(f"board-{game}"))
    return Button(label, button_id("course", game), ButtonStyle.primary)


def mistakes_button(words: Words) -> Button:
    return Button(words("button-my-mistakes"), button_id("puzzle", MISTAKES, "next"))


def past_days_button(words: Words) -> Button:
    return Button(words("button-past-days"), button_id("past-days", 0))


def day_button(label: str, day: int) -> Button:
    """An unranked try at that day's puzzle."""
    return Button(label, button_id("puzzle", DAILY, f"{TRY} {day}"))


def buttons_after_a_try(words: Words, day: int) -> list[Button]:
    """The first two leave the result, with its Share, where it is."""
    return [
        Button(
            words("button-daily-solution"), button_id("puzzle-below", DAILY, f"{SOLUTION} {day}")
        ),
        Button(words("button-puzzle-again"), button_id("puzzle-below", DAILY, f"{TRY} {day}")),
        past_days_button(words),
    ]
