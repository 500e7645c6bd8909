"""Seats that change hands in a casual game, and the line for the next game."""

import json

import pytest

from cli.simulator.internals import as_the_bot
from cogs.tables.screens.drawing import without_names
from cogs.tables.screens.viewing import Viewing
from data.catalogue import catalogue
from data.people import blocks
from data.people.preferences import DEFAULTS
from data.tables.model import Status
from service.people import privacy
from tests.support.club import COMPUTER_PAUSE
from tests.support.exports import export_of
from tests.support.hall import Hall
from tests.support.messages import labels, private_note, text
from tests.support.restoring import restore
from tests.support.setups import GRIDS, give_up, hands, id_of

SEAT = "Take a seat"
HELD = ("R7 R8", "G2 G3 G4", "B7 B8 B9")


async def three(club, people=3, **options):
    """Ann has seat 0, and any computers come next."""
    options |= {"rated": False} if people == 3 else {"computers": 3 - people}
    return await club.start_from("chromeld", hands(*HELD), people, **options)


async def hand_over(club, person):
    question = (await club.press(person, await club.hand(person), "Hand over")).response.message
    return await club.press(person, question, "Yes, hand over")


async def ask(club, person):
    return await club.press(person, club.table_message(), SEAT)


async def take_over(club, person, seat):
    choice = (await ask(club, person)).response.message
    table_id = id_of(club.table_message(), SEAT).split(":")[1]
    return await club.press_raw(person, choice, f"take-over:{table_id}:{seat}")


async def play_out(club):
    """With plain moves by everyone."""
    while (table := await club.table()).is_open:
        mover = await club.mover()
        if mover is None:
            await club.wait(COMPUTER_PAUSE + 1)
            continue
        move = table.rules.plain_move(table.rules.view(table.state, table.turn))
        await club.press_raw(
            mover, await club.hand(mover), f"move:{table.id}:{table.move_stamp}:{move}"
        )
    return table


async def block(club, blocker, blocked):
    await club.bot.db.write(lambda tx: blocks.add(tx, blocker.id, blocked.id))


async def erase(club, person):
    with as_the_bot(club.env):
        await privacy.erase(club.bot.tables, person.id)
    await club.env.settle()


async def test_the_computer_plays_on_and_the_old_holder_sees_nothing_more(club):
    table = await three(club)
    old = (await club.press(club.ann, await club.hand(club.ann), "Hint")).response.message
    question = (await club.press(club.ann, old, "Hand over")).response.message
    await club.press(club.ann, question, "Yes, hand over")
    assert not club.ann.user.dm_channel.history()
    assert "took over from Ann" in club.table_message().content
    for action in (
        "hand:{}",
        "pick:{}:",
        "pick:{}:R7",
        "hint:{}",
        "hint-pick:{}:R7",
        "move:{}:0:play R7",
    ):
        refused = await club.press_raw(club.ann, question, action.format(table.id))
        assert "no longer yours" in private_note(refused), action
    await club.restart()
    await club.wait(COMPUTER_PAUSE + 1)
    assert (await club.record()).moves[0][0] == 0
    assert not club.ann.user.dm_channel.history()


async def test_a_latecomer_gets_the_hand_and_no_win_and_the_game_stays_casual(club):
    await club.start_from("chromeld", hands("R7 G9", "R8", "R2 G3"), computers=1)
    hand = (await take_over(club, club.cat, 1)).response.message
    assert hand.flags.ephemeral and hand.attachments and club.dm(club.cat).attachments
    for person, card in ((club.ann, "R7"), (club.cat, "R8")):
        await person.slash(club.channel, "chromeld play", card=card)
    ended = club.table_message()
    assert "changed hands" in ended.content
    sql = "SELECT ruling, ranked FROM results ORDER BY seat"
    assert await club.bot.db.rows(sql) == [(None, 0), ("stand-in", 0), (None, 0)]
    assert "Stood in" in private_note(await club.cat.slash(club.channel, "history"))
    assert (await club.table()).score == (0, 0, 0)
    for person in (club.ann, club.ben, club.cat):
        await club.press(person, ended, "Rematch")
    again = await club.table()
    assert (again.status, again.rated, again.handovers) == (Status.RUNNING, False, ())


