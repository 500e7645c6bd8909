"""What keeps a game from counting, and how its players are told."""

import asyncio
from dataclasses import replace

from cli.simulator.internals import as_the_bot
from data.rankings import activity, corrections
from tests.data.finishes import put
from tests.reliability import audit
from tests.support.messages import private_note
from tests.support.setups import GRIDS, add_moderator, ann_wins, give_up, hands

HANDS = "R1 R2 R3 R4", "R6 R7 R8 R9", "G1 G2"


async def said(club, person, command):
    return private_note(await person.slash(club.channel, command))


async def rated(club):
    return {row[0] for row in await club.bot.db.rows("SELECT user_id FROM ratings")}


async def activity_lately(club):
    with as_the_bot(club.env):
        today = club.bot.tables.today()
    days = range(today - 29, today + 2)
    return (await activity.during(club.bot.db, club.guild.id, [days]))[days]


async def test_a_friend_who_resigns_before_any_move_ten_times_gives_nothing(club):
    for number in range(10):
        await club.start_from("chromeld", hands(*HANDS[:2]))
        await give_up(club, club.ben)
        for message in (club.table_message(), club.dm(club.ann)):
            assert "**Game called off.** Ben never made a move" in message.content
            assert ("counts as their loss" in message.content) == (number >= 2)
        await club.wait(10)
    assert await rated(club) == {club.ben.id}
    assert "Ann" not in await said(club, club.ann, "leaderboard")
    assert "No finished games" in await said(club, club.ann, "stats")
    history = await said(club, club.ann, "history")
    assert (history.count("Called off"), history.count("Won")) == (10, 0)


async def ann_plays_on_alone(club):
    """Ben's turns are short after his first miss, so his seat lasts for two more of them."""
    for _ in range(5):
        await club.ann.slash(club.channel, "chromawerks rotate", cell=1)
        await club.wait(121)


async def test_a_duel_in_which_one_never_acts_and_times_out_is_aborted(club):
    await club.start_from("chromawerks", GRIDS)
    await ann_plays_on_alone(club)
    assert "**Game called off.** Ben never made a move" in club.table_message().content
    assert await rated(club) == set()


async def test_a_result_stands_though_both_let_their_last_turn_run_out(club):
    await club.start_from("chromeld", hands("R1 R2 R3", "R6 R7 G8 G9"))
    for person, card in ((club.ann, "R1"), (club.ben, "R6"), (club.ann, "R2")):
        await person.slash(club.channel, "chromeld play", card=card)
    await club.wait(2 * 121)
    assert "Ann wins" in club.table_message().content
    assert await rated(club) == {club.ann.id, club.ben.id}


async def test_a_no_show_is_told_that_the_others_were_rated_without_them(club):
    await club.start_from("chromeld", hands("R1", *HANDS[1:]), players=3)
    await give_up(club, club.cat)
    await club.ann.slash(club.channel, "chromeld play", card="R1")
    assert "Cat never made a move, so this game doesn't count" in club.table_message().content
    assert "Ann: 1000 → 1079" in club.table_message().content
    assert "Not counted: never moved" in await said(club, club.cat, "history")
    table, db = await club.table(), club.bot.db
    assert await audit.stored_faults(db, table) == await audit.rating_faults(db) == []
    for fault in ("rating_after = 921 WHERE seat = 2", "rating_after = NULL, ruling = NULL"):
        await db.write(lambda tx, fault=fault: tx.execute(f"UPDATE results SET {fault}"))
        assert "not rated as the rules say" in str(await audit.stored_faults(db, table))


async def test_the_third_quick_forfeit_says_that_it_earns_nothing(club):
    for number in range(3):
        await club.start_from("chromeld", hands(*HANDS[:2], turn=1))
        await club.ben.slash(club.channel, "chromeld play", card="R6")
        await give_up(club, club.ben)
        text = club.table_message().content
        assert ("Ben gave up early" in text) == ("- Ann:" not in text) == (number == 2)
    assert "Not counted" in await said(club, club.ann, "history")
    assert "2 won" in await said(club, club.ann, "stats")


async def test_a_casual_game_between_people_is_unrated_and_has_no_computer_in_it(club):
    table = await club.start_from("chromeld", hands("R7", "G2 G3"))
    with as_the_bot(club.env):
        await club.bot.tables.save(table, replace(table, casual=True))
    await club.ann.slash(club.channel, "chromeld play", card="R7")
    assert "a casual game" in club.table_message().content
    assert await rated(club) == set()
    await club.bot.db.write(
        lambda tx: tx.execute("UPDATE results SET user_id = NULL, name = '' WHERE seat = 1")
    )
    assert "against Former player · casual" in await said(club, club.ann, "history")
    stats = await said(club, club.ann, "stats")
    assert "Casual: 1 won" in stats
    assert "omputer" not in stats


