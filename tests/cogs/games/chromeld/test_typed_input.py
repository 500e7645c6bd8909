"""Moves as people type them, suggestions, names, and button ids."""

import discord
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cogs.core.buttons import button_id, read_arguments, split_id
from cogs.core.safe_text import escaped
from cogs.games.chromeld import typed_cards
from data.catalogue import catalogue
from engine.errors import Refusal
from service.interaction_limits import PressLimit
from service.limits import PRESS_BURST, PRESSES_PER_SECOND
from tests.support.messages import labels, private_note, text
from tests.support.setups import GRIDS, hands

fuzz = settings(derandomize=True, max_examples=300, deadline=None, database=None)


@pytest.mark.parametrize(
    ("card", "color", "move"),
    [
        ("r7", None, "play R7"),
        ("  Red   Seven ", None, "play R7"),
        ("red 7", "red", "play R7"),
        ("7", "red", "play R7"),
        ("play R7", None, "play R7"),
        ("green skip", None, "play GS"),
        ("Blue Draw 2", None, "play BD"),
        ("+4", "blue", "play W4 B"),
        ("Wild Draw 4", "blue", "play W4 B"),
        ("wild green", None, "play W G"),
    ],
)
def test_typed_forms_mean_the_same_move(card, color, move):
    assert str(typed_cards.read_play(card, color, catalogue())) == move


@fuzz
@given(st.text(max_size=120), st.sampled_from([None, "red"]))
def test_any_typed_card_is_read_or_refused(card, color):
    try:
        assert typed_cards.read_play(card, color, catalogue()).card
    except Refusal as refusal:
        assert catalogue().has(refusal.key)


@fuzz
@given(st.text(alphabet="0123456789:-+ ٣²move", max_size=110))
def test_any_button_id_is_read_exactly_or_refused(custom_id):
    try:
        action, arguments = split_id(custom_id)
        number, _ = read_arguments(arguments, [int, str])
    except Refusal as refusal:
        assert refusal.key == "button-unknown"
    else:
        assert abs(number) < 2**63
        assert split_id(button_id(action, *arguments)) == (action, arguments)


async def test_every_action_answers_wrong_arguments_with_a_private_note(club):
    # At a faster pace, a busy machine would get as far as the turn's reminder.
    table = await club.start_from("chromeld", hands("R7 G1", "R2 G3"), pace="slow")
    tails = ["", ":x:y:z:w", f":{2**63}", ":-1:-1:x", f":{table.id}:0:@everyone"]
    for action in ["", "unheard-of", *club.bot._buttons._routes]:
        acts_without_arguments = action.startswith(("privacy", "play-daily", "stats-share"))
        for tail in tails[acts_without_arguments:]:
            result = await club.press_raw(club.ann, club.table_message(), action + tail)
            assert "@everyone" not in private_note(result)
    assert (await club.table()).version == table.version


@pytest.mark.parametrize(
    ("command", "options", "reason"),
    [
        ("chromeld play", {"card": "banana"}, "“banana” is not a card"),
        ("chromeld play", {"card": "x" * 500}, "limit is 100 characters"),
        ("chromeld play", {"card": "B9"}, "You don't hold Blue 9"),
        ("chromeld play", {"card": "G1"}, "Green 1 does not match Red 5"),
        ("chromeld play", {"card": "R7", "color": "blue"}, "Only a wild card"),
        ("chromeld play", {"card": "wild red", "color": "blue"}, "two different colours"),
        ("chromeld play", {"card": "R7", "swap_with": "Ben"}, "swaps no hands"),
        ("chromeld play", {"card": "R7", "swap_with": "Zed"}, "not clear which player"),
        ("chromeld draw", {}, "may not draw"),
        ("chromeld pass", {}, "only pass after drawing"),
        ("chromawerks rotate", {"cell": 1}, "You're playing Chromeld here"),
    ],
)
async def test_a_bad_move_changes_nothing_and_says_why(club, command, options, reason):
    table = await club.start_from("chromeld", hands("R7 G1 W", "R2 G3"))
    assert reason in private_note(await club.ann.slash(club.channel, command, **options))
    assert (await club.table()).version == table.version


async def test_a_move_of_another_mode_says_so(club):
    await club.start_from("chromawerks", GRIDS)
    for command, options, reason in [
        ("stop", {}, "is for solitaire games"),
        ("place", {"grid": "mine", "cell": 1}, "only place cards in a draft"),
        ("swap", {"mine": 1}, "with the pile in Solo 1"),
        ("rotate", {"cell": -3}, "one from 1 to 9"),
        ("slide", {"from": 1, "to": 5}, "one of 2, 3, 4, 7"),
    ]:
        result = await club.ann.slash(club.channel, f"chromawerks {command}", **options)
        assert reason in private_note(result)


