"""Erasing is no way to start afresh: a week of casual games follows."""

from data.durations import WEEK
from tests.support.messages import private_note
from tests.support.setups import ann_wins, hands

WHY = "one of the players erased their data"


async def erase(club, person):
    """Gives the question, and the answer."""
    offer = (await person.slash(club.channel, "privacy")).response.message
    asked = await club.press(person, offer, "Erase my data…")
    question = private_note(asked)
    return question, private_note(await club.press(person, asked.response.message, "Yes, erase it"))


async def rated_games(club):
    sql = "SELECT games FROM ratings WHERE user_id = ?"
    return (await club.bot.db.rows(sql, club.ann.id))[0][0]


async def test_a_friend_who_erases_after_each_loss_gives_one_rated_win_a_week(club):
    await ann_wins(club)
    question, answer = await erase(club, club.ben)
    assert "casual for the next seven days" in question and "casual until <t:" in answer
    for _ in range(2):
        await ann_wins(club)
        assert WHY in club.table_message().content and "→" not in club.table_message().content
        assert "casual until <t:" in (await erase(club, club.ben))[0]
    assert await rated_games(club) == 1
    await club.restart(after=WEEK)
    await club.wait(60)
    assert await club.bot.db.rows("SELECT * FROM recent_erasures") == []
    await ann_wins(club)
    assert await rated_games(club) == 2


async def test_someone_who_was_not_competing_is_neither_warned_nor_remembered(club):
    await club.start_from("chromeld", hands("R7", "G2 G3"), rated=False)
    await club.ann.slash(club.channel, "chromeld play", card="R7")
    assert "casual" not in "".join(await erase(club, club.ben))
    assert await club.bot.db.rows("SELECT * FROM day_secrets") == []
    await ann_wins(club)
    assert await rated_games(club) == 1


async def test_the_lobby_and_the_table_say_that_the_game_is_casual(club):
    await club.start("chromeld", players=3)
    await erase(club, club.ben)  # in a rated game that goes on, and so has no result yet
    other = club.guild.create_text_channel("other")
    await club.dan.slash(other, "chromeld new")
    assert "Rated" in club.table_message(other).content
    await club.press(club.ben, club.table_message(other), "Join")
    lobby = club.table_message(other)
    assert "Casual" in lobby.content and WHY in lobby.content
    await club.press(club.dan, lobby, "Start")
    assert WHY in club.table_message(other).content and WHY in club.dm(club.dan).content


async def test_a_lobby_that_they_leave_turns_rated_only_if_no_guest_took_it_for_casual(club):
    await ann_wins(club)
    await erase(club, club.ben)
    await club.press(club.ben, await club.lobby("chromeld"), "Leave")
    assert (await club.table()).rated
    for person, label in ((club.ben, "Join"), (club.cat, "Join"), (club.ben, "Leave")):
        await club.press(person, club.table_message(), label)
    assert not (await club.table()).rated and WHY not in club.table_message().content


async def test_a_game_from_the_queue_is_casual_too(club):
    await ann_wins(club)
    await erase(club, club.ben)
    for person in (club.cat, club.ben):
        await person.slash(club.channel, "play", game="chromawerks")
    table = await club.table(club.cat)
    assert table.state is not None and table.after_erasure and not table.rated
