"""The preference that makes a forced draw by itself."""

from service.tables.pacing import AUTO_DRAWS_IN_A_ROW
from tests.support.club import COMPUTER_PAUSE
from tests.support.messages import labels
from tests.support.setups import hands

PAUSE = COMPUTER_PAUSE + 1
DUDS = ["B8", "B9"] * 10


async def switch(club, person, state="on"):
    menu = (await person.slash(club.channel, "preferences")).response.message
    await club.press(person, menu, f"Automatic draw: {state}")


async def test_whoever_switched_it_off_keeps_that_and_no_message_changes(club):
    stored = '{"hand_by_dm":true,"auto_draw":false}'  # as the last release wrote it
    sql = "INSERT INTO players (user_id, preferences) VALUES (?, ?)"
    await club.bot.db.write(lambda tx: tx.execute(sql, club.ann.id, stored))
    started = await club.start_from("chromeld", hands("G1", "G2"))
    await club.wait(PAUSE)
    table = await club.table()
    assert (table.version, table.deadline) == (started.version, started.deadline)
    assert table.computer_at is None
    await club.wait(40)
    assert (await club.table()).reminders == 1


async def test_it_draws_after_a_pause_even_across_a_restart_and_is_no_miss(club):
    await club.start_from("chromeld", hands("G1", "G2"))
    await club.restart()
    assert (await club.table()).move_count == 0
    await club.wait(PAUSE)
    assert (await club.record()).moves == ((0, "draw"),)
    assert (await club.table()).seats[0].misses == 0
    assert "-# Ann drew 1 card. You drew Yellow 1." in club.dm(club.ann).content


async def test_it_follows_a_change_of_mind_within_a_turn(club):
    await switch(club, club.ann)
    started = await club.start_from("chromeld", hands("G1", "G2"))
    await club.wait(PAUSE)
    await switch(club, club.ann, "off")
    await switch(club, club.ann)
    await club.wait(PAUSE)
    table = await club.table()
    assert (table.move_count, table.deadline) == (0, started.deadline)
    await switch(club, club.ann, "off")
    await club.wait(PAUSE)
    assert (await club.table()).move_count == 1


async def test_a_choice_is_left_to_the_player(club):
    await club.start_from("chromeld", hands("G1", "G2", draw=["R9", *DUDS]))
    await club.wait(PAUSE)
    await club.wait(PAUSE)
    assert labels(club.dm(club.ann))[:2] == ["Red 9", "Pass"]


async def test_a_stack_that_could_be_answered_is_not_taken(club):
    await club.start_from("chromeld", hands("RD G1", "GD G2"), stacking=True)
    await club.ann.slash(club.channel, "chromeld play", card="RD")
    await club.wait(PAUSE)
    assert (await club.table()).state.stack == 2


async def test_it_leaves_time_to_jump_in(club):
    await club.start_from("chromeld", hands("R1 G4", "G2", "R1 G3"), players=3, jump_in=True)
    await club.ann.slash(club.channel, "chromeld play", card="R1")
    await club.wait(PAUSE)
    await club.press(club.cat, club.dm(club.cat), "Jump in: Red 1")
    assert (await club.table()).state.hands[1:] == (("G2",), ("G3",))


async def test_an_absent_player_is_found_out_all_the_same(club):
    await club.start_from("chromeld", hands("G1", "G2", draw=DUDS))
    for _ in range(AUTO_DRAWS_IN_A_ROW):
        await club.wait(PAUSE)
        await club.ben.slash(club.channel, "chromeld draw")
    await club.wait(PAUSE)
    assert await club.mover() is club.ann
    await club.wait(121 - PAUSE)
    assert (await club.table()).seats[0].misses == 1


async def test_after_a_missed_turn_it_waits_for_a_move_of_the_players_own(club):
    await switch(club, club.ann)
    await club.start_from("chromeld", hands("G1", "G2", draw=DUDS))
    await club.wait(121)
    await switch(club, club.ann, "off")
    await club.press(club.ann, club.table_message(), "I'm back")
    await club.ben.slash(club.channel, "chromeld draw")
    await club.wait(PAUSE)
    assert await club.mover() is club.ann
    for person in (club.ann, club.ben):
        await person.slash(club.channel, "chromeld draw")
    await club.wait(PAUSE)
    assert await club.mover() is club.ben


async def test_a_tap_on_draw_that_comes_just_after_it_gets_no_complaint(club):
    table = await club.start_from("chromeld", hands("G1", "R2 G2"))
    await club.wait(PAUSE)
    late = await club.press_raw(club.ann, club.dm(club.ann), f"move:{table.id}:0:draw")
    assert not late.followups and "You drew Yellow 1." in late.response.content
    assert (await club.record()).moves == ((0, "draw"),)
