"""A database from each release opens whole, and what was under way in it goes on."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from cli.simulator.internals import as_the_bot
from data.catalogue import catalogue
from data.storage.connect import open_database
from service.tables.play import give_up
from tests.support.hall import Hall
from tests.support.messages import text
from tests.support.searches import is_queued, play, tables_of

HERE = Path(__file__).parent
# Worked out from the results, and ordered anew for the month of an upgrade.
DERIVED = {"standings": {"sort_key"}, "tiers": {"first_key", "players"}}
MOVED = {
    "seekers": "(SELECT s.*, message_id, token, followup FROM main.seekers s"
    " JOIN main.posts p ON p.table_id = ticket AND kind = 'search')"
}


def load(dump, path):
    with closing(sqlite3.connect(path)) as old:
        old.executescript(dump.read_text(encoding="utf-8"))


@pytest.mark.parametrize("dump", sorted(HERE.glob("*.sql")), ids=lambda path: path.stem)
async def test_an_upgrade_keeps_every_stored_value(dump, tmp_path):
    for name in ("before.db", "after.db"):
        load(dump, tmp_path / name)
    await (await open_database(str(tmp_path / "after.db"))).close()
    with closing(sqlite3.connect(tmp_path / "after.db")) as db:
        db.execute("ATTACH ? AS old", [str(tmp_path / "before.db")])
        tables = db.execute("SELECT name FROM old.sqlite_master WHERE type = 'table'").fetchall()
        assert len(tables) > 10
        for (table,) in tables:
            names = {row[1] for row in db.execute(f"PRAGMA old.table_info({table})")}
            select = f"SELECT {', '.join(names - DERIVED.get(table, set()))} FROM"
            now_in = MOVED.get(table, f"main.{table}")
            lost = db.execute(f"{select} old.{table} EXCEPT {select} {now_in}").fetchall()
            assert lost == [], table


@pytest.fixture
async def hall(club):
    """The same people and channels as in schema-12.sql, whose messages are gone."""
    hall = Hall(club)
    hall.rooms = [club.guild.create_text_channel(name) for name in ("series", "duel", "lobby")]
    await club.bot.close()
    Path(club.settings.database).unlink()
    load(HERE / "schema-12.sql", club.settings.database)
    await club.restart(after=60)
    return hall


async def test_a_tournament_a_series_and_a_search_go_on_after_an_upgrade(club, hall):
    assert await is_queued(club, club.eve)
    await play(club, club.dan, game="chromawerks")
    assert len(await tables_of(club, club.eve)) == 1
    question = (await club.ben.slash(hall.rooms[0], "resign")).response.message
    await club.press(club.ben, question, "Yes, resign")
    await club.wait(60)
    sql = "SELECT status FROM events WHERE format = ?"
    assert await club.bot.db.rows(sql, "series") == [("finished",)]
    for _ in range(2):
        for table in {t.id: t for p in club.people if (t := await hall.table(p))}.values():
            table = await club.bot.tables.save(table, replace(table, own_moves=(5, 5)))
            with as_the_bot(club.env):
                await club.bot.tables.change(table, give_up, table.seats[0].user_id)
        await club.wait(120)
    assert await club.bot.db.rows(sql, "swiss") == [("finished",)]


async def test_every_button_that_was_posted_is_still_understood(club, hall):
    failures = [catalogue()(key) for key in ("button-unknown", "table-unknown", "unexpected-error")]
    messages = {each.id: await club.eve.send(each, "Hello") for each in (club.channel, *hall.rooms)}
    places = dict(await club.bot.db.rows("SELECT CAST(id AS TEXT), channel_id FROM tables"))
    for custom_id in (HERE / "schema-12-buttons.txt").read_text(encoding="utf-8").split():
        message = messages[places.get(custom_id.split(":")[1], club.channel.id)]
        answer = await club.press_raw(club.ann, message, custom_id)
        assert answer.acknowledged, custom_id
        assert answer.response is None or text(answer.response.message) not in failures, custom_id
