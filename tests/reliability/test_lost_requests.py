"""Requests that hang, land late or lose their answer, and work that a kill cuts short."""

import pytest

from cli.simulator.internals import ResponseKind
from cogs.delivery.courier import REQUEST_TIMEOUT
from service.scheduler.scheduler import LEASE
from service.tables.deadlines import Deadlines
from tests.reliability import audit, planted
from tests.reliability.scenes import any_move, assert_in_order, deal, move_by_dm, mover
from tests.strict_discord.buttons import steps
from tests.strict_discord.faults import HANG, PAUSE
from tests.strict_discord.party import Plan

LANDS_LATE = "pause, effect, hang"
DELETIONS = {
    "slow": "pause, effect",
    "unanswered": LANDS_LATE,
    "after the bot gave up": "pause, " * 14 + "effect",
}


async def two_players(world):
    """Deal, and give the table, the player to move and the other."""
    await deal(world, [world.party])
    table = await world.party.table()
    return table, mover(table), table.seats[1 - table.turn].user_id


async def press_in_hand(world, table, user_id, custom_id):
    await world.party.press(table, user_id, world.party.hand(user_id), custom_id)
    await world.settle()


async def outdated(world):
    return (await audit.outdated_messages(world, await world.party.table()))[0]


async def test_a_hanging_message_holds_up_no_other_of_its_table(world):
    await two_players(world)
    world.discord.faults.scripted["PATCH /webhooks/*"] = "hang"
    for _ in range(3):
        await move_by_dm(world.party)
        await world.settle()
        await world.wait(2)
        [only] = await outdated(world)
        assert "its table message" in only
    await world.wait(HANG)
    await assert_in_order(world, [world.party])


@pytest.mark.parametrize("killed", [False, True])
async def test_an_edit_that_lands_after_a_newer_one_is_mended(world, killed):
    table, _, other = await two_players(world)
    world.discord.faults.scripted["PATCH /channels/*"] = LANDS_LATE
    await move_by_dm(world.party)
    await world.settle()
    await press_in_hand(world, table, other, f"resign:{table.id}")
    await world.wait(PAUSE)
    assert any("its dm message" in each for each in await outdated(world))
    if killed:
        await world.kill()
        await world.start()
    await world.wait(HANG + 10)
    await assert_in_order(world, [world.party])


async def test_an_answer_that_lands_after_a_newer_edit_is_mended(world):
    table, _, other = await two_players(world)
    world.discord.faults.scripted["POST /interactions/*"] = LANDS_LATE
    await press_in_hand(world, table, other, f"pick:{table.id}:")
    await move_by_dm(world.party)
    await world.settle()
    await world.wait(PAUSE)
    assert await outdated(world)
    await world.wait(HANG + 1)
    await assert_in_order(world, [world.party])


@pytest.mark.parametrize("fault", ["effect, error", "effect, hang"])
@pytest.mark.parametrize("request_", ["POST /interactions/*", "POST /channels/*"])
async def test_a_message_whose_answer_was_lost_is_not_posted_twice(world, request_, fault):
    party = world.party
    world.discord.faults.scripted[request_] = fault
    party.begin(Plan("chromeld new", {}, people=2))
    for _ in ("open", "join", "start"):
        await party.act(await party.table())
        await world.settle()
        await world.wait(2 * HANG)
    assert not world.discord.faults.scripted
    await assert_in_order(world, [party])


async def post_a_lobby_and_lose_the_answer(world):
    """The command's own answer fails, so the bot posts the table itself."""
    party, faults = world.party, world.discord.faults
    faults.scripted |= {"POST /interactions/*": "hang", "POST /channels/*": "effect, hang"}
    party.begin(Plan("chromeld new", {}, people=2))
    await party.act(None)
    await world.wait(3 * HANG, until=lambda: not faults.scripted)
    return await party.table(), party.table_message()


@pytest.mark.parametrize("after", [1, REQUEST_TIMEOUT + 1], ids=["awaited", "given up"])
async def test_a_table_whose_answer_was_lost_stays_once_it_is_pressed(world, after):
    party = world.party
    table, message = await post_a_lobby_and_lose_the_answer(world)
    await world.wait(after)
    await party.press(table, party.people[1], message, f"join:{table.id}")
    await world.wait(2 * HANG)
    await assert_in_order(world, [party])
    assert party.table_message().id == message.id