async def test_a_wild_typed_without_its_colour_asks_for_one(club):
    await club.start_from("chromeld", hands("W G1", "R2 G3"))
    picker = await club.ann.slash(club.channel, "chromeld play", card="wild")
    assert "pick a colour" in private_note(picker)
    assert (await club.table()).move_count == 0
    await club.press(club.ann, picker.response.message, "Green")
    assert (await club.record()).moves == ((0, "play W G"),)


async def test_a_seven_names_its_player_by_name_mention_or_suggestion(club):
    await club.start_from("chromeld", hands("R7 R7 G1", "R7 R7 G3", "R7 R7 B1"), 3, seven_zero=True)
    [choice] = await club.cat.autocomplete(club.channel, "chromeld play", "swap_with", "an")
    for person, whom in (
        (club.ann, "cat (3 cards)"),
        (club.ben, club.ann.mention),
        (club.cat, choice["value"]),
    ):
        await person.slash(club.channel, "chromeld play", card="R7", swap_with=whom)
    assert [move for _, move in (await club.record()).moves] == ["play R7 2", *["play R7 0"] * 2]


async def test_card_suggests_only_what_this_player_may_play_now(club):
    async def offered(person, typed=""):
        found = await person.autocomplete(club.channel, "chromeld play", "card", typed)
        return [choice["value"] for choice in found]

    assert await offered(club.ann) == []
    await club.start_from("chromeld", hands("R7 R7 G1 G5 W4", "R2 G3"))
    assert await offered(club.ann) == ["R7", "G5", "W4"]
    assert [await offered(club.ann, typed) for typed in ("gr", "+4", "r7")] == [
        ["G5"],
        ["W4"],
        ["R7"],
    ]
    assert await offered(club.ben) == await offered(club.cat) == []


async def test_cells_suggest_only_legal_choices(club):
    async def offered(person, command, option, **filled):
        found = await person.autocomplete(
            club.channel, f"chromawerks {command}", option, "", **filled
        )
        return [choice["value"] for choice in found]

    await club.start_from("chromawerks", GRIDS)
    assert await offered(club.ann, "slide", "to", **{"from": 1}) == [2, 3, 4, 7]
    await club.ann.slash(club.channel, "chromawerks swap", mine=1, theirs=9)
    assert await offered(club.ben, "swap", "theirs", mine=9) == list(range(2, 10))
    assert await offered(club.ann, "flip", "cell") == []


HOSTILE = ["@everyone", "**x**", "[a](https://b.example)", "\u202eevil", "<@1> `x` 😀", "# ||s||"]


@pytest.mark.parametrize("name", HOSTILE)
async def test_a_name_stays_text_in_every_message(club, name):
    club.ann = club.people[0] = club.add_member(name)
    await club.start_from("chromeld", hands("R7 R8", "R2 G3"))
    await club.wait(41)
    for person, card in ((club.ann, "R7"), (club.ben, "R2"), (club.ann, "R8")):
        await person.slash(club.channel, "chromeld play", card=card)
    for command in ("leaderboard", "history"):
        assert escaped(name) in private_note(await club.ben.slash(club.channel, command))
    await club.ben.slash(club.channel, "stats", player=club.ann, share=True)
    for request in club.env.http_requests:
        body = request.json.get("data", request.json) if isinstance(request.json, dict) else {}
        if "content" in body:
            assert name not in body["content"]
            assert body["allowed_mentions"]["parse"] == []
            assert body["allowed_mentions"].get("users", [club.ann.id]) == [club.ann.id]


@fuzz
@given(st.text(alphabet="\\*_~`|<>@#:/.[]()-1ab \u202e\n", max_size=32))
def test_escaped_text_forms_no_markdown_mention_or_link(name):
    safe = escaped(name)
    bare = safe.replace("\\\\", "")
    assert all(bare[i - 1] == "\\" for i, letter in enumerate(bare) if letter in "*_~`|[]<>#")
    assert not any(part in safe for part in ("://", "<@", "@a", "a.b", "\n", "\u202e"))


@pytest.mark.parametrize("name", ["10. x", "1) x", "+ x", "- x"])
def test_a_name_starts_no_list(name):
    assert escaped(name) == name.replace(name[-3], "\\" + name[-3])


def test_presses_past_the_limit_are_refused_until_time_passes():
    now = 0.0
    limit = PressLimit(lambda: now)
    with pytest.raises(Refusal, match="too-fast"):
        for accepted in range(2 * PRESS_BURST):  # noqa: B007
            limit.check(1)
    assert accepted in (PRESS_BURST - 1, PRESS_BURST)
    limit.check(2)
    now += 1
    for _ in range(PRESSES_PER_SECOND - 1):
        limit.check(1)


async def test_the_bot_asks_for_no_privileged_intent_and_syncs_commands_once(club):
    assert club.bot.intents == discord.Intents(guilds=True, dm_messages=True)
    await club.restart()
    assert [request.method for request in club.env.http_requests].count("PUT") == 1
    assert "Add computer" in labels(await club.lobby("chromeld"))
    assert "Ann (host)" in text(club.table_message())
