"""Each player has one live panel for a table, and no message claims a turn that is not there."""

from functools import partial
from random import Random

import pytest

from data.catalogue import catalogue
from data.people import preferences
from data.tables import table_queries
from data.tables.model import Status
from tests.support.messages import buttons, private_note, text
from tests.support.setups import GRIDS, give_up, hands

LONG_HANDS = ("W R1 R2 R3 R4 R6", "R1 R2 R3 R4 R6 R7")


def private_messages(club, person):
    """As that person sees them, in the channel and in their DM."""
    seen = club.channel.history(viewer=person)
    return [m for m in seen if m.flags.ephemeral] + person.user.dm_channel.history()


def panels(club, person):
    return [m for m in private_messages(club, person) if m.flags.ephemeral and m.attachments]


async def test_a_newer_panel_removes_the_older_however_it_was_opened(club):
    await club.start_from("chromeld", hands(*LONG_HANDS))
    await club.hand(club.ben)
    for _ in range(2):
        await club.press(club.ann, club.table_message(), "My hand")
    await club.hand(club.ann)
    picker = await club.ann.slash(club.channel, "chromeld play", card="wild")
    assert [panel.id for panel in panels(club, club.ann)] == [picker.response.id]
    assert len(panels(club, club.ben)) == 1


async def test_following_hints_leaves_one_panel(club):
    await club.start_from("chromawerks", GRIDS, players=1, level="easy")
    await club.hand(club.ann)
    hint = await club.press(club.ann, club.table_message(), "Hint")
    action = await club.press(club.ann, hint.response.message, "Show the next action")
    await club.press(club.ann, action.response.message, "Make this move")
    await club.wait(9)
    [panel] = private_messages(club, club.ann)
    assert "Your turn" in panel.content
    assert (await club.table()).move_count == 2


async def test_a_panel_is_retired_before_its_token_ends_and_one_tap_brings_it_back(club):
    await club.start_from("chromeld", hands(*LONG_HANDS), pace="slow")
    await club.hand(club.ben)
    await club.wait(13 * 60)
    assert len(panels(club, club.ben)) == 1
    await club.wait(60)
    assert not panels(club, club.ben)
    retired = private_messages(club, club.ben)[0]
    assert "to catch up" in retired.content
    await club.press(club.ben, retired, "My hand")
    await club.press(club.ann, club.ann.user.dm_channel.history()[0], "Red 1")
    [panel] = panels(club, club.ben)
    assert (panel.id, "Your turn" in panel.content) == (retired.id, True)


async def test_a_panel_is_retired_after_a_restart_too(club):
    await club.start_from("chromeld", hands(*LONG_HANDS), pace="slow")
    await club.hand(club.ben)
    await club.restart(after=60)
    await club.wait(13 * 60)
    assert "to catch up" in private_messages(club, club.ben)[0].content


async def test_a_panel_that_shows_the_end_stays_as_it_is(club):
    await club.start_from("chromeld", hands("R7", "G2 G3"))
    await club.ann.slash(club.channel, "chromeld play", card="R7")
    await club.wait(16 * 60)
    [panel] = panels(club, club.ann)
    assert "Ann wins" in panel.content
    assert not await club.bot.db.rows("SELECT 1 FROM posts WHERE kind = 'private'")


@pytest.mark.parametrize("players", [2, 3])
async def test_the_hands_of_someone_who_erased_their_data_are_retired(club, players):
    await club.start_from("chromeld", hands(*(*LONG_HANDS, "R8 R9")[:players]), players=players)
    panel, dm = await club.hand(club.ann), club.dm(club.ann)
    await club.wait(41)  # until she has been nudged
    asked = await club.ann.slash(club.channel, "privacy")
    await club.press_raw(club.ann, asked.response.message, "privacy-erase")
    retired = [m for m in private_messages(club, club.ann) if m.id in (panel.id, dm.id)]
    assert [("no longer updates" in m.content, m.components, m.attachments) for m in retired] == [
        (True, [], [])
    ] * 2
    assert not [m for m in club.channel.history() if f"<@{club.ann.id}>" in m.content]
    assert not await club.bot.db.rows("SELECT 1 FROM posts WHERE user_id = ?", club.ann.id)


