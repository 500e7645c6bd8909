"""`best_of`, and the running score of rematches."""

import re

import discord
import pytest

from data.tables.model import Status
from tests.support.messages import labels, private_note, text
from tests.support.setups import well_under_way


def score(message):
    return dict(re.findall(r"(\w+)\N{NO-BREAK SPACE}\*\*(\d)\*\*", text(message)))


async def resign(club, person):
    question = (await person.slash(club.channel, "resign")).response.message
    await club.press(person, question, next(each for each in labels(question) if "Yes" in each))


async def test_the_next_game_follows_until_the_leader_cannot_be_caught(club):
    assert "Best of 3" in (await club.lobby("chromawerks", best_of=3)).content
    await club.press(club.ann, club.table_message(), "Start")
    for number, (loser, ann, ben) in enumerate([(club.ben, 0, 0), (club.ann, 1, 0)], 1):
        assert f"Game {number}, best of 3" in club.table_message().content
        assert score(club.table_message()) == {"Ann": str(ann), "Ben": str(ben)}
        await resign(club, loser)
        ended = club.table_message()
        assert "counts only in the series" in ended.content and "few seconds" in ended.content
        assert "Rematch" not in labels(ended)
        await club.wait(16)
        assert await club.mover() is loser
        assert not (await club.table()).held
    assert score(await club.hand(club.ann)) == {"Ann": "1", "Ben": "1"}
    await resign(club, club.ben)
    await club.wait(60)
    last = club.table_message()
    assert "Ann wins the series" in last.content and score(last) == {"Ann": "2", "Ben": "1"}
    assert not any("Next game" in labels(each) for each in club.channel.history()[:1])
    assert await club.bot.db.rows("SELECT status, due_at FROM events") == [("finished", None)]


async def test_the_score_makes_way_for_the_choices_on_a_pad(club):
    await club.start("chromawerks", best_of=3)
    mover = await club.mover()
    pad = await club.hand(mover)
    assert score(pad)
    assert not score((await club.press(mover, pad, "5")).response.message)


async def test_a_series_ends_early_and_its_rematch_is_a_new_series(club):
    await club.start("chromeld", best_of=3)
    await resign(club, club.ben)
    await club.press(club.ben, club.table_message(), "Next game")
    assert score(club.dm(club.ann)) == {"Ann": "1", "Ben": "0"}
    await resign(club, club.ben)
    ended = club.table_message()
    assert "Ann wins the series" in ended.content
    await club.press(club.ann, ended, "Rematch")
    await club.press(club.ben, ended, "Rematch")
    assert "Game 1, best of 3" in club.table_message().content
    assert score(club.table_message()) == {"Ann": "0", "Ben": "0"}


async def test_two_presses_and_the_clock_open_one_next_game(club):
    first = await club.start("chromawerks", best_of=5)
    await resign(club, club.ben)
    ended = club.table_message()
    for person in (club.ann, club.ben):
        club.send_press(person, ended, f"next-game:{first.id}")
    await club.env.settle()
    await club.wait(20)
    assert await club.bot.db.rows("SELECT COUNT(*) FROM tables") == [(2,)]
    assert sum("Game 2" in each.content for each in club.channel.history()) == 1
    late = await club.press_raw(club.ben, ended, f"leave-series:{first.id}")
    assert "already begun" in private_note(late)


async def test_only_its_players_go_on_or_leave_and_leaving_stops_it(club):
    await club.start("chromawerks", best_of=3)
    await resign(club, club.ben)
    for label in ("Next game", "Leave series"):
        refused = await club.press(club.cat, club.table_message(), label)
        assert "Only the players" in private_note(refused)
    await club.wait(10)
    asked = (await club.press(club.ben, club.table_message(), "Leave series")).response
    await club.wait(20)  # the break waits for his answer
    assert asked.ephemeral and "few seconds" in club.table_message().content
    await club.press(club.ben, asked.message, "Yes, leave")
    await club.wait(60)
    assert "**Ben** left, so the series stops here" in club.table_message().content
    assert await club.bot.db.rows("SELECT status FROM events") == [("finished",)]
    assert (await club.table()).status is Status.FINISHED


async def test_whoever_resigns_while_others_play_on_can_leave_the_series_at_once(club):
    await club.start("chromeld", players=3, best_of=3)
    assert "Leave series" not in labels(club.dm(club.cat))
    await resign(club, club.cat)
    asked = await club.press(club.cat, club.dm(club.cat), "Leave series")
    await club.press(club.cat, asked.response.message, "Yes, leave")
    assert labels(club.dm(club.cat)) == []
    assert "Cat left the series, so this is its last game" in club.table_message().content
    await resign(club, club.ben)
    await club.wait(60)
    assert "stops here" in club.table_message().content
    assert await club.bot.db.rows("SELECT COUNT(*) FROM tables") == [(1,)]
    assert await club.bot.db.rows("SELECT status FROM events") == [("finished",)]


async def test_a_restart_in_the_break_loses_no_game(club):
    await club.start("chromawerks", best_of=3)
    await resign(club, club.ben)
    await club.restart(after=3600)
    assert not (await club.table()).is_open
    await club.wait(20)
    assert "Game 2" in club.table_message().content


async def test_another_seat_in_the_channel_does_not_block_the_next_game(club):
    await club.start("chromawerks", best_of=3)
    await resign(club, club.ben)
    await club.ben.slash(club.channel, "chromeld new")
    await club.wait(16)
    assert (await club.table()).fixture.round == 2


