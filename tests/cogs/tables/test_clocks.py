"""A game never sticks: deadlines, nudges, and time that the bot was down."""

import asyncio

import pytest

from data.tables.model import Status
from tests.support.club import COMPUTER_PAUSE
from tests.support.messages import private_note
from tests.support.setups import GRIDS, give_up, hands, public_texts, well_under_way

LONG_HANDS = ("R1 R2 R3 R4 R6 R7", "R1 R2 R3 R4 R6 R7", "R8 R8 R9 R9 R0 R5")


def nudges(club):
    return [m for m in club.channel.history() if m.content.startswith("<@")]


@pytest.mark.parametrize(("pace", "seconds"), [("fast", 30), ("normal", 120), ("slow", 86400)])
async def test_a_missed_turn_is_played_at_the_deadline_that_the_table_shows(club, pace, seconds):
    table = await club.start_from("chromawerks", GRIDS, pace=pace)
    assert table.deadline == pytest.approx(club.env.now().timestamp() + seconds, abs=1)
    assert f"<t:{int(table.deadline)}:R>" in club.table_message().content
    await club.wait(seconds - 6)
    assert (await club.table()).move_count == 0
    await club.wait(7)
    assert "Out of time: Ann rotated" in club.table_message().content


async def test_who_stays_away_resigns_and_the_table_goes_on(club):
    await club.start_from("chromeld", hands(*LONG_HANDS), players=3)
    for turn, thinking in ((121, 0), (7, 0), (7, 115), (7, 0)):
        assert await club.mover() is club.ann
        await club.wait(turn)
        for person in (club.ben, club.cat):
            await club.wait(thinking)
            await club.move_by_buttons(person, club.dm(person), lambda offered: offered[0])
    table = await club.table(club.ben)
    assert (table.status, table.state.resigned) == (Status.RUNNING, (0,))
    assert "no open games" in private_note(await club.ann.slash(club.channel, "games"))


async def test_a_move_of_ones_own_forgives_earlier_misses(club):
    await club.start_from("chromawerks", GRIDS)
    for turn in (121, 7):
        await club.wait(turn)
        await club.ben.slash(club.channel, "chromawerks rotate", cell=1)
    assert (await club.table()).seats[0].misses == 2
    for person in (club.ann, club.ben):
        await person.slash(club.channel, "chromawerks rotate", cell=1)
    table = await club.table()
    assert table.seats[0].misses == 0
    assert table.deadline - club.env.now().timestamp() == pytest.approx(120, abs=1)


async def test_leaving_the_server_counts_as_resigning_once_we_learn_of_it(club):
    await club.start_from("chromawerks", GRIDS)
    await well_under_way(club)
    club.guild.remove_member(club.ann)
    await club.wait(121)
    assert "Ben wins" in club.table_message().content


async def test_the_next_player_gets_a_fresh_clock_when_the_one_to_move_leaves(club):
    position = hands("R1", "R2", "R3", "R4", direction=-1)
    await club.start_from("chromeld", position, players=4)
    await club.wait(100)
    await give_up(club, club.ann)
    assert await club.mover(club.ben) is club.dan
    left = (await club.table(club.ben)).deadline - club.env.now().timestamp()
    assert left == pytest.approx(120, abs=1)


async def test_one_nudge_pings_only_the_player_to_move_and_goes_when_they_do(club):
    await club.start_from("chromeld", hands(*LONG_HANDS[:2]))
    await club.wait(30)
    assert not nudges(club)
    await club.wait(80)
    [nudge] = nudges(club)
    assert [user.id for user in nudge.mentions] == [club.ann.id]
    await club.wait(70)  # Ann's turn was played for her, and now Ben is slow
    [nudge] = nudges(club)
    assert [user.id for user in nudge.mentions] == [club.ben.id]
    hand = (await club.press(club.ben, nudge, "My hand")).response.message
    await club.press(club.ben, hand, "Red 2")
    assert not nudges(club)


async def test_a_slow_table_reminds_by_dm(club):
    await club.start_from("chromawerks", GRIDS, pace="slow")
    await club.wait(21 * 3600)
    assert "It's your turn" in club.dm(club.ann).content
    await club.ann.user.slash("chromawerks rotate", cell=1)
    assert not public_texts(club.ann.user.dm_channel)


async def test_a_lobby_that_nobody_starts_closes_and_frees_its_players(club):
    await club.lobby("chromeld")
    await club.wait(15 * 60 + 1)
    assert "nobody started it" in club.table_message().content
    await club.start("chromawerks")
    assert (await club.table()).status is Status.RUNNING


async def test_a_missed_placement_is_made_in_the_draft(club):
    await club.start("chromawerks", setup="draft")
    await club.wait(121)
    assert (await club.record()).moves == ((0, "place 0 1"),)


async def test_downtime_costs_nobody_time_and_an_owed_stack_stays_owed(club):
    await club.start_from("chromeld", hands("RD G1", "GD G3"), stacking=True)
    await club.press(club.ann, club.dm(club.ann), "Red Draw 2")
    await club.wait(30)
    before = await club.table()
    await club.restart(after=600)
    after = await club.table()
    assert after.state == before.state
    assert after.deadline - club.env.now().timestamp() == pytest.approx(90, abs=0.1)
    await club.press(club.ben, club.dm(club.ben), "Green Draw 2")
    assert len((await club.table()).state.hands[0]) == 5