async def test_a_typed_moves_answer_follows_the_game_to_its_end_and_so_does_the_next_command(club):
    position = hands("R7 G1", "R2")
    await club.start_from("chromeld", position, players=1, computers=1, level="easy")
    answer = await club.ann.slash(club.channel, "chromeld play", card="R7")
    assert "thinking" in answer.response.content
    await club.wait(9)
    assert "Computer wins" in panels(club, club.ann)[0].content
    for command in ("chromeld draw", "hand", "resign", "table"):
        assert "Computer wins" in private_note(await club.ann.slash(club.channel, command))
    assert "Computer wins" in text((await club.ann.user.slash("chromeld draw")).response)
    await club.wait(16 * 60)
    assert "not in a game" in private_note(await club.ann.slash(club.channel, "chromeld draw"))


async def test_a_move_meant_for_a_duel_that_just_ended_spares_the_daily_puzzle(club):
    await club.ann.slash(club.channel, "chromawerks daily")
    await club.wait(6)
    await club.start_from("chromawerks", GRIDS)
    asked = await club.ben.slash(club.channel, "resign")
    await club.press(club.ben, asked.response.message, "Yes, resign")
    late = await club.ann.slash(club.channel, "chromawerks rotate", cell=1)
    assert "Game called off" in private_note(late)
    assert (await club.table()).move_count == 0


@pytest.mark.parametrize(("by_dm", "seconds"), [(True, 6), (False, 600)])
async def test_an_unseen_end_is_shown_once_before_a_move_goes_to_the_daily(club, by_dm, seconds):
    await club.ann.slash(club.channel, "chromawerks daily")
    await club.wait(6)
    await club.start_from("chromawerks", GRIDS)
    await give_up(club, club.ben)
    await club.wait(seconds)
    slash = club.ann.user.slash if by_dm else partial(club.ann.slash, club.channel)
    assert "Ben resigned" in private_note(await slash("chromawerks rotate", cell=1))
    assert (await club.table()).move_count == 0
    await slash("chromawerks rotate", cell=1)
    assert (await club.table()).move_count == 1


async def test_a_missed_turn_is_warned_of_on_the_hand_without_notifications(club):
    await preferences.save(club.bot.db, club.ann.id, preferences.Preferences(notify=False))
    await club.start_from("chromeld", hands(*LONG_HANDS))
    await club.wait(121)
    [hand] = club.ann.user.dm_channel.history()
    assert "If you stay away" in hand.content
    assert "stay away" not in club.dm(club.ben).content


async def test_a_draw_never_shortens_the_text_above_the_buttons(club):
    await club.start_from("chromeld", hands("G1 G2", "R2 G3", "R3 G4", turn=1), players=3)
    for person, card in ((club.ben, "Red 2"), (club.cat, "Red 3")):
        await club.press(person, club.dm(person), card)
    await club.press(club.ann, club.dm(club.ann), "Draw")
    assert "Ben played Red 2" in club.dm(club.ann).content


async def test_a_rematch_asked_for_by_dm_has_the_servers_latest_names(club):
    await club.start_from("chromeld", hands("R7", "G2 G3"))
    await club.press(club.ann, club.dm(club.ann), "Red 7")
    for person, name in ((club.ann, "Annie"), (club.ben, "Benedict")):
        club.env.backend.get_guild(club.guild.id).members[person.id].nick = name
        await person.slash(club.channel, "stats")
    await club.press(club.ann, club.dm(club.ann), "Rematch")
    assert {seat.name for seat in (await club.table()).seats} == {"Annie", "Benedict"}


async def test_a_typed_move_says_which_game_it_was_made_in_only_when_in_doubt(club):
    await club.start_from("chromawerks", GRIDS)
    assert "Played in" not in private_note(await club.ann.user.slash("chromawerks rotate", cell=1))
    await club.ben.slash(club.channel, "chromawerks daily")
    note = private_note(await club.ben.user.slash("chromawerks rotate", cell=1))
    assert f"Played in **ChromaWerks** with Ann (<#{club.channel.id}>)" in note