async def test_whoever_handed_over_gets_no_result_and_no_review(club):
    await three(club)
    await hand_over(club, club.ben)
    await play_out(club)
    assert not await club.bot.db.rows("SELECT 1 FROM results WHERE user_id = ?", club.ben.id)
    refused = await club.press(club.ben, club.table_message(), "Review")
    assert private_note(refused) == catalogue()("review-players-only")


async def test_one_may_come_back_to_ones_own_seat_and_to_no_other(club):
    await three(club, people=2)
    await hand_over(club, club.ben)
    choice = (await ask(club, club.ben)).response.message
    assert [each for each in labels(choice) if "Replace" in each] == ["Replace Computer 2"]
    assert "seen one hand" in private_note(await take_over(club, club.ben, 1))
    await take_over(club, club.ben, 2)
    assert (await club.table()).people() == {0: club.ann.id, 2: club.ben.id}


async def test_neither_resigning_nor_erasing_opens_another_seat(club):
    position = hands(*HELD, "Y1 Y2")
    table = await club.start_from("chromeld", position, players=3, computers=1)
    await hand_over(club, club.cat)
    await give_up(club, club.ben)
    assert "left this game" in private_note(await ask(club, club.ben))
    await erase(club, club.cat)
    [(body,)] = await club.bot.db.rows("SELECT body FROM tables WHERE id = ?", table.id)
    assert str(club.cat.id) not in body and "Cat" not in body
    assert "No more seats" in private_note(await take_over(club, club.cat, 1))


async def test_two_latecomers_race_for_one_seat_and_two_leavers_for_the_door(club):
    table = await three(club, people=2)
    for person in (club.ann, club.ben):
        club.send_press(person, club.dm(person), f"hand-over-agreed:{table.id}")
    await club.env.settle()
    assert len((await club.table()).people()) == 1
    choices = {each: (await ask(club, each)).response.message for each in (club.cat, club.dan)}
    for person, choice in choices.items():
        club.send_press(person, choice, f"take-over:{table.id}:1")
    await club.env.settle()
    assert len((await club.bot.tables.get(table.id)).people()) == 2
    assert sorted(len(each.user.dm_channel.history()) for each in choices) == [0, 1]


async def test_a_rated_game_has_no_stand_ins(club):
    table = await club.start("chromeld")
    hand = await club.hand(club.ann)
    assert "Hand over" not in labels(hand)
    assert "casual" in private_note(
        await club.press_raw(club.ann, hand, f"hand-over-agreed:{table.id}")
    )
    assert (await club.table()).version == table.version


async def test_blocks_removals_and_seat_limits_hold_for_latecomers(club):
    lobby = await club.lobby("chromeld", players=3, computers=1)
    await club.choose(club.ann, lobby, "remove", str(club.cat.id))
    await club.press(club.ann, club.table_message(), "Start")
    table, message = await club.table(), club.table_message()
    [seat] = [number for number, each in enumerate(table.seats) if each.level]
    await block(club, club.ben, club.dan)
    await club.eve.slash(club.channel, "chromawerks solo")
    for person in (club.cat, club.dan, club.eve):
        refused = await club.press_raw(person, message, f"take-over:{table.id}:{seat}")
        assert ("no seat for you" in private_note(refused)) == (person is not club.eve)
    assert not (await club.table()).handovers


