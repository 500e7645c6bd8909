"""What people do to a table: late, doubled and mistaken presses."""

import pytest

from data.rankings import leaderboard_pages
from data.tables.model import Status
from engine.chromeld.cards import DECK
from tests.support.club import COMPUTER_PAUSE
from tests.support.messages import labels, private_note, text
from tests.support.setups import (
    GRIDS,
    add_moderator,
    ann_wins,
    give_up,
    hands,
    id_of,
    show_to_everyone,
    well_under_way,
)


async def race(club, message, *presses):
    """Presses that arrive together. Gives the private notes of those that were refused."""
    results = [club.send_press(person, message, custom_id) for person, custom_id in presses]
    await club.env.settle()
    assert all(result.acknowledged for result in results)
    refused = [r for r in results if r.followups or r.response.id != message.id]
    return [private_note(result) for result in refused]


async def test_a_colour_pressed_after_the_clock_ran_out_is_refused_kindly(club):
    await club.start_from("chromeld", hands("W R7 G1", "R2 G3"))
    await club.press(club.ann, club.dm(club.ann), "Wild")
    blue = id_of(club.dm(club.ann), "Blue")
    await club.wait(121)
    late = await club.press_raw(club.ann, club.dm(club.ann), blue)
    assert "Another move came first" in private_note(late)
    assert (await club.record()).moves == ((0, "play R7"),)
    assert "W" in (await club.table()).state.hands[0]


async def test_backing_out_of_the_colour_picker_leaves_the_wild_in_the_hand(club):
    await club.start_from("chromeld", hands("W R7 G1", "R2 G3"))
    for label in ("Wild", "Back", "Red 7"):
        await club.press(club.ann, club.dm(club.ann), label)
    assert (await club.table()).state.hands[0] == ("W", "G1")


async def test_the_buttons_ask_for_no_colour_on_a_last_card(club):
    await club.start_from("chromeld", hands("W4", "RD G3"), stacking=True)
    await club.press(club.ann, club.dm(club.ann), "Wild Draw 4")
    table = await club.table()
    assert (table.status, table.due_at, table.state.stack) == (Status.FINISHED, None, 0)


async def test_who_left_cannot_come_back_by_the_old_join_and_is_recorded_last_once(club):
    await club.start_from("chromeld", hands("R7", "G2 G3", "B1 " * 19), players=3)
    table = await club.table()
    await give_up(club, club.cat)
    again = await club.press_raw(club.cat, club.table_message(), f"join:{table.id}")
    assert "already started" in private_note(again)
    await club.ann.slash(club.channel, "chromeld play", card="R7")
    places = await club.bot.db.rows("SELECT name, place FROM results ORDER BY seat")
    assert places == [("Ann", 1), ("Ben", 2), ("Cat", 3)]


async def test_a_moderator_can_end_a_table_and_a_bystander_cannot(club):
    await club.start("chromeld")
    club.guild.remove_member(club.ann)
    show_to_everyone(club, "end")
    assert "Only a moderator" in private_note(await club.cat.slash(club.channel, "end"))
    assert (await club.table()).is_open
    moderator = add_moderator(club)
    question = (await moderator.slash(club.channel, "end")).response.message
    await club.press(moderator, question, "Yes, end it")
    assert "A moderator ended" in club.table_message().content
    assert not await club.bot.db.rows("SELECT 1 FROM results")


async def test_a_moderator_chooses_among_several_tables(club):
    await club.start("chromeld")
    await club.cat.slash(club.channel, "chromawerks solo")
    moderator, solo = add_moderator(club), await club.table(club.cat)
    menu = (await moderator.slash(club.channel, "end")).response.message
    question = (await club.choose(moderator, menu, "end", str(solo.id))).response.message
    await club.press(moderator, question, "Yes, end it")
    assert [(await club.table(each)).is_open for each in (club.ann, club.cat)] == [True, False]


@pytest.mark.parametrize("game", ["chromeld", "chromawerks"])
@pytest.mark.parametrize(
    ("leaves_after", "ending", "rulings"),
    [(1, "Game called off", ["aborted"] * 2), (130, "Everyone walked away", [])],
    ids=["before-her-first-miss", "after-it"],
)
async def test_a_table_left_alone_ends_unrated_even_if_its_host_left_the_server(
    club, game, leaves_after, ending, rulings
):
    await club.start(game)
    await club.wait(leaves_after)
    club.guild.remove_member(club.ann)
    await club.wait(15 * 60)
    assert ending in club.table_message().content
    assert [row[0] for row in await club.bot.db.rows("SELECT ruling FROM results")] == rulings
    assert not await club.bot.db.rows("SELECT 1 FROM ratings")