async def ann_outwaits_ben(club):
    while (table := await club.table()).is_open:
        if await club.mover() is club.ann:
            await club.wait(20)
            move = table.rules.plain_move(table.rules.view(table.state, table.turn))
            custom_id = f"move:{table.id}:{table.move_stamp}:{move}"
            await club.press_raw(club.ann, await club.hand(club.ann), custom_id)
        else:
            await club.wait(table.deadline - club.env.now().timestamp() + 1)


async def test_whoever_runs_out_of_time_has_left_the_series(club):
    await club.start("chromawerks", best_of=3, pace="fast")
    await ann_outwaits_ben(club)
    assert "stops here" in club.table_message().content
    assert await club.bot.db.rows("SELECT COUNT(*) FROM tables") == [(1,)]


@pytest.mark.parametrize("how", ["block", "erase"])
async def test_nobody_is_seated_again_after_blocking_or_erasing(club, how):
    await club.start("chromawerks", best_of=3)
    await resign(club, club.ben)
    if how == "block":
        await club.ben.slash(club.channel, "block", player=club.ann)
    else:
        await club.press_raw(club.ben, club.table_message(), "privacy-erase")
    await club.wait(60)
    assert await club.bot.db.rows("SELECT COUNT(*) FROM tables") == [(1,)]
    assert await club.bot.db.rows("SELECT status FROM events") == [("finished",)]
    assert "stops here" in club.table_message().content


async def test_ending_a_table_ends_its_series(club):
    moderator = club.add_member("Mod", discord.Permissions(manage_messages=True))
    await club.start("chromawerks", best_of=3)
    await resign(club, club.ben)
    await club.wait(16)
    question = (await moderator.slash(club.channel, "end")).response.message
    await club.press(moderator, question, next(each for each in labels(question) if "Yes" in each))
    await club.wait(60)
    assert "stops here" in club.table_message().content
    assert await club.bot.db.rows("SELECT status FROM events") == [("finished",)]


async def test_rematches_keep_a_score_in_which_an_aborted_game_does_not_count(club):
    for has_moved, wins in ((True, "1"), (False, None)):
        await club.start("chromawerks")
        assert not score(club.table_message())
        if has_moved:
            await well_under_way(club)
        await resign(club, club.ben)
        ended = club.table_message()
        await club.press(club.ann, ended, "Rematch")
        await club.press(club.ben, ended, "Rematch")
        assert score(club.table_message()).get("Ann") == wins
        await resign(club, club.ben)


async def test_a_series_against_the_computer_goes_on_in_the_bots_dm(club):
    await club.ann.user.slash("chromawerks new", best_of=3, level="easy")
    for game in (1, 2):
        assert f"Game {game}, best of 3" in club.dm(club.ann).content
        assert not (await club.table()).held
        asked = await club.press(club.ann, club.dm(club.ann), "Resign")
        question = [asked.response, *asked.followups][-1].message
        await club.press(club.ann, question, "Yes, resign")
        await club.wait(16)
    assert "Computer wins the series" in club.dm(club.ann).content
    assert len(club.ann.user.dm_channel.history()) == 2


async def test_three_players_who_win_one_game_each_end_level(club):
    await club.start("chromeld", players=3, best_of=3)
    for winner in club.people[:3]:
        for person in club.people[:3]:
            if person is not winner:
                await resign(club, person)
        await club.wait(16)
    assert "ends in a tie" in club.table_message().content
    assert set(score(club.table_message()).values()) == {"1"}


async def test_a_question_about_leaving_that_gets_no_answer_leaves_the_series_going(club):
    await club.start("chromawerks", best_of=3)
    await resign(club, club.ben)
    await club.press(club.ben, club.table_message(), "Leave series")
    await club.wait(31)
    assert "Game 2" in club.table_message().content


@pytest.mark.parametrize("how", ["erase", "time"])
async def test_leaving_in_the_game_that_could_decide_it_gives_the_series_to_nobody(club, how):
    await club.start("chromawerks", best_of=3, pace="fast")
    await resign(club, club.ben)
    await club.press(club.ann, club.table_message(), "Next game")
    if how == "erase":
        await club.press_raw(club.ben, club.table_message(), "privacy-erase")
    await ann_outwaits_ben(club)
    ended = club.table_message().content
    assert "stops here with no winner" in ended and "wins the series" not in ended


async def test_erasing_after_a_series_takes_it_from_nobody(club):
    await club.start("chromawerks", best_of=3)
    await resign(club, club.ben)
    await club.press(club.ann, club.table_message(), "Next game")
    await resign(club, club.ben)
    await club.press_raw(club.ben, club.table_message(), "privacy-erase")
    assert "Ann wins the series" in (await club.hand(club.ann)).content


async def test_whoever_has_left_the_server_is_dealt_no_next_game(club):
    await club.start("chromawerks", best_of=3)
    await resign(club, club.ben)
    club.guild.remove_member(club.ben)
    await club.wait(16)
    assert "**Ben** left, so the series stops" in club.table_message().content


async def test_a_rematch_from_an_earlier_table_goes_on_from_the_latest_score(club):
    await club.start("chromawerks")
    first = None
    for _ in range(2):
        await well_under_way(club)
        await resign(club, club.ben)
        first = first or club.table_message()
        await club.press(club.ann, first, "Rematch")
        await club.press(club.ben, first, "Rematch")
    assert "game 3" in club.table_message().content
    assert score(club.table_message()) == {"Ann": "2", "Ben": "0"}
