from itertools import cycle

from tests.reliability.bot_process import without_worker_processes
from tests.reliability.soak import soak
from tests.strict_discord.party import Plan

PAUSED = Plan("chromeld new", {"pace": "fast", "computers": 1}, people=2, quitter=0, patience=20)
PLANS = [
    PAUSED,
    Plan("chromawerks new", {"pace": "fast", "limit": 12}, people=2, absent=(1,), patience=4),
    Plan("chromawerks new", {"limit": 1, "level": "easy"}, people=1, absent=(0,)),
]


def cut_pauses_short():
    from service.tables import pacing

    pacing.INTERMISSION = 10


async def run(folder, plans, *changes, until):
    each = cycle(plans)
    return await soak(
        folder,
        len(plans),
        seed=1,
        outages=[],
        plan=lambda _: next(each),
        changes=[without_worker_processes, *changes],
        interrupted=1,
        until=until,
    )


async def test_pauses_and_absences_keep_their_rules(tmp_path):
    def has_seen_both(report):
        return report.counts["pauses"] and report.counts["games that waited for their one player"]

    report = await run(tmp_path, PLANS, until=has_seen_both)
    assert report.faults == []
    assert has_seen_both(report)


async def test_a_pause_that_is_cut_short_is_caught(tmp_path):
    def is_caught(report):
        return any("a pause ended early" in each for each in report.faults)

    assert is_caught(await run(tmp_path, [PAUSED], cut_pauses_short, until=is_caught))
