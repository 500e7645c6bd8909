"""A worker process is started for a computer that needs one, and for no other table.

How long such a computer takes tells nothing of its hand.
"""

import pytest

from service.tables import deadlines
from service.workers.pool import Workers
from tests.support.club import COMPUTER_PAUSE, open_club
from tests.support.setups import hands


@pytest.mark.parametrize(("level", "wakes"), [("normal", False), ("expert", True)])
async def test_only_an_expert_who_sits_down_wakes_a_worker(level, wakes, tmp_path, monkeypatch):
    woken = []
    monkeypatch.setattr(Workers, "wake", lambda self: woken.append(self))
    async with open_club(tmp_path / "games.db") as club:
        await club.ann.slash(club.channel, "chromeld new")
        await club.press(club.ann, club.table_message(), "Add computer")
        await club.choose(club.ann, club.table_message(), "level", level)
        assert bool(woken) == wakes


async def test_an_expert_without_a_choice_still_takes_its_time(tmp_path, monkeypatch):
    async def awake(self):
        pass

    monkeypatch.setattr(Workers, "wake", lambda self: None)
    monkeypatch.setattr(Workers, "awake", awake)
    monkeypatch.setattr(Workers, "heavy", Workers.light)
    monkeypatch.setattr(deadlines, "THINKING_TIME", 25)
    monkeypatch.setattr(deadlines, "EVEN_THOUGHT", 20)
    async with open_club(tmp_path / "games.db") as club:
        position = hands("R1 R2", "R7 G8", turn=1)
        await club.start_from("chromeld", position, 1, computers=1, level="expert")
        await club.wait(COMPUTER_PAUSE + 2)
        assert (await club.record()).moves == ()
        await club.wait(20)
        assert (await club.record()).moves == ((1, "play R7"),)
