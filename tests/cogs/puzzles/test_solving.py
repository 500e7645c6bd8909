"""A puzzle is played in one private message, and only its first try is rated."""

import time
from functools import cache

import pytest

from data.catalogue import catalogue
from engine.puzzles import judging
from engine.puzzles.generating import generate
from tests.support.messages import labels, private_note, text
from tests.support.puzzles import (
    open_attempts,
    open_puzzle,
    play,
    rating_of,
    solve,
    wrong_move,
)

WORDS = catalogue()
LENGTHS = {"finish": 2, "win": 2, "defend": 1, "go-out": 5}


@cache
def example(kind, seed=1, actions=None):
    return generate(kind, seed, actions=actions or LENGTHS[kind], compiled=False)


async def press(club, message, label):
    return (await club.press(club.ann, message, label)).response.message


@pytest.mark.parametrize("kind", LENGTHS)
async def test_a_clean_solve_raises_the_rating_and_the_task_stays_in_view(club, kind):
    puzzle = example(kind)
    first = message = await open_puzzle(club, puzzle)
    task = WORDS(f"puzzle-task-{kind}", count=puzzle.actions)
    assert not {"Resign", "Stop", "Draw", "Next"} & set(labels(message))
    for move in (move for seat, move in judging.solution(puzzle, compiled=False) if seat == 0):
        assert task in text(message) and message.attachments
        message = await play(club, message, move)
    assert message.id == first.id and WORDS("puzzle-solved") in text(message)
    rating = await rating_of(club)
    assert (rating.tried, rating.solved) == (1, 1) and rating.points > 1000
    assert f"{rating.points} (+{rating.points - 1000})" in text(message)


@pytest.mark.parametrize("kind", LENGTHS)
async def test_a_wrong_try_says_why_and_only_the_first_is_rated(club, kind):
    puzzle = example(kind)
    message = await play(club, await open_puzzle(club, puzzle), wrong_move(puzzle))
    missed = await rating_of(club)
    assert (
        "❌" in text(message) and missed.points <= 1000 and (missed.tried, missed.solved) == (1, 0)
    )
    message = await play(club, await press(club, message, "Try again"), wrong_move(puzzle))
    message = await solve(club, await press(club, message, "Try again"), puzzle)
    assert WORDS("puzzle-solved-at-last") in text(message)
    assert await rating_of(club) == missed


async def test_a_line_other_than_ours_is_accepted(club):
    puzzle = example("finish")
    other = puzzle.first_moves[-1]
    assert other != judging.hint(puzzle, compiled=False).move
    message = await play(club, await open_puzzle(club, puzzle), other)
    assert WORDS("puzzle-solved") in text(await solve(club, message, puzzle, made=[other]))


async def test_a_hint_names_the_card_and_is_no_clean_solve(club):
    puzzle = example("finish")
    hint = judging.hint(puzzle, compiled=False)
    message = await press(club, await open_puzzle(club, puzzle), "Hint")
    assert f"your card {hint.focus}." in text(message)
    assert WORDS("puzzle-solved-at-last") in text(await solve(club, message, puzzle))
    rating = await rating_of(club)
    assert (rating.tried, rating.solved) == (1, 0) and rating.points < 1000


@pytest.mark.parametrize("kind", ["win", "go-out"])
async def test_the_solution_comes_a_step_at_a_time_and_can_then_be_tried(club, kind):
    puzzle = example(kind)
    message = await press(club, await open_puzzle(club, puzzle), "Solution")
    for step in range(1, puzzle.actions):
        assert f"Solution, {step} of {puzzle.actions}" in text(message)
        message = await press(club, message, "Show the next move")
    assert f"Solution, {puzzle.actions} of" in text(message)
    await solve(club, await press(club, message, "Try again"), puzzle)
    assert (await rating_of(club))[1:3] == (1, 0)


async def test_an_untried_puzzle_comes_back_however_it_is_asked_for(club):
    message = await open_puzzle(club, example("defend"))
    [attempt] = await open_attempts(club)
    await open_puzzle(club, example("defend", seed=2))
    await club.ann.slash(club.channel, "puzzle")
    await club.ann.slash(club.channel, "puzzle", game="chromawerks")
    await club.press_raw(club.ann, message, "puzzle:rated:any")
    assert [(each.id, each.puzzle) for each in await open_attempts(club)] == [
        (attempt.id, attempt.puzzle)
    ]


