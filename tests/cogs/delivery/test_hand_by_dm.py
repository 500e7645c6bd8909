"""A hand comes by DM until its player says otherwise, which takes one tap."""

from data.people import preferences
from engine.chromeld.cards import FACES
from tests.support.messages import labels, private_note
from tests.support.setups import hands


def lasting_dms(person):
    return [each for each in person.user.dm_channel.history() if not each.flags.ephemeral]


async def test_one_tap_ends_the_dms_of_every_game_and_says_where_the_hand_is(club):
    other = club.guild.create_text_channel("other")
    await club.start_from("chromeld", hands("R8 G1", "R2 G3"), channel=other)
    await club.start_from("chromeld", hands("R7 G1", "R2 G3"))
    assert len(lasting_dms(club.ann)) == 2
    tapped = await club.press(club.ann, club.dm(club.ann), "No DMs")
    assert f"**My hand** on the table in <#{club.channel.id}>" in private_note(tapped)
    assert not (await preferences.load(club.bot.db, club.ann.id)).hand_by_dm
    for message in (tapped.response.message, club.table_message()):
        hand = (await club.press(club.ann, message, "My hand")).response.message
        assert labels(hand) == ["Red 7", "Resign", "Pause"]
    await club.press(club.ann, hand, "Red 7")
    assert (len(lasting_dms(club.ann)), len(lasting_dms(club.ben))) == (0, 2)


async def test_the_fullest_hand_has_room_for_the_button(club):
    twenty = [card for card in FACES if not card.startswith("W")][:20]
    await club.start_from("chromeld", hands(" ".join(twenty), "Y2", top="W"))
    rows = club.dm(club.ann).components
    assert [len(row.children) for row in rows] == [5, 5, 5, 5, 3]
    assert [each.label for each in rows[-1].children] == ["Resign", "No DMs", "Pause"]
