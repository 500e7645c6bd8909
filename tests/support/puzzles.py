"""Playing a puzzle by its buttons."""

from functools import partial
from unittest.mock import patch

from data.puzzles import attempts, puzzle_ratings
from engine.puzzles import judging
from engine.puzzles.model import SOLVER, Status
from service.puzzles.rated import RATED
from tests.support.messages import buttons


async def open_puzzle(club, puzzle, person=None, in_dm=False):
    """The supply hands out this one."""

    async def take(self, kinds, difficulty):
        return puzzle

    with patch("service.puzzles.supply.Supply.take", take):
        person = person or club.ann
        slash = person.user.slash if in_dm else partial(person.slash, club.channel)
        result = await slash("puzzle", kind=puzzle.kind)
    assert result.response.ephemeral
    return result.response.message


async def open_attempts(club, person=None):
    return await attempts.of_source(club.bot.db, (person or club.ann).id, RATED)


async def rating_of(club, person=None):
    return await puzzle_ratings.load(club.bot.db, (person or club.ann).id)


def steps_to(move):
    """The picks that can lead to a move, and the move itself."""
    kind, first, *_ = move.split()
    return [move, *([f"swap {first}"] if kind == "swap" else []), first]


async def play(club, message, move, person=None):
    """Taps through to a move. Gives the message afterwards."""
    person = person or club.ann
    while True:
        offered = {
            each.custom_id.split(":")[-1]: each
            for each in buttons(message)
            if each.custom_id.startswith(("puzzle-move:", "puzzle-pick:"))
        }
        step = next(each for each in steps_to(move) if each in offered)
        actor = club._actor(person, message)
        message = (await actor.click(message, custom_id=offered[step].custom_id)).response.message
        if step == move:
            return message


async def solve(club, message, puzzle, person=None, made=()):
    for seat, move in judging.solution(puzzle, made, compiled=False):
        if seat == SOLVER:
            message = await play(club, message, move, person)
    return message


def wrong_move(puzzle):
    rules = puzzle.record.rules
    return next(
        move
        for move in map(str, rules.legal_moves(puzzle.record.start(), SOLVER))
        if " " in move and judging.judge(puzzle, [move], compiled=False).status is Status.WRONG
    )
