import pytest

from tests.reliability import planted
from tests.reliability.crash import crash
from tests.strict_discord.party import Plan

SHORT_DUEL = Plan("chromawerks new", {"limit": 1}, people=2)
CHROMELD = Plan("chromeld new", {}, people=2)
UNTOUCHED = CHROMELD._replace(absent=(0, 1))


async def test_kills_in_play_lose_nothing_and_the_tables_catch_up(tmp_path):
    report = await crash(tmp_path, kills=10, seed=1)
    assert report.faults == []
    assert report.counts["games finished"] > 0
    assert report.counts["moves acknowledged"] > 0


@pytest.mark.parametrize(
    ("fault", "plan", "found"),
    [
        (planted.lose_moves, CHROMELD, "acknowledged move 0 is lost"),
        (planted.forget_results, SHORT_DUEL, "exactly its one result"),
        (planted.never_publish, CHROMELD, "message is outdated"),
        (planted.charge_for_downtime, UNTOUCHED, "cost someone"),
    ],
)
async def test_the_harness_catches_a_planted_fault(tmp_path, fault, plan, found):
    report = await crash(tmp_path, kills=2, seed=1, plan=lambda _: plan, changes=[fault], rounds=5)
    assert any(found in each for each in report.faults), report.faults
