"""The soak, with seats that change hands, draws by agreement and Undo."""

from tests.reliability import planted
from tests.reliability.bot_process import without_worker_processes
from tests.reliability.soak import soak
from tests.strict_discord.party import Plan

CHROMELD = Plan("chromeld new", {"computers": 1, "level": "easy"}, people=2, quitter=0, patience=10)
PLANS = [
    *[CHROMELD, Plan("chromawerks new", {"limit": 10}, people=2)] * 2,
    Plan("chromawerks new", {"limit": 5, "level": "easy"}, people=1),
    Plan("chromawerks solo", {"mode": "solo2"}, people=1, quitter=0, patience=8),
]


async def restless(folder, plans, *faults, **options):
    games, changes = iter(plans), [without_worker_processes, *faults]
    return await soak(
        folder, len(plans), 1, plan=lambda _: next(games), changes=changes, restless=1, **options
    )


async def test_no_restless_game_sticks_or_leaks(tmp_path):
    report = await restless(tmp_path, PLANS, outages=[])
    assert report.faults == []
    for counted in ("seats handed over", "seats taken over", "games with an undo", "draws agreed"):
        assert report.counts[counted], report.counts
    assert report.counts["private requests checked"] > 5


async def test_a_hand_that_still_reaches_its_former_holder_is_caught(tmp_path):
    fault = planted.keep_former_holders_hand
    report = await restless(tmp_path, [CHROMELD], fault, strict=(), outages=[], failing=0)
    assert any("cards of a seat that they did not hold" in each for each in report.faults)
