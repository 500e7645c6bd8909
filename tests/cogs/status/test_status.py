"""/status: a server's use for its moderators, and the bot's health for its owner."""

import logging
import re

import discord
import pytest

from cli.simulator.internals import as_the_bot
from data.catalogue import LANGUAGES, catalogue
from data.people import preferences
from data.people.preferences import Preferences
from service.tables import lobby
from tests.support.club import open_club
from tests.support.setups import show_to_everyone, well_under_way

DAY = 86400


@pytest.fixture
def mod(club):
    return club.add_member("Mod", discord.Permissions(manage_messages=True))


async def status(club, person):
    show_to_everyone(club, "status")
    message = (await person.slash(club.channel, "status")).response.message
    assert message.flags.ephemeral
    return message


async def a_finished_game(club):
    await club.start("chromeld", rated=False)
    await well_under_way(club)
    asked = (await club.ann.slash(club.channel, "resign")).response.message
    await club.press(club.ann, asked, "Yes, resign")
    assert (await club.table()).status == "finished"


async def test_a_member_is_told_whom_it_is_for(club):
    assert "Manage Messages" in (await status(club, club.ann)).content


async def test_a_moderator_sees_open_tables_and_each_days_play_but_no_health(club, mod):
    await a_finished_game(club)
    await club.restart(after=2 * DAY)
    await a_finished_game(club)
    await club.lobby("chromawerks", players=1)
    shown = await status(club, mod)
    assert "Games in play: **0** · lobbies: **1**" in shown.content
    assert "Today (UTC): games 1 · players 2" in shown.content
    assert "Last 7 days: games 2 · players 2" in shown.content
    assert f"Games finished: {'0 ' * 27}1 0 1" in shown.attachments[0].description
    assert "Database" not in shown.content


async def test_a_private_table_is_listed_as_such(club, mod):
    ann, ben = (lobby.Player(each.id, each.name) for each in (club.ann, club.ben))
    table = lobby.new_table("chromeld", lobby.Venue(club.guild.id, None), ann, {})
    with as_the_bot(club.env):
        await club.bot.tables.open(lobby.start(lobby.join(table, ben), ann.id))
    assert "- Chromeld (private table)\n\nToday" in (await status(club, mod)).content


async def test_another_servers_games_are_not_counted(club):
    await a_finished_game(club)
    other = club.env.create_guild()
    role = other.create_role("mods", permissions=discord.Permissions(manage_messages=True))
    mod = other.add_member(club.env.create_user("Mod"), roles=[role])
    shown = (await mod.slash(other.create_text_channel("here"), "status")).response.message
    assert "Last 30 days: games 0 · players 0" in shown.content and not shown.attachments


@pytest.mark.parametrize("language", LANGUAGES)
async def test_text_mode_gives_the_charts_figures(club, mod, language):
    await a_finished_game(club)
    club.bot.owner_id = mod.id
    await preferences.save(club.bot.db, mod.id, Preferences(pictures=False, language=language))
    shown = await status(club, mod)
    assert not shown.attachments and f"{'0 ' * 29}2" in shown.content
    assert shown.content.endswith(catalogue(language)("status-backups-off"))


async def test_the_owner_sees_moves_errors_and_the_database(club, caplog):
    await a_finished_game(club)
    logging.getLogger("service").error("on purpose")
    caplog.clear()
    club.bot.owner_id = club.eve.id
    shown = (await status(club, club.eve)).content
    assert f"moves {(await club.table()).move_count}\n" in shown and "Errors 1 ·" in shown
    assert re.search(r"median [\d,]+ ms", shown) and re.search(r"Database: \d+\.\d MB", shown)
    assert "This server" not in shown  # the bot's owner is no moderator here


async def test_a_failed_backup_shows_with_its_cause_until_one_succeeds(tmp_path, caplog):
    (tmp_path / "in the way").touch()
    folder = tmp_path / "in the way" / "backups"
    async with open_club(tmp_path / "games.db", backup_folder=str(folder)) as club:
        await club.restart(after=1)
        club.bot.owner_id = club.eve.id
        assert "Cannot write the backup" in (await status(club, club.eve)).content
        assert "The daily backup failed" in caplog.text
        (tmp_path / "in the way").unlink()
        await club.wait(3601)
        shown = (await status(club, club.eve)).content
        assert "Latest backup: <t:" in shown and "⚠️" not in shown