async def test_undoing_a_swap_is_still_barred_after_a_restart(club):
    await club.start_from("chromawerks", GRIDS)
    await club.ann.slash(club.channel, "chromawerks swap", mine=1, theirs=9)
    await club.restart(after=600)
    undo = await club.ben.slash(club.channel, "chromawerks swap", mine=9, theirs=1)
    assert "just swapped" in private_note(undo)


async def test_a_table_and_its_hands_show_the_true_deadline_after_a_restart(club):
    before = await club.start_from("chromeld", hands(*LONG_HANDS[:2]))
    await club.restart(after=600)
    deadline = (await club.table()).deadline
    assert deadline >= before.deadline + 600
    for message in (club.table_message(), club.dm(club.ann), club.dm(club.ben)):
        assert f"<t:{int(deadline)}:R>" in message.content


async def test_a_short_restart_edits_a_slow_table_only_once_the_difference_would_show(club):
    await club.start("chromeld", pace="slow")
    before = len(club.env.http_requests)
    await club.restart(after=60)
    assert {request.method for request in club.env.http_requests[before:]} == {"GET"}
    await club.wait(86400 - 1800)
    table = await club.table()
    for message in (club.table_message(), club.ben.user.dm_channel.history()[0]):
        assert f"<t:{int(table.deadline)}:R>" in message.content


async def test_a_table_over_15_minutes_old_still_updates_and_gives_a_fresh_hand(club):
    await club.start_from("chromeld", hands(*LONG_HANDS[:2]), pace="slow")
    await club.hand(club.ben)
    await club.wait(86401)
    assert "Out of time: Ann played Red 1" in club.table_message().content
    hand = await club.press(club.ben, club.table_message(), "My hand")
    assert "Your turn" in private_note(hand)


async def test_the_winning_press_and_the_timeout_together_give_one_result(club):
    table = await club.start_from("chromeld", hands("R7", "G2 G3"))
    await club.wait(110)
    club.env.backend.advance_clock(10.5)
    club.send_press(club.ann, club.dm(club.ann), f"move:{table.id}:0:play R7")
    await club.env.settle()
    await club.restart()
    assert await club.bot.db.rows("SELECT games FROM ratings") == [(1,), (1,)]
    assert "Ann wins" in club.table_message().content


async def test_a_nudge_leaves_a_half_chosen_move_on_show(club):
    await club.start_from("chromeld", hands("W G1", "R2 G3"))
    await club.press(club.ann, club.dm(club.ann), "Wild")
    await club.wait(41)
    assert nudges(club)
    await club.press(club.ann, club.dm(club.ann), "Blue")
    assert (await club.record()).moves == ((0, "play W B"),)


async def test_who_outwaited_the_other_wins_despite_one_miss_of_their_own(club):
    await club.start_from("chromawerks", GRIDS)
    await well_under_way(club)
    await club.wait(121)
    await club.ben.slash(club.channel, "chromawerks rotate", cell=1)
    await club.wait(7 + 5 * 120)
    assert "Ben wins" in club.table_message().content


async def test_a_missed_last_card_wins_at_a_table_with_a_computer(club):
    position = hands("R7 R8", "R2 G3 G4", "R3 G4 G5")
    await club.start_from("chromeld", position, players=2, computers=1, level="easy")
    await club.ann.slash(club.channel, "chromeld play", card="R7")
    await club.wait(COMPUTER_PAUSE + 1)
    await club.ben.slash(club.channel, "chromeld play", card="R3")
    await club.wait(121)
    assert "Ann wins" in club.table_message().content


async def test_a_game_played_out_by_missed_turns_alone_is_not_rated(club):
    await club.start_from("chromeld", hands("R7 R8", "R2 G3"))
    await club.wait(3 * 121)
    assert (await club.table()).closed_because == "abandoned"


async def test_a_turn_that_cannot_be_shown_is_not_missed(club):
    await club.start_from("chromawerks", GRIDS, pace="fast")
    for path in ("/webhooks/*", "/channels/*"):
        club.env.inject_error("PATCH", path, status=503, times=8)
    await club.ann.slash(club.channel, "chromawerks rotate", cell=1)
    while "Ann rotated" not in club.table_message().content:
        await club.wait(7)
    table = await club.table()
    assert table.move_count == 1
    assert table.deadline - club.env.now().timestamp() >= 30 - 7


async def test_pars_wait_in_a_queue_of_their_own(club, monkeypatch):
    asked = []

    async def never_done(work, *arguments):
        asked.append(work)
        await asyncio.sleep(3600)

    monkeypatch.setattr(club.bot.workers, "solve", never_done)
    monkeypatch.setattr("service.scheduler.scheduler.BATCH", 2)
    monkeypatch.setattr("cogs.client.SHUTDOWN_PATIENCE", 0)
    for _ in range(4):
        await club.cat.slash(club.channel, "chromawerks solo", mode="solo2")
        await give_up(club, club.cat, command="chromawerks stop")
    position = hands("R7 G1", "R2 G3", turn=1)
    await club.start_from("chromeld", position, players=1, computers=1, level="easy")
    await club.wait(9)
    assert "Computer played Red 2" in club.table_message().content
    assert len(asked) == 1
