"""Opening tables, filling seats, rematches, and finding the table that a command means."""

import pytest

from data.tables.model import Status
from tests.support.messages import labels, private_note
from tests.support.setups import (
    GRIDS,
    add_moderator,
    ann_wins,
    deny_bot,
    give_up,
    hands,
    id_of,
    public_texts,
    show_to_everyone,
)


async def names(club, person=None):
    return [seat.name for seat in (await club.table(person)).seats]


async def test_a_lobby_needs_two_players_and_a_seated_person_to_start(club):
    lobby = await club.lobby("chromeld", players=1)
    start = f"start:{(await club.table()).id}"
    assert "needs 2 players" in private_note(await club.press_raw(club.ann, lobby, start))
    lobby = (await club.press(club.ann, lobby, "Add computer")).response.message
    assert "Tap Join first" in private_note(await club.press(club.ben, lobby, "Start"))
    await club.press(club.ann, lobby, "Start")
    assert labels(club.table_message()) == ["My hand", "Take a seat"]


async def test_only_a_game_with_hands_says_in_its_lobby_that_they_come_by_dm(club):
    assert "Cards come by DM" in (await club.lobby("chromeld", players=1)).content
    await club.ben.slash(club.channel, "chromawerks new")
    assert "DM" not in club.table_message().content


async def test_seats_are_shuffled_for_a_new_table(club, monkeypatch):
    openers = set()
    for seed in range(4):
        monkeypatch.setattr("service.tables.lobby.new_seed", lambda seed=seed: seed)
        openers.add((await club.start("chromawerks")).seats[0].name)
        await give_up(club, club.ann)
    assert openers == {"Ann", "Ben"}


async def test_the_next_person_hosts_when_the_host_leaves_and_an_empty_lobby_closes(club):
    lobby = await club.lobby("chromeld")
    await club.press(club.ann, lobby, "Leave")
    assert "Ben (host)" in club.table_message().content
    await club.ben.slash(club.channel, "resign")
    assert "Everyone left" in club.table_message().content


async def test_only_the_host_removes_people_and_closes_the_lobby(club):
    lobby = await club.lobby("chromeld", players=3)
    assert "Only the host" in private_note(
        await club.choose(club.ben, lobby, "remove", str(club.cat.id))
    )
    assert "Only the host" in private_note(await club.press(club.ben, lobby, "Close lobby"))
    await club.choose(club.ann, lobby, "remove", str(club.cat.id))
    assert "can't join" in private_note(await club.press(club.cat, lobby, "Join"))
    assert await names(club) == ["Ann", "Ben"]
    await club.press(club.ann, lobby, "Close lobby")
    assert labels(club.table_message()) == ["New game", "Menu"]


async def test_the_lobbys_menus_choose_rules_level_and_set_up(club):
    lobby = await club.lobby("chromeld", computers=1)
    await club.choose(club.ann, lobby, "rules", "stacking", "free_draw")
    await club.choose(club.ann, lobby, "level", "easy")
    await club.press(club.ann, lobby, "Start")
    assert "Stacking, Free draw.\nComputer: Easy" in club.table_message().attachments[0].description
    other = club.guild.create_text_channel("other")
    lobby = await club.lobby("chromawerks", channel=other)
    await club.choose(club.ann, lobby, "setup", "draft")
    assert "Draft" in club.table_message(other).content


async def test_a_wrong_option_names_itself_and_the_choices_and_opens_no_table(club):
    refused = await club.ann.slash(club.channel, "chromawerks new", limit=-1)
    assert "limit cannot be \\-1. The valid choices are: 0-1000" in private_note(refused)
    both = await club.ann.slash(club.channel, "chromawerks new", opponent=club.ben, level="easy")
    assert "not both" in private_note(both)
    by_dm = await club.ann.user.slash("chromawerks new", opponent=club.ben.user)
    assert "just you and the bot" in private_note(by_dm)
    assert not await club.bot.db.rows("SELECT 1 FROM tables")


