from dataclasses import replace

from cogs.tables.screens import drawing
from service.scheduler.reach import HealthCheck
from service.tables import unseen_turns
from tests.reliability import visit
from tests.reliability.bot_process import without_worker_processes
from tests.reliability.venue_soak import EVERY_PLACE, soak


def take_any_chat_for_private():
    honest = drawing.table_screen

    def leaking(viewing):
        is_dealt = viewing.table.state is not None
        return honest(replace(viewing, seat=0) if viewing.public and is_dealt else viewing)

    drawing.table_screen = leaking


def let_unseen_turns_run_out():
    async def never(db, table):
        return False

    unseen_turns.was_never_shown = never


def overlook_outages():
    HealthCheck.lost = HealthCheck.silence = 0.0


async def test_no_game_outside_a_server_sticks_leaks_or_loses_an_unseen_turn(tmp_path):
    outages = [(20, "silence", 150), (20, "5xx", 150)]
    report = await soak(
        tmp_path, len(EVERY_PLACE), seed=1, changes=[without_worker_processes], outages=outages
    )
    assert report.faults == []
    assert all(report.counts[f"games: {place}"] for place in EVERY_PLACE)
    assert report.counts["seconds of outage"] == 300
    assert report.counts["public requests checked"] > 20


async def planted_faults(folder, fault, outages=()):
    changes = [without_worker_processes, fault]
    report = await soak(folder, 1, 1, places=["DM"], changes=changes, failing=0, outages=outages)
    return report.faults


async def test_a_hand_drawn_in_a_shared_chat_is_caught(tmp_path, monkeypatch):
    monkeypatch.setattr(visit, "LONGEST_GAME", 60)
    faults = await planted_faults(tmp_path, take_any_chat_for_private)
    assert any("depends on hidden cards" in each for each in faults), faults


async def test_a_turn_lost_unseen_is_caught(tmp_path, monkeypatch):
    for name, value in {"NAPPING": 1, "NAPS": [3 * 3600], "PACES": ["relaxed"]}.items():
        monkeypatch.setattr(visit, name, value)
    monkeypatch.setattr(visit, "LONGEST_GAME", 2.1 * 3600)
    faults = await planted_faults(tmp_path, let_unseen_turns_run_out)
    assert any("was lost unseen" in each for each in faults), faults


async def test_a_turn_lost_in_an_outage_is_caught(tmp_path, monkeypatch):
    monkeypatch.setattr(visit, "PACES", ["fast"])
    monkeypatch.setattr(visit, "LONGEST_GAME", 60)
    faults = await planted_faults(tmp_path, overlook_outages, [(10, "silence", 59)])
    assert any("was lost in an outage" in each for each in faults), faults
