"""Run by test_without_numba.py, in a process where importing Numba fails."""

import asyncio
import time

import pytest

from data.tables.model import Status
from engine import compiling
from engine.games import GAMES
from service.tables import admission
from service.workers.processes import WITHOUT_NUMBA
from tests.support.club import open_club
from tests.support.messages import private_note
from tests.support.setups import hands


@pytest.fixture
async def club(tmp_path, caplog):
    async with open_club(tmp_path / "games.db") as club:
        club.bot.warm_up()
        give_up_at = time.time() + 120
        while compiling.has_numba() and time.time() < give_up_at:  # a worker is finding out
            await asyncio.sleep(0.05)
        assert WITHOUT_NUMBA in caplog.text
        yield club
        assert club.bot.workers.counts.alive == 0


@pytest.mark.parametrize("game", GAMES)
async def test_an_expert_cannot_sit_down_and_the_player_is_told_why(club, game):
    await club.ann.slash(club.channel, f"{game} new")
    await club.press(club.ann, club.table_message(), "Add computer")
    refused = await club.choose(club.ann, club.table_message(), "level", "expert")
    assert "by installing Numba" in private_note(refused)
    await club.press(club.ann, club.table_message(), "Start")
    assert (await club.table()).status is Status.RUNNING
    assert "Numba" not in club.table_message().content


@pytest.mark.parametrize("game", GAMES)
async def test_an_expert_from_before_plays_on_and_the_table_says_how(club, game, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(admission, "has_numba", lambda: True)
        await club.ann.slash(club.channel, f"{game} new", level="expert")
        if not (await club.table()).has_computer:
            await club.press(club.ann, club.table_message(), "Add computer")
        if (await club.table()).status is Status.LOBBY:
            await club.press(club.ann, club.table_message(), "Start")
    while await club.mover():
        table = await club.table()
        move = table.rules.legal_moves(table.state, table.turn)[0]
        press = f"move:{table.id}:{table.move_count}:{move}"
        await club.press_raw(club.ann, club.table_message(), press)
    before = (await club.table()).move_count
    await club.wait(9)
    assert (await club.table()).move_count > before
    assert "installs Numba" in club.table_message().content


async def test_the_daily_puzzle_and_its_hints_need_no_numba(club):
    puzzle = await club.ann.slash(club.channel, "chromawerks daily")
    asked = await club.press(club.ann, puzzle.response.message, "Hint")
    hint = await club.press(club.ann, asked.response.message, "Yes, take a hint")
    par, _ = (await club.table()).par
    assert f"{par} actions" in private_note(hint)


async def test_chromelds_hint_needs_no_numba_and_says_that_it_is_rough(club):
    await club.start_from("chromeld", hands("R1 RD G2 B4", "R9"), rated=False)
    hint = private_note(await club.ann.slash(club.channel, "chromeld hint"))
    assert "**Red Draw 2**" in hint and "quick estimate" in hint
