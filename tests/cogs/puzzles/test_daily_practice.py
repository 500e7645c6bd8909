"""The daily puzzle's solution, unranked tries and past days, and who may not have them yet."""

import json
from dataclasses import replace

from cli.simulator.internals import as_the_bot
from cogs.core.formatting import day_text
from data.catalogue import catalogue
from data.durations import DAY
from data.puzzles import tries
from engine.chromawerks.daily_puzzle import daily_puzzle
from engine.chromawerks.solver.exact import distance
from engine.puzzles.model import Status
from service.puzzles.daily_practice import DAILY
from tests.cogs.puzzles.test_daily import solve_daily
from tests.cogs.puzzles.test_one_try import until_midnight
from tests.support.exports import export_of
from tests.support.messages import buttons, labels, private_note, text
from tests.support.practice import attempts_from, erase, forge, rows_of, solve_shown, tap
from tests.support.puzzles import play, solve
from tests.support.setups import add_moderator, id_of, public_texts

RANKED = ("tables", "results", "standings", "daily_tries", "daily_solves", "puzzle_ratings")
HABITS = ("streak_reminders", "daily_posts", "announcements", "shares")


async def begin(club, person=None):
    person = person or club.ann
    pad = (await person.slash(club.channel, "chromawerks daily")).response.message
    return pad, await club.table(person)


async def give_up(club, person=None):
    pad, table = await begin(club, person)
    ended = await club.press_raw(person or club.ann, pad, f"resign:{table.id}")
    return ended.response.message, table


async def assert_kept_from(club, day, key, person=None):
    for action in ("puzzle:daily:try", "puzzle-below:daily:solution"):
        answer = await forge(club, f"{action} {day}", person)
        assert private_note(answer) == catalogue()(key)
    assert str(day) not in [each.tag for each in await attempts_from(club, DAILY, person)]


async def test_the_solution_starts_from_the_dealt_grid_and_finishes_in_par(club):
    result, table = await give_up(club)
    shown = await tap(club, result, "Show solution")
    [attempt] = await attempts_from(club, DAILY)
    assert attempt.puzzle.record.start().grids == table.state.grids and not attempt.line
    for _ in range(table.par[0]):
        shown = await tap(club, shown, catalogue()("button-puzzle-step"))
    [attempt] = await attempts_from(club, DAILY)
    assert replace(attempt.puzzle.record, moves=attempt.line).replay().state.winner == 0
    assert "Past days" in labels(shown) and not public_texts(club.channel)


async def test_unranked_tries_touch_nothing_that_counts_and_keep_one_row(club):
    result, table = await give_up(club)
    await club.press(club.ann, result, "Remind me")
    before = await rows_of(club, *RANKED, *HABITS)
    again = await tap(club, result, "Try again")
    assert "unranked" in text(again) and again.id != result.id
    days = await tap(club, await solve_shown(club, again, DAILY), "Past days")
    assert day_text(table.day) not in labels(days)
    await solve_shown(club, await tap(club, days, day_text(table.day - 1)), DAILY)
    [attempt] = await attempts_from(club, DAILY)
    assert attempt.status is Status.SOLVED
    assert attempt.puzzle.record.start().grids == (
        daily_puzzle(table.day - 1, compiled=False).grid,
    )
    assert await rows_of(club, *RANKED, *HABITS) == before
    assert "Stopped" in private_note(await club.ann.slash(club.channel, "chromawerks daily"))


async def test_an_unranked_try_may_take_more_than_par_as_the_daily_may(club):
    result, table = await give_up(club)
    pad = await tap(club, result, "Try again")
    for _ in range(2):  # one of the two is a step back
        pad = await play(club, pad, "rotate 1")
        assert "❌" not in text(pad)
    [attempt] = await attempts_from(club, DAILY)
    solved = await solve(club, pad, attempt.puzzle)
    assert catalogue()("result-daily", actions=table.par[0] + 2) in text(solved)
    await tap(club, solved, "Try again")
    assert not (await attempts_from(club, DAILY))[0].line


async def test_a_wandering_try_has_an_end_and_gets_the_shortest_way_home(club, monkeypatch):
    monkeypatch.setattr("engine.puzzles.free_play.MOST_ACTIONS", 3)
    result, _ = await give_up(club)
    pad = await tap(club, result, "Try again")
    for move in ("slide 1 3", "flip 5 h", "slide 2 8"):
        pad = await play(club, pad, move)
    assert "Try again" in labels(pad)
    [attempt] = await attempts_from(club, DAILY)
    more = await club.press_raw(club.ann, pad, f"puzzle-move:{attempt.id}:3:rotate 1")
    assert private_note(more) == catalogue()("daily-practice-long", limit=3)
    [grid] = replace(attempt.puzzle.record, moves=attempt.line).replay().state.grids
    pad = await tap(club, await tap(club, pad, "Hint"), "Solution")
    for _ in range(distance(grid, compiled=False) - 1):
        pad = await tap(club, pad, catalogue()("button-puzzle-step"))
    assert (await attempts_from(club, DAILY))[0].status is Status.SOLVED


