"""An upload counts towards the 3 seconds of a first response, so a large one comes after it."""

import pytest

from cogs.core.message import Attachment
from cogs.core.reply import LARGE_FILE
from tests.support.messages import labels, private_note
from tests.support.setups import GRIDS, public_texts

DEFERRALS = (5, 6)


def pictures_of(monkeypatch, size):
    def padded(picture, name):
        return Attachment(f"{name}.png", picture.png.ljust(size))

    monkeypatch.setattr("cogs.tables.screens.running_table.attached", padded)


def were_deferred(club, count):
    callbacks = [each for each in club.env.http_requests if each.path.endswith("/callback")]
    return [each.json["type"] in DEFERRALS for each in callbacks[-count:]]


@pytest.mark.parametrize(("size", "deferred"), [(60 * 1024, False), (LARGE_FILE + 1, True)])
async def test_only_a_large_file_is_deferred_and_it_stays_private(
    club, monkeypatch, size, deferred
):
    table = await club.start("chromeld")
    pictures_of(monkeypatch, size)
    typed = await club.ann.slash(club.channel, "hand")
    pressed = await club.press(club.ben, club.table_message(), "My hand")
    await club.press_raw(club.ann, typed.response.message, f"pick:{table.id}:")
    assert were_deferred(club, 3) == [deferred] * 3
    for result in (typed, pressed):
        hand = [result.response, *result.followups][-1]
        assert hand.ephemeral
        assert [file.size for file in hand.message.attachments] == [size]
    assert "Resign" in labels(typed.response.message)
    assert labels(club.table_message()) == ["My hand", "Pause", "Take a seat"]


async def test_a_table_with_a_large_picture_is_still_posted_publicly(club, monkeypatch):
    await club.start_from("chromawerks", GRIDS)
    pictures_of(monkeypatch, LARGE_FILE + 1)
    result = await club.ann.slash(club.channel, "table")
    assert were_deferred(club, 1) == [True]
    assert "Your table is in" in private_note(result)
    assert len(public_texts(club.channel)) == 1
    assert club.table_message().attachments[0].size > LARGE_FILE
