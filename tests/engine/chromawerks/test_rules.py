"""ChromaWerks' rule book and its rulings, in all four modes."""

import pytest

from engine.chromawerks import rules
from engine.chromawerks.cards import DECK
from engine.chromawerks.game import CHROMAWERKS
from engine.chromawerks.state import Options
from engine.game import Outcome
from tests.support.positions import FINISHED, ONE_ROTATION_SHORT, Match, blockless, chromawerks

MINE, THEIRS = blockless(), blockless(color="B")


def with_cards(grid, **cards):
    return [cards.get(f"cell{cell}", card) for cell, card in enumerate(grid, 1)]


def one_block(quadrant="R"):
    cells = {"cell1": "XXX?", "cell2": "XX?X", "cell4": "X?XX", "cell5": "?XXX"}
    return with_cards(MINE, **{c: f"{up}/XXXX".replace("?", quadrant) for c, up in cells.items()})


def dealt(mode, seed=1):
    options = CHROMAWERKS.read_options({"mode": mode})
    return Match(CHROMAWERKS, CHROMAWERKS.deal(CHROMAWERKS.seat_counts(options)[0], options, seed))


@pytest.mark.parametrize("color", "RYB")
def test_four_quadrants_of_one_colour_make_a_block_and_lock_its_cards(color):
    summary = chromawerks(one_block(color), THEIRS).summary
    assert (summary["blocks"], summary["locked"]) == ([1, 0], [[1, 2, 4, 5], []])


@pytest.mark.parametrize("grid", [one_block("X"), with_cards(one_block(), cell5="YRRR/RRRR")])
def test_broken_or_mixed_quadrants_complete_nothing(grid):
    assert chromawerks(grid, THEIRS).summary["blocks"] == [0, 0]


def test_blocks_may_differ_in_colour():
    faces = ["XXXR", "XXRY", "XXYX", "XRXB", "RYBR", "YXRX", "XBXX", "BRXX", "RXXX"]
    assert chromawerks([f"{face}/XXXX" for face in faces], THEIRS).outcome.winner == 0


@pytest.mark.parametrize(
    ("mode", "cells", "pile"),
    [("duel", [9, 9], 0), ("draft", [0, 0], 18), ("solo1", [9], 9), ("solo2", [16], 0)],
)
def test_each_mode_has_its_deal(mode, cells, pile):
    state = dealt(mode).state
    assert [sum(map(bool, grid)) for grid in state.grids] == cells
    assert (len(state.pile), state.turn) == (pile, 0)


def test_a_deal_turns_and_flips_the_cards_at_random():
    assert len({card for seed in range(40) for card in dealt("draft", seed).state.pile}) == 18 * 4


@pytest.mark.parametrize("first", [(*FINISHED, *THEIRS), (*MINE, *FINISHED)])
def test_a_deal_that_holds_a_finished_grid_is_dealt_again(monkeypatch, first):
    monkeypatch.setattr(rules, "_shuffle", lambda seed, attempt: DECK if attempt else first)
    assert rules.deal(2, Options(), 1).grids == (DECK[:9], DECK[9:])


@pytest.mark.parametrize(
    ("outcome", "order"),
    [(Outcome(0, (1, 2)), [1, 0]), (Outcome(1, (2, 1)), [0, 1]), (Outcome(None, (1, 1)), [1, 0])],
)
def test_in_a_rematch_the_loser_begins_and_after_a_draw_the_other_player(outcome, order):
    assert CHROMAWERKS.next_order(outcome) == order


@pytest.mark.parametrize(
    ("move", "card"),
    [("flip 5 h", "RYXB/BRYB"), ("flip 5 v", "BXYR/BYRB"), ("rotate 5", "BYRB/BXYR")],
)
def test_a_flip_or_rotation_turns_one_card_and_ends_the_turn(move, card):
    game = chromawerks(with_cards(MINE, cell5="BRYB/RYXB"), THEIRS).play(move)
    assert (game.summary["grids"], game.state.turn) == ([with_cards(MINE, cell5=card), THEIRS], 1)


@pytest.mark.parametrize(
    ("move", "order"),
    [
        ("slide 1 3", "231456789"),
        ("slide 3 1", "312456789"),
        ("slide 4 5", "123546789"),
        ("slide 2 8", "153486729"),
        ("slide 9 3", "129453786"),
    ],
)
def test_a_slide_moves_the_cards_between_towards_the_gap(move, order):
    grid = chromawerks(MINE, THEIRS).play(move).summary["grids"][0]
    assert grid == [MINE[int(cell) - 1] for cell in order]