async def test_a_challenge_pings_its_opponent_keeps_their_seat_and_starts_once_accepted(club):
    lobby = (
        await club.ann.slash(club.channel, "chromawerks new", opponent=club.ben)
    ).response.message
    assert [user.id for user in lobby.mentions] == [club.ben.id]
    assert "Every seat" in private_note(await club.press(club.cat, lobby, "Join"))
    assert "Add computer" not in labels(lobby)
    early = await club.press_raw(club.ann, lobby, f"start:{(await club.table()).id}")
    assert "until the invited players accept" in private_note(early)
    await club.press(club.ben, lobby, "Join")
    assert (await club.table()).status is Status.RUNNING
    assert sorted(await names(club)) == ["Ann", "Ben"]


async def test_a_chromeld_rematch_moves_the_deal_on_by_one(club):
    await club.start_from("chromeld", hands("R7", "G2", "G3"), players=3, stacking=True)
    await club.ann.slash(club.channel, "chromeld play", card="R7")
    finished = club.table_message()
    assert "this game's players" in private_note(await club.press(club.dan, finished, "Rematch"))
    for person in (club.cat, club.ann):
        club.send_press(person, finished, id_of(finished, "Rematch"))
    await club.env.settle()
    assert (await club.table()).status is Status.LOBBY
    await club.press(club.ben, club.table_message(), "Join")
    table = await club.table()
    assert (table.status, table.options) == (Status.RUNNING, {"stacking": True})
    assert await names(club) == ["Ben", "Cat", "Ann"]
    assert len(public_texts(club.channel)) == 2


@pytest.mark.parametrize(("loser", "opener"), [("ann", "Ann"), ("ben", "Ben"), (None, "Ben")])
async def test_in_a_duels_rematch_the_loser_begins_or_after_a_draw_the_other(club, loser, opener):
    await club.start_from("chromawerks", GRIDS, limit=1)
    if loser:
        await give_up(club, getattr(club, loser))
    else:
        for person in (club.ann, club.ben):
            await person.slash(club.channel, "chromawerks rotate", cell=1)
        assert "a draw" in club.table_message().content
    finished = club.table_message()
    for person in (club.ann, club.ben):
        await club.press(person, finished, "Rematch")
    assert f"**{opener}**'s turn" in club.table_message().content


async def test_rematch_works_again_after_its_lobby_lapsed(club):
    await ann_wins(club)
    finished = club.table_message()
    await club.press(club.ann, finished, "Rematch")
    await club.wait(16 * 60)
    await club.press(club.ben, finished, "Rematch")
    assert "Ann (invited)" in club.table_message().content


async def test_a_typed_move_goes_to_the_table_in_its_channel(club):
    other = club.guild.create_text_channel("other")
    await club.start_from("chromeld", hands("R7 G1", "R2 G3"))
    await club.start_from("chromeld", hands("R8 G1", "R2 G3"), channel=other)
    await club.ann.slash(other, "chromeld play", card="R8")
    assert "Red 8" in club.table_message(other).content
    assert "Red 8" not in club.table_message().content
    games = private_note(await club.ann.slash(other, "games"))
    assert f"<#{club.channel.id}> · **your turn**" in games
    assert f"<#{other.id}> · waiting for Ben" in games


async def test_in_a_dm_a_move_goes_to_the_table_that_waits_and_never_to_a_guess(club):
    other = club.guild.create_text_channel("other")
    await club.start_from("chromeld", hands("R7 G1", "R2 G3"))
    await club.start_from("chromeld", hands("R7 G1", "R2 G3"), channel=other)
    assert "Which game" in private_note(await club.ann.user.slash("chromeld play", card="R7"))
    await club.ann.slash(other, "chromeld play", card="R7")
    await club.ann.user.slash("chromeld play", card="R7")
    assert "Ann played Red 7" in club.table_message().content


