"""What a puzzle's message shows, what it keeps to itself, and the board that it leads to."""

from dataclasses import replace as changed

import pytest
from msgspec.structs import replace

from cogs.core.message import Button
from cogs.puzzles.puzzle_screens import PuzzleViewing, next_button, puzzle_screen
from cogs.tables.screens.double_tap import Tap, clear_of
from data.catalogue import LANGUAGES, catalogue
from data.people.names import Naming
from data.people.preferences import Preferences
from data.puzzles.attempts import Attempt
from engine.puzzles import judging
from engine.puzzles.model import Status
from tests.cogs.moderation.test_moderate import take
from tests.cogs.puzzles.test_solving import LENGTHS, WORDS, example, press
from tests.support.messages import labels, private_note, text
from tests.support.practice import forge
from tests.support.puzzles import open_puzzle, rating_of, solve, wrong_move
from tests.support.setups import add_moderator

COSTLY = ("puzzle-move:", "puzzle-hint:", "puzzle-solution:")


def after(puzzle, *moves, **more):
    verdict = judging.judge(puzzle, moves, compiled=False)
    return Attempt(
        *(puzzle, "rated", "any"),
        id=1,
        version=len(moves),
        line=verdict.record.moves,
        status=verdict.status,
        fault=verdict.fault,
        **more,
    )


def screen_of(attempt, pick="", words=WORDS, **wishes):
    viewing = PuzzleViewing.of(attempt, Naming("Ann"), words, Preferences(**wishes), pick)
    return puzzle_screen(viewing, "", next_button(attempt, words))


def right_moves(puzzle):
    return [move for seat, move in judging.solution(puzzle, compiled=False) if seat == 0]


def every_state(puzzle):
    line = right_moves(puzzle)
    yield from (after(puzzle, *line[:made]) for made in range(len(line) + 1))
    yield after(puzzle, wrong_move(puzzle))
    yield after(puzzle, line[0], is_shown=True)
    yield after(puzzle, hint=judging.hint(puzzle, compiled=False), clean=False)


@pytest.mark.parametrize("kind", LENGTHS)
def test_text_mode_tells_every_state_without_a_picture_in_every_language(kind, caplog):
    puzzle = example(kind)
    for attempt in every_state(puzzle):
        for words in map(catalogue, LANGUAGES):
            screen = screen_of(attempt, words=words, pictures=False)
            task = words(f"puzzle-task-{kind}", count=puzzle.actions)
            assert screen.file is None and task in screen.text
            assert len(screen.text + (screen.long_text or "")) > len(task) + 60
    assert not caplog.records


@pytest.mark.parametrize("kind", LENGTHS)
def test_high_contrast_changes_the_picture(kind):
    attempt = after(example(kind))
    assert screen_of(attempt).file.content != screen_of(attempt, high_contrast=True).file.content


@pytest.mark.parametrize("pictures", [True, False])
@pytest.mark.parametrize("kind", LENGTHS)
def test_a_screen_is_the_same_whatever_the_answer(kind, pictures):
    puzzle = example(kind)
    other = replace(puzzle, first_moves=(), difficulty=1, themes=("other",))
    for pick in ("", puzzle.first_moves[0].split()[1]):
        screen = screen_of(after(puzzle), pick, pictures=pictures)
        assert screen == screen_of(after(other), pick, pictures=pictures)
        assert "preview" not in repr(screen.rows)


def test_text_mode_does_not_tell_which_turn_completes_a_block():
    puzzles = (example("finish", seed, actions=1) for seed in range(20))
    puzzle = next(each for each in puzzles if not each.first_moves[0].startswith("slide"))
    told = screen_of(after(puzzle), puzzle.first_moves[0].split()[1], pictures=False).text
    assert not any(WORDS("preview-you-gain", count=count) in told for count in range(1, 5))


@pytest.mark.parametrize("pictures", [True, False])
def test_no_screen_depends_on_a_hidden_card(pictures):
    puzzle = example("go-out")
    position = puzzle.record.position
    own, theirs = position["hands"]
    unseen = [*theirs, *position["draw"]][::-1]
    hidden = {"hands": [own, unseen[: len(theirs)]], "draw": unseen[len(theirs) :]}
    twin = replace(puzzle, record=changed(puzzle.record, position=position | hidden))
    for one, other in zip(every_state(puzzle), every_state(twin), strict=True):
        assert screen_of(one, pictures=pictures) == screen_of(other, pictures=pictures)