def test_a_slide_crosses_a_4x4_grid():
    grid = blockless(16)
    slid = chromawerks(grid, mode="solo2").play("slide 14 2").state.grids[0]
    assert slid[1::4] == (grid[13], grid[1], grid[5], grid[9])


@pytest.mark.parametrize(
    ("game", "count"),
    [
        (chromawerks(MINE, THEIRS), 27 + 36 + 9 * 9),
        (chromawerks(one_block(), one_block()), 27 + 36 + 5 * 5),
        (chromawerks(one_block(), pile=DECK, mode="solo1"), 27 + 36 + 5),
        (chromawerks(blockless(16), mode="solo2"), 48 + 96),
        (dealt("draft"), 18),
    ],
)
def test_every_turn_slide_swap_and_placement_is_listed(game, count):
    assert len(game.legal()) == count


def test_a_swap_exchanges_two_cards_and_turns_neither():
    assert chromawerks(MINE, THEIRS).play("swap 2 7").summary["grids"] == [
        with_cards(MINE, cell2=THEIRS[6]),
        with_cards(THEIRS, cell7=MINE[1]),
    ]


@pytest.mark.parametrize(
    ("move", "key"),
    [
        ("swap 1 9", "chromawerks-yours-locked"),
        ("swap 9 1", "chromawerks-theirs-locked"),
        ("slide 1 5", "chromawerks-slide-in-line"),
        ("slide 3 4", "chromawerks-slide-in-line"),
        ("slide 3 3", "chromawerks-slide-in-line"),
        ("rotate 0", "chromawerks-no-such-cell"),
        ("swap 9 10", "chromawerks-no-such-cell"),
        ((1, "rotate 1"), "not-your-turn"),
    ],
)
def test_a_refusal_names_its_cause(move, key):
    assert chromawerks(one_block(), one_block()).refusal(move) == key


@pytest.mark.parametrize(
    ("mode", "move", "key"),
    [
        ("duel", "place 0 1", "place-is-draft"),
        ("duel", "stop", "stop-is-solo"),
        ("duel", "swap 1", "swap-two-cells"),
        ("draft", "rotate 1", "draft-first"),
        ("solo1", "resign", "resign-is-duel"),
        ("solo1", "swap 1 2", "swap-one-cell"),
        ("solo2", "swap 1", "no-swap-in-solo2"),
    ],
)
def test_a_move_of_another_mode_says_so(mode, move, key):
    assert dealt(mode).refusal(move) == f"chromawerks-{key}"


def test_two_cards_just_swapped_may_not_be_swapped_back_for_one_turn():
    game = chromawerks(MINE, THEIRS).play("swap 2 7")
    assert game.refusal("swap 7 2") == "chromawerks-swap-back"
    assert {"swap 2 7", "swap 7 1", "swap 1 2"} <= game.legal()
    assert "swap 2 7" in game.play("rotate 1").legal()
    assert "swap 7 2" in game.play("rotate 1").legal()


@pytest.mark.parametrize("move", ["flip 5 h", "rotate 5", "slide 5 6"])
def test_ones_own_locked_cards_may_be_moved_and_the_lock_is_not_remembered(move):
    game = chromawerks(one_block(), THEIRS).play(move)
    assert game.summary["locked"] == [[], []]
    assert "swap 1 1" in game.legal()


def test_four_complete_blocks_win():
    game = chromawerks(MINE, ONE_ROTATION_SHORT, turn=1).play("rotate 1")
    assert game.outcome == Outcome(1, (2, 1))


def test_a_swap_that_finishes_the_opponents_grid_wins_for_the_opponent():
    game = chromawerks(with_cards(MINE, cell3=FINISHED[0]), ONE_ROTATION_SHORT)
    assert game.play("swap 3 1").outcome.winner == 1


@pytest.mark.parametrize(("turn", "move"), [(0, "swap 1 9"), (1, "swap 9 1")])
def test_a_swap_that_finishes_both_grids_wins_for_its_player(turn, move):
    game = chromawerks(ONE_ROTATION_SHORT, with_cards(FINISHED, cell9="XXXR/XXXX"), turn=turn)
    assert (game.play(move).summary["blocks"], game.outcome.winner) == ([4, 4], turn)