async def test_table_reposts_at_the_bottom_and_keeps_the_new_message_current(club):
    await club.start_from("chromawerks", GRIDS)
    await club.cat.send(club.channel, "chatter")
    await club.cat.slash(club.channel, "table")
    await club.ann.slash(club.channel, "chromawerks rotate", cell=1)
    chatter, table = public_texts(club.channel)
    assert (chatter, "Ann rotated" in table) == ("chatter", True)


@pytest.mark.parametrize(
    ("limit", "refusal"),
    [("TABLES_PER_PLAYER", "You've reached"), ("TABLES_PER_SERVER", "server has reached")],
)
async def test_open_tables_have_limits(club, monkeypatch, limit, refusal):
    monkeypatch.setattr(f"service.tables.table_changes.{limit}", 2)
    for name in "abc":
        result = await club.ann.slash(club.guild.create_text_channel(name), "chromeld new")
    assert f"{refusal} the limit of 2 open games" in private_note(result)


async def test_settings_need_manage_server_and_become_the_defaults(club):
    show_to_everyone(club, "settings")
    assert "Manage Server" in private_note(await club.ann.slash(club.channel, "settings"))
    moderator = add_moderator(club)
    panel = (await moderator.slash(club.channel, "settings", limit=12)).response.message
    await club.choose(moderator, panel, "set-rules", "stacking", "jump_in")
    await club.choose(moderator, panel, "set-pace", "fast")
    await club.ann.slash(club.channel, "chromeld new", jump_in=False)
    await club.ben.slash(club.channel, "chromawerks new")
    table = await club.table()
    assert (table.options, table.pace) == ({"stacking": True}, "fast")
    assert (await club.table(club.ben)).options["limit"] == 12


async def test_a_server_can_keep_games_to_chosen_channels(club):
    moderator, other = add_moderator(club), club.guild.create_text_channel("other")
    panel = (await moderator.slash(club.channel, "settings")).response.message
    await club.choose(moderator, panel, "set-channels", other)
    assert f"<#{other.id}>" in private_note(await club.ann.slash(club.channel, "chromeld new"))
    await club.ann.slash(other, "chromeld new")
    assert "Join" in labels(club.table_message(other))


async def test_each_table_opens_in_a_thread_unless_threads_are_not_allowed(club):
    await add_moderator(club).slash(club.channel, "settings", threads=True)
    opened = await club.ann.slash(club.channel, "chromeld new")
    [thread] = club.channel.threads
    assert f"<#{thread.id}>" in private_note(opened)
    for label in ("Add computer", "Start"):
        await club.press(club.ann, club.table_message(thread), label)
    assert "You hold" in (await club.hand(club.ann)).attachments[0].description
    await deny_bot(club, club.channel, "create_public_threads")
    await club.ben.slash(club.channel, "chromeld new")
    assert "Ben (host)" in club.table_message().content


async def test_a_rematch_starts_when_its_last_invitee_declines(club):
    await club.start_from("chromeld", hands("R7", "G2", "G3"), players=3)
    await club.ann.slash(club.channel, "chromeld play", card="R7")
    await club.press(club.ann, club.table_message(), "Rematch")
    await club.press(club.ben, club.table_message(), "Join")
    await club.press(club.cat, club.table_message(), "Leave")
    assert "**Ben**'s turn" in club.table_message().content


async def test_a_challenge_in_a_thread_pings_its_opponent_once(club):
    await add_moderator(club).slash(club.channel, "settings", threads=True)
    await club.ann.slash(club.channel, "chromawerks new", opponent=club.ben)
    [thread] = club.channel.threads
    assert [user.id for user in thread.last_message.mentions] == [club.ben.id]


async def test_the_log_names_nobody_when_a_moderator_frees_a_seat(club, caplog):
    lobby, moderator = await club.lobby("chromeld"), add_moderator(club)
    with caplog.at_level("INFO", "cogs.tables.lobby"):
        await club.choose(moderator, lobby, "remove", str(club.ben.id))
    assert caplog.messages == [f"A moderator freed a seat at table {(await club.table()).id}"]
