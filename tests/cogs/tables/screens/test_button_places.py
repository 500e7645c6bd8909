"""A second tap, or one that comes just after the screen changed, costs nothing."""

import random
from dataclasses import replace

import pytest

from cogs.core.message import Button
from cogs.games.chromawerks import screens as chromawerks
from cogs.games.chromeld import screens as chromeld
from cogs.tables.screens.running_table import table_screen
from cogs.tables.screens.viewing import Viewing
from data.catalogue import catalogue
from data.people.preferences import Preferences
from engine.chromeld.state import HOUSE_RULES
from render.scene import Picture
from service.tables import lobby, play

SET_UPS = [
    ("chromeld", {}, 2),
    ("chromeld", dict.fromkeys(HOUSE_RULES, True), 4),
    *(("chromawerks", {"mode": mode, "limit": 12}, 2) for mode in ("duel", "draft")),
    *(("chromawerks", {"mode": mode}, 1) for mode in ("solo1", "solo2")),
]


@pytest.fixture(autouse=True)
def blank_pictures(monkeypatch):
    def blank(*arguments):
        return Picture(b"", "")

    monkeypatch.setattr(chromeld.chromeld, "hand", blank)
    monkeypatch.setattr(chromawerks, "_shared_table", blank)
    monkeypatch.setattr(chromawerks.chromawerks, "choices", blank)
    monkeypatch.setattr(chromawerks.chromawerks, "preview", blank)


def rows_of(table, seat, pick, pictures):
    viewing = Viewing(table, catalogue(), Preferences(pictures=pictures), seat, pick, by_dm=True)
    rows = [row for row in table_screen(viewing).rows if row]
    assert len(rows) <= 5
    return rows


def is_costly(control):
    return control.id.startswith(("resign:", "no-dms:")) or control.id.endswith(":give-up")


def check_tap(tapped, before, after):
    """Labels differ in width, so a whole row counts as one place.

    A chat holds its newest message by the bottom. Higher up it may hold one by the top, where only
    the question before resigning may follow a move other than Draw or Pass.
    """
    [row] = [number for number, controls in enumerate(before) if tapped in controls]
    from_top = after[row] if row < len(after) else ()
    from_bottom = after[row - len(before)] if len(before) - row <= len(after) else ()
    if tapped.id.endswith((":draw", ":pass", ":give-up")):
        landed = [*from_top, *from_bottom]
    elif getattr(tapped, "label", "") == "Back":  # at worst it leads to the question
        landed = [each for each in (*from_top, *from_bottom) if each.id.startswith("resign:")]
    else:
        landed = [*from_bottom, *(each for each in from_top if each.id.startswith("resign:"))]
    assert not [each.label for each in landed if is_costly(each)], tapped


@pytest.mark.parametrize("pictures", [True, False])
@pytest.mark.parametrize(("game", "options", "players"), SET_UPS)
@pytest.mark.parametrize("seed", range(3))
def test_nothing_costly_lands_where_a_tap_just_was(
    game, options, players, pictures, seed, monkeypatch
):
    monkeypatch.setattr(lobby, "new_seed", lambda: seed)
    chance, people = random.Random(seed), [lobby.Player(n, f"P{n}") for n in range(1, players + 1)]
    table = lobby.new_table(game, lobby.Venue(1, 1), people[0], options)
    for person in people[1:]:
        table = lobby.join(table, person)
    table, pick = replace(lobby.start(table, 1), deadline=1.0), ""
    while table.move_count < (30 if table.solitaire else 300):
        seat = table.turn
        before = rows_of(table, seat, pick, pictures)
        controls = [each for row in before for each in row if each.id.startswith(("move", "pick"))]
        tapped = chance.choice([each for each in controls if not getattr(each, "disabled", False)])
        if not isinstance(tapped, Button):
            pick = chance.choice(tapped.options).value
        elif tapped.id.startswith("pick"):
            pick = tapped.id.split(":")[-1]
        else:
            move, pick = table.rules.read_move(tapped.id.split(":")[-1]), ""
            table = play.move(table, table.seats[seat].user_id, move, table.move_count)
        if not table.is_open:
            break
        check_tap(tapped, before, rows_of(table, seat, pick, pictures))
    assert table.move_count > 5
