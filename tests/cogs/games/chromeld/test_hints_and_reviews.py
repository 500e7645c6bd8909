"""Chromeld's hints, reviews and viewer, as their players meet them."""

from functools import partial

import pytest
from discord import ButtonStyle

from data.people import preferences
from engine.chromeld.coach import reviews
from engine.computers import warm_up
from service.tables.pacing import PACES
from service.workers.pool import Workers
from tests.support.messages import buttons, labels, private_note, text

# Ann should hit Ben's last card with her Draw 2. Her Red 1 lets him out, or would soon.
POSITION = {
    "hands": [["R3", "R4", "R1", "RD", "G2", "B4"], ["R6", "R8", "R9"]],
    "draw": ["Y1", "Y2", "Y3", "Y4", "Y6", "Y8", "Y9", "G7", "B8", "G9"] * 4,
    "discard": ["R5"],
}
MOVES = ("R3", "R6", "R4", "R8", "R1", "R9")


@pytest.fixture(autouse=True)
def compiled_in_a_thread(monkeypatch):
    """Starting a worker process for each test would take most of their time."""
    warm_up()  # or the simulator's patience would go on loading Numba
    monkeypatch.setattr(reviews, "_FULL", reviews._Effort(40, 5000, 200_000, 50_000, 6, 400_000))
    monkeypatch.setattr(Workers, "solve", Workers.chore)
    monkeypatch.setattr(Workers, "solve_apart", Workers.chore)


async def play(club, cards):
    for card in cards:
        answer = await (await club.mover()).slash(club.channel, "chromeld play", card=card)
    return answer.response.message


async def lose(club, **options):
    await club.start_from("chromeld", POSITION, **options)
    return await play(club, MOVES)


async def prefer(club, person, **choices):
    await preferences.save(club.bot.db, person.id, preferences.Preferences(**choices))


def shown(result):
    """The text and the picture's description of a private answer."""
    pictures = message_of(result).attachments
    return "\n".join([private_note(result), *(picture.description for picture in pictures)])


def message_of(result):
    return [result.response, *result.followups][-1].message


async def test_a_rated_game_has_no_hints(club):
    await club.start_from("chromeld", POSITION)
    assert "Hint" not in labels(await club.hand(club.ann))
    assert "rated game" in private_note(await club.ann.slash(club.channel, "chromeld hint"))


async def test_a_hint_names_a_card_and_its_reason_and_only_its_asker_sees_it(club):
    await club.start_from("chromeld", POSITION, rated=False)
    await play(club, MOVES[:4])
    typed = private_note(await club.ann.slash(club.channel, "chromeld hint"))
    pressed = await club.press(club.ann, await club.hand(club.ann), "Hint")
    for note in typed, private_note(pressed):
        assert "**Red Draw 2**, rather than Red 1. It attacks Ben, who is down to 1 card." in note
        assert "Tip: watch hand sizes" in note
    assert "💡" not in text(club.table_message())
    hand = message_of(pressed)
    assert [b.label for b in buttons(hand) if b.style is ButtonStyle.success] == ["Red Draw 2"]
    await club.press(club.ann, hand, "Red Draw 2")
    assert (await club.table()).state.discards[-1] == "RD"


def green(message):
    return [button.label for button in buttons(message) if button.style is ButtonStyle.success]


@pytest.mark.parametrize(
    ("hand", "card", "choice", "options"),
    [
        (["W4", "B4"], "Wild Draw 4", "Blue", {}),
        (["R7", "B4", "B6", "G8", "G1"], "Red 7", "Cat", {"seven_zero": True, "players": 3}),
    ],
)
async def test_a_hint_stays_through_the_choice_of_a_colour_or_a_player(
    club, hand, card, choice, options
):
    others = [["Y1", "Y2", "Y3", "G6", "G7", "B8"], ["R9"]][: options.get("players", 2) - 1]
    await club.start_from(
        "chromeld", {**POSITION, "hands": [hand, *others]}, rated=False, **options
    )
    hinted = await club.press(club.ann, await club.hand(club.ann), "Hint")
    advice = private_note(hinted).partition("💡")[2]
    asking = await club.press(club.ann, message_of(hinted), card)
    [marked] = green(message_of(asking))
    assert choice in marked and choice in advice and advice in private_note(asking)
    club.bot.coach.desk._hints.clear()  # as after a restart
    back = await club.press(club.ann, message_of(asking), "Back")
    assert green(message_of(back)) == [card] and advice in private_note(back)
    typed = await club.ann.slash(club.channel, "chromeld play", card=hand[0])
    assert green(message_of(typed)) == [marked] and advice in private_note(typed)
    moved = await club.press(club.ann, message_of(typed), marked)
    assert (await club.table()).move_count == 1 and "💡" not in private_note(moved)


async def test_a_rated_game_gives_no_hint_by_way_of_a_step(club):
    table = await club.start_from("chromeld", {**POSITION, "hands": [["W", "B4"], ["Y1"]]})
    typed = await club.ann.slash(club.channel, "chromeld play", card="W")
    pressed = await club.press_raw(club.ann, message_of(typed), f"hint-pick:{table.id}:W")
    assert "💡" not in private_note(typed) and "rated game" in private_note(pressed)


