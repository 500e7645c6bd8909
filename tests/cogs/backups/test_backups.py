"""The copies that the bot makes by itself, as an owner meets them."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import partial

import pytest

from data.announcements.announcements import AnnouncementKind
from data.backups import drafts
from data.backups.restoring import restore
from data.backups.writing import write_backup
from data.storage import schema
from service.backups import after_restore, daily_backups
from service.settings import Settings
from tests.cogs.status.test_status import DAY, a_finished_game
from tests.support.club import open_club
from tests.support.commands import ROOT
from tests.support.news import Newsroom

open_club_with_backups = partial(open_club, backups_kept=Settings().backups_kept)
KILLED_BACKUP = """
import os, shutil, sys
from pathlib import Path
from data.backups.drafts import draft_in

folder, source = map(Path, sys.argv[1:])
with draft_in(folder, swept=source.parent) as draft:
    shutil.copy(source, draft)
    os._exit(9)
"""


def files(folder):
    return {each.name: each.read_bytes() for each in folder.iterdir()}


async def restore_now(club, backup):
    await club.bot.close()
    location, time = club.settings.database, club.env.now().timestamp()
    adjust = partial(after_restore.adjust, replaces=location, now=time)
    kept = await restore(backup, location, club.settings.kept_copies, time, adjust)
    await club.restart()
    return kept


async def erase(club, person):
    offer = (await person.slash(club.channel, "privacy")).response.message
    for label in ("Erase my data…", "Yes, erase it"):
        offer = (await club.press(person, offer, label)).response.message


def holding(folder, person):
    traces = str(person.id).encode(), person.id.to_bytes(8)
    every = (each for each in folder.rglob("*") if each.is_file())
    return [each.name for each in every if any(trace in each.read_bytes() for trace in traces)]


async def test_by_default_a_backup_is_made_once_a_day_and_only_our_oldest_go(tmp_path):
    released(tmp_path / "games.db")
    (folder := tmp_path / "backups").mkdir()
    for name in ("games-daily-notes.db", "other-daily-2001-01-01.db", "games-daily-2001-01-01.db"):
        (folder / name).write_text("precious")
    others = files(folder)
    async with open_club(tmp_path / "games.db", backups_kept=2) as club:
        await club.restart(after=1)
        first = files(folder)
        await club.restart(after=DAY / 2)
        assert files(folder) == first and len(first) == len(others) + 1
        for _ in range(2):
            await club.restart(after=DAY)
    left = files(folder)
    assert len(left) == len(others) + 2 and left.items() & first.items() == others.items()


async def test_none_kept_turns_them_off(tmp_path):
    async with open_club(tmp_path / "games.db", backups_kept=0) as club:
        await club.restart(after=DAY)
    assert not (tmp_path / "backups").exists()


@pytest.mark.parametrize("other", ["new", "a copy"])
async def test_another_database_neither_overwrites_our_backups_nor_rotates_them_out(
    tmp_path, other
):
    shared = {"backup_folder": str(folder := tmp_path / "backups"), "backups_kept": 1}
    async with open_club(ours := tmp_path / "a/games.db", **shared) as club:
        await club.restart(after=1)
    before, theirs = files(folder), tmp_path / "b/games.db"
    async with open_club(theirs, backups_kept=0):
        pass
    if other == "a copy":
        shutil.copy(ours, theirs)
    async with open_club(theirs, **shared) as club:
        for _ in range(3):
            await club.restart(after=DAY)
    assert len(before) == 1 and len(files(folder)) == 2 and before.items() <= files(folder).items()


async def test_an_earlier_releases_daily_backups_are_rotated_only_if_they_have_our_games(tmp_path):
    (folder := tmp_path / "backups").mkdir()
    ours, theirs = (folder / f"games-daily-2001-01-0{day}.db" for day in (1, 2))
    for path in (tmp_path / "games.db", ours, theirs):
        released(path)
    with closing(sqlite3.connect(theirs)) as other, other:
        other.execute("UPDATE tables SET id = id + 1")
    async with open_club(tmp_path / "games.db", backups_kept=1) as club:
        await club.restart(after=1)
    assert (ours.exists(), theirs.exists()) == (False, True)


async def test_backups_give_way_before_the_disk_is_full(tmp_path, monkeypatch, caplog):
    folder = tmp_path / "backups"
    async with open_club_with_backups(tmp_path / "games.db") as club:
        for _ in range(2):
            await club.restart(after=DAY)
        three = sorted(folder.iterdir())
        size, usage = three[0].stat().st_size, shutil.disk_usage(tmp_path)

        async def size_in_bytes(*_):
            return size

        monkeypatch.setattr(daily_backups, "size_in_bytes", size_in_bytes)
        needed = daily_backups.LEFT_FREE_BYTES + 2 * size
        monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=needed - 3 * size))
        await club.restart(after=DAY)
        assert sorted(folder.iterdir()) == three
        assert "MB free" in (await club.bot.daily_backups.latest()).failure
        monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=needed - 1))
        await club.restart(after=DAY)
        assert sorted(folder.iterdir())[:-1] == three[1:]


def released(path):
    with closing(sqlite3.connect(path)) as old:
        old.executescript((ROOT / "tests/released/schema-2.sql").read_text(encoding="utf-8"))


async def test_a_new_backup_before_an_upgrade_expires_and_an_older_one_stays(tmp_path):
    older, newer = (tmp_path / f"games-schema2-backup{number}.db" for number in (1, 2))
    for path in (tmp_path / "games.db", older):
        released(path)
    async with open_club(tmp_path / "games.db") as club:
        await club.restart(after=27 * DAY)
        assert newer.exists()
        await club.restart(after=DAY)
    assert (older.exists(), newer.exists()) == (True, False)


@pytest.mark.parametrize("backups", ["go on", "fail"])
async def test_within_30_days_an_erased_id_is_in_no_file(tmp_path, monkeypatch, backups):
    later = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
    async with open_club_with_backups(tmp_path / "data/games.db") as club:
        await a_finished_game(club)
        await club.restart(after=DAY)
        (later / f"{schema.latest_version() + 1:04}_next.sql").write_text(
            "CREATE TABLE n (n TEXT);"
        )
        monkeypatch.setattr(schema, "MIGRATIONS", later)
        await club.restart()
        replaced = await restore_now(club, max((tmp_path / "data/backups").iterdir()))
        for folder in ("data/backups", "elsewhere"):
            killed = [sys.executable, "-c", KILLED_BACKUP, tmp_path / folder, replaced]
            assert subprocess.run(killed, cwd=ROOT).returncode == 9
        await erase(club, club.ann)
        assert len(holding(tmp_path, club.ann)) >= 5
        if backups == "fail":
            monkeypatch.setattr(daily_backups, "LEFT_FREE_BYTES", 2**62)
        for _ in range(8):
            await club.restart(after=3.6 * DAY)
        await club.bot.close()
        assert holding(tmp_path, club.ann) == [] and holding(tmp_path, club.ben)


async def test_an_old_backup_stays_while_newer_ones_fail_if_nobody_has_erased(
    tmp_path, monkeypatch
):
    async with open_club_with_backups(tmp_path / "games.db") as club:
        await club.restart(after=1)
        before = files(tmp_path / "backups")
        monkeypatch.setattr(daily_backups, "LEFT_FREE_BYTES", 2**62)
        await club.restart(after=60 * DAY)
    assert files(tmp_path / "backups") == before != {}


def test_a_draft_in_use_is_left_alone(tmp_path):
    with drafts.draft_in(tmp_path / "elsewhere", tmp_path) as draft:
        for folder in (tmp_path, tmp_path / "elsewhere"):
            drafts.remove_abandoned(folder)
        assert draft.exists() and len(list(tmp_path.rglob(".chromatable-*"))) == 2
    assert not list(tmp_path.rglob(".chromatable-*"))


async def test_after_a_restore_nothing_is_sent_again_and_the_game_goes_on(club, tmp_path):
    news = Newsroom(club)
    await news.settings(announcements=news.channel)
    await news.solve(club.cat)
    await news.win(club.eve, club.dan)
    saved = await club.start("chromawerks", pace="slow")
    await write_backup(club.bot.db, tmp_path / "saved.db")
    await club.wait(180)
    assert club.channel.history()[-1].content.startswith("<@")  # the call to move
    mover = await club.mover()
    await club.move_by_buttons(mover, await club.hand(mover), lambda offered: offered[0])
    await news.end(AnnouncementKind.DAY)
    await news.end(AnnouncementKind.MONTH)
    assert len(news.posted()) == 2
    await club.wait(600)
    sent_before = len(club.env.http_requests)
    await restore_now(club, tmp_path / "saved.db")
    await club.wait(600)
    sent = club.env.http_requests[sent_before:]
    assert [each.path for each in sent if each.method == "POST"] == []
    assert (await club.table()).state == saved.state
    await club.move_by_buttons(mover, await club.hand(mover), lambda offered: offered[0])
    assert (await club.table()).move_count == saved.move_count + 1
    await news.solve(club.cat)
    await news.end(AnnouncementKind.DAY)
    assert len(news.posted()) == 3
