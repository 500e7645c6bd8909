"""Whatever a suggestion shows can be sent as it stands, and short forms mean what a player sees."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cli.simulator.internals import as_the_bot
from cogs.games.chromeld import typed_cards
from data.catalogue import LANGUAGES, catalogue
from data.people import preferences
from data.people.preferences import Preferences
from data.tables.model import Seat, Status
from engine.chromeld.cards import FACES
from engine.errors import Refusal
from engine.record import Record
from render.chromeld.wording import card_name, rank_name
from service.tables import lobby
from tests.support.messages import private_note
from tests.support.positions import chromeld
from tests.support.setups import GRIDS, hands

COMPUTER = Seat(None, level="easy")
TRICKY = [
    *("Robin", "robin", "Ro\u200bbin", "Robin\u3164", "Robin 2", "Robin (7 cards)", "@Robin"),
    *("Computer", "Computer 1", "CPU", "Robot", "Компьютер 2", "Former player", "1", "0", "<@1>"),
    *("", "\u200b", "\u0301", "名前"),
]


def table_of(*players):
    seats = tuple(
        each if isinstance(each, Seat) else Seat(number + 1, each)
        for number, each in enumerate(players)
    )
    table = lobby.new_table("chromeld", lobby.Venue(1, 1), lobby.Player(1, "Ann"), {})
    state = Record("chromeld", len(seats), 1, {}, None).start()
    return replace(table, seats=seats, state=state, status=Status.RUNNING)


def played(typed, hand, language="en", **position):
    match = chromeld(hand, "G3", **position)
    view = match.game.view(match.state, 0)
    return str(typed_cards.read_play_from(view, typed, None, catalogue(language)))


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(
    st.lists(
        st.sampled_from([*TRICKY, COMPUTER, COMPUTER]) | st.text(max_size=32),
        min_size=2,
        max_size=4,
    ),
    st.sampled_from(LANGUAGES),
)
def test_a_suggested_players_label_and_value_both_mean_that_player(players, language):
    table, words = table_of(*players), catalogue(language)
    for seat, suggestion in enumerate(typed_cards.target_suggestions(table, words)):
        assert [typed_cards.read_target(each, table, words) for each in suggestion] == [seat] * 2


def test_a_clipped_label_means_its_player():
    table = table_of("Ann", "B" * 97)
    _, (label, _) = typed_cards.target_suggestions(table, catalogue())
    assert label.endswith("…")
    assert typed_cards.read_target(label, table, catalogue()) == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cards_label_value_and_bare_rank_mean_that_card(language):
    words = catalogue(language)
    for card in FACES:
        for typed in (card_name(card, words), card, rank_name(card, words)):
            assert played(typed, card, language, discard="W") == f"play {card}", typed


@pytest.mark.parametrize("language", LANGUAGES)
async def test_what_the_bot_suggests_plays_the_move_when_sent_as_shown(club, language):
    await club.start_from("chromeld", hands("R7 R7 G1", "R7 R7 G3"), seven_zero=True)
    for person, part in ((club.ann, "name"), (club.ben, "value")):
        with as_the_bot(club.env):
            await preferences.save(club.bot.db, person.id, Preferences(language=language))
        options = {}
        for option in ("card", "swap_with"):
            [choice] = await person.autocomplete(club.channel, "chromeld play", option, "")
            again = await person.autocomplete(club.channel, "chromeld play", option, choice["name"])
            assert again == [choice]
            options[option] = choice[part]
        await person.slash(club.channel, "chromeld play", **options)
    assert (await club.record()).moves == ((0, "play R7 1"), (1, "play R7 0"))


@pytest.mark.parametrize(
    ("setup", "options"),
    [
        (
            "duel",
            ["flip cell", "rotate cell", "slide from", "slide to", "swap mine", "swap theirs"],
        ),
        ("draft", ["place cell"]),
    ],
)
async def test_a_cells_label_is_its_number_since_discord_takes_nothing_else(club, setup, options):
    await club.start_from("chromawerks", GRIDS if setup == "duel" else None, setup=setup)
    for command, option in map(str.split, options):
        found = await club.ann.autocomplete(club.channel, f"chromawerks {command}", option, "")
        assert [(each["name"], each["value"]) for each in found] == [
            (str(cell), cell) for cell in range(1, 10)
        ]


@pytest.mark.parametrize(
    ("typed", "move"),
    [("skip", "RS"), ("+2", "RD"), ("Draw Two", "RD"), ("7", "R7"), ("blue wild", "W B")],
)
def test_a_card_without_its_colour_is_the_one_that_fits(typed, move):
    assert played(typed, "GS RS RD BD R7 R7 Y7 W") == f"play {move}"


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("5", "Which card do you mean: Green 5, Blue 5?"),
        ("skip", "You don't have a Skip"),
        ("1", "Green 1 does not match Red 5"),
        ("draw", "“draw” is not a card"),
        ("r", "“r” is not a card"),
        ("wild purple", "“purple” isn't a colour in this game. Pick red, green, blue or yellow"),
        ("wild draw 4 Pink", "“Pink” isn't a colour"),
        ("purple 5", "“purple” isn't a colour"),
    ],
)
async def test_a_short_form_that_fits_no_one_card_changes_nothing_and_asks(club, typed, answer):
    table = await club.start_from("chromeld", hands("G5 B5 G1 RD RR W", "R2 G3"))
    assert answer in private_note(await club.ann.slash(club.channel, "chromeld play", card=typed))
    assert (await club.table()).version == table.version


async def test_a_bare_rank_is_suggested_and_played(club):
    await club.start_from("chromeld", hands("GD RD R1", "R2 G3"))
    [choice] = await club.ann.autocomplete(club.channel, "chromeld play", "card", "+2")
    assert choice["value"] == "RD"
    await club.ann.slash(club.channel, "chromeld play", card="+2")
    assert (await club.record()).moves == ((0, "play RD"),)


@pytest.mark.parametrize(
    ("players", "typed", "seat"),
    [
        (("Ann", "Ben", "1"), "1", 2),
        ((COMPUTER, "Ann", COMPUTER), "1", 0),
        (("Ann", "Robin", "Robin"), "2", 1),
        (("Ann", "Ben", "Cat"), "2", 2),
        (("Ann", "Ben", COMPUTER, COMPUTER), "3", None),
        (("Robin", "Robin", COMPUTER, COMPUTER), "1", None),
        (("Ann", "Robin", "Robin"), "Robin", None),
    ],
)
def test_a_number_means_a_seat_only_where_no_name_shows_one(players, typed, seat):
    try:
        assert typed_cards.read_target(typed, table_of(*players), catalogue()) == seat
    except Refusal as refusal:
        assert (refusal.key, seat) == ("chromeld-unknown-player", None)


@pytest.mark.parametrize("options", [{"card": "R7 1"}, {"card": "7", "swap_with": "1"}])
async def test_a_swap_goes_to_the_player_who_shows_the_number(club, options):
    club.people[2] = club.add_member("1")
    await club.start_from("chromeld", hands("R7 G1", "G3", "B1"), 3, seven_zero=True)
    await club.ann.slash(club.channel, "chromeld play", **options)
    assert (await club.record()).moves == ((0, "play R7 2"),)