@pytest.mark.parametrize("after", [1, REQUEST_TIMEOUT + 1], ids=["awaited", "given up"])
async def test_a_hand_whose_answer_was_lost_stays_once_it_is_pressed(world, after):
    party = world.party
    for user_id in party.people[:2]:
        dm = world.discord.backend.get_dm_channel(user_id)
        world.discord.faults.scripted[f"POST /channels/{dm.id}/*"] = "effect, hang"
    await deal(world, [party], pace="slow")
    table = await party.table()
    await world.wait(after)
    hand = party.hand(mover(table))
    await press_in_hand(world, table, mover(table), f"pick:{table.id}:")
    await world.wait(2 * HANG)
    await assert_in_order(world, [party])
    assert party.hand(mover(table)).id == hand.id


@pytest.mark.parametrize("fate", DELETIONS.values(), ids=DELETIONS)
async def test_a_press_on_a_lost_table_that_is_being_deleted_leaves_one_message(world, fate):
    party = world.party
    table, old = await post_a_lobby_and_lose_the_answer(world)
    await world.wait(REQUEST_TIMEOUT + 1)
    world.discord.faults.scripted["DELETE /*"] = fate
    await world.discord.command(party.people[0], party.channel_id, "table", {})
    await world.wait(HANG, until=lambda: not world.discord.faults.scripted)
    await party.press(table, party.people[1], old, f"join:{table.id}")
    await world.wait(3 * HANG)
    await assert_in_order(world, [party])


@pytest.mark.parametrize("by_token", [True, False])
@pytest.mark.parametrize("fate", DELETIONS.values(), ids=DELETIONS)
async def test_a_press_on_a_table_that_is_being_deleted_leaves_one_message(world, fate, by_token):
    party = world.party
    party.begin(Plan("chromawerks solo", {"mode": "solo1"}, people=1))
    await party.act(None)
    await world.wait(1)
    table, old = await party.table(), party.table_message()
    if not by_token:
        world.discord.checks.expire_tokens()
    world.discord.faults.scripted["DELETE /*" if by_token else "DELETE /channels/*"] = fate
    await world.discord.command(party.people[0], party.channel_id, "table", {})
    await world.settle()
    await party.press(table, party.people[0], old, steps(old)[0])
    await world.wait(3 * HANG)
    assert await audit.outdated_messages(world, table, party.game.latest_picks()) == ([], [])


async def test_a_table_opened_just_after_a_start_is_posted_once(world):
    party = world.party
    world.discord.faults.latency = 0.125
    world.discord.faults.scripted["POST /channels/*"] = LANDS_LATE
    party.begin(Plan("chromeld new", {}, people=2))
    await party.act(None)
    await world.wait(3 * HANG)
    await assert_in_order(world, [party])
    assert world.discord.faults.scripted.pop("POST /channels/*") == LANDS_LATE  # nothing was sent


async def test_a_hand_whose_answer_was_lost_before_a_long_outage_is_not_left_behind(world):
    world.discord.faults.scripted["POST /channels/*"] = "effect, hang"
    await deal(world, [world.party])
    world.discord.faults.fail_for(900)
    await world.wait(900 + HANG)
    await assert_in_order(world, [world.party])


def public_ids(world):
    messages = world.discord.messages(world.party.channel_id)
    return [each.id for each in messages if not each.is_ephemeral]


@pytest.mark.parametrize("outage", [60, 600])
@pytest.mark.parametrize("is_posted_again", [False, True])
async def test_a_commands_answer_lost_before_an_outage_is_found(world, outage, is_posted_again):
    party, faults = world.party, world.discord.faults
    faults.scripted["POST /interactions/*"] = "effect, hang"
    party.begin(Plan("chromeld new", {}, people=2))
    await party.act(None)
    await world.wait(1)
    if is_posted_again:  # a press starts a sync, which knows of no message yet
        table = await party.table()
        await party.press(table, party.people[1], party.table_message(), f"hand:{table.id}")
        await world.wait(1)
    shown = public_ids(world)
    assert len(shown) == 1 + is_posted_again
    faults.fail_for(outage)
    await world.wait(outage + 6 * HANG)
    await assert_in_order(world, [party])
    [left] = public_ids(world)
    assert left >= shown[-1]


async def post_a_nudge_and_lose_the_answer(world):
    await two_players(world)
    world.discord.faults.scripted["POST /channels/*"] = "effect, hang"
    await world.wait(41)
    assert len(world.discord.messages(world.party.channel_id)) == 2


