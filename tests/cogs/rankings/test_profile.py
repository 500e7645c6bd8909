"""A player's history, stats, preferences and data."""

import io
import json

from PIL import Image

from cogs.help.commands import topics
from data.rankings import results
from data.rankings.finished_game import FinishedGame, Finisher
from engine.record import read_record
from tests.support.messages import labels, private_note, text
from tests.support.setups import GRIDS, ann_wins, hands, public_texts


def download(club, result):
    return club.env.backend.cdn.get(result.response.attachments[0].url)


async def prefer(club, person, *switches):
    panel = (await person.slash(club.channel, "preferences")).response
    for label in switches:
        await club.press(person, panel.message, label)
    return panel.message


async def test_a_finished_game_steps_back_and_forth_and_exports(club):
    await club.start_from("chromeld", hands("R7 R8", "R2 G3"))
    for person, card in ((club.ann, "R7"), (club.ben, "R2"), (club.ann, "R8")):
        await person.slash(club.channel, "chromeld play", card=card)
    table = await club.table()
    listing = await club.cat.slash(club.channel, "history", player=club.ben)
    assert "Lost · against Ann · 1000 →" in private_note(listing)
    viewer = (
        await club.choose(club.cat, listing.response.message, "choose-game", str(table.id))
    ).response
    for label, shown in [
        ("Next move", "Ann played Red 7"),
        ("Last", "Ann played Red 8"),
        ("Back a move", "Ben played Red 2"),
    ]:
        assert shown in private_note(await club.press(club.cat, viewer.message, label))
    exported = download(club, await club.press(club.cat, viewer.message, "Export record"))
    assert read_record(exported).replay().state == table.state
    film = download(club, await club.press(club.cat, viewer.message, "Animate"))
    assert Image.open(io.BytesIO(film)).n_frames == 4


async def test_a_game_stays_in_its_own_server(club):
    table = await ann_wins(club)
    elsewhere = club.env.create_guild("Elsewhere")
    channel = elsewhere.create_text_channel("games")
    stranger = elsewhere.add_member(club.env.create_user("Zed"))
    board = await stranger.slash(channel, "leaderboard")
    assert "Nobody" in private_note(board)
    peek = await club.press_raw(stranger, board.response.message, f"export:{table.id}")
    assert "does not exist here" in private_note(peek)


async def test_the_leaderboard_has_pages_a_month_and_the_callers_place(club):
    ids = [club.add_member(f"Member {number}").id for number in range(15)]

    async def fill(tx):
        for number in range(1, 8):
            winner = Finisher(0, ids[number], f"Winner {number}", 1, True)
            loser = Finisher(1, club.ann.id if number == 1 else ids[7 + number], "Loser", 2, False)
            now = club.env.now().timestamp()
            game = FinishedGame(
                number, club.guild.id, "chromeld", (winner, loser), False, True, now
            )
            await results.record(tx, game)

    await club.bot.db.write(fill)
    board = await club.ann.slash(club.channel, "leaderboard")
    assert "Your place: **8** of 14" in private_note(board)
    second = private_note(await club.press(club.ann, board.response.message, "Next"))
    assert second.count("` 8.`") == 4
    month = private_note(await club.press(club.ann, board.response.message, "This month"))
    assert "**Winner 1** · 1 point ·" in month


async def test_stats_show_the_rating_chart_the_streak_and_the_record_against_another(club):
    for _ in range(2):
        await ann_wins(club)
    stats = await club.ben.slash(club.channel, "stats", player=club.ann)
    assert "Winning streak: 2" in private_note(stats)
    assert "Ben against Ann: 0 won, 0 drawn, 2 lost" in private_note(stats)
    assert "1000 →" in stats.response.attachments[0].description
    assert not (await club.ann.slash(club.channel, "stats", share=True)).response.ephemeral


async def test_preferences_redraw_a_hand_at_once_and_outlive_a_restart(club):
    await club.start_from("chromeld", hands("G1 R9 B2", "R2 G3", top="W", color="R"))
    panel = await prefer(club, club.ann, "Pictures: on")
    assert not club.dm(club.ann).attachments
    assert "Play Red 9" in labels(club.dm(club.ann))
    await club.choose(club.ann, panel, "prefer-order", "number")
    await club.restart()
    assert "Green 1, Blue 2, Red 9" in text(await club.hand(club.ann))
    assert club.table_message().attachments


