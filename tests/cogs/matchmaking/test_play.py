import asyncio

import discord
import pytest

from cogs.delivery.courier import Courier
from data.catalogue import LANGUAGES, catalogue
from data.people import preferences
from data.people.preferences import Preferences
from data.tables.model import Status
from tests.support.calls import close_dms, dms
from tests.support.club import open_club
from tests.support.messages import labels, private_note, text
from tests.support.searches import calls_to, is_queued, now, play, tables_of
from tests.support.setups import add_moderator


@pytest.mark.parametrize("game", ["chromeld", "chromawerks"])
async def test_two_who_search_in_one_channel_get_a_table_there_across_a_restart(club, game):
    waiting = await play(club, club.ann, game=game)
    assert waiting.flags.ephemeral and "Nobody else" in waiting.content
    await club.restart(after=30)
    public = await play(club, club.ben, game=game)
    table = await club.table()
    assert (table.status, table.channel_id, table.rated) == (Status.RUNNING, club.channel.id, True)
    assert not public.flags.ephemeral and "Resign" in labels(now(club, waiting))
    [call] = calls_to(club, club.ann)
    assert call.flags.ephemeral and call.content.startswith(club.ann.mention)
    assert "Resign" in labels((await club.press(club.ann, call, labels(call)[0])).response.message)
    assert not await is_queued(club, club.ann) and not await is_queued(club, club.ben)


@pytest.mark.parametrize("unanswered_for", [15, 40], ids=["given up", "claimed again meanwhile"])
async def test_a_call_whose_answer_is_lost_is_not_repeated(club, monkeypatch, unanswered_for):
    follow_up = Courier.follow_up

    async def unanswered(*arguments):
        await follow_up(*arguments)
        await asyncio.sleep(unanswered_for)
        raise TimeoutError

    await play(club, club.ann)
    monkeypatch.setattr(Courier, "follow_up", unanswered)
    await play(club, club.ben)
    await club.wait(120)
    assert len(calls_to(club, club.ann)) == 1


async def test_a_call_that_discord_turns_away_for_now_is_tried_again(club):
    await play(club, club.ann)
    club.env.inject_error("POST", "/webhooks/*", status=400, code=40003)
    await play(club, club.ben)
    assert not calls_to(club, club.ann)
    await club.wait(120)
    assert len(calls_to(club, club.ann)) == 1


async def test_two_in_different_channels_get_a_private_table_rated_in_their_server(club):
    await play(club, club.ann)
    hand = await play(club, club.ben, club.guild.create_text_channel("other"))
    table = await club.table()
    assert (table.guild_id, table.channel_id, table.rated) == (club.guild.id, None, True)
    assert hand.flags.ephemeral and "Resign" in labels(hand)


async def test_a_match_opens_in_a_thread_for_someone_with_a_game_in_the_channel(club):
    await club.start("chromawerks", pace="slow")
    await play(club, club.ann)
    await play(club, club.cat)
    assert (await club.table(club.cat)).parent_id == club.channel.id


async def test_play_takes_a_seat_in_a_fitting_lobby_and_in_no_other(club):
    unseen = {club.eve: discord.PermissionOverwrite(view_channel=False)}
    staff = club.guild.create_text_channel("staff", overwrites=unseen)
    await club.ann.slash(staff, "chromeld new")
    await club.ben.slash(club.channel, "chromeld new", opponent=club.cat)
    await club.dan.slash(club.channel, "chromeld new", pace="fast")
    await play(club, club.eve)
    assert await is_queued(club, club.eve) and not await tables_of(club, club.eve)
    newcomer = club.add_member("Fay")
    assert f"<#{staff.id}>" in (await play(club, newcomer)).content
    assert newcomer.id in (await club.table()).people().values()
    assert "already in a lobby" in (await play(club, newcomer)).content


async def test_someone_who_waits_is_offered_a_lobby_as_soon_as_it_opens(club):
    waiting = await play(club, club.ann)
    await club.ben.slash(club.channel, "chromeld new")
    await club.wait(1)
    await club.press(club.ann, now(club, waiting), "Join lobby")
    assert "Ann" in club.table_message().content and not await is_queued(club, club.ann)


async def test_the_message_shows_who_is_waiting_as_they_come_and_go(club):
    anns = await play(club, club.ann)
    bens = await play(club, club.ben, game="chromawerks", pace="fast")
    await club.wait(1)
    assert "Ann · Chromeld" in bens.content and "Ben · ChromaWerks" in now(club, anns).content
    assert "You left" in private_note(await club.press(club.ben, bens, "Leave queue"))
    await club.wait(1)
    assert "Ben" not in now(club, anns).content
    await club.press(club.ben, now(club, bens), "Search again")
    assert await is_queued(club, club.ben)


