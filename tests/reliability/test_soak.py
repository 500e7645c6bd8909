import pytest

from tests.reliability import planted
from tests.reliability.bot_process import without_worker_processes
from tests.reliability.soak import FAILING, soak
from tests.strict_discord.faults import Faults
from tests.strict_discord.limits import DMS_TOO_FAST, Limits
from tests.strict_discord.party import Plan
from tests.strict_discord.transport import Answer

RULES = dict.fromkeys(("stacking", "jump_in", "draw_until_playable", "seven_zero"), True)
SHORT_CHROMELD = Plan("chromeld new", {}, people=2, quitter=0, patience=8)
ABANDONED = Plan("chromeld new", {"pace": "fast"}, people=2, absent=(0, 1))
OUTAGES = [(8, "5xx", 900), (5, "silence", 59), (5, "unavailable", 120)]
PLANS = [
    Plan("chromeld new", {"computers": 1, **RULES}, people=3, quitter=0, patience=6),
    Plan("chromeld new", {"pace": "fast", "free_draw": True}, people=2, absent=(1,), patience=5),
    ABANDONED,
    Plan("chromawerks new", {"limit": 3, "pace": "slow"}, people=2),
    Plan("chromawerks new", {"limit": 1, "setup": "draft", "level": "easy"}, people=1),
    Plan("chromawerks solo", {"mode": "solo2"}, people=1, quitter=0, patience=3),
]


async def faults_of(folder, plan, fault, outages=()):
    changes = [without_worker_processes, fault]
    report = await soak(
        folder, 1, 1, strict=(), outages=outages, plan=lambda _: plan, changes=changes, failing=0
    )
    return report.faults


@pytest.mark.parametrize(("failing", "outages"), [(FAILING, []), (FAILING, OUTAGES)])
async def test_no_game_sticks_leaks_or_leaves_a_live_message(tmp_path, failing, outages):
    plans, changes = iter(PLANS), [without_worker_processes]
    report = await soak(
        tmp_path,
        len(PLANS),
        seed=1,
        failing=failing,
        outages=outages,
        plan=lambda _: next(plans),
        changes=changes,
    )
    assert report.faults == []
    assert report.counts["games"] == len(PLANS)
    assert report.counts["seconds of outage"] == sum(seconds for *_, seconds in outages)
    assert (report.counts["effect"] < report.counts["requests"]) == bool(failing)
    assert report.counts["public requests checked"] > 50


async def test_a_lobby_that_grows_to_eight_neither_sticks_nor_leaks(tmp_path):
    plan = Plan("chromeld new", {"pace": "fast", **RULES}, 8, absent=tuple(range(8)), patience=8)
    report = await soak(
        tmp_path, 1, 1, outages=[], plan=lambda _: plan, changes=[without_worker_processes]
    )
    assert report.faults == []
    assert report.counts["party agreed"] and report.counts["public requests checked"] > 20


async def test_a_warning_in_the_channel_for_want_of_a_dm_is_no_leak(tmp_path, monkeypatch):
    too_fast = Answer({"message": "Opening DMs too fast", "code": DMS_TOO_FAST}, 400)
    monkeypatch.setattr(Limits, "_refusal_of_dm", lambda *_: too_fast)
    plan = Plan("chromawerks new", {"limit": 3, "pace": "fast"}, people=2, absent=(0,))
    assert await faults_of(tmp_path, plan, without_worker_processes) == []


async def test_a_last_edit_that_is_repeated_after_its_tables_check_is_no_leak(
    tmp_path, monkeypatch
):
    """The bot edits by a second way, and once more when its first request ends at last."""
    endings = []

    def lose_the_first_ending(self, call):
        if call.parts[0] == "webhooks" and "walked away" in call.message.get("content", ""):
            endings.append(call)
            return "effect, hang" if len(endings) == 1 else "effect"
        return "effect"

    monkeypatch.setattr(Faults, "_fate", lose_the_first_ending)
    plans = iter([ABANDONED, ABANDONED._replace(options={"pace": "normal"})])
    report = await soak(
        tmp_path, 2, 1, strict=(), plan=lambda _: next(plans), changes=[without_worker_processes]
    )
    assert report.faults == []
    assert [call.path for call in endings].count(endings[0].path) == 2


@pytest.mark.parametrize("plan", [ABANDONED, SHORT_CHROMELD], ids=["no buttons", "buttons"])
async def test_a_leak_long_after_the_end_is_caught(tmp_path, plan):
    [fault] = await faults_of(tmp_path, plan, planted.leak_after_the_end)
    assert "depends on hidden cards" in fault
    assert "AFTERWARDS" in fault


async def test_a_planted_leak_is_caught_in_text_buttons_alt_text_pictures_and_logs(tmp_path):
    faults = await faults_of(tmp_path, SHORT_CHROMELD, planted.leak_everywhere)
    requests = [each for each in faults if "depends on hidden cards" in each]
    ways = [[way for way in ("IN-CONTENT", "IN-COMPONENT", "IN-ALT") if way in r] for r in requests]
    assert sorted(ways) == [[], ["IN-ALT"], ["IN-COMPONENT"], ["IN-CONTENT"]]  # [] is the picture
    assert any(each.startswith("The log tells a secret") for each in faults)


async def test_a_hidden_card_in_the_narration_is_caught(tmp_path):
    faults = await faults_of(tmp_path, SHORT_CHROMELD, planted.narrate_a_hidden_card)
    assert any("is named in public" in each for each in faults)


async def test_a_table_that_sticks_is_caught(tmp_path):
    faults = await faults_of(tmp_path, ABANDONED, planted.drop_deadlines)
    assert any("stuck: its deadline has passed" in each for each in faults)


@pytest.mark.parametrize(
    ("fault", "plan", "kind"),
    [
        (planted.never_delete, ABANDONED, "nudge"),
        (planted.send_everything_twice, SHORT_CHROMELD, "dm"),
    ],
)
async def test_a_message_left_looking_live_is_caught(tmp_path, fault, plan, kind):
    faults = await faults_of(tmp_path, plan, fault)
    assert any(f"a {kind} message is left behind and looks live" in each for each in faults), faults


async def test_a_turn_and_a_game_lost_through_an_outage_are_caught(tmp_path):
    plan = SHORT_CHROMELD._replace(options={"pace": "fast"})
    outages = [(6, "silence", 300)]
    faults = await faults_of(tmp_path, plan, planted.overlook_outages, outages)
    for loss in ("missed a turn", "lost the game"):
        assert any(f"a present player {loss} through an outage" in each for each in faults), faults