def is_costly(control):
    return isinstance(control, Button) and not control.disabled and control.id.startswith(COSTLY)


def tapped(rows, ending, drawn):
    """The rows that follow a tap, which must leave nothing costly under the finger."""
    button = next(c for row in rows for c in row if c.id.endswith(ending) and "hint" not in c.id)
    tap = Tap.on(rows, button.id)
    sent = clear_of(tap, drawn.rows)
    for place in (tap.place.row, len(sent) - 1 - tap.place.rows_below):
        row = sent[place] if 0 <= place < len(sent) else []
        stays = row and row[min(tap.column, len(row) - 1)].id.startswith("tapped:")
        assert stays or not any(map(is_costly, row)), (button, sent)
    return sent


@pytest.mark.parametrize("kind", LENGTHS)
def test_a_second_tap_plays_nothing_and_asks_for_no_help(kind):
    for seed in range(3):
        puzzle, made = example(kind, seed), []
        attempt = after(puzzle)
        rows = screen_of(attempt).rows
        for move in right_moves(puzzle):
            verb, first, *_ = move.split()
            for pick in [first] * (verb != "play") + [f"swap {first}"] * (verb == "swap"):
                rows = tapped(rows, f"pick:1:{pick}", screen_of(attempt, pick))
            if not any(c.id.endswith(f":{move}") for row in rows for c in row):
                rows = tapped(rows, f"pick:1:{first}", screen_of(attempt, first))
            made.append(move)
            attempt = after(puzzle, *made)
            rows = tapped(rows, f":{move}", screen_of(attempt))
        assert attempt.status is Status.SOLVED
        for following in LENGTHS:
            tapped(rows, "puzzle:rated:any", screen_of(after(example(following))))


async def test_the_board_lists_and_shares_ratings_and_has_no_months(club):
    async def board(**options):
        return await club.ben.slash(club.channel, "leaderboard", game="puzzles", **options)

    assert labels((await board()).response.message) == ["Puzzles"]
    puzzle = example("go-out", actions=2)
    await solve(club, await open_puzzle(club, puzzle), puzzle)
    line = f"**Ann** · {(await rating_of(club)).points} (new) · solved 1 of 1"
    assert line in private_note(await board()) and line in private_note(await board(period="month"))
    assert private_note(await board(when="2026-01")) == WORDS("board-when-puzzles")
    shared = (await board(share=True)).response.message
    assert line in text(shared) and shared.attachments
    in_dm = await club.ann.user.slash("leaderboard", game="puzzles")
    assert "solved 1 of 1" in private_note(in_dm)


async def test_no_board_lists_those_who_solve_in_their_dms(club):
    puzzle = example("go-out", actions=2)
    await solve(club, await open_puzzle(club, puzzle, in_dm=True), puzzle)
    for button in ("open-pool:puzzles", "pool:puzzles:0", "open-pool:daily"):
        assert private_note(await forge(club, button, club.ben)) == WORDS("button-unknown")


async def test_a_bar_stops_puzzles_there_and_freezes_that_servers_line(club):
    first, second, third = (example("go-out", seed, actions=2) for seed in (1, 2, 3))
    await solve(club, await open_puzzle(club, first), first)
    message = await open_puzzle(club, second)
    await take(club, add_moderator(club), "bar", club.ann, days=3)
    assert not (await club.ann.slash(club.channel, "puzzle")).response.message.attachments
    await press(club, message, "Hint")
    assert (await rating_of(club)).tried == 1
    await solve(club, await open_puzzle(club, third, in_dm=True), second)
    assert (await rating_of(club)).solved == 2
    board = await club.ben.slash(club.channel, "leaderboard", game="puzzles")
    assert "solved 1 of 1" in private_note(board)


async def test_nothing_is_made_until_somebody_asks(club, real_workers):
    await club.wait(60)
    assert await club.bot.db.rows("SELECT 1 FROM puzzle_stock") == []
    assert club.bot.workers.counts.alive == 0
