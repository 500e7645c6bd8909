"""My mistakes: puzzles from one's own finished games."""

import asyncio
from dataclasses import replace

import pytest
from discord import InteractionResponse

from cli.simulator.internals import as_the_bot
from data.tables.model import Handover, Seat
from service.people import privacy
from service.puzzles.own_mistakes import COMES_BACK_AFTER, MISTAKES, OwnMistakes
from tests.support.exports import export_of
from tests.support.messages import labels, private_note, text
from tests.support.practice import attempts_from, erase, forge, rows_of, solve_shown, tap
from tests.support.puzzles import play
from tests.support.setups import give_up, hands

MY_MISTAKES = "puzzle:mistakes:next"


async def blunder(club, theirs="G2 G3 B9"):
    """Ann could go out with her Skip first."""
    await club.start_from("chromeld", hands("RS R7", theirs))
    await club.ann.slash(club.channel, "chromeld play", card="R7")


async def opened(club):
    return await tap(club, (await forge(club, "puzzles")).response.message, "My mistakes")


async def test_with_none_it_says_so_and_offers_the_next_step(club):
    note = await opened(club)
    assert "No mistakes" in text(note) and {"Puzzles", "Menu"} <= set(labels(note))
    assert not await privacy.privacy.holds_anything(club.bot.db, club.ann.id)


async def test_a_blunder_is_only_its_players_and_only_once_the_game_is_over(club):
    await blunder(club)
    assert "No mistakes" in text(await opened(club))
    await give_up(club, club.ben)
    assert "No mistakes" in private_note(await forge(club, MY_MISTAKES, club.ben))
    puzzle = await opened(club)
    assert "one of your games" in text(puzzle)
    solved = await solve_shown(club, puzzle, MISTAKES)
    assert "No mistakes" in private_note(await club.press(club.ann, solved, "Next"))
    assert not any((await rows_of(club, "mistakes", "puzzle_ratings")).values())


async def test_a_puzzle_is_the_same_whatever_the_opponent_held(club):
    posed = []
    for theirs in ("G2 G3 B9", "W4 Y0 BD"):
        await blunder(club, theirs)
        await give_up(club, club.ben)
        await solve_shown(club, await opened(club), MISTAKES)
        posed += await attempts_from(club, MISTAKES)
    assert posed[0].tag != posed[1].tag and posed[0].puzzle == posed[1].puzzle


async def test_a_missed_one_comes_back_later_until_it_is_solved_at_the_first_try(club):
    await blunder(club)
    await give_up(club, club.ben)
    for _ in range(2):
        missed = await play(club, await opened(club), "play R7")
        assert "comes back" in text(missed)
        again = await tap(club, missed, "Try again")
        await solve_shown(club, again, MISTAKES)
        assert "comes back <t:" in text(await opened(club))
        await club.restart(after=COMES_BACK_AFTER)
    await solve_shown(club, await opened(club), MISTAKES)
    assert "No mistakes" in text(await opened(club))


@pytest.mark.parametrize(
    "change",
    [{"clock_moves": (0,)}, {"handovers": (Handover(0, 1, Seat(None, level="easy")),)}],
    ids=["the clock's", "an earlier holder's"],
)
async def test_a_move_that_they_did_not_choose_is_not_their_mistake(club, change):
    await blunder(club)
    table = await club.table()
    with as_the_bot(club.env):
        await club.bot.tables.save(table, replace(table, **change))
    await give_up(club, club.ben)
    assert "No mistakes" in text(await opened(club))


@pytest.mark.parametrize("has_blundered", [True, False])
async def test_a_slow_search_shows_that_the_bot_is_thinking(club, monkeypatch, has_blundered):
    if has_blundered:
        await blunder(club)
        await give_up(club, club.ben)
    home = (await forge(club, "puzzles")).response.message
    search, defer = OwnMistakes._search_until_found, InteractionResponse.defer
    deferrals = []

    async def noting(self, **how):
        await defer(self, **how)
        deferrals.append(how)

    async def slow(self, user_id):
        await asyncio.sleep(0.7)
        await search(self, user_id)

    monkeypatch.setattr("cogs.core.answering.DEFER_AFTER", 0.5)
    monkeypatch.setattr(InteractionResponse, "defer", noting)
    monkeypatch.setattr(OwnMistakes, "_search_until_found", slow)
    answer = await club.press(club.ann, home, "My mistakes")
    assert deferrals == [{"ephemeral": True, "thinking": True}] and not answer.followups
    assert ("one of your games" if has_blundered else "No mistakes") in private_note(answer)


async def test_the_daily_puzzle_is_never_searched(club):
    await club.ann.slash(club.channel, "chromawerks daily")
    for _ in range(4):
        await club.ann.slash(club.channel, "chromawerks rotate", cell=1)
    await give_up(club, club.ann, command="chromawerks stop")
    assert "No mistakes" in text(await opened(club))
    assert not any((await rows_of(club, "mistakes", "searched_games")).values())


async def test_they_are_exported_and_erased(club):
    await blunder(club)
    await give_up(club, club.ben)
    table = await club.table()
    await opened(club)
    exported = await export_of(club.bot.db, club.ann.id)
    assert [(m["table_id"], m["move_index"]) for m in exported["mistakes"]] == [(table.id, 0)]
    assert exported["searched_games"] == [{"table_id": table.id}]
    await erase(club, club.ann)
    assert not any((await rows_of(club, "mistakes", "searched_games", "puzzle_attempts")).values())


async def test_the_privacy_page_names_them(club):
    page = (await forge(club, "privacy-details")).response.message
    assert "mistakes" in text(page) and "lessons" in text(page)


@pytest.mark.parametrize("move", ["nonsense", "play G9"])
async def test_a_game_that_no_longer_replays_is_passed_over(club, caplog, move):
    for _ in range(2):
        await blunder(club)
        latest = await club.table()
        await give_up(club, club.ben)
    sql = "UPDATE moves SET move = ? WHERE table_id = ? AND number = 0"
    await club.bot.db.write(lambda tx: tx.execute(sql, move, latest.id))
    assert "one of your games" in text(await opened(club))
    assert f"Table {latest.id} cannot be searched" in caplog.text and move not in caplog.text
