"""Tables in memory, for the tests of the pure functions that change them."""

from contextlib import contextmanager
from dataclasses import replace

import pytest

from data.tables.model import Status
from engine.errors import Refusal
from engine.record import Record
from service.tables import lobby, play

ANN, BEN, CAT, DAN, EVE = PEOPLE = [
    lobby.Player(number, name) for number, name in enumerate(("Ann", "Ben", "Cat", "Dan", "Eve"), 1)
]


@contextmanager
def refused(key):
    with pytest.raises(Refusal) as raised:
        yield
    assert raised.value.key == key


def lobby_of(people, options=None, game="chromeld", **settings):
    table = lobby.new_table(game, lobby.Venue(10, 20), ANN, options or {}, **settings)
    for person in PEOPLE[1:people]:
        table = lobby.join(table, person)
    return table


def running(*hands, computers=0, pace="normal", **options):
    """Chromeld on a red 5, with Ann to move. The computers have the last hands."""
    table = lobby_of(len(hands) - computers, options, pace=pace)
    for _ in range(computers):
        table = lobby.add_computer(table, ANN.id, len(table.seats))
    position = {"hands": [hand.split() for hand in hands], "draw": ["Y9"] * 20, "discard": ["R5"]}
    state = Record("chromeld", len(hands), 1, options, position).start()
    return replace(table, status=Status.RUNNING, state=state)


def solitaire():
    return lobby.start(lobby_of(1, {"mode": "solo1"}, "chromawerks"), ANN.id)


def moved(table, person, text):
    return play.move(table, person.id, table.rules.read_move(text), table.move_count)