async def test_a_second_play_gets_a_note_and_changes_nothing(club):
    first = await play(club, club.ann)
    search = (
        "SELECT ticket, game, since, message_id FROM seekers JOIN posts p ON p.table_id = ticket"
    )
    before = await club.bot.db.rows(search)
    second = await play(club, club.ann, game="chromawerks")
    assert second.flags.ephemeral and "already in the queue" in second.content
    assert "**Chromeld**" in second.content and "already in the queue" in second.content
    assert await club.bot.db.rows(search) == before
    await club.press(club.ann, second, "Show my search")
    assert now(club, first) is None and "Nobody else" in now(club, second).content


async def test_a_computer_is_offered_after_a_minute(club):
    waiting = await play(club, club.ann)
    await club.wait(50)
    assert "Play the computer" not in labels(now(club, waiting))
    await club.wait(11)
    await club.press(club.ann, now(club, waiting), "Play the computer")
    table = await club.table()
    assert table.has_computer and table.status is Status.RUNNING
    assert "Resign" in labels(now(club, waiting)) and labels(club.table_message()) == [
        "My hand",
        "Take a seat",
    ]
    await play(club, club.ben)
    assert await is_queued(club, club.ben)


async def test_whoever_has_waited_long_is_asked_and_matched_only_after_a_yes(club):
    waiting = await play(club, club.ann)
    await club.wait(601)
    assert "still there" in now(club, waiting).content and len(calls_to(club, club.ann)) == 1
    await play(club, club.ben)
    assert not await tables_of(club, club.ben)
    await club.press(club.ann, now(club, waiting), "Yes, keep waiting")
    assert len((await club.table()).people()) == 2


async def test_whoever_does_not_answer_leaves_the_queue_and_sees_that(club):
    waiting = await play(club, club.ann)
    for _ in range(15):
        await club.wait(60)
    assert "did not answer" in now(club, waiting).content
    assert await club.bot.db.rows("SELECT 1 FROM seekers") == []


async def test_after_a_long_stop_nobody_is_matched_unasked(club):
    await play(club, club.ann)
    await club.restart(after=3600)
    await play(club, club.ben)
    assert not await tables_of(club, club.ben) and "still there" in text(club.dm(club.ann))


async def test_a_slow_search_outlives_its_message_and_with_dms_closed_ends_in_a_mention(club, far):
    zed, _, distant = far
    close_dms(club, club.ann)
    waiting = await play(club, club.ann, pace="slow", anywhere=True)
    for _ in range(16):
        await club.wait(60)
    assert "no longer updates" in now(club, waiting).content
    await play(club, zed, distant, pace="slow", anywhere=True)
    [call] = calls_to(club, club.ann)
    assert not call.flags.ephemeral and "Zed" not in call.content
    assert "someone else's" in private_note(await club.press(club.ben, call, "My hand"))
    assert "Resign" in labels((await club.press(club.ann, call, "My hand")).response.message)


async def test_people_who_block_each_other_neither_meet_nor_see_each_other_waiting(club):
    await club.ann.slash(club.channel, "block", player=club.ben)
    await play(club, club.ann)
    assert "Ann" not in (await play(club, club.ben)).content
    await play(club, club.cat)
    assert set((await club.table()).people().values()) == {club.ann.id, club.cat.id}


async def test_erasing_ones_data_ends_the_search_and_removes_its_message(club):
    waiting = await play(club, club.ann)
    offer = (await club.ann.slash(club.channel, "privacy")).response.message
    asked = (await club.press(club.ann, offer, "Erase my data…")).response.message
    await club.press(club.ann, asked, "Yes, erase it")
    assert now(club, waiting) is None
    assert await club.bot.db.rows("SELECT 1 FROM seekers") == []


async def test_news_of_a_match_that_discord_fails_to_take_is_sent_again(club):
    await play(club, club.ann)
    club.env.inject_error("POST", "/webhooks/*", status=503, times=1)
    await play(club, club.ben)
    await club.wait(30)
    assert len(calls_to(club, club.ann)) == 1


@pytest.mark.parametrize("language", [each for each in LANGUAGES if each != "en"])
async def test_a_search_is_redrawn_in_its_players_language(club, language):
    await preferences.save(club.bot.db, club.ann.id, Preferences(language=language))
    waiting = await play(club, club.ann)
    await club.wait(61)
    assert catalogue(language)("button-search-computer") in labels(now(club, waiting))