async def test_one_free_seat_goes_to_exactly_one_of_three_presses(club):
    lobby = await club.lobby("chromeld", players=3)
    join = id_of(lobby, "Join")
    notes = await race(club, lobby, (club.dan, join), (club.dan, join), (club.eve, join))
    assert len(notes) == 2
    assert len((await club.table()).seats) == 4


async def test_joins_that_arrive_together_all_find_their_seats(club):
    lobby = await club.lobby("chromeld", players=1)
    assert not await race(club, lobby, *[(each, id_of(lobby, "Join")) for each in club.people[1:4]])
    assert all(name in club.table_message().content for name in ("Ben", "Cat", "Dan"))


@pytest.mark.parametrize("label", ["Start", "Add computer"])
async def test_a_doubled_lobby_press_takes_effect_once(club, label):
    lobby = await club.lobby("chromeld")
    before, press = await club.table(), id_of(lobby, label)
    notes = await race(club, lobby, (club.ann, press), (club.ann, press), (club.ben, press))
    assert len(notes) == 2
    assert (await club.table()).version == before.version + 1


@pytest.mark.parametrize(("hand", "label"), [("G1 G2", "Draw"), ("RS RS G1", "Red Skip")])
async def test_a_doubled_card_press_takes_effect_once(club, hand, label):
    await club.start_from("chromeld", hands(hand, "R2 G3"))
    press = (club.ann, id_of(club.dm(club.ann), label))
    [note] = await race(club, club.dm(club.ann), press, press)
    assert "Another move came first" in note
    assert (await club.table()).move_count == 1


async def test_a_doubled_rotate_takes_effect_once(club):
    await club.start_from("chromawerks", GRIDS)
    pad = (await club.press(club.ann, club.table_message(), "5")).response.message
    press = (club.ann, id_of(pad, "Rotate"))
    assert len(await race(club, pad, press, press)) == 1
    assert (await club.record()).moves == ((0, "rotate 5"),)


async def test_a_press_out_of_turn_or_without_a_seat_says_why_in_private(club):
    await club.start_from("chromawerks", GRIDS)
    assert "Ann is to move" in private_note(await club.press(club.ben, club.table_message(), "5"))
    assert "/chromawerks new" in private_note(await club.press(club.cat, club.table_message(), "5"))


async def test_a_button_id_is_not_trusted_for_who_may_do_what(club):
    table = await club.start_from("chromeld", hands("R7 G1", "R2 G3"))
    for custom_id in (f"hand:{table.id}", f"move:{table.id}:0:play R7", f"resign:{table.id}"):
        note = private_note(await club.press_raw(club.cat, club.table_message(), custom_id))
        assert "not in this game" in note
    for action in ("export", "replay", "animate", "review"):
        note = await club.press_raw(club.ben, club.table_message(), f"{action}:{table.id}")
        assert "once it's finished" in private_note(note)
    for custom_id in ("set-threads:1", f"end:{table.id}"):
        assert "Manage" in private_note(
            await club.press_raw(club.cat, club.table_message(), custom_id)
        )
    assert (await club.table()).version == table.version


async def test_a_newcomer_with_one_win_is_provisional_and_below_the_established(club):
    await club.start_from("chromeld", hands("R7", "G2", "G3", "G4"), players=4)
    await club.ann.slash(club.channel, "chromeld play", card="R7")
    for _ in range(9):
        await ann_wins(club)
        await club.wait(30)
    await club.cat.slash(club.channel, "chromeld new")
    await club.press(club.dan, club.table_message(), "Join")
    await club.press(club.cat, club.table_message(), "Start")
    await well_under_way(club, club.cat)
    await give_up(club, club.dan)
    page = await leaderboard_pages.page(club.bot.db, club.guild.id, "chromeld", club.cat.id)
    assert [entry.name for entry in page.entries] == ["Ann", "Ben", "Cat", "Dan"]
    board = private_note(await club.cat.slash(club.channel, "leaderboard"))
    assert f"Your place: **3** of 4 · {page.own.rating} (new) · won 1 of 2" in board


