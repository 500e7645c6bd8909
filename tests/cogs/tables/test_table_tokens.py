"""In a server, a press on the table lends it a token, which spares the global rate limit."""

from tests.support.messages import labels, text


def limited(club, since):
    paths = (request.path for request in club.env.http_requests[since:])
    return [path for path in paths if not path.startswith(("/interactions/", "/webhooks/"))]


async def test_a_press_on_a_table_with_a_spent_token_gives_it_a_new_one(club):
    await club.start("chromawerks", pace="slow")
    await club.wait(16 * 60)
    mover, table = await club.mover(), club.table_message()
    [pad] = (await club.press(mover, table, "My pad")).followups
    assert pad.ephemeral and "Resign" in labels(pad.message)
    since = len(club.env.http_requests)
    await club.move_by_buttons(mover, pad.message, lambda offered: offered[0])
    assert not [path for path in limited(club, since) if path.endswith(str(table.id))]
    assert f"**{(await club.mover()).name}**'s turn" in text(club.table_message())


async def test_a_press_in_a_tokens_middle_age_carries_the_table_past_its_end(club):
    await club.start("chromawerks", pace="slow")
    await club.wait(6 * 60)
    mover, table = await club.mover(), club.table_message()
    [pad] = (await club.press(mover, table, "My pad")).followups
    await club.wait(10 * 60)
    since = len(club.env.http_requests)
    await club.move_by_buttons(mover, pad.message, lambda offered: offered[0])
    assert not [path for path in limited(club, since) if path.endswith(str(table.id))]


async def test_while_its_token_is_fresh_a_hand_is_the_first_answer(club):
    await club.start("chromeld")
    answer = await club.press(club.ann, club.table_message(), "My hand")
    assert answer.response.ephemeral and not answer.followups
