"""Double taps, questions that must stay, and one hand in the DM, through the real bot."""

import pytest

from tests.support.messages import buttons, find_button, labels

WILD_AND_SKIP = {
    "hands": [["W", "RS", "R3", "G9"], ["R1", "R2", "B7"]],
    "draw": ["R8", "Y2", "Y3", "Y4"],
    "discard": ["R5"],
}


def places(message):
    return {
        (row, column): control
        for row, controls in enumerate(message.components)
        for column, control in enumerate(controls.children)
    }


async def tap_twice(club, person, message, label):
    """Gives the ids of what the second tap could press, be the message held by top or bottom."""
    had = len(message.components)
    [(row, column)] = [at for at, it in places(message).items() if getattr(it, "label", 0) == label]
    after = (await club.press(person, message, label)).response.message
    under = (places(after).get((r, column)) for r in (row, row + len(after.components) - had))
    return [each.custom_id for each in under if each and not each.disabled]


@pytest.mark.parametrize("label", ["Wild", "Red Skip", "Draw"])
async def test_a_second_tap_on_a_hand_finds_no_move(club, label):
    must_draw = {"hands": [["G9", "G8"], ["R1"]]} if label == "Draw" else {}
    await club.start_from("chromeld", WILD_AND_SKIP | must_draw)
    found = await tap_twice(club, club.ann, club.dm(club.ann), label)
    assert not [each for each in found if each.startswith("move:")]
    assert any(each.custom_id.startswith("move:") for each in buttons(club.dm(club.ann)))


@pytest.mark.parametrize("cell", ["1", "5", "9"])
async def test_a_second_tap_on_a_pad_finds_no_move(club, cell):
    await club.start("chromawerks")
    mover = await club.mover()
    for message in (club.table_message(), None):
        found = await tap_twice(club, mover, message or await club.hand(mover), cell)
        assert not [each for each in found if each.startswith("move:")]


async def test_the_question_on_resigning_outlasts_another_players_move(club):
    await club.start_from("chromeld", WILD_AND_SKIP)
    asked = await club.press(club.ben, club.dm(club.ben), "Resign")
    await club.press(club.ann, club.dm(club.ann), "Red 3")
    question = asked.response.message
    yes, back = labels(question)
    assert (yes[:3], back) == ("Yes", "Back")
    await club.press(club.ben, question, yes)
    table = await club.table()
    assert list(table.rules.resigned(table.state)) == [1]


async def test_back_takes_the_question_away_and_leaves_the_hand(club):
    await club.start_from("chromeld", WILD_AND_SKIP)
    hand = await club.hand(club.ann)
    question = (await club.press(club.ann, hand, "Resign")).response.message
    await club.press(club.ann, question, "Back")
    left = {message.id: message for message in club.channel.history(viewer=club.ann)}
    assert question.id not in left
    assert find_button(left[hand.id], "Red 3")


def hands_in_dm(person):
    shown = person.user.dm_channel.history(viewer=person.user)
    return [message for message in shown if {"Resign", "Stop"} & set(labels(message))]


@pytest.mark.parametrize(
    ("command", "options"), [("chromeld play", {"card": "R3"}), ("chromeld hint", {}), ("hand", {})]
)
async def test_a_command_in_the_dm_leaves_one_hand(club, command, options):
    await club.start_from("chromeld", WILD_AND_SKIP, rated=False)
    await club.ann.user.slash(command, **options)
    [hand] = hands_in_dm(club.ann)
    assert not hand.flags.ephemeral


async def test_a_typed_move_in_a_solitaire_in_the_dm_leaves_one_pad(club):
    await club.ann.user.slash("chromawerks solo")
    await club.ann.user.slash("chromawerks rotate", cell=1)
    assert (await club.table()).move_count == 1
    assert len(hands_in_dm(club.ann)) == 1
