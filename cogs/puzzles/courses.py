"""The courses' pages: which course, a lesson's idea before its puzzles, and the end."""

from collections.abc import Collection
from dataclasses import dataclass

from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.formatting import board_name
from cogs.core.message import Button, Menu, Option, Screen, lines
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.menu.buttons import computer_button, menu_button
from cogs.puzzles.buttons import puzzles_button
from cogs.puzzles.practice_buttons import course_button, courses_button
from data.puzzles.attempts import Attempt
from data.puzzles.course_progress import lessons_done
from data.storage.database import Database
from engine.errors import Refusal
from render.words import Words
from service.games.registry import COURSES
from service.puzzles.courses import COURSE, Place, place_of


@dataclass(eq=False)
class CoursePages(Feature):
    db: Database

    @pressed("courses")
    async def show_courses(self, reply: Reply) -> None:
        words = reply.words
        progress = [_progress(words, game, await self._done(reply, game)) for game in COURSES]
        rows = [[course_button(words, game) for game in COURSES], [menu_button(words)]]
        await reply.show(Screen(lines(words("courses-page"), *progress), rows))

    @pressed("course")
    async def go_on(self, reply: Reply, game: str) -> None:
        """At the first lesson that they have not finished."""
        done = await self._done(reply, game)
        left = [number for number, each in enumerate(COURSES[game]) if each.name not in done]
        words = reply.words
        await reply.show(_lesson(words, Place(game, left[0]), done) if left else _end(words, game))

    @pressed("course-lesson")
    async def show_lesson(self, reply: Reply, game: str, number: int) -> None:
        done = await self._done(reply, game)
        if not 0 <= number < len(COURSES[game]):
            raise Refusal("button-unknown")
        await reply.show(_lesson(reply.words, Place(game, number), done))

    async def _done(self, reply: Reply, game: str) -> set[str]:
        if game not in COURSES:
            raise Refusal("button-unknown")
        return await lessons_done(self.db, reply.user_id, game)


def course_caption(attempt: Attempt, words: Words) -> str:
    place = place_of(attempt.tag)
    title, last = _title(words, place), len(place.lesson.exercises)
    counted = words("course-caption", title=title, number=place.part + 1, last=last)
    return "-# " + (counted if last > 1 else title)


def course_onward(attempt: Attempt, words: Words) -> Button:
    place = place_of(attempt.tag)
    if not place.ends_lesson:
        target = button_id("puzzle", COURSE, place._replace(part=place.part + 1).choice)
    elif place.number + 1 < len(COURSES[place.game]):
        target = button_id("course-lesson", place.game, place.number + 1)
    else:
        target = button_id("course", place.game)
    return Button(words("button-next"), target, ButtonStyle.success)


def _lesson(words: Words, place: Place, done: Collection[str]) -> Screen:
    text = lines(
        f"### {place.number + 1}. {_title(words, place)}",
        words(f"course-{place.game}-{place.lesson.name}"),
        "-# " + _progress(words, place.game, done),
    )
    start = button_id("puzzle", COURSE, place.choice)
    buttons = [
        Button(words("button-course-try"), start, ButtonStyle.success),
        courses_button(words),
    ]
    return Screen(text, [[_lesson_menu(words, place.game, done)], buttons])


def _end(words: Words, game: str) -> Screen:
    done = [lesson.name for lesson in COURSES[game]]
    text = lines(words("course-finished"), "-# " + _progress(words, game, done))
    onward = [computer_button(words, game), puzzles_button(words)]
    return Screen(text, [onward, [_lesson_menu(words, game, done)]])


def _lesson_menu(words: Words, game: str, done: Collection[str]) -> Menu:
    offered = [
        Option(
            f"{number + 1}. {_title(words, Place(game, number))}",
            str(number),
            words("course-lesson-done") if lesson.name in done else None,
        )
        for number, lesson in enumerate(COURSES[game])
    ]
    return Menu(words("menu-course-lessons"), button_id("course-lesson", game), offered)


def _title(words: Words, place: Place) -> str:
    return words(f"course-{place.game}-{place.lesson.name}-title")


def _progress(words: Words, game: str, done: Collection[str]) -> str:
    count = sum(lesson.name in done for lesson in COURSES[game])
    name, total = board_name(game, words), len(COURSES[game])
    return words("course-progress", game=name, done=count, total=total)