@pytest.mark.parametrize(
    "lose", [post_a_lobby_and_lose_the_answer, post_a_nudge_and_lose_the_answer]
)
@pytest.mark.parametrize(("reads_history", "left"), [(True, 0), (False, 1)])
async def test_history_finds_a_message_lost_before_a_long_outage(world, lose, reads_history, left):
    if not reads_history:
        world.discord.backend.deny_bot(world.party.guild_id, "read_message_history")
    await lose(world)
    world.discord.faults.fail_for(600)
    await world.wait(600 + HANG)
    assert await outdated(world) == []
    assert len(await audit.left_looking_live(world, await world.party.table())) == left
    assert [each for each in world.discord.answered if each.status == 403] == []


async def test_a_nudge_whose_answer_was_lost_goes_when_the_move_comes(world):
    await post_a_nudge_and_lose_the_answer(world)
    await move_by_dm(world.party)
    await world.wait(HANG + 10)
    await assert_in_order(world, [world.party])


async def test_a_turn_is_not_missed_while_its_players_hand_hangs(world):
    await deal(world, [world.party], pace="fast")
    table = await world.party.table()
    dm = world.party.hand(table.seats[1 - table.turn].user_id).channel_id
    for _ in range(2):
        world.discord.faults.scripted[f"PATCH /channels/{dm}/*"] = "hang"
        while mover(await world.party.table()) == mover(table):
            await move_by_dm(world.party)
            await world.settle()
        await world.wait(17)
    assert not any(seat.misses for seat in (await world.party.table()).seats)


async def test_a_hand_by_dm_returns_when_switched_off_and_on_again(world):
    table, player, _ = await two_players(world)
    await world.discord.command(player, world.party.channel_id, "preferences", {})
    await world.settle()
    menu = world.discord.messages(world.party.channel_id)[-1]
    for on in (False, True):
        await world.wait(1)
        await world.party.press(table, player, menu, f"prefer:hand_by_dm:{on:d}")
        await world.settle()
        assert (world.party.hand(player) is not None) == on


async def against_a_computer(world, fault):
    """Restart with a fault, and play on until the computer's turn has been claimed."""
    await world.kill()
    await world.start(0, fault)
    party = world.party
    party.begin(Plan("chromawerks new", {"level": "easy", "pace": "fast"}, people=1))
    while not ((table := await party.table()) and table.computer_at):
        await party.act(table)
        await world.settle()
    await world.wait(2)
    assert (await party.table()).move_count == table.move_count
    return table


async def test_a_computers_turn_that_a_kill_cut_short_is_played_at_once(world):
    table = await against_a_computer(world, planted.drop_deadlines)
    await world.kill()
    await world.start()
    await world.wait(2)  # its pause
    assert (await world.party.table()).move_count == table.move_count + 1


def drop_first_deadline():
    handle = Deadlines.handle

    async def once(self, table_id):
        Deadlines.handle = handle

    Deadlines.handle = once


async def test_a_computer_that_we_kept_waiting_misses_no_turn(world):
    table = await against_a_computer(world, drop_first_deadline)
    await world.wait(LEASE + 1)
    after = await world.party.table()
    assert after.move_count == table.move_count + 1
    assert not after.recent[-1].missed


@pytest.mark.parametrize(
    ("route", "fate"),
    [("webhooks", "hang"), ("interactions", "effect, hang"), ("interactions", "effect, error")],
)
async def test_a_refused_move_that_meets_a_fault_does_not_pass_for_acknowledged(world, route, fate):
    table, to_move, other = await two_players(world)
    await press_in_hand(world, table, other, f"resign:{table.id}")
    world.discord.faults.scripted[f"POST /{route}/*"] = fate
    press = await world.party.press(table, to_move, world.party.hand(to_move), any_move(table))
    await world.wait(2 * HANG)
    assert press.response_kind is ResponseKind.UPDATE
    await assert_in_order(world, [world.party])


@pytest.mark.parametrize("fate", ["effect, hang", "effect, error", "error"])
async def test_a_stale_press_gets_its_note_whatever_befalls_its_redraw(world, fate):
    table, to_move, other = await two_players(world)
    await press_in_hand(world, table, other, f"resign:{table.id}")
    world.discord.faults.scripted["POST /interactions/*"] = fate
    press = await world.party.press(table, to_move, world.party.hand(to_move), any_move(table))
    await world.wait(2 * HANG)
    assert len(press.followup_ids) == 1
