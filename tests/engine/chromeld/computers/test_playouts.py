import numpy as np
import pytest

from engine.chromeld.cards import FACES
from engine.chromeld.computers import playouts
from engine.chromeld.computers.beliefs import ANY, mask_of
from engine.chromeld.computers.expert import as_numbers, lay_out
from engine.chromeld.game import CHROMELD
from engine.chromeld.state import RESIGN
from engine.compiling import machine_code
from tests.support.computer import HOUSE_RULES, unruly_chromeld
from tests.support.positions import chromeld

SETUPS = [*enumerate(HOUSE_RULES), *enumerate(each | {"party": True} for each in HOUSE_RULES[::3])]


def table_of(state):
    return lay_out(CHROMELD.view(state, state.turn), state.hands, state.pile)


def contents(table):
    rows = [row[1 : row[0] + 1] for row in table[: playouts.COUNTERS].tolist()]
    hands, piles = rows[: playouts.PILE], rows[playouts.PILE :]
    return [*map(sorted, hands), *piles, table[playouts.COUNTERS, : playouts.DICE].tolist()]


@pytest.mark.parametrize(("seed", "options"), SETUPS)
def test_every_move_does_what_it_does_in_the_engine(seed, options):
    for before, seat, move, after, _ in unruly_chromeld(options, seed):
        if move != RESIGN and before.shuffles == after.shuffles:
            table = table_of(before)
            playouts.move(table, seat, *as_numbers(move))
            assert contents(table) == contents(table_of(after)), (before, move)


@pytest.mark.parametrize(("seed", "options"), SETUPS)
def test_the_rule_of_thumb_plays_only_legal_moves(seed, options):
    for state, *_ in unruly_chromeld(options, seed, moves=100):
        seat, *numbers = playouts.rule_of_thumb(table_of(state))
        assert tuple(numbers) in map(as_numbers, CHROMELD.legal_moves(state, seat))


def test_an_empty_pile_is_made_from_all_discards_but_the_top_one():
    match = chromeld("RD G1", "B7", discard="Y1 Y1 R5", draw="")
    table = table_of(match.state)
    playouts.move(table, 0, *as_numbers(CHROMELD.read_move("play RD")))
    _, hand, *_, pile, discards, _ = contents(table)
    assert sorted(FACES[card] for card in hand + pile) == ["B7", "R5", "Y1", "Y1"]
    assert (len(hand), [FACES[card] for card in discards]) == (3, ["RD"])


def test_hidden_cards_are_dealt_as_their_masks_allow():
    view = CHROMELD.view(chromeld("R1 R2", "G9").state, 0)
    table = lay_out(view, [view.hand, ()], ["R9", "G9", "B9", "Y9"])
    move = np.array([[0, *as_numbers(view.legal[0])]])

    def share_won(mask):
        won, deals = machine_code(playouts.wins)(table, np.array([[1, mask]]), move, 1, 20_000)
        return won / deals

    assert share_won(mask_of(["R9"])) == 0
    assert 0 < share_won(ANY) < share_won(mask_of(["G9", "B9"]))