async def test_a_duel_with_a_low_limit_says_that_it_is_casual(club):
    await club.start_from("chromawerks", GRIDS, limit=1)
    for person in (club.ann, club.ben):
        await person.slash(club.channel, "chromawerks rotate", cell=1)
    assert "too low for a rated game" in club.table_message().content
    assert await rated(club) == set()


async def test_a_voided_game_is_no_win(club):
    table = await ann_wins(club)
    await corrections.set_voided(club.bot.db, club.guild.id, table.id, True)
    assert "Voided by a moderator" in await said(club, club.ann, "history")
    assert "No finished games" in await said(club, club.ann, "stats")


async def test_a_start_finishes_a_recount_that_was_cut_short(club, monkeypatch):
    monkeypatch.setattr("data.rankings.recount.SILENT_POLLS", 0)
    await ann_wins(club)
    for sql in ("UPDATE results SET voided = 1", "UPDATE recounts SET pending = 1"):
        await club.bot.db.write(lambda tx, sql=sql: tx.execute(sql))
    await club.restart()
    assert await rated(club) == set()


async def test_a_stop_does_not_wait_for_a_resumed_recount(club, monkeypatch):
    started = []

    async def endless(db):
        started.append(asyncio.current_task())
        await asyncio.sleep(86_400)

    monkeypatch.setattr("data.rankings.recount.resume", endless)
    await club.restart()
    monkeypatch.setattr("cogs.client.SHUTDOWN_PATIENCE", None)  # waiting would take for ever
    await club.bot.close()
    assert [task.cancelled() for task in started] == [True]


async def test_resigning_a_casual_game_before_moving_aborts_it_everywhere(club):
    moderator = add_moderator(club)
    await ann_wins(club)
    for _ in range(3):
        await club.start_from("chromeld", hands(*HANDS[:2]), rated=False)
        assert "won't count as a win or a loss" in await said(club, club.ben, "resign")
        await give_up(club, club.ben)
        assert "**Game called off.** Ben never made a move" in club.table_message().content
    for person in (club.ann, club.ben):
        stats, history = await said(club, person, "stats"), await said(club, person, "history")
        assert "**Chromeld** · 1 game\n" in stats and "Casual" not in stats
        assert "has finished 1 game here" in history and history.count("Called off") == 3
    assert "Winning streak: 1 " in await said(club, club.ann, "stats")
    assert await activity_lately(club) == (1, 2)
    assert "Today (UTC): games 1 ·" in await said(club, moderator, "status")


async def test_timing_out_of_a_casual_duel_without_a_move_aborts_it(club):
    await club.start_from("chromawerks", GRIDS, rated=False)
    await ann_plays_on_alone(club)
    assert "**Game called off.** Ben never made a move" in club.table_message().content
    assert "No finished games" in await said(club, club.ann, "stats")


async def test_a_game_that_only_computers_played_is_aborted(club):
    await club.start("chromeld", players=1, computers=2)
    await give_up(club, club.ann)
    assert "**Game called off.** Ann never made a move" in club.table_message().content
    assert "Called off" in await said(club, club.ann, "history")
    assert await activity_lately(club) == (0, 0)


async def test_a_fourth_win_over_one_friend_says_that_it_earns_no_point(club):
    for number in range(4):
        await ann_wins(club)
        assert ("No monthly point for Ann" in club.table_message().content) == (number == 3)
    board = private_note(await club.ann.slash(club.channel, "leaderboard", period="month"))
    assert "**Ann** · 3 points · people beaten: 1 · wins: 4" in board
    assert "up to 3 a month" in board
    shared = await club.ann.slash(club.channel, "leaderboard", period="month", share=True)
    assert "1. Ann · 3 points" in shared.response.message.attachments[0].description


async def test_a_start_after_an_upgrade_gives_this_month_its_points(club):
    await club.bot.db.write(put("points-since", "the next start"))
    await ann_wins(club)
    board = private_note(await club.ann.slash(club.channel, "leaderboard", period="month"))
    assert "**Ann** · won 1 of 1" in board
    await club.restart()
    board = private_note(await club.ann.slash(club.channel, "leaderboard", period="month"))
    assert "**Ann** · 1 point ·" in board