async def test_high_contrast_changes_only_that_players_pictures(club):
    await club.start_from("chromeld", hands("G1 R9", "R2 G3"))

    def pictures():
        messages = (club.dm(club.ann), club.table_message())
        return [club.env.backend.cdn.get(message.attachments[0].url) for message in messages]

    before = pictures()
    await prefer(club, club.ann, "High contrast: off")
    assert [old == new for old, new in zip(before, pictures(), strict=True)] == [False, True]


async def test_a_player_can_turn_off_dms_and_notifications(club):
    await club.start_from("chromeld", hands("G1 R9", "R2 G3"))
    await prefer(club, club.ann, "Hand by DM: on", "Turn notifications: on")
    await club.wait(100)
    assert not club.ann.user.dm_channel.history()
    assert len(public_texts(club.channel)) == 1


async def test_a_duel_is_playable_in_text_with_buttons_that_say_what_they_do(club):
    await prefer(club, club.ann, "Pictures: on")
    await club.start_from("chromawerks", GRIDS)
    pad = await club.press(club.ann, club.table_message(), "My pad")
    assert not pad.response.attachments
    grids = await club.press(club.ann, pad.response.message, "Full grid")
    assert private_note(grids).count("broken") >= 18
    for label in ("Choose card 1", "Swap…", "Take their card 9"):
        await club.press(club.ann, pad.response.message, label)
    assert (await club.record()).moves == ((0, "swap 1 9"),)


async def test_staying_off_the_boards_hides_a_player_at_once(club):
    await ann_wins(club)
    await prefer(club, club.ann, "Public boards: on")
    assert "Ann" not in private_note(await club.ben.slash(club.channel, "leaderboard"))
    for command in ("stats", "history"):
        assert "private" in private_note(
            await club.ben.slash(club.channel, command, player=club.ann)
        )
    assert "1 won" in private_note(await club.ann.slash(club.channel, "stats"))


async def test_an_export_holds_finished_games_and_nothing_of_a_running_one(club):
    await ann_wins(club)
    await club.start("chromeld")
    offer = (await club.ann.slash(club.channel, "privacy")).response.message
    exported = json.loads(download(club, await club.press(club.ann, offer, "Export my data")))
    assert {game["status"]: "record" in game for game in exported["games"]} == {
        "finished": True,
        "running": False,
    }


async def test_erasing_asks_first_and_leaves_the_others_games_and_ratings_whole(club):
    finished = await ann_wins(club)
    await club.start("chromeld", players=3)
    await club.ann.slash(club.channel, "chromawerks daily")
    rating = await club.bot.db.rows("SELECT * FROM ratings WHERE user_id = ?", club.ben.id)
    offer = (await club.ann.slash(club.channel, "privacy")).response
    await club.press(club.ann, offer.message, "Erase my data…")
    assert (await club.table()).is_open
    await club.press(club.ann, offer.message, "Yes, erase it")

    for (name,) in await club.bot.db.rows("SELECT name FROM sqlite_master WHERE type = 'table'"):
        stored = repr(await club.bot.db.rows(f"SELECT * FROM {name}"))
        assert str(club.ann.id) not in stored, name
        assert '"Ann"' not in stored and "'Ann'" not in stored, name
    assert await club.bot.db.rows("SELECT * FROM ratings") == rating
    assert "Former player resigned" in club.table_message().content
    assert (await club.table(club.ben)).is_open
    history = await club.ben.slash(club.channel, "history")
    viewer = await club.choose(club.ben, history.response.message, "choose-game", str(finished.id))
    last = await club.press(club.ben, viewer.response.message, "Last")
    assert "Former player played Red 7" in private_note(last)


async def test_every_help_topic_opens(club):
    page = (await club.ann.user.slash("help")).response.message
    titles = {private_note(await club.choose(club.ann, page, "help", topic)) for topic in topics()}
    assert len(titles) == len(topics())


async def test_a_solitaire_in_a_channel_can_be_read_cell_by_cell(club):
    await prefer(club, club.ann, "Pictures: on")
    await club.ann.slash(club.channel, "chromawerks solo")
    pad = await club.press(club.ann, club.table_message(), "My pad")
    grid = await club.press(club.ann, pad.response.message, "Full grid")
    assert private_note(grid).count("broken") >= 9
