"""A worker process is started for a computer that needs one, and for no other table."""

import pytest

from service.workers.pool import Workers
from tests.support.club import open_club


@pytest.mark.parametrize(("level", "wakes"), [("normal", False), ("expert", True)])
async def test_only_an_expert_who_sits_down_wakes_a_worker(level, wakes, tmp_path, monkeypatch):
    woken = []
    monkeypatch.setattr(Workers, "wake", lambda self: woken.append(self))
    async with open_club(tmp_path / "games.db") as club:
        await club.ann.slash(club.channel, "chromeld new")
        await club.press(club.ann, club.table_message(), "Add computer")
        await club.choose(club.ann, club.table_message(), "level", level)
        assert bool(woken) == wakes
