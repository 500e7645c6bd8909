"""A picture that cannot draw someone's name shows their username, but never to a stranger."""

import json

import pytest

from cogs.core.safe_text import visible
from cogs.tables.screens.viewing import Viewing
from data.catalogue import catalogue
from data.people.preferences import Preferences
from data.tables import table_queries
from render import canvas
from render.plates import shown_name
from service.people import privacy
from service.workers.pool import Workers
from tests.support.exports import export_of
from tests.support.hall import Hall
from tests.support.searches import play
from tests.support.setups import ann_wins, give_up, well_under_way

GEORGIAN = "ნინო"  # we have no font for it


def rename(club, person, nick, guild=None):
    club.env.backend.guilds[(guild or club.guild).id].members[person.id].nick = nick


def on_the_picture(table):
    scene = Viewing(table, catalogue(), Preferences()).scene
    return {shown_name(scene, seat) for seat in range(len(table.seats))}


async def stored(club):
    """Everything in the places that hold names."""
    tables = ("tables", "names", "events", "seekers", "results")
    return repr([[*map(tuple, await club.bot.db.rows(f"SELECT * FROM {t}"))] for t in tables])


@pytest.fixture
def lettered(monkeypatch):
    """Every text that is drawn, with the workers' pictures drawn in this process."""
    texts, label = [], canvas.label

    async def here(_, work, *arguments):
        return work(*arguments)

    monkeypatch.setattr(Workers, "page", here)
    monkeypatch.setattr(
        canvas, "label", lambda text, *more: texts.append(text) or label(text, *more)
    )
    return texts


async def test_a_table_shows_the_username_only_for_a_name_that_it_cannot_draw(club):
    rename(club, club.ann, GEORGIAN)
    rename(club, club.ben, "山田太郎")
    await club.start("chromeld", players=3)
    table = await club.table()
    assert on_the_picture(table) == {"Ann", "山田太郎", "Cat"}
    assert table.seats[table.seat_of(club.cat.id)].username == ""


async def test_a_board_and_a_chart_show_it_too(club, lettered):
    rename(club, club.ann, GEORGIAN)
    await ann_wins(club)
    lettered.clear()
    await club.ben.slash(club.channel, "leaderboard", share=True)
    assert "Ann" in lettered
    await club.ann.slash(club.channel, "stats")
    assert any("\u2068Ann\u2069" in each for each in lettered)


async def test_a_name_stored_without_it_gets_it_when_its_owner_next_acts(club, lettered):
    await ann_wins(club)
    sql = "UPDATE names SET name = ? WHERE user_id = ?"
    await club.bot.db.write(lambda tx: tx.execute(sql, GEORGIAN, club.ann.id))
    for shown in ("Player 1", "Ann"):
        lettered.clear()
        await club.ben.slash(club.channel, "leaderboard", share=True)
        assert shown in lettered
        rename(club, club.ann, GEORGIAN)
        await club.ann.slash(club.channel, "games")
        await club.wait(120)


async def test_a_match_within_a_server_shows_it(club):
    rename(club, club.ann, GEORGIAN)
    await play(club, club.ann)
    await play(club, club.ben)
    assert on_the_picture(await club.table()) == {"Ann", "Ben"}


async def test_it_is_exported_and_erased(club):
    nino = club.add_member("nino_k")
    rename(club, nino, GEORGIAN)
    hall = Hall(club)
    await hall.sign_up(players=1)
    await hall.press(nino, "Join")
    await play(club, nino)
    await play(club, club.ben)
    await well_under_way(club, nino)
    await give_up(club, club.ben)
    await play(club, nino)
    exported = await export_of(club.bot.db, nino.id)
    for part in ("names", "games", "tournaments", "seekers"):
        assert [each["username"] for each in exported[part]] == ["nino_k"]
    assert "nino_k" not in json.dumps(await export_of(club.bot.db, club.ben.id))
    await privacy.erase(club.bot.tables, nino.id)
    assert "nino_k" not in await stored(club)


@pytest.mark.parametrize("first", [0, 1])
async def test_across_servers_it_is_neither_stored_nor_shown(club, first):
    guild = club.env.create_guild("Far")
    distant, nino = (
        guild.create_text_channel("far"),
        guild.add_member(club.env.create_user("nino_k")),
    )
    club.members[nino.id] = nino
    rename(club, nino, GEORGIAN, guild)
    for person, channel in [(nino, distant), (club.ann, club.channel)][:: 1 - 2 * first]:
        await play(club, person, channel, anywhere=True)
    table = await club.table()
    assert table.pooled
    assert on_the_picture(table) == {"Ann", f"Seat {table.seat_of(nino.id) + 1}"}
    await well_under_way(club)
    asked = (await nino.slash(distant, "resign")).response.message
    over = (await club.press(nino, asked, "Yes, resign")).response.message
    await club.press(nino, over, "Rematch")
    assert await table_queries.of_player(club.bot.db, nino.id)
    await club.wait(60)
    assert "nino_k" not in await stored(club)


def test_a_non_joiner_stays_only_where_it_is_part_of_the_spelling():
    assert visible("علی\u200cرضا") == "علی\u200cرضا"
    assert visible("\u200cAn\u200cn\u200c") == "Ann"
