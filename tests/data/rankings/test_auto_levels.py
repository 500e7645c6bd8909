"""A player's level against `auto` follows their results, in one row for each game."""

import pytest

from data.backups.writing import write_backup
from data.people import privacy
from data.rankings import auto_levels, corrections
from data.rankings.auto_levels import AutoLevel
from data.storage import transfer
from data.storage.connect import open_as_it_is, open_source
from tests.data.finishes import GUILD, contents, game, play

ANN = 987_654_321_987_654_321
WIN, DRAW, LOSS = (1, 2), (1, 1), (2, 1)


async def level(db, board="chromeld"):
    return await auto_levels.load(db, ANN, board)


async def meet(db, places, **details):
    finished = await play(db, ANN, None, places=places, ranked=False, **details)
    played_at = (await level(db, finished.board)).strength
    await db.write(lambda tx: auto_levels.add_game(tx, finished, played_at))
    return finished


def after(level, *results):
    for places in results:
        level = level.after(game(ANN, None, places=places).finishers, 0, level.strength)
    return level


def test_it_starts_gently_crosses_the_scale_in_ten_wins_and_stays_on_it():
    assert after(AutoLevel(), LOSS, LOSS).strength == 0
    assert after(AutoLevel(), WIN).strength == 14
    assert after(AutoLevel(), *[WIN] * 10).strength >= 95
    assert after(AutoLevel(), *[WIN] * 20).exact == 100


def test_a_veteran_still_moves_by_small_steps_and_not_for_a_draw():
    veteran = AutoLevel(50.0, 1000)
    assert [after(veteran, each).strength for each in (WIN, DRAW, LOSS)] == [54, 50, 46]


def test_beating_a_computer_far_below_ones_level_is_worth_little():
    assert AutoLevel(90.0, 1000).after(game(ANN, None).finishers, 0, 0).strength == 90


async def test_each_game_has_one_level_for_all_servers_and_a_result_counts_once(db):
    await meet(db, WIN)
    last = await meet(db, WIN, guild=None)
    await db.write(lambda tx: auto_levels.add_game(tx, last, 14))
    await meet(db, LOSS, board="chromawerks")
    assert await auto_levels.of_player(db, ANN) == {
        "chromeld": after(AutoLevel(), WIN, WIN),
        "chromawerks": AutoLevel(0.0, 1),
    }
    assert await auto_levels.change_at(db, last.table_id) == (14, 26)


async def test_a_void_takes_a_step_back_and_undoing_it_restores_the_level(db):
    first = await meet(db, WIN)
    await meet(db, LOSS)
    before = await level(db)
    for _ in range(2):
        await corrections.set_voided(db, GUILD, first.table_id, True)
        assert await level(db) == AutoLevel(0.0, 1)
    await corrections.set_voided(db, GUILD, first.table_id, False)
    assert before.exact > 0 and await level(db) == pytest.approx(before)


async def test_it_is_exported_and_erased_and_a_later_void_brings_nothing_back(db, location):
    won = await meet(db, WIN)
    [row] = (await privacy.export(db, ANN))["auto_levels"]
    [result] = [each async for each in privacy.results(db, ANN)]
    assert (row["game"], row["games"], row["strength"]) == ("chromeld", 1, result["auto_after"])
    await db.write(lambda tx: privacy.erase(tx, ANN))
    await corrections.set_voided(db, GUILD, won.table_id, True)
    assert str(ANN) not in str(await contents(location))
    assert await auto_levels.change_at(db, won.table_id) is None


async def test_a_backup_and_a_copy_hold_it(db, location, tmp_path):
    await meet(db, WIN)
    backup, copy = tmp_path / "backup.db", tmp_path / "copy.db"
    target = await open_as_it_is(str(copy))
    async with open_source(str(location)) as source:
        await write_backup(source, backup)
        await transfer.copy(source, target)
    await target.close()
    [row] = (await contents(location))["auto_levels"]
    assert [(await contents(each))["auto_levels"] for each in (backup, copy)] == [[row]] * 2
