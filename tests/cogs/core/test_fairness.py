"""What keeps one member's requests from holding up the others."""

import asyncio
from dataclasses import replace

import pytest

from data.tables.model import TableKind
from engine.chromawerks.game import CHROMAWERKS
from engine.record import Bookmarks
from service.limits import PRESSES_AT_ONCE
from service.tables import finished_games, play
from service.workers.pool import Workers
from tests.data.stored_games import ANN, dealt, finished, service_of
from tests.support.computer import played
from tests.support.messages import private_note
from tests.support.setups import ann_wins

MOVES = 5 * Bookmarks.SPACING


@pytest.fixture
async def long_game(club):
    table = replace(
        dealt("chromawerks", mode="solo1"),
        guild_id=club.guild.id,
        channel_id=None,
        kind=TableKind.PRIVATE,
    )
    table = await service_of(club.bot.db).open(replace(table, par=(5, True)))

    def play_out(table):
        turn = CHROMAWERKS.read_move("rotate 1")
        for number in range(MOVES - 1):
            table = play.move(table, ANN, turn, number)
        return play.give_up(table, ANN)

    return await service_of(club.bot.db).change(table, play_out)


@pytest.fixture
async def page(club):
    return (await club.ann.slash(club.channel, "help")).response.message


def spy(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)

    def counted(*args):
        calls.append(args)
        return real(*args)

    monkeypatch.setattr(owner, name, counted)
    return calls


def test_bookmarks_give_every_step_as_a_replay_does():
    record = played("chromawerks", ["random"], 1, 250, mode="solo2")
    marks, steps = Bookmarks(record), list(record.steps())
    assert [marks.at(number) for number in range(250, -1, -1)] == steps[::-1]


async def test_a_viewer_step_neither_reads_nor_replays_the_whole_game(
    club, long_game, page, monkeypatch
):
    await club.press_raw(club.ann, page, f"step:{long_game.id}:{MOVES}:last")
    applied = spy(monkeypatch, CHROMAWERKS, "apply")
    reads = spy(monkeypatch, club.bot.db, "rows")
    back = await club.press_raw(club.ann, page, f"step:{long_game.id}:{MOVES - 1}:back")
    assert f"{MOVES - 1} of {MOVES}" in private_note(back)
    assert len(applied) == Bookmarks.SPACING - 1
    assert not [sql for sql, *_ in reads if "FROM moves" in sql]


async def test_the_viewer_forgets_the_game_that_was_looked_at_longest_ago(club, monkeypatch):
    monkeypatch.setattr(finished_games, "REPLAYED_MOVES_KEPT", 2 * (Bookmarks.SPACING + 1))
    replays = finished_games.Replays(club.bot.db)
    games = [await finished(service_of(club.bot.db), channel=None) for _ in range(3)]
    first, second, *_ = [await replays.of(games[n], ANN, None, 0) for n in (0, 1, 0, 2)]
    assert await replays.of(games[0], ANN, None, 0) is first
    assert await replays.of(games[1], ANN, None, 0) is not second


async def test_a_flood_of_presses_stands_only_a_few_deep_before_another_persons(
    club, long_game, page, monkeypatch
):
    others_page = (await club.ben.slash(club.channel, "help")).response.message
    queued, other_is_queued, draw = [], asyncio.Event(), Workers.page

    async def draw_once_the_other_is_queued(workers, job, *args):
        # Otherwise the depth would depend on which thread's read ends first.
        queued.append(args[-1])
        if args[-1] == 2:
            other_is_queued.set()
        await other_is_queued.wait()
        return await draw(workers, job, *args)

    monkeypatch.setattr(Workers, "page", draw_once_the_other_is_queued)
    flood = [club.send_press(club.ann, page, f"step:{long_game.id}:1:x") for _ in range(40)]
    club.send_press(club.ben, others_page, f"step:{long_game.id}:2:x")
    await club.env.settle()
    assert queued.index(2) <= PRESSES_AT_ONCE
    assert all(f"1 of {MOVES}" in private_note(press) for press in flood)


async def test_nothing_that_a_member_asks_for_takes_the_default_thread_pool(club, monkeypatch):
    """Name look-ups and a computer's quick move need it."""
    table = await ann_wins(club)
    jobs = spy(monkeypatch, asyncio.get_running_loop(), "run_in_executor")
    await club.ann.slash(club.channel, "stats")
    page = (await club.ann.slash(club.channel, "help", topic="chromeld")).response.message
    for custom_id in ("lesson:chromeld:0:", f"replay:{table.id}", f"animate:{table.id}"):
        await club.press_raw(club.ann, page, custom_id)
    assert len(jobs) == 5
    assert None not in [pool for pool, *_ in jobs]
