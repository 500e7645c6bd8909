"""Answers that race with moves, erasures and kills."""

from dataclasses import replace

import pytest

from data.delivery import posts
from data.delivery.posts import PostKind
from service.tables.table_changes import SHOW_WITHIN, Tables
from tests.reliability import audit
from tests.reliability.scenes import assert_in_order, deal, move_by_dm, mover
from tests.reliability.world import GRAIN
from tests.strict_discord.faults import PAUSE


async def dealt_and_noted(world):
    await deal(world, [world.party])
    await world.wait(1)
    return await world.party.table()


async def move(world):
    await move_by_dm(world.party)
    await world.settle()
    return await world.party.table()


def waiter(table):
    return table.seats[1 - table.turn].user_id


def edits(world):
    return sum(each.method == "PATCH" for each in world.discord.answered)


async def test_moves_are_shown_at_once_and_no_answer_is_drawn_twice(world):
    await dealt_and_noted(world)
    before = edits(world)
    for _ in range(4):
        table = await move(world)
        assert await audit.outdated_messages(world, table) == ([], [])
        noted = [post.version for post in await posts.of_subject(world.db, table.id)]
        assert not table.unshown and noted == [table.version] * 3
    await world.wait(1)
    await assert_in_order(world, [world.party])
    assert edits(world) - before == 4 * 2  # the table, and the other hand


async def test_a_panel_that_has_just_opened_shows_the_next_move(world):
    table, party = await dealt_and_noted(world), world.party
    other = waiter(table)
    await party.press(table, other, party.table_message(), f"hand:{table.id}")
    await world.settle()
    assert PostKind.PRIVATE in [post.kind for post in await posts.of_subject(world.db, table.id)]
    [panel] = [each for each in world.discord.messages(party.channel_id) if each.is_ephemeral]
    was = panel.content
    await move(world)
    assert panel.content == party.hand(other).content != was


async def test_a_move_by_command_reaches_the_others_without_a_wait(world):
    table = await dealt_and_noted(world)
    chosen = table.rules.plain_move(table.rules.view(table.state, table.turn))
    options = {"card": chosen.card, "color": "red"} if chosen.color else {"card": chosen.card}
    command = ("chromeld play", options) if chosen.card else ("chromeld draw", {})
    await world.discord.command(mover(table), world.party.channel_id, *command)
    await world.settle()
    table = await world.party.table()
    assert table.move_count == 1
    assert await audit.outdated_messages(world, table) == ([], [])


async def test_a_kill_before_an_edit_is_stored_loses_no_move_and_leaves_no_message_behind(world):
    await dealt_and_noted(world)
    world.discord.faults.scripted["PATCH /*"] = "effect, pause"
    assert (await move(world)).unshown
    await world.kill()
    await world.start()
    await world.wait(SHOW_WITHIN)
    assert (await move(world)).move_count == 2
    await world.wait(1)
    await assert_in_order(world, [world.party])


async def test_a_move_made_while_the_last_was_being_shown_is_shown_without_a_wait(world):
    await dealt_and_noted(world)
    world.discord.faults.latency = GRAIN
    await move(world)
    await world.wait(3 * GRAIN)  # its answer's two ways, and the first way of the other edits
    table = await move(world)
    await world.wait(3 * GRAIN)
    assert table.move_count == 2
    assert await audit.outdated_messages(world, table) == ([], [])


async def press_with_a_slow_answer(world, table, message, custom_id):
    world.discord.faults.scripted["POST /interactions/*"] = "pause, effect"
    await world.party.press(table, waiter(table), message, custom_id)
    await world.settle()


async def test_a_kill_just_after_an_overtaken_answer_leaves_no_hand_looking_live(world):
    table, party = await dealt_and_noted(world), world.party
    await press_with_a_slow_answer(world, table, party.hand(waiter(table)), f"pick:{table.id}:")
    await party.press(table, mover(table), party.hand(mover(table)), f"resign:{table.id}")
    await world.wait(PAUSE)
    await world.kill()
    await world.start()
    await world.wait(SHOW_WITHIN)
    assert not (await party.table()).is_open
    await assert_in_order(world, [party])


@pytest.mark.parametrize("killed", [False, True])
@pytest.mark.parametrize("late", ["edit", "panel", "refresh"])
async def test_a_message_that_an_erasure_overtook_leaves_no_row_of_its_player(world, late, killed):
    table, party = await dealt_and_noted(world), world.party
    user_id = waiter(table)
    hand = party.hand(user_id)

    async def rows():
        return await world.db.rows("SELECT kind FROM posts WHERE user_id = ?", user_id)

    await world.discord.command(user_id, party.channel_id, "privacy", {})
    await world.wait(1)
    [offer] = [each for each in world.discord.messages(party.channel_id) if each.is_ephemeral]
    if late == "panel":
        await press_with_a_slow_answer(world, table, party.table_message(), f"hand:{table.id}")
    elif late == "refresh":
        world.discord.faults.scripted[f"PATCH /channels/{hand.channel_id}/*"] = "pause, effect"
    await party.press(table, mover(table), party.hand(mover(table)), f"resign:{table.id}")
    await world.wait(0.5)
    if late == "edit":
        await press_with_a_slow_answer(world, table, hand, f"pick:{table.id}:")
    await world.discord.press(user_id, offer, "privacy-erase")
    await world.wait(0.5)
    assert await rows() == []
    world.discord.faults.latency = 4 * GRAIN  # so that the row outlasts its note for a moment
    began = world.now
    while not await rows() and world.now < began + PAUSE + 1:
        await world.wait(GRAIN)
    if killed:
        await world.kill()
        await world.start()
    await world.wait(PAUSE + SHOW_WITHIN)
    assert await rows() == []


async def test_a_panel_that_a_move_overtook_shows_it_without_a_wait(world):
    table, party = await dealt_and_noted(world), world.party
    await press_with_a_slow_answer(world, table, party.table_message(), f"hand:{table.id}")
    await move(world)
    await world.wait(PAUSE)
    [panel] = [each for each in world.discord.messages(party.channel_id) if each.is_ephemeral]
    assert panel.content == party.hand(waiter(table)).content


@pytest.mark.parametrize("standstill", ["held", "paused"])
async def test_a_clock_that_waits_for_its_tables_message_starts_without_a_wait(world, standstill):
    table = await dealt_and_noted(world)
    await Tables.without_bot(world.db, lambda: world.now, 0).save(
        table, replace(table, **{standstill: True})
    )
    hand = world.party.hand(waiter(table))
    await world.party.press(table, waiter(table), hand, f"pick:{table.id}:")
    await world.settle()
    assert not getattr(await world.party.table(), standstill)
