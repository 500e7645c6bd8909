"""Boards and standings as CSV files."""

import pytest

from cogs.core.spreadsheet import separator_for
from cogs.rankings.periods import period_of
from data.people.players import POOL
from data.rankings import leaderboard_pages, listing
from service.tables import lobby
from tests.cogs.core.test_languages import speak
from tests.cogs.puzzles.test_solving import example
from tests.cogs.rankings.test_leaderboard import beats, board
from tests.data.finishes import play, solve_daily
from tests.support.hall import Hall
from tests.support.messages import labels, private_note
from tests.support.puzzles import open_puzzle, rating_of, solve
from tests.support.spreadsheets import csv_rows

VALUES = ["=1+1", "+49", "-x", "@SUM(A1)", "007", "1e5", "1/2", "TRUE", "wahr", "ИСТИНА", "50%"]
VALUES += ["Mar 5", "5 Mai", "R$ 5", "EUR 5", "$5", "(5)", "#N/A", "\uff1d2", "'"]
TEXTS = ["Ann", "Ann 2", "Player 12", 'a, "b"; c', "Юля", "山田太郎", "مريم", "🎲 Kim", "May"]
CHANGED = {"a\r\n=b": "a=b", "\t=3": "'=3", "x\ud800y": "xy", "Kim;=1+1;": "Kim;'=1+1;"}


async def export(club, message, label="Export"):
    return await club.press(club.ann, message, label)


async def exported(club, **options):
    return csv_rows(club, await export(club, (await board(club, **options)).response.message))


async def test_a_board_exports_its_figures_with_shared_places(club):
    await beats(club, club.ann, club.ben)
    await beats(club, club.cat, club.dan)
    headings, *rows = await exported(club)
    assert headings == ["Place", "Name", "Rating", "Provisional", "Won", "Played"]
    assert [[row[0], *row[2:]] for row in rows] == [
        *[["1", "1079", "yes", "1", "1"]] * 2,
        *[["3", "921", "yes", "0", "1"]] * 2,
    ]
    headings, first, *_ = await exported(club, period="month")
    assert (headings[2:], first[2:]) == (["Points", "Beaten", "Won", "Played"], ["1"] * 4)


async def test_the_daily_puzzle_and_a_solitaire_export_their_own_figures(club):
    db, day = club.bot.db, period_of("daily", club.env.now().date())
    await solve_daily(db, club.ann.id, day, actions=7, guild=club.guild.id)
    await play(db, club.ann.id, board="solo1", guild=club.guild.id, score=5, actions=9)
    assert await exported(club, game="daily") == [
        ["Place", "Name", "Actions", "Streak"],
        ["1", "Ann", "7", "1"],
    ]
    assert (await exported(club, game="solo1"))[1] == ["1", "Ann", "5", "9"]
    own = (await club.ann.user.slash("leaderboard", game="solo1")).response.message
    assert csv_rows(club, await export(club, own))[1] == ["", "Ann", "5", "9"]


async def test_the_puzzle_board_exports_its_own_figures(club):
    puzzle = example("go-out", actions=2)
    await solve(club, await open_puzzle(club, puzzle), puzzle)
    rating = str((await rating_of(club)).points)
    assert await exported(club, game="puzzles") == [
        ["Place", "Name", "Rating", "Provisional", "Solved", "Tried"],
        ["1", "Ann", rating, "yes", "1", "1"],
    ]


async def test_an_export_leaves_out_who_is_hidden_or_has_left(club):
    await beats(club, club.ann, club.ben)
    await play(club.bot.db, club.ann.id, 12345, guild=club.guild.id)
    await club.bot.db.write(lambda tx: listing.set_hidden(tx, club.guild.id, club.ben.id, True))
    assert [row[1] for row in await exported(club)] == ["Name", "Ann"]


