"""`auto` is the default for someone alone, is fixed at the deal, and follows fair results only."""

from dataclasses import replace

import pytest
from simcord import UserHandle

from cli.simulator.internals import as_the_bot
from data.rankings import auto_levels
from data.tables.model import Handover, Seat, Status
from service.tables import auto_level, play
from tests.support.club import COMPUTER_PAUSE
from tests.support.messages import text
from tests.support.setups import GRIDS, give_up, hands, well_under_way


def levels(table):
    return {seat.level for seat in table.seats} - {None}


def shown(club):
    message = club.table_message()
    return " ".join([text(message), *(each.description for each in message.attachments)])


async def set_level(club, game, strength):
    sql = "INSERT INTO auto_levels (user_id, game, strength, games) VALUES (?, ?, ?, 30)"
    await club.bot.db.write(lambda tx: tx.execute(sql, club.ann.id, game, float(strength)))


async def stored(club):
    found = await auto_levels.of_player(club.bot.db, club.ann.id)
    return {game: level.strength for game, level in found.items()}


async def about_to_win(club, **options):
    return await club.start_from("chromeld", hands("R7", "G2 G3"), 1, computers=1, **options)


async def win(club):
    await club.ann.slash(club.channel, "chromeld play", card="R7")


async def test_a_win_raises_the_level_and_the_rematch_plays_at_it(club):
    first = await about_to_win(club)
    assert (levels(first), first.strength) == ({"auto"}, 0)
    await win(club)
    assert "0 → 14 (between Beginner and Easy)" in text(club.table_message())
    await club.press(club.ann, club.table_message(), "Rematch")
    await club.restart()
    second = await club.table()
    assert (second.status, levels(second), second.strength) == (Status.RUNNING, {"auto"}, 14)
    assert "Auto, 14 of 100" in shown(club)
    assert await stored(club) == {"chromeld": 14}


async def test_the_next_game_of_a_series_plays_at_the_new_level(club):
    await about_to_win(club, best_of=3)
    await win(club)
    await club.wait(16)
    table = await club.table()
    assert (table.fixture.round, levels(table), table.strength) == (2, {"auto"}, 14)


async def test_a_level_that_was_asked_for_is_kept_and_moves_nothing(club):
    await about_to_win(club, level="normal")
    await win(club)
    await club.press(club.ann, club.table_message(), "Rematch")
    assert levels(await club.table()) == {"normal"} and await stored(club) == {}


@pytest.mark.parametrize("game", ["chromeld", "chromawerks"])
async def test_the_menu_deals_auto_at_that_games_level(club, game):
    await set_level(club, game, 40)
    menu = (await club.ann.slash(club.channel, "menu")).response.message
    await club.press_raw(club.ann, menu, f"menu-computer:{game}")
    table = await club.table()
    assert (levels(table), table.strength) == ({"auto"}, 40)
    assert "Auto, 40 of 100" in shown(club)


async def test_challenging_the_bot_deals_auto(club):
    bot = UserHandle(club.env, club.env.backend.bot_user)
    await club.ann.slash(club.channel, "chromawerks new", opponent=bot)
    assert levels(await club.table()) == {"auto"}


async def test_the_default_is_normal_while_a_second_person_sits_there(club):
    await club.lobby("chromeld", players=2, computers=1)
    assert levels(await club.table()) == {"normal"}
    await club.press(club.ben, club.table_message(), "Leave")
    assert levels(await club.table()) == {"auto"}


async def test_several_people_who_ask_for_auto_get_their_average_and_move_nothing(club):
    await set_level(club, "chromeld", 40)
    table = await club.start_from("chromeld", hands("R7", "G2", "G3"), computers=1, level="auto")
    assert (levels(table), table.strength) == ({"auto"}, 20)
    await win(club)
    assert await stored(club) == {"chromeld": 40}
    assert "one person plays alone" in text(club.table_message())


async def test_a_running_game_keeps_its_strength_when_the_level_changes(club):
    await club.start_from("chromawerks", GRIDS, players=1, level="auto")
    await set_level(club, "chromawerks", 60)
    await club.ann.slash(club.channel, "chromawerks rotate", cell=1)
    await club.wait(COMPUTER_PAUSE + 1)
    table = await club.table()
    assert (table.move_count, table.strength) == (2, 0)


@pytest.mark.parametrize("help_taken", [{"hinted": True}, {"undone": 3}])
async def test_a_game_with_help_moves_nothing_and_says_so(club, help_taken):
    table = await about_to_win(club)
    with as_the_bot(club.env):
        await club.bot.tables.save(table, replace(table, **help_taken))
    await win(club)
    assert await stored(club) == {} and "hint or Undo" in text(club.table_message())


async def test_a_game_lost_even_with_help_lowers_the_level(club):
    """Or else a hint in every lost game would leave only the wins to count."""
    await set_level(club, "chromeld", 50)
    table = await club.start_from("chromeld", hands("R7 B1", "R3"), 1, computers=1)
    with as_the_bot(club.env):
        await club.bot.tables.save(table, replace(table, hinted=True))
    await club.ann.slash(club.channel, "chromeld play", card="R7")
    await club.wait(COMPUTER_PAUSE + 1)
    assert await stored(club) == {"chromeld": 46}
    assert "50 → 46" in text(club.table_message())


async def test_a_party_table_counts_for_someone_alone_and_a_short_duel_does_not(club):
    await club.start_from("chromeld", hands("R7", *["G2"] * 4), 1, computers=4, party=True)
    await win(club)
    assert "too short" not in text(club.table_message())
    assert await stored(club) == {"chromeld": 18}
    duel = await club.start_from("chromawerks", GRIDS, players=1, level="auto", limit=9)
    assert auto_level.why_uncounted(duel) == "short"


@pytest.mark.parametrize(("is_under_way", "after"), [(True, 46), (False, 50)])
async def test_resigning_is_a_loss_only_once_the_game_is_under_way(club, is_under_way, after):
    await set_level(club, "chromawerks", 50)
    await club.start_from("chromawerks", GRIDS, players=1, level="auto")
    await club.ann.slash(club.channel, "chromawerks rotate", cell=1)
    if is_under_way:
        await well_under_way(club)
    await give_up(club, club.ann)
    assert await stored(club) == {"chromawerks": after}


async def test_a_game_left_waiting_or_with_a_stand_in_moves_nothing(club):
    await set_level(club, "chromeld", 50)
    table = await about_to_win(club)
    assert auto_level.counts(table)
    assert not auto_level.counts(replace(table, handovers=(Handover(1, 0, Seat(5)),)))
    with as_the_bot(club.env):
        ended = await club.bot.tables.change(table, play.run_out_of_time)
    assert ended.closed_because == "left-waiting"
    assert await stored(club) == {"chromeld": 50}


@pytest.mark.parametrize(
    ("level", "has_numba", "dealt", "wakes"),
    [(75, True, 75, False), (76, True, 76, True), (90, False, 75, False)],
)
async def test_only_above_hard_is_a_worker_woken_and_without_numba_it_stops_there(
    club, monkeypatch, level, has_numba, dealt, wakes
):
    woken = []
    monkeypatch.setattr(club.bot.tables, "_on_strong_computer", lambda: woken.append(True))
    monkeypatch.setattr("engine.compiling._is_broken", not has_numba)
    await set_level(club, "chromeld", level)
    assert ((await about_to_win(club)).strength, bool(woken)) == (dealt, wakes)
    await win(club)
    assert ("installs Numba" in text(club.table_message())) != has_numba