def test_the_action_limit_ends_endless_rotations_after_forty_each():
    game = chromawerks(MINE, THEIRS).play(*["rotate 9"] * 79)
    assert game.outcome is None
    assert game.play("rotate 9").outcome == Outcome(None, (1, 1))


@pytest.mark.parametrize("turn", [0, 1])
@pytest.mark.parametrize("winner", [0, 1])
def test_at_the_limit_more_complete_blocks_win(winner, turn):
    grids = [one_block(), THEIRS] if winner == 0 else [THEIRS, one_block()]
    game = chromawerks(*grids, limit=1, turn=turn).play("rotate 9", "rotate 9")
    assert game.outcome.winner == winner


def test_limit_0_means_none():
    assert chromawerks(MINE, THEIRS, limit=0).play(*["rotate 9"] * 200).outcome is None


@pytest.mark.parametrize("mode", ["duel", "draft"])
@pytest.mark.parametrize("seat", [0, 1])
def test_a_player_may_resign_at_any_time(mode, seat):
    assert dealt(mode).play((seat, "resign")).outcome.winner == 1 - seat


def test_both_see_the_drawn_card_which_goes_as_it_lies_into_either_grid():
    game = dealt("draft")
    top = game.state.pile[0]
    assert [CHROMAWERKS.view(game.state, seat).drawn for seat in (0, 1)] == [top, top]
    game.play("place 1 5")
    assert (game.state.grids[1][4], game.state.turn, len(game.state.pile)) == (top, 1, 17)
    assert game.refusal("place 1 5") == "chromawerks-cell-taken"
    assert game.refusal("place 2 5") == "no-such-seat"


PLACEMENTS = [f"place {grid} {cell}" for grid in (0, 1) for cell in range(1, 10)]


def draft_of(pile, **options):
    return chromawerks([None] * 9, [None] * 9, pile=pile, mode="draft", **options)


def test_the_duel_starts_with_seat_0_and_placements_do_not_count_towards_the_limit():
    game = draft_of(MINE + THEIRS, limit=1).play(*PLACEMENTS)
    assert (game.state.turn, game.refusal("place 0 1")) == (0, "chromawerks-draft-over")
    assert game.play("rotate 1").outcome is None
    assert game.play("rotate 1").outcome is not None


@pytest.mark.parametrize(("second_grid", "winner"), [(THEIRS, 0), (FINISHED, 1)])
def test_a_draft_is_first_judged_after_the_18th_card_as_its_players_action(second_grid, winner):
    game = draft_of(FINISHED + second_grid).play(*PLACEMENTS[:17])
    assert game.outcome is None
    assert game.play(PLACEMENTS[17]).outcome.winner == winner


def test_a_solo_swap_takes_the_piles_bottom_card_and_the_old_one_leaves():
    game = chromawerks(MINE, pile=DECK[:2], mode="solo1").play("swap 5")
    assert (game.summary["grids"], game.state.pile) == ([with_cards(MINE, cell5=DECK[1])], DECK[:1])
    assert game.play("swap 5").refusal("swap 5") == "chromawerks-pile-empty"


def test_a_solo_swap_needs_an_unlocked_card():
    game = chromawerks(one_block(), pile=DECK, mode="solo1")
    assert game.refusal("swap 5") == "chromawerks-yours-locked"


def test_solo_1_scores_the_cards_left_and_counts_actions_for_ties():
    game = chromawerks(ONE_ROTATION_SHORT, pile=[*DECK[:3], "RXXX/XXXX"], mode="solo1")
    assert game.play("swap 1", "rotate 1").outcome == Outcome(0, (1,), score=3, actions=2)


def test_stopping_solo_1_gives_up_without_a_score():
    assert dealt("solo1").play("stop").outcome == Outcome(None, (1,), score=None, actions=0)


@pytest.mark.parametrize(
    ("move", "outcome"), [("rotate 1", Outcome(0, (1,), 9, 1)), ("stop", Outcome(None, (1,), 8, 0))]
)
def test_solo_2_ends_at_nine_blocks_or_on_stop_and_scores_its_blocks(move, outcome):
    game = chromawerks(["RXXX/XXXX", *["RRRR/XXXX"] * 15], mode="solo2")
    assert game.play(move).outcome == outcome


@pytest.mark.parametrize(("mode", "size"), [("solo1", 9), ("solo2", 16)])
def test_the_limit_does_not_apply_to_solitaires(mode, size):
    assert chromawerks(blockless(size), mode=mode).play(*["rotate 9"] * 100).outcome is None