async def test_a_hint_waits_for_the_players_turn(club):
    await club.start_from("chromeld", POSITION, rated=False)
    assert "Hint" in [button.label for button in buttons(await club.hand(club.ben), disabled=True)]
    refused = private_note(await club.ben.slash(club.channel, "chromeld hint"))
    assert "Ann" in refused and "💡" not in refused


async def test_a_hint_does_not_pass_off_a_jump_in_as_the_only_move(club):
    twins = {**POSITION, "hands": [["R3", "R3", "G2"], ["R6", "R8"]]}
    await club.start_from("chromeld", twins, rated=False, jump_in=True)
    await play(club, ["R3"])
    refused = private_note(await club.ann.slash(club.channel, "chromeld hint"))
    assert "Ben" in refused and "💡" not in refused
    assert not (await club.table()).hinted


async def test_a_review_is_private_and_leads_to_the_position_and_on_to_the_viewer(club):
    await lose(club)
    overview = await club.press(club.ann, club.table_message(), "Review")
    at_first = shown(overview)
    assert "1. Move 5: Red 1" in at_first
    assert "Your chance to win" in shown(overview) and "Move 6: 0%" in shown(overview)
    [first] = labels(message_of(overview))
    decision = await club.press(club.ann, message_of(overview), first)
    assert "Better: **Red Draw 2**" in shown(decision) and "It attacks Ben" in shown(decision)
    assert "Green 2" in shown(decision) and "Red 9" not in shown(decision)
    viewer = await club.press(club.ann, message_of(decision), "See it in the replay")
    assert "move 5 of 6" in shown(viewer)
    again = await club.press(club.ann, message_of(viewer), "Review")
    assert shown(again) == at_first


async def test_a_finished_hand_reviews_its_own_seat_and_a_bystander_gets_none(club):
    hand = await lose(club)
    own = shown(await club.press(club.ben, hand, "Review"))
    assert "No clear mistake" in own and "Move 6: 100%" in own and "luck of the cards" not in own
    refused = await club.press(club.cat, club.table_message(), "Review")
    assert "Only the people who played" in private_note(refused)


async def test_a_move_that_the_clock_played_is_not_blamed_on_the_player(club):
    await club.start_from("chromeld", POSITION)
    await play(club, MOVES[:4])
    await club.wait(PACES["normal"].turn + 1)
    await play(club, MOVES[5:])
    overview = await club.press(club.ann, club.table_message(), "Review")
    [first] = labels(message_of(overview))
    for page in overview, await club.press(club.ann, message_of(overview), first):
        assert "Move 5: Red 1 (played automatically when time ran out)" in private_note(page)


async def test_a_game_given_up_at_once_is_too_short(club):
    table = await club.start_from("chromeld", POSITION)
    await club.press_raw(club.ann, await club.hand(club.ann), f"resign:{table.id}")
    assert "too short" in private_note(await club.press(club.ann, club.table_message(), "Review"))


@pytest.mark.parametrize("pictures", [True, False])
async def test_the_viewer_shows_each_player_their_own_hand_and_no_other(club, pictures):
    await lose(club)
    for person, own, hidden in (
        (club.ann, ["Green 2"], ["Red 9"]),
        (club.ben, ["Red 9"], ["Green 2"]),
        (club.cat, [], ["Green 2", "Red 9"]),
    ):
        await prefer(club, person, pictures=pictures)
        step = await club.press(person, club.table_message(), "Replay")
        assert ("Review" in labels(message_of(step))) == bool(own)
        for _ in MOVES:
            assert all(card in shown(step) for card in own)
            assert not any(card in shown(step) for card in hidden)
            forward = next(b for b in buttons(message_of(step)) if b.custom_id.endswith(":forward"))
            step = await club.press(person, message_of(step), forward.label)
        assert "move 6 of 6" in shown(step)


async def test_text_mode_has_the_chart_and_the_position_in_words(club):
    await lose(club)
    await prefer(club, club.ann, pictures=False)
    overview = await club.press(club.ann, club.table_message(), "Review")
    [first] = labels(message_of(overview))
    assert "Move 6: 0%" in private_note(overview) and not message_of(overview).attachments
    decision = await club.press(club.ann, message_of(overview), first)
    assert "Green 2" in private_note(decision) and "Ben has 1 card" in private_note(decision)
    assert not message_of(decision).attachments


async def test_a_review_during_the_first_compile_says_it_is_rough_and_is_redone(club, monkeypatch):
    def solve(workers, work, *args):
        return workers.chore(partial(work, compiled=workers.ready), *args)

    monkeypatch.setattr(Workers, "solve_apart", solve)
    await lose(club)
    assert "quick estimate" in shown(await club.press(club.ann, club.table_message(), "Review"))
    monkeypatch.setattr(Workers, "ready", True)
    again = shown(await club.press(club.ann, club.table_message(), "Review"))
    assert "quick estimate" not in again and "1. Move 5: Red 1" in again
