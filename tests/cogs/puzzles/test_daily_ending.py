"""What a finished daily puzzle leads to."""

from cogs.core.formatting import day_text
from data.durations import DAY
from tests.data.finishes import solve_daily
from tests.support.messages import private_note


async def begin(club):
    pad = (await club.ann.slash(club.channel, "chromawerks daily")).response.message
    return pad, await club.table()


async def test_a_finished_daily_says_when_the_next_one_comes(club):
    pad, table = await begin(club)
    ended = await club.press_raw(club.ann, pad, f"resign:{table.id}")
    assert f"Next puzzle: <t:{(table.day + 1) * DAY}:R>" in private_note(ended)


async def test_a_daily_finished_after_midnight_opens_and_pages_its_own_days_board(club):
    await club.wait((DAY - 300 - club.env.now().timestamp()) % DAY)
    pad, table = await begin(club)
    ids = [club.add_member(f"Solver {number}").id for number in range(12)]
    for user_id in ids:
        await solve_daily(club.bot.db, user_id, table.day, guild=club.guild.id)
    await club.wait(360)
    ended = await club.press_raw(club.ann, pad, f"resign:{table.id}")
    assert "already out" in private_note(ended)
    first = await club.press(club.ann, ended.response.message, "Leaderboard")
    assert f"Player {ids[0]}**" in private_note(first)
    second = private_note(await club.press(club.ann, first.response.message, "Next"))
    assert day_text(table.day) in second
    assert f"Player {ids[-1]}**" in second
    for released in ("open-board:daily", "board:daily:all:0"):
        board = await club.press_raw(club.ann, pad, released)
        assert day_text(table.day + 1) in private_note(board)


async def test_a_day_that_has_not_come_has_no_board(club):
    pad, table = await begin(club)
    for button in (f"open-day:{table.day + 1}", "day:-1:0", f"day:{2**62}:0"):
        assert "no longer works" in private_note(await club.press_raw(club.ann, pad, button))