@pytest.mark.parametrize(
    ("opening", "command", "named", "yes"),
    [
        (None, "resign", "**ChromaWerks** with Ben", "Yes, resign"),
        ("chromawerks solo", "resign", "Solo 1", "Yes, stop"),
        ("chromawerks solo", "chromawerks stop", "Solo 1", "Yes, stop"),
        ("chromawerks daily", "chromawerks stop", "one try", "Yes, stop"),
        ("chromawerks solo", "chromawerks hint", "leaderboard", "Yes, take a hint"),
        ("chromawerks daily", "chromawerks hint", "streak", "Yes, take a hint"),
    ],
)
async def test_what_is_costly_asks_first_and_names_the_game(club, opening, command, named, yes):
    await (club.ann.slash(club.channel, opening) if opening else club.start("chromawerks"))
    before = await club.table()
    asked = await club.ann.slash(club.channel, command)
    assert named in private_note(asked)
    assert "ChromaWerks" in private_note(asked)
    await club.press(club.ann, asked.response.message, "Back")
    assert await club.table() == before
    asked = await club.ann.slash(club.channel, command)
    await club.press(club.ann, asked.response.message, yes)
    after = await club.table()
    assert after.hinted if "hint" in command else after.status is Status.FINISHED


async def test_the_daily_puzzle_states_its_terms_before_the_first_move(club):
    first_line = private_note(await club.ann.slash(club.channel, "chromawerks daily")).split("\n")[
        0
    ]
    par = (await club.table()).par[0]
    assert first_line == catalogue()("daily-terms", par=par)


def claims(message, reader):
    """Whose turn a message says that it is, by name."""
    said = text(message)
    if "This list doesn't refresh" in said:  # /games says when it was true
        return
    if "your turn**" in said or "Your turn" in said or "It's your turn" in said:
        yield reader.name
    for name in ("Ann", "Ben", "Cat"):
        if f"**{name}**'s turn" in said:
            yield name
    if "is thinking" in said:
        yield "Computer"
    if "it's your turn" in said:
        yield from (user.name for user in message.mentions)


async def assert_no_message_lies(club, table_id, people):
    table = await table_queries.load(club.bot.db, table_id)
    truth = (table.seats[table.turn].name or "Computer") if table.is_open else None
    claimed = 0
    for person in people:
        public = [m for m in club.channel.history() if not m.flags.ephemeral]
        for message in (*public, *private_messages(club, person)):
            for name in claims(message, person):
                claimed += 1
                assert name == truth, f"{person.name} reads: {message.content}"
            ids = [button.custom_id or "" for button in buttons(message)]
            moves = [each for each in ids if each.startswith(f"move:{table.id}:")]
            current = f"move:{table.id}:{table.move_stamp}:"
            assert all(move.startswith(current) and table.is_open for move in moves), moves
        assert len(panels(club, person)) <= 1 or not table.is_open
    assert claimed or not table.is_open
    return table


@pytest.mark.parametrize("seed", range(6))
async def test_after_any_presses_commands_and_waits_no_message_claims_a_wrong_turn(club, seed):
    chance, game = Random(seed), ("chromeld", "chromawerks")[seed % 2]
    people = club.people[: 3 if seed == 2 else 2 if seed < 4 else 1]
    options = {"pace": "slow" if seed < 3 else "normal"}
    if game == "chromeld":
        options |= {"jump_in": True, "seven_zero": True, "computers": int(seed != 2)}
    if seed >= 4:
        options["level"] = "easy"
    table = await club.start(game, players=len(people), **options)

    leave_this_game = ("resign", "rematch", "menu")  # the menu deals other games

    async def press_anything(person):
        pressable = [
            (message, button.custom_id)
            for message in (club.table_message(), *private_messages(club, person))
            for button in buttons(message)
            if button.custom_id and not button.custom_id.startswith(leave_this_game)
        ]
        if pressable:
            await club.press_raw(person, *chance.choice(pressable))

    async def type_something(person):
        commands = [("hand", {}), ("table", {}), ("games", {}), ("resign", {})]
        if game == "chromawerks":
            commands += [("chromawerks hint", {}), *[("chromawerks rotate", {"cell": 2})] * 4]
        else:
            held = table.state.hands[table.seat_of(person.id)] or ["W"]
            commands += [("chromeld draw", {}), *(("chromeld play", {"card": c}) for c in held)]
        command, given = chance.choice(commands)
        if chance.random() < 0.2:
            await person.user.slash(command, **given)
        else:
            await person.slash(club.channel, command, **given)

    async def wait(_):
        await club.wait(chance.choice((9, 45, 130 if seed >= 3 else 14 * 60, 9, 16 * 60)))

    for _ in range(45):
        act = chance.choices((press_anything, type_something, wait), (5, 5, 1 + (seed < 3)))[0]
        await act(chance.choice(people))
        table = await assert_no_message_lies(club, table.id, people)
    assert table.move_count > 0
