"""A player is told all that happened since their own last move, and which cards they drew."""

import json
import random
from collections import Counter
from dataclasses import replace

import pytest

from cogs.core.message import MAX_TEXT
from cogs.tables.screens.recap import recap, turn_text
from cogs.tables.screens.running_table import table_screen
from cogs.tables.screens.viewing import Viewing
from data.catalogue import catalogue
from data.people.preferences import Preferences
from data.tables.bodies import with_body, write_body
from data.tables.model_checks import check
from engine.chromeld.state import HOUSE_RULES
from service.tables import lobby, play
from tests.support.club import COMPUTER_PAUSE
from tests.support.messages import text
from tests.support.setups import hands

IN_TEXT = Preferences(pictures=False)


async def plays(club, *moves):
    for person, card in moves:
        await person.slash(club.channel, "chromeld play", card=card)


async def test_a_hand_swap_stays_until_its_victim_has_moved(club):
    position = hands("R1 RS RS RR RR R4 G1", "R7 G2", "R2 G3", turn=1, direction=-1)
    await club.start_from("chromeld", position, players=3, seven_zero=True)
    await club.ben.slash(club.channel, "chromeld play", card="R7", swap_with="Cat")
    await plays(club, (club.ann, "RS"), (club.ben, "R2"), (club.ann, "RS"))
    await club.ben.slash(club.channel, "chromeld draw")
    await plays(club, (club.ann, "R1"))
    assert "swapped hands" not in club.table_message().content
    assert "Ben swapped hands with Cat" in club.dm(club.cat).content
    await club.cat.slash(club.channel, "chromeld draw")
    await club.move_by_buttons(club.ben, club.dm(club.ben), lambda offered: offered[0])
    assert "swapped hands" not in club.dm(club.cat).content


async def test_drawn_cards_are_named_to_their_holder_alone(club):
    await club.start_from("chromeld", hands("RD G1", "G2", "G3"), players=3)
    await plays(club, (club.ann, "RD"))
    await club.wait(COMPUTER_PAUSE + 1)
    assert "You drew Yellow 1, Yellow 2." in club.dm(club.ben).content
    hand = club.dm(club.cat)
    assert "Cat drew 1 card. You drew Yellow 3." in hand.content
    assert "Yellow 3" not in text(club.dm(club.ben))
    assert "Yellow 1" not in text(hand)
    assert "Yellow" not in text(club.dm(club.ann)) + text(club.table_message())


def random_game(seed, monkeypatch):
    """Each table in turn, after the seat that moved. The names are as long as they can be."""
    monkeypatch.setattr(lobby, "new_seed", lambda: seed)
    chance, people = random.Random(seed), [lobby.Player(n, f"{n}" + "_" * 31) for n in (1, 2, 3, 4)]
    rules = dict.fromkeys(HOUSE_RULES, True)
    table = lobby.new_table("chromeld", lobby.Venue(1, 1), people[0], rules)
    for person in people[1:]:
        table = lobby.join(table, person)
    table = replace(lobby.start(table, 1), deadline=1.0)
    yield None, table
    while table.is_open and table.move_count < 150:
        seat = table.turn
        move = chance.choice(table.rules.legal_moves(table.state, seat))
        table = play.move(table, table.seats[seat].user_id, move, table.move_count)
        yield seat, table


@pytest.mark.parametrize("seed", range(3))
def test_each_player_is_told_every_move_since_their_own(seed, monkeypatch):
    unseen = [[] for _ in range(4)]
    (_, before), *later = random_game(seed, monkeypatch)
    for mover, table in later:
        turn, unseen[mover] = table.recent[-1], []
        if not any(event.kind.endswith("-hands") for event in turn.events):
            hands_then_and_now = enumerate(zip(before.state.hands, table.state.hands, strict=True))
            assert Counter(turn.drawn) == {
                (seat, card): count
                for seat, (old, new) in hands_then_and_now
                for card, count in (Counter(new) - Counter(old)).items()
            }
        before, stored = table, with_body(table, write_body(table))
        for seat in range(4):
            viewing = Viewing(stored, catalogue(), IN_TEXT, seat)
            unseen[seat].append(turn_text(viewing, turn))
            told = recap(viewing, 10**6)
            if seat == mover and not any(event.card for event in turn.events):
                assert told.endswith(unseen[seat][0])  # their own draw or pass only adds
            else:
                assert told == " ".join(["-#", *unseen[seat]])
        for seat in (None, table.turn):
            viewing = Viewing(table, catalogue("ru"), IN_TEXT, seat, public=seat is None)
            assert len(table_screen(viewing).text) <= MAX_TEXT


def test_a_long_absence_is_bounded_and_loses_plain_moves_first(monkeypatch):
    *_, (_, table) = random_game(0, monkeypatch)
    unseen = tuple(turn._replace(missed=True) for turn in table.recent)
    table = replace(table, recent=(unseen * 40)[: play.MOST_TURNS_KEPT])
    table = play.run_out_of_time(table)
    assert len(table.recent) == play.MOST_TURNS_KEPT
    swap = table.recent[0].events[0]._replace(kind="swapped-hands", seat=0, target=1, color="")
    first = table.recent[0]._replace(events=(swap, swap))
    plain = first._replace(events=(swap._replace(kind="passed", target=None),), drawn=())
    viewing = Viewing(replace(table, recent=(first, *[plain] * 39)), catalogue(), IN_TEXT, 1)
    told = table_screen(viewing).text
    assert len(told) <= MAX_TEXT
    assert "Moves not shown" in told
    assert "swapped hands" in told


def test_a_body_without_the_newer_fields_loads_and_plays_on(monkeypatch):
    _, table = list(random_game(0, monkeypatch))[20]
    body = json.loads(write_body(table))
    body["recent"] = [turn[:2] for turn in body["recent"][-4:]]
    body["seats"] = [seat[:7] for seat in body["seats"]]
    loaded = with_body(table, json.dumps(body))
    check(loaded)
    assert [turn.events for turn in loaded.recent] == [turn.events for turn in table.recent[-4:]]
    assert play.run_out_of_time(loaded).move_count > table.move_count