@pytest.mark.parametrize("size", [21, 26, 54, 106])
async def test_a_hand_of_any_size_shows_whole_and_its_last_card_can_be_played(club, size):
    unplayable = [card for card in DECK if card[0] in "RGB" and card[1] != "5"] * 2
    await club.start_from(
        "chromeld", hands(" ".join([*unplayable[: size - 1], "YD"]), "G3", top="Y5")
    )
    assert f"You hold {size} cards" in club.dm(club.ann).attachments[0].description
    assert not club.dm(club.ann).content.endswith("…")
    await club.press(club.ann, club.dm(club.ann), "Yellow Draw 2")
    assert (await club.table()).state.discards[-1] == "YD"


async def test_a_whole_deck_on_a_turned_up_wild_goes_by_colour_first(club):
    await club.start_from("chromeld", hands(" ".join(DECK[:-2]), "G3", top="W"))
    for label in ("Yellow…", "9"):
        await club.press(club.ann, club.dm(club.ann), label)
    assert (await club.record()).moves == ((0, "play Y9"),)


async def test_after_drawing_a_playable_card_only_it_and_pass_are_offered(club):
    await club.start_from("chromeld", hands("R1 G2", "G3", draw=["R9"]), free_draw=True)
    await club.press(club.ann, club.dm(club.ann), "Draw")
    assert labels(club.dm(club.ann)) == ["Red 9", "Pass", "Resign", "Pause"]
    assert (
        "Red 9" not in text(club.table_message()) + club.table_message().attachments[0].description
    )


async def test_a_jump_in_is_offered_at_once_and_the_first_move_stored_stands(club):
    await club.start_from("chromeld", hands("R7 G1", "R2 G3", "R7 B1"), players=3, jump_in=True)
    await club.press(club.ann, club.dm(club.ann), "Red 7")
    jump = club.send_press(club.cat, club.dm(club.cat), id_of(club.dm(club.cat), "Jump in: Red 7"))
    play = club.send_press(club.ben, club.dm(club.ben), id_of(club.dm(club.ben), "Red 2"))
    await club.env.settle()
    [loser] = [result for result in (jump, play) if result.followups]
    assert "Another move came first" in private_note(loser)
    assert (await club.record()).moves[1:] == (
        ((1, "play R2") if loser is jump else (2, "play R7")),
    )


async def test_a_computer_jumps_in_after_a_pause(club):
    position = hands("R2 G3", "R7 B1", "R7 G1", turn=2)  # Ann, the computer, Ben
    await club.start_from("chromeld", position, computers=1, level="easy", jump_in=True)
    await club.press(club.ben, club.dm(club.ben), "Red 7")
    await club.wait(COMPUTER_PAUSE)
    assert (await club.table()).move_count == 1
    await club.wait(2 * COMPUTER_PAUSE)
    assert "Computer jumped in with Red 7" in club.table_message().content


async def test_a_seven_asks_whom_to_swap_with_and_both_hands_are_redrawn(club):
    await club.start_from(
        "chromeld", hands("R7 G1", "R2 G3", "B1 B2 B3"), players=3, seven_zero=True
    )
    for label in ("Red 7", "Cat (3 cards)"):
        await club.press(club.ann, club.dm(club.ann), label)
    assert "Blue 1, Blue 2, Blue 3" in club.dm(club.ann).attachments[0].description
    assert "You hold 1 card: Green 1" in club.dm(club.cat).attachments[0].description


async def test_an_owed_stack_shows_on_the_table_and_on_the_button(club):
    await club.start_from("chromeld", hands("RD G1", "GD G3"), stacking=True)
    await club.press(club.ann, club.dm(club.ann), "Red Draw 2")
    assert "take 2 cards" in club.table_message().content
    offered = labels(club.dm(club.ben))
    assert offered == ["Green Draw 2", "Draw 2 cards", "Resign", "No DMs", "Pause"]


async def test_resigning_by_button_asks_first(club):
    await club.start("chromawerks")
    await well_under_way(club)
    asked = (await club.press(club.ben, club.table_message(), "Resign")).response.message
    assert (await club.table()).is_open
    await club.press(club.ben, asked, "Yes, resign")
    assert "Ann wins" in club.table_message().content


async def test_computers_finish_at_once_when_the_last_person_resigns(club):
    await club.start("chromeld", players=1, computers=3, level="easy")
    await give_up(club, club.ann)
    table = await club.table()
    assert table.outcome.places[table.seat_of(club.ann.id)] == 4
    assert (await club.record()).replay().state == table.state