async def test_someone_who_plays_the_computer_alone_is_asked_first(club):
    await three(club, people=1)
    assert "Hand over" not in labels(await club.hand(club.ann))
    for person in (club.ben, club.cat):
        assert "asked them" in private_note(await take_over(club, person, 1))
    assert "Ben" in club.dm(club.ann).content and not club.ben.user.dm_channel.history()
    assert private_note(await club.press(club.ben, club.table_message(), "Let them in"))
    await club.restart()
    for answer in ("Decline", "Yes, let them in"):
        question = (await club.press(club.ann, club.dm(club.ann), "Let them in")).response.message
        await club.press(club.ann, question, answer)
    assert (await club.table()).people() == {0: club.ann.id, 1: club.cat.id}
    assert club.dm(club.cat).attachments
    assert "no seat for you" in private_note(await ask(club, club.ben))


async def test_handing_over_stops_a_series_and_nobody_joins_one(club):
    await three(club, people=2, best_of=3)
    assert "series" in private_note(await take_over(club, club.cat, 1))
    await hand_over(club, club.ben)
    assert "Ben" in club.table_message().content
    await play_out(club)
    await club.wait(20)
    assert not (await club.table()).is_open and "Ben" in club.table_message().content


async def test_privacy_exports_and_erases_a_former_holder_and_a_place_in_line(club):
    table = await three(club)
    await ask(club, club.dan)
    await hand_over(club, club.cat)
    for person, key in ((club.cat, "handed_over"), (club.dan, "asked_for_seat")):
        [game] = (await export_of(club.bot.db, person.id))["games"]
        assert person.user.name in json.dumps(game[key]) and "record" not in game
        await erase(club, person)
        stored = await club.bot.db.rows("SELECT body FROM tables WHERE id = ?", table.id)
        stored += await club.bot.db.rows("SELECT user_id FROM seats")
        assert str(person.id) not in str(stored) and person.user.name not in str(stored)


async def test_the_rematch_invites_a_spectator_who_asked(club):
    await club.start_from("chromeld", hands("R7", "G2 G3"))
    hand = club.dm(club.ann).edited_at
    assert "number 1" in private_note(await ask(club, club.cat))
    assert club.dm(club.ann).edited_at == hand  # or a half-made move would be lost
    await club.press(club.dan, (await ask(club, club.dan)).response.message, "Never mind")
    await ask(club, club.eve)
    await block(club, club.ben, club.eve)
    assert "Cat, Eve" in club.table_message().content
    await club.restart()
    await club.ann.slash(club.channel, "chromeld play", card="R7")
    ended = club.table_message()
    for person in (club.ann, club.ben):
        await club.press(person, ended, "Rematch")
    await club.press(club.cat, club.dm(club.cat), "Accept")
    table = await club.table()
    assert table.status is Status.RUNNING and not table.seat_requests
    assert set(table.people().values()) == {club.ann.id, club.ben.id, club.cat.id}


async def test_at_a_duel_the_spectator_keeps_their_place_until_a_player_declines(club):
    await club.start_from("chromawerks", GRIDS)
    assert "table is full" in private_note(await ask(club, club.cat))
    await give_up(club, club.ben)
    ended = club.table_message()
    for person in (club.ann, club.ben):
        await club.press(person, ended, "Rematch")
    await give_up(club, club.ben)
    await club.press(club.ann, club.table_message(), "Rematch")
    await club.press(club.ben, club.channel.history()[-1], "Decline")
    [offer] = [
        each for each in club.channel.history() if each.content.startswith(f"<@{club.cat.id}>")
    ]
    await club.press(club.cat, offer, "Accept")
    table = await club.table()
    assert (table.status, set(table.people().values())) == (
        Status.RUNNING,
        {club.ann.id, club.cat.id},
    )


@pytest.mark.parametrize("agreed", [True, False])
async def test_a_computer_gives_way_in_the_rematch_if_its_player_agreed(club, agreed):
    await club.start_from("chromawerks", GRIDS, players=1, level="easy")
    await ask(club, club.cat)
    if agreed:
        question = (
            await club.press(club.ann, club.table_message(), "Let them in")
        ).response.message
        await club.press(club.ann, question, "Yes, let them in")
    await give_up(club, club.ann)
    await club.press(club.ann, club.table_message(), "Rematch")
    table = await club.table()
    assert (table.has_computer, table.seat_of(club.cat.id) is None) == (not agreed, not agreed)
    assert not table.rated


