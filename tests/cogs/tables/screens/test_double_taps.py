"""A second tap, which comes just after the screen changed, plays no move."""

import random
from dataclasses import replace

import pytest

from cogs.core.message import Button
from cogs.games.chromawerks import screens as chromawerks
from cogs.games.chromeld import screens as chromeld
from cogs.tables.screens import double_tap
from cogs.tables.screens.double_tap import Tap, clear_of, phone_lines
from cogs.tables.screens.running_table import table_screen
from cogs.tables.screens.viewing import Viewing
from data.catalogue import LANGUAGES, catalogue
from data.people.preferences import Preferences
from engine.chromeld.state import HOUSE_RULES
from render.scene import Picture
from service.tables import lobby, play

SET_UPS = [
    ("chromeld", {}, 2),
    ("chromeld", dict.fromkeys(HOUSE_RULES, True), 4),
    ("chromeld", dict.fromkeys((*HOUSE_RULES, "party"), True), 8),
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
    return [row for row in table_screen(viewing).rows if row]


def is_live(control):
    return isinstance(control, Button) and not control.disabled


def after_tap(tapped, before, drawn):
    """The rows as they are sent, which must leave nothing that acts under the finger."""
    [row] = [number for number, controls in enumerate(before) if tapped in controls]
    column = before[row].index(tapped)
    tap = Tap.on(before, tapped.id)
    after = clear_of(tap, drawn)
    controls = [each for controls in after for each in controls]
    assert len(after) <= 5 and all(len(controls) <= 5 for controls in after)
    assert len({each.id for each in controls}) == len(controls)
    assert all(each in controls for controls_drawn in drawn for each in controls_drawn)

    def under_finger(place):
        """Labels differ in width, so a whole row counts, unless the tapped button stays in it."""
        found = after[place] if 0 <= place < len(after) else []
        stays = found and found[min(column, len(found) - 1)].id.startswith("tapped:")
        return [] if stays else [each.id for each in found if is_live(each)]

    from_top, from_bottom = under_finger(row), under_finger(row + len(after) - len(before))
    assert not [each for each in from_top + from_bottom if each.startswith("move:")], tapped
    if len(drawn) < 4:
        on_a_phone = [*phone_lines(after)[::-1], *[[]] * 20][tap.place.lines_below]
        ids = [each.id.split(":")[0] for each in on_a_phone]
        assert "tapped" in ids or not any(map(is_live, on_a_phone)) or "move" not in ids, tapped
    if len(drawn) < 3:
        assert all(each.startswith("pick:") and "give-up" not in each for each in from_bottom)
    return after


@pytest.mark.parametrize("pictures", [True, False])
@pytest.mark.parametrize(("game", "options", "players"), SET_UPS)
@pytest.mark.parametrize("seed", range(3))
def test_no_move_lands_where_a_tap_just_was(game, options, players, pictures, seed, monkeypatch):
    monkeypatch.setattr(lobby, "new_seed", lambda: seed)
    chance, people = random.Random(seed), [lobby.Player(n, f"P{n}") for n in range(1, players + 1)]
    table = lobby.new_table(game, lobby.Venue(1, 1), people[0], options)
    for person in people[1:]:
        table = lobby.join(table, person)
    table = replace(lobby.start(table, 1), deadline=1.0)
    shown_to, rows = None, []
    while table.move_count < (30 if table.solitaire else 300):
        if (seat := table.turn) != shown_to:
            shown_to, rows = seat, rows_of(table, seat, "", pictures)
        controls = [each for row in rows for each in row if each.id.startswith(("move", "pick"))]
        tapped = chance.choice(
            [c for c in controls if not getattr(c, "disabled", False) and "give-up" not in c.id]
        )
        if not isinstance(tapped, Button):
            pick = chance.choice(tapped.options).value
            if tapped.id.startswith("move"):
                move, pick = table.rules.read_move(pick), ""
                table = play.move(table, table.seats[seat].user_id, move, table.move_count)
            rows = rows_of(table, seat, pick, pictures)
            continue
        pick = tapped.id.split(":")[-1]
        if tapped.id.startswith("move"):
            move, pick = table.rules.read_move(pick), ""
            table = play.move(table, table.seats[seat].user_id, move, table.move_count)
        if not table.is_open:
            break
        rows = after_tap(tapped, rows, rows_of(table, seat, pick, pictures))
    assert table.move_count > 5


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("mode", "players"), [("duel", 2), ("solo1", 1), ("solo2", 1)])
def test_no_action_lands_under_any_card_of_a_pad(mode, players, language):
    table = lobby.new_table("chromawerks", lobby.Venue(1, 1), lobby.Player(1, "A"), {"mode": mode})
    table = lobby.join(table, lobby.Player(2, "B")) if players == 2 else table
    table = replace(lobby.deal(table, 1), deadline=1.0)

    def rows(pick):
        viewing = Viewing(table, catalogue(language), Preferences(), table.turn, pick)
        return [row for row in table_screen(viewing).rows if row]

    for card in (each for row in rows("") for each in row if each.label.isdigit()):
        tap = Tap.on(rows(""), card.id)
        after, (row, rows_below, lines_below) = clear_of(tap, rows(card.label)), tap.place
        under = [after[row:], after[::-1][rows_below:], phone_lines(after)[::-1][lines_below:]]
        landed = [each for found in under for place in found[:1] for each in place]
        assert not [each for each in landed if is_live(each) and each.id.startswith("move:")], card


async def test_every_action_that_it_knows_by_name_has_a_handler(club):
    known = {*double_tap.MOVE_ACTIONS, *double_tap.STEP_ACTIONS, double_tap.HINT_ACTION}
    assert known <= club.bot._buttons._routes.keys()