async def test_the_board_across_servers_exports_names_and_no_ids(club):
    db = club.bot.db
    await play(db, club.ann.id, club.ben.id, guild=None, pooled=True)
    await db.write(lambda tx: tx.execute("UPDATE names SET name = 'Kim' WHERE guild_id = ?", POOL))
    shown = (await club.ann.user.slash("leaderboard")).response.message
    assert csv_rows(club, await export(club, shown))[1:] == [
        ["1", "Kim 1", "1079", "yes", "1", "1"],
        ["2", "Kim 2", "921", "yes", "0", "1"],
    ]
    forged = await club.press_raw(club.ann, shown, "export-pool:solo1")
    assert not forged.response.attachments


async def test_an_empty_board_has_nothing_to_export(club):
    assert "Export" not in labels((await board(club)).response.message)


async def test_a_board_read_in_pieces_is_the_board(club, monkeypatch):
    monkeypatch.setattr(leaderboard_pages, "_LINES_PER_READ", 2)
    db, guild = club.bot.db, club.guild.id
    for winner in range(1, 9, 2):
        await play(db, winner, winner + 1, guild=guild, at=1e9)
    pieces = [each async for each in leaderboard_pages.whole(db, guild, "chromeld", 0)]
    assert len(pieces) == 4
    assert sum(pieces, ()) == (await leaderboard_pages.page(db, guild, "chromeld", 0)).entries


@pytest.mark.parametrize(("limit", "value"), [("EXPORTED_LINES", 1), ("EXPORTED_BYTES", 80)])
async def test_a_file_past_a_limit_ends_there_and_says_so(club, monkeypatch, limit, value):
    monkeypatch.setattr(f"cogs.core.spreadsheet.{limit}", value)
    await beats(club, club.ann, club.ben)
    result = await export(club, (await board(club)).response.message)
    assert len(csv_rows(club, result)) == 2
    assert "ends at line 1" in private_note(result)


async def test_an_export_waits_for_the_askers_other_slow_request(club):
    await beats(club, club.ann, club.ben)
    shown = (await board(club)).response.message
    with club.bot.workers.serving(club.ann.id):
        assert not (await export(club, shown)).response.attachments


def test_the_separator_is_a_semicolon_where_the_decimal_mark_is_a_comma():
    assert {separator_for(each) for each in ("de", "es-ES", "fr", "pt-BR", "ru", "it")} == {";"}
    assert {separator_for(each) for each in ("en-US", "en-GB", "es-419", "ja", "xx")} == {","}


async def test_a_german_file_has_german_headings_and_semicolons(club, monkeypatch):
    await beats(club, club.ann, club.ben)
    speak(club, monkeypatch, {club.ann.id: "de"})
    result = await export(club, (await board(club)).response.message)
    assert csv_rows(club, result, ";")[0][:3] == ["Platz", "Name", "Wertung"]


async def test_every_name_in_the_standings_stays_text(club):
    hall, wanted = Hall(club), {n: f"'{n}" for n in VALUES} | {n: n for n in TEXTS} | CHANGED
    await hall.new(format="arena")
    tournament = await hall.tournament()
    for number, name in enumerate(wanted, 1):
        await club.bot.tournaments.join(tournament.id, lobby.Player(number, name))
    rows = csv_rows(
        club, await club.press_raw(club.ann, hall.message, f"event-export:{tournament.id}")
    )
    assert [row[1] for row in rows[1:]] == list(wanted.values())


async def test_standings_export_places_points_and_tie_breaks(club):
    hall = Hall(club)
    await hall.start(players=2, rounds=1)
    await hall.play_round()
    shown = (await club.press(club.ann, hall.messages()[0], "Standings")).response.message
    assert csv_rows(club, await export(club, shown)) == [
        ["Place", "Name", "Points", "Tie-break", "Won", "Played"],
        ["1", "Ann", "2", "0", "1", "1"],
        ["2", "Ben", "0", "2", "0", "1"],
    ]