async def test_the_line_waits_out_a_series(club):
    await club.start_from("chromeld", hands("R7", "G2 G3"), best_of=3)
    assert "series first" in private_note(await ask(club, club.cat))
    await club.ann.slash(club.channel, "chromeld play", card="R7")
    await club.wait(20)
    assert len((await club.table()).seats) == 2 and "Cat" in text(club.table_message())
    await give_up(club, club.ben)
    await club.press(club.ann, club.table_message(), "Rematch")
    assert (await club.table()).seat_of(club.cat.id) is not None


async def test_a_tournaments_table_says_why_it_has_no_seat(club):
    hall = Hall(club)
    await hall.start(players=2)
    table = await hall.table(club.ann)
    [message] = [each for each in hall.channel_of(table).history() if SEAT in labels(each)]
    assert "tournament decides" in private_note(await club.press(club.cat, message, SEAT))


async def test_no_latecomer_starts_the_clock_of_someone_who_was_left_alone_and_has_gone(club):
    await three(club, people=2)
    await hand_over(club, club.ben)
    await club.wait(20 * 60)
    assert "asked them" in private_note(await take_over(club, club.cat, 1))
    assert (await club.table()).waits_without_clock


async def test_a_latecomer_is_not_nudged_as_if_they_had_looked_away(club):
    await three(club, people=2)
    await club.wait(70)
    await take_over(club, club.cat, 1)
    await club.ann.slash(club.channel, "chromeld play", card="R7")
    table = await club.table()
    assert (table.turn, table.remind_at - table.changed_at) == (1, pytest.approx(40))


async def test_a_rematch_that_turns_into_a_party_invites_those_in_line(club):
    await club.start_from("chromeld", hands("R7", *HELD), players=4)
    await ask(club, club.eve)
    await club.ann.slash(club.channel, "chromeld play", card="R7")
    await club.press(club.ann, club.table_message(), "Rematch")
    table = await club.table()
    assert table.seat_of(club.eve.id) is None
    await club.press_raw(club.ann, club.table_message(), f"party:{table.id}:1")
    table = await club.table()
    assert (table.seats[-1].user_id, table.seats[-1].invited) == (club.eve.id, True)


async def test_whoever_gets_a_seat_from_the_line_no_longer_asks_for_a_party(club):
    await club.start_from("chromeld", hands("R7", *HELD), players=4)
    await ask(club, club.eve)
    await club.ann.slash(club.channel, "chromeld play", card="R7")
    await club.press(club.ann, club.table_message(), "Rematch")
    table, lobby = await club.table(), club.table_message()
    await club.press_raw(club.eve, lobby, f"join:{table.id}")
    assert (await club.table()).party_guests
    await club.press(club.ben, club.dm(club.ben), "Decline")
    table = await club.table()
    assert (table.seat_of(club.eve.id), table.party_guests) == (3, ())


async def test_a_restored_backup_gives_no_second_hand_to_someone_who_was_in_line(club, caplog):
    await three(club, people=2)
    await club.press(
        club.cat, (await ask(club, club.cat)).response.message, "Play in the next game"
    )
    backup = await club.table()
    await take_over(club, club.cat, 1)
    await restore(club, backup, caplog)
    table = await club.table()
    assert club.cat.id in table.barred and table.seat_of(club.cat.id) is None


async def test_a_table_without_names_drops_those_of_the_line_and_of_former_holders(club):
    await three(club)
    await ask(club, club.dan)
    await hand_over(club, club.cat)
    shown = without_names(Viewing(await club.table(), catalogue(), DEFAULTS, public=True)).text
    assert "Cat" not in shown and "Dan" not in shown and f"<@{club.dan.id}>" in shown