async def test_a_past_day_waits_for_no_worker_process(club, real_workers):
    await forge(club, "puzzle:daily:try 20000")
    assert await attempts_from(club, DAILY) and club.bot.workers.counts.alive == 0


async def test_someone_elses_buttons_give_nothing_to_whoever_has_not_played(club):
    result, table = await give_up(club)
    copied = [id_of(result, label) for label in ("Show solution", "Try again")]
    shown = await tap(club, result, "Show solution")
    for button in copied:
        assert "No spoilers" in private_note(await forge(club, button, club.ben))
    for button in (each.custom_id for each in buttons(shown)):
        if button.startswith("puzzle-"):
            assert private_note(await forge(club, button, club.ben)) == catalogue()("puzzle-gone")
    await assert_kept_from(club, table.day, "daily-play-first", club.ben)


async def test_a_running_try_gets_no_solution_until_it_is_over(club):
    pad, table = await begin(club)
    assert "Show solution" not in labels(pad)
    await assert_kept_from(club, table.day, "daily-finish-first")
    await club.press_raw(club.ann, pad, f"resign:{table.id}")
    await forge(club, f"puzzle:daily:solution {table.day}")
    assert len(await attempts_from(club, DAILY)) == 1


async def test_forged_days_are_refused(club):
    _, table = await give_up(club)
    days = (table.day + 1, -1, 2**70, "", "x", f"+{table.day}", f"{table.day} 1", "٢٠")
    forged = [f"puzzle:daily:solution {day}" for day in days]
    for button in (*forged, "puzzle:daily:", "past-days:-1", "past-days:15"):
        assert "no longer works" in private_note(await forge(club, button))
    assert "No spoilers" in private_note(
        await forge(club, f"puzzle:daily:solution 0{table.day}", club.ben)
    )
    assert not await attempts_from(club, DAILY)


async def test_a_solved_try_stays_out_of_others_replays_and_records(club):
    await begin(club)
    table, _ = await solve_daily(club, club.ann)
    history = (await club.ben.slash(club.channel, "history", player=club.ann)).response.message
    peek = await club.choose(club.ben, history, "choose-game", str(table.id))
    assert "only its player" in private_note(peek)
    for button in (f"replay:{table.id}", f"review:{table.id}", f"hand:{table.id}"):
        answer = await forge(club, button, club.ben)
        told = [each.message for each in (answer.response, *answer.followups) if each]
        assert told and not any(each.attachments or each.embeds for each in told), button
    await begin(club, club.ben)
    assert '"record"' not in json.dumps(await export_of(club.bot.db, club.ben.id))


async def test_erasing_opens_no_way_to_a_solution_and_then_a_try(club):
    today = int(club.env.now().timestamp() // DAY)
    await forge(club, f"puzzle:daily:try {today - 1}", club.ben)
    await erase(club, club.ben)
    assert not await attempts_from(club, DAILY, club.ben)
    await assert_kept_from(club, today, "daily-play-first", club.ben)

    await begin(club)
    await erase(club, club.ann)
    await forge(club, f"puzzle:daily:solution {today}")
    assert len(await attempts_from(club, DAILY)) == 1
    await erase(club, club.ann)
    assert "had your one try" in private_note(
        await club.ann.slash(club.channel, "chromawerks daily")
    )
    await club.restart(after=DAY)
    await assert_kept_from(club, today + 1, "daily-play-first")


async def test_a_try_begun_before_midnight_guards_its_day_and_does_not_open_the_next(club):
    await until_midnight(club, less=300)
    pad, table = await begin(club)
    await club.wait(360)
    await assert_kept_from(club, table.day, "daily-finish-first")
    result = (await club.press_raw(club.ann, pad, f"resign:{table.id}")).response.message
    await tap(club, result, "Show solution")
    [attempt] = await attempts_from(club, DAILY)
    assert attempt.puzzle.record.start().grids == table.state.grids
    await assert_kept_from(club, table.day + 1, "daily-play-first")


async def test_a_solution_stops_if_a_try_at_its_day_opens_after_all(club):
    _, table = await begin(club)
    shown = (await forge(club, f"puzzle:daily:solution {table.day - 1}")).response.message
    with as_the_bot(club.env):
        await club.bot.db.write(lambda tx: tries.add(tx, replace(table, day=table.day - 1)))
    step = await club.press(club.ann, shown, catalogue()("button-puzzle-step"))
    assert "still running" in private_note(step)


async def test_a_servers_time_zone_does_not_make_today_a_past_day(club):
    await until_midnight(club, less=3600)  # it is tomorrow in Auckland
    saved = await add_moderator(club).slash(club.channel, "settings", time_zone="Pacific/Auckland")
    assert "Auckland" in private_note(saved)
    today = int(club.env.now().timestamp() // DAY)
    await assert_kept_from(club, today, "daily-play-first")
    days = (await forge(club, "past-days:0")).response.message
    assert labels(days)[0] == day_text(today - 1)