async def test_whoever_joins_a_live_table_by_hand_leaves_the_queue_and_sees_that(club):
    waiting = await play(club, club.ben)
    cats = await play(club, club.cat, pace="slow")
    await club.lobby("chromawerks")
    await club.wait(1)
    assert "joined a table" in now(club, waiting).content and "Ben" not in now(club, cats).content
    await play(club, club.dan)
    assert not await tables_of(club, club.dan)


async def test_a_search_outlasts_a_wait_in_a_lobby_but_not_the_deal(club):
    lobby = await club.lobby("chromawerks")
    await play(club, club.ben)
    await club.choose(club.ann, lobby, "setup", "draft")
    assert await is_queued(club, club.ben)
    await club.press(club.ann, now(club, lobby), "Start")
    assert not await is_queued(club, club.ben)


@pytest.mark.parametrize(
    ("pace", "command", "options"),
    [
        ("normal", "chromawerks solo", {}),
        ("normal", "chromawerks new", {"pace": "slow"}),
        ("slow", "chromawerks new", {}),
    ],
)
async def test_a_solitaire_or_anything_slow_leaves_the_search_alone(club, pace, command, options):
    await play(club, club.ann, pace=pace)
    await club.ann.slash(club.channel, command, **options)
    assert await tables_of(club, club.ann) and await is_queued(club, club.ann)


async def test_a_moderator_can_end_a_private_table_of_their_server_but_no_daily_puzzle(club):
    await club.cat.slash(club.channel, "chromawerks daily")
    waiting = await play(club, club.ann)
    await play(club, club.ben, club.guild.create_text_channel("other"))
    assert "Ann" not in private_note(await club.eve.slash(club.channel, "table"))
    mod = add_moderator(club)
    listed = (await mod.slash(club.channel, "end")).response.message
    [option] = listed.components[0].children[0].options
    asked = (await club.choose(mod, listed, "end", option.value)).response.message
    assert "End this private table of Chromeld" in asked.content
    assert "has ended" in private_note(await club.press(mod, asked, "Yes, end it"))
    assert "A moderator ended" in now(club, waiting).content


async def test_news_of_a_match_does_not_wait_for_the_global_limit(tmp_path, monkeypatch):
    monkeypatch.setattr("cogs.client.SHUTDOWN_PATIENCE", 0.1)  # for the hands still in line
    async with open_club(tmp_path / "games.db", requests_per_second=0.1) as club:
        await club.start("chromeld")  # its hands use up the limit
        await play(club, club.cat)
        await play(club, club.dan)
        assert len(calls_to(club, club.cat)) == 1


async def test_a_message_that_stops_updating_names_the_preference_that_later_news_needs(club):
    await preferences.save(club.bot.db, club.ann.id, Preferences(notify=False))
    waiting = await play(club, club.ann, pace="relaxed")
    for _ in range(15):
        await club.wait(60)
    assert catalogue()("prefer-notify") in now(club, waiting).content
    await club.wait(3600)
    assert not club.ann.user.dm_channel.history() and not calls_to(club, club.ann)


@pytest.mark.parametrize(
    ("waited", "setting", "by_dm", "in_public"),
    [(5, "", 0, 0), (40, "", 1, 0), (40, "no DMs", 0, 1), (40, "quiet", 0, 0)],
)
async def test_whoever_has_waited_a_while_also_gets_one_real_notification(
    club, waited, setting, by_dm, in_public
):
    await preferences.save(club.bot.db, club.ann.id, Preferences(notify=setting != "quiet"))
    if setting == "no DMs":
        close_dms(club, club.ann)
    waiting = await play(club, club.ann, game="chromawerks", pace="slow")
    await club.wait(waited)
    await play(club, club.ben, game="chromawerks", pace="slow")
    await club.wait(100)
    assert "Resign" in labels(now(club, waiting))
    assert len(dms(club.ann, "you have an opponent")) == by_dm
    hidden = [call.flags.ephemeral for call in calls_to(club, club.ann)]
    assert hidden == [True] + [False] * in_public


@pytest.mark.parametrize("waited", [60, 1200])
@pytest.mark.parametrize("code", [40003, 20026])
async def test_a_call_whose_dm_cannot_open_now_is_a_mention(club, caplog, waited, code):
    await play(club, club.ann, pace="slow")
    await club.wait(waited)
    club.env.inject_error("POST", "/users/@me/channels", status=400, code=code, times=None)
    await play(club, club.ben, pace="slow")
    await club.wait(40)
    public = [each for each in calls_to(club, club.ann) if not each.flags.ephemeral]
    assert sum("you have an opponent" in each.content for each in public) == 1
    caplog.clear()  # a quarantine is logged as an error