async def test_the_same_puzzle_is_not_rated_twice(club):
    puzzle = example("go-out", actions=2)
    await solve(club, await open_puzzle(club, puzzle), puzzle)
    once = await rating_of(club)
    message = await solve(club, await open_puzzle(club, puzzle), puzzle)
    assert await rating_of(club) == once and "rating" not in text(message)


async def test_a_puzzle_goes_on_after_a_restart(club):
    puzzle = example("finish")
    message = await play(club, await open_puzzle(club, puzzle), puzzle.first_moves[0])
    await club.restart()
    message = await solve(club, message, puzzle, made=puzzle.first_moves[:1])
    assert WORDS("puzzle-solved") in text(message)


async def test_of_two_racing_presses_the_first_counts(club, monkeypatch):
    puzzle, judge = example("go-out"), judging.judge

    def slow_to_find_it_right(puzzle, moves, **options):
        time.sleep(0.1 if moves == [puzzle.first_moves[0]] else 0)
        return judge(puzzle, moves, **options)

    message = await open_puzzle(club, puzzle)
    monkeypatch.setattr(judging, "judge", slow_to_find_it_right)
    [attempt] = await open_attempts(club)
    right, wrong = (
        club.send_press(club.ann, message, f"puzzle-move:{attempt.id}:0:{move}")
        for move in (puzzle.first_moves[0], wrong_move(puzzle))
    )
    await club.env.settle()
    assert not right.followups and private_note(wrong) == WORDS("puzzle-stale")
    assert (await open_attempts(club))[0].moves == [puzzle.first_moves[0]]
    assert (await rating_of(club)).tried == 0


async def test_bad_input_gets_a_private_note_and_costs_nothing(club):
    message = await open_puzzle(club, example("go-out"))
    [attempt] = await open_attempts(club)
    absent = next(c for c in ("R1", "G1") if c not in attempt.puzzle.record.position["hands"][0])
    moves = ("nonsense", "", f"play {absent}", "resign", "draw", "DRAW", "pass", "flip 5 h")
    for custom_id in (
        *(f"puzzle-move:{attempt.id}:0:{move}" for move in moves),
        *(f"puzzle-{action}:{attempt.id}:7" for action in ("hint", "solution", "step")),
        *(f"puzzle-again:{attempt.id}:0", f"puzzle-full-grid:{attempt.id}", "puzzle-hint:1:0"),
        *("puzzle:rated:chess", "puzzle:nowhere:any"),
    ):
        note = private_note(await club.press_raw(club.ann, message, custom_id))
        assert note != WORDS("unexpected-error") and "**Play all" not in note, custom_id
        await club.wait(2)
    strangers = await club.press_raw(club.ben, message, f"puzzle-solution:{attempt.id}:0")
    assert private_note(strangers) == WORDS("puzzle-gone")
    misfit = await club.ann.slash(club.channel, "puzzle", game="chromeld", kind="win")
    assert "ChromaWerks puzzle" in private_note(misfit)
    assert await open_attempts(club) == [attempt] and (await rating_of(club)).tried == 0


async def test_help_leads_to_a_puzzle_in_two_taps_and_next_to_another(club, real_workers):
    page = (await club.ann.slash(club.channel, "help", topic="puzzles")).response.message
    home = await press(club, page, "Puzzles")
    message = await press(club, home, "Empty your hand")
    [first] = await open_attempts(club)
    assert first.puzzle.difficulty < 800  # a gentle start
    await press(club, await solve(club, message, first.puzzle), "Next")
    [second] = await open_attempts(club)
    assert second.puzzle != first.puzzle and second.clean is None
    old = await club.press_raw(club.ann, message, f"puzzle-hint:{first.id}:0")
    assert private_note(old) == WORDS("puzzle-gone")


async def test_it_works_in_the_bots_dm(club):
    puzzle = example("go-out")
    message = await open_puzzle(club, puzzle, in_dm=True)
    assert WORDS("puzzle-solved") in text(await solve(club, message, puzzle))
