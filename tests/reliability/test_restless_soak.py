"""The soak, with seats that change hands, draws by agreement and Undo."""

from itertools import cycle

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
COUNTED = ("seats handed over", "seats taken over", "games with an undo", "draws agreed")


async def restless(folder, plans, *faults, **options):
    games, changes = cycle(plans), [without_worker_processes, *faults]
    return await soak(
        folder, len(plans), 1, plan=lambda _: next(games), changes=changes, restless=1, **options
    )


async def test_no_restless_game_sticks_or_leaks(tmp_path):
    def has_seen_all(report):
        return all(report.counts[each] for each in COUNTED)

    report = await restless(tmp_path, PLANS, outages=[], until=has_seen_all)
    assert report.faults == []
    assert has_seen_all(report), report.counts
    assert report.counts["private requests checked"] > 5


async def test_a_hand_that_still_reaches_its_former_holder_is_caught(tmp_path):
    def is_caught(report):
        return any("cards of a seat that they did not hold" in each for each in report.faults)

    fault, calm = planted.keep_former_holders_hand, {"strict": (), "outages": [], "failing": 0}
    assert is_caught(await restless(tmp_path, [CHROMELD], fault, until=is_caught, **calm))
