"""The courses: each lesson's idea is its puzzles' answer, and a course leads from start to end."""

from dataclasses import replace

import pytest

from data.catalogue import LANGUAGES, catalogue
from engine.chromawerks.cards import face
from engine.chromawerks.grid import locked_cells
from engine.puzzles.judging import judge
from engine.puzzles.model import SOLVER, Status
from service.games.registry import COURSES
from service.puzzles.course_plan import puzzle_of
from service.puzzles.courses import COURSE
from tests.support.exports import export_of
from tests.support.messages import labels, private_note, text
from tests.support.practice import erase, forge, rows_of, solve_shown, tap

EXERCISES = [each for course in COURSES.values() for lesson in course for each in lesson.exercises]


def solutions(puzzle, made=()):
    verdict = judge(puzzle, made, compiled=False)
    if verdict.status is Status.SOLVED:
        yield made
    elif verdict.status is Status.GO_ON:
        state = verdict.record.replay().state
        legal = map(str, puzzle.record.rules.legal_moves(state, SOLVER))
        for move in legal if made else puzzle.first_moves:
            yield from solutions(puzzle, (*made, move))


def uses(theme, puzzle, line):
    """What the lesson's text promises, said again without the generator's own checks."""
    start, parts = puzzle.record.start(), [move.split() for move in line]

    def after(count):
        return replace(puzzle.record, moves=[(0, m) for m in line[:count]]).replay().state

    cards = [each[1] for each in parts]
    match theme:
        case "middle-card":
            return "X" in face(start.grids[0][4]) and any("5" in each[1:] for each in parts)
        case "slides":
            return {each[0] for each in parts} == {"slide"}
        case "locking":
            return locked_cells(after(1).grids[0]) > locked_cells(start.grids[0])
        case "swap" | "spoiling":
            return parts[0][0] == "swap"
        case "hold-color":
            return cards[-1][1].isdigit() and all(card[1] in "SR" for card in cards[:-1])
        case "attack":
            return len(start.hands[1]) <= 3 and cards[0][1] in "D4"
        case "save-wild":
            return "W4" in cards[1:-1] and cards[0] != "W4"
        case "keep-colors":
            return len({card[0] for card in cards} - {"W"}) >= 3
        case "name-color":
            wild = cards.index("W4")
            colors = [card[0] for card in cards[wild + 1 :]]
            return colors.count(parts[wild][2]) < max(map(colors.count, colors))


@pytest.mark.parametrize("exercise", EXERCISES, ids=lambda each: each.theme)
def test_every_solution_of_a_lessons_puzzle_uses_its_idea(exercise):
    puzzle = puzzle_of(exercise)
    lines = list(solutions(puzzle))
    assert exercise.theme in puzzle.themes
    assert lines and all(uses(exercise.theme, puzzle, line) for line in lines)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_lesson_has_a_title_and_a_short_text(language):
    for game, course in COURSES.items():
        for key in (f"course-{game}-{lesson.name}" for lesson in course):
            title, told = (catalogue(language)(each) for each in (f"{key}-title", key))
            assert key not in title and 10 < len(told.split()) < 40


@pytest.mark.parametrize("game", COURSES)
async def test_a_course_is_played_to_its_end_by_buttons_and_is_unrated(club, game):
    page = (await forge(club, f"course:{game}")).response.message
    total = len(COURSES[game])
    for number, lesson in enumerate(COURSES[game]):
        assert catalogue()(f"course-{game}-{lesson.name}") in text(page)
        assert f"{number} of {total}" in text(page)
        page = await tap(club, page, "Try it")
        for _ in lesson.exercises:
            page = await tap(club, await solve_shown(club, page, COURSE), "Next")
    assert "Course complete" in text(page) and "Play the computer" in labels(page)
    assert not any((await rows_of(club, "puzzle_ratings", "standings")).values())


async def test_progress_outlives_a_restart_and_is_exported_and_erased(club):
    page = (await forge(club, "puzzle:course:chromeld hold-color 1")).response.message
    await solve_shown(club, page, COURSE)
    await club.restart()
    assert "2. Attack" in private_note(await forge(club, "course:chromeld"))
    assert "1. Hold" in private_note(await forge(club, "course:chromeld", club.ben))
    exported = await export_of(club.bot.db, club.ann.id)
    assert exported["lessons_done"] == [{"game": "chromeld", "lesson": "hold-color"}]
    await erase(club, club.ann)
    assert not any((await rows_of(club, "lessons_done", "puzzle_attempts")).values())


async def test_learn_puzzles_and_help_lead_to_the_courses_and_a_menu_to_any_lesson(club):
    for door in ("menu-learn", "puzzles", "help:practice"):
        courses = await tap(club, (await forge(club, door)).response.message, "Courses")
        assert "0 of 4" in text(courses) and "0 of 5" in text(courses)
    rules = (await forge(club, "help:chromawerks")).response.message
    page = await tap(club, rules, "ChromaWerks course")
    assert "3. Locking" in private_note(await club.choose(club.ann, page, "course-lesson", "2"))


async def test_forged_lessons_are_refused(club):
    pages = ("course:chess", "course-lesson:chromeld:5", "course-lesson:chromeld:-1")
    for button in (*pages, "puzzle:course:chromeld attack 2", "puzzle:course:"):
        assert "no longer works" in private_note(await forge(club, button))
