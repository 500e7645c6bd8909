"""The five house rules and their rulings."""

import pytest

from engine.game import GameEvent
from tests.support.positions import chromeld

ANY_WILD_DRAW_4 = {f"play W4 {color}" for color in "RGBY"}


def test_three_draw_2s_cost_six_cards_and_the_next_costs_two():
    game = chromeld("RD BD YD R1", "GD G1", rules="stacking")
    game.play("play RD", "play GD", "play BD")
    assert (len(game.state.hands[1]), game.state.stack, game.state.turn) == (1 + 6, 0, 0)
    game.play("play YD")
    assert len(game.state.hands[1]) == 1 + 6 + 2


def test_owing_four_a_wild_is_refused_and_a_wild_draw_4_makes_it_eight():
    game = chromeld("W4 R1", "W W4", "W4 B1", rules="stacking").play("play W4 G")
    assert (game.state.stack, game.legal()) == (4, {"draw", *ANY_WILD_DRAW_4})
    assert game.refusal("play W R") == "chromeld-answer-stack"
    assert game.refusal("play W4") == "chromeld-needs-color"
    game.play("play W4 B")
    assert (game.state.turn, game.state.stack) == (2, 8)


def test_a_draw_2_answers_a_wild_draw_4_only_in_the_named_colour():
    game = chromeld("W4 R1", "GD BD G1", rules="stacking").play("play W4 G")
    assert game.legal() == {"play GD", "draw"}


def test_any_draw_2_or_a_wild_draw_4_answers_a_draw_2():
    game = chromeld("RD R1", "GD W4 R2", rules="stacking").play("play RD")
    assert game.legal() == {"play GD", "draw", *ANY_WILD_DRAW_4}


def test_a_player_who_could_answer_may_take_the_stack_and_loses_the_turn():
    game = chromeld("RD R1", "GD", draw="R2 R3 R4", rules="stacking").play("play RD", "draw")
    assert (game.hands[1], game.state.turn, game.state.stack) == ("GD R2 R3", 0, 0)


def test_a_player_without_an_answer_takes_the_stack_at_once():
    game = chromeld("W4 R1", "BD W", rules="stacking").play("play W4 G")
    assert (game.hands[1], game.state.turn, game.state.stack) == ("BD W Y1 Y2 Y3 Y4", 0, 0)


def test_answering_with_the_last_card_wins_and_clears_the_stack():
    game = chromeld("RD R1", "GD", rules="stacking").play("play RD", "play GD")
    assert (game.outcome.winner, game.state.stack, game.hands[0]) == (1, 0, "R1")


@pytest.mark.parametrize(("leaver", "turn", "stack"), [(1, 2, 0), (2, 1, 2), (0, 1, 2)])
def test_a_stack_is_dropped_only_when_the_one_who_owes_it_resigns(leaver, turn, stack):
    game = chromeld("RD R1", "GD G1", "B1", rules="stacking").play("play RD", (leaver, "resign"))
    assert (game.state.turn, game.state.stack) == (turn, stack)


def test_a_twin_may_jump_in_and_play_goes_on_from_its_player():
    game = chromeld("R1 B9", "G2", "R1 G1 R2", "B3", rules="jump_in").play("play R1")
    assert game.legal(2) == {"play R1"}
    game.play((2, "play R1"))
    assert (game.state.turn, game.events) == (3, [GameEvent("jumped-in", 2, "R1")])


def test_nobody_jumps_in_without_the_house_rule():
    assert chromeld("R1 B9", "G2", "R1").play("play R1").legal(2) == set()


def test_a_player_may_jump_in_on_their_own_card_and_win_by_it():
    game = chromeld("R1 R1", "G2", rules="jump_in").play("play R1", (0, "play R1"))
    assert game.outcome.winner == 0


@pytest.mark.parametrize("move", ["RS", "RR", "RD", "W R", "W4 R"])
def test_only_number_cards_jump_in(move):
    card = move.split()[0]
    game = chromeld(f"{card} {card} B9", "G2", "G3", rules="jump_in").play(f"play {move}")
    assert game.refusal((0, f"play {move}")) == "not-your-turn"


def test_nobody_jumps_in_on_the_turned_up_card():
    assert chromeld("R1", "R5 G1", rules="jump_in").legal(1) == set()


@pytest.mark.parametrize(
    "moves", [["play R2"], ["draw"], ["draw", "pass"], ["resign"], [(3, "resign")]]
)
def test_the_chance_to_jump_in_ends_with_the_next_move(moves):
    game = chromeld("R1 R1 B9", "R2 G2", "G3", "G4", draw="R9", rules="jump_in free_draw")
    assert game.play("play R1").legal(0) == {"play R1"}
    assert game.play(*moves).legal(0) == set()


def test_drawing_goes_on_to_a_playable_card_which_may_be_kept():
    game = chromeld("G2", "B1", draw="Y1 Y2 R3 R4", rules="draw_until_playable").play("draw")
    assert (game.hands[0], game.legal()) == ("G2 Y1 Y2 R3", {"play R3", "pass"})


def test_drawing_until_playable_does_not_change_a_penalty():
    game = chromeld("RD G2", "B1", rules="draw_until_playable").play("play RD")
    assert game.hands[1] == "B1 Y1 Y2"


def test_with_nothing_to_draw_the_turn_passes_and_the_table_says_why():
    game = chromeld("G2", "B1", draw="", rules="draw_until_playable").play("draw")
    assert (game.hands[0], game.state.turn) == ("G2", 1)
    assert game.events == [GameEvent("nothing-to-draw", 0)]


def test_drawing_until_playable_stops_when_the_cards_run_out():
    game = chromeld("G2", "B1", draw="Y1", discard="Y2 R5", rules="draw_until_playable")
    assert (game.play("draw").hands[0], game.state.turn) == ("G2 Y1 Y2", 1)


def test_a_7_must_swap_with_another_player_after_it_is_played():
    game = chromeld("R7 G1", "B1", "B2 B3", "B4", rules="seven_zero").play((3, "resign"))
    assert game.legal() == {"play R7 1", "play R7 2"}
    assert game.refusal("play R7") == "chromeld-needs-target"
    assert {game.refusal(f"play R7 {seat}") for seat in (0, 3, 4)} == {"chromeld-bad-target"}
    assert (game.play("play R7 2").hands, game.state.turn) == (["B2 B3", "B1", "G1", ""], 1)


@pytest.mark.parametrize("card", ["R7", "R0"])
def test_a_last_7_or_0_names_no_seat_and_moves_no_hand(card):
    game = chromeld(card, "B1", rules="seven_zero")
    assert game.refusal(f"play {card} 1") == "chromeld-no-target"
    assert (game.play(f"play {card}").hands, game.outcome.winner) == (["", "B1"], 0)


@pytest.mark.parametrize(
    ("direction", "hands"), [(1, ["G3", "", "G0", "G2"]), (-1, ["G2", "", "G3", "G0"])]
)
def test_a_0_moves_every_hand_to_the_next_player_in_the_game(direction, hands):
    game = chromeld("R0 G0", "G1", "G2", "G3", rules="seven_zero", direction=direction)
    assert game.play((1, "resign"), "play R0").hands == hands


def test_hands_stay_without_the_house_rule():
    assert chromeld("R7 G1", "R0 B1").play("play R7", "play R0").hands == ["G1", "B1"]


def test_a_swap_also_follows_a_jump_in():
    game = chromeld("R7 G1", "B1", "R7 Y1", rules="seven_zero jump_in").play("play R7 1")
    assert game.legal(2) == {"play R7 0", "play R7 1"}
    assert (game.play((2, "play R7 0")).hands, game.state.turn) == (["Y1", "G1", "B1"], 0)


def test_after_a_free_draw_only_the_drawn_card_may_be_played():
    game = chromeld("R1 G2", "B1", draw="R2", rules="free_draw")
    assert game.legal() == {"play R1", "draw"}
    assert game.play("draw").legal() == {"play R2", "pass"}
    assert game.refusal("play R1") == "chromeld-play-drawn-or-pass"


def test_an_unplayable_free_draw_ends_the_turn():
    assert chromeld("R1 G2", "B1", rules="free_draw").play("draw").state.turn == 1


@pytest.mark.parametrize(("discard", "may_draw"), [("R5", False), ("Y1 R5", True)])
def test_a_free_draw_needs_a_card_to_draw(discard, may_draw):
    game = chromeld("R1 G2", "B1", draw="", discard=discard, rules="free_draw")
    assert ("draw" in game.legal()) == may_draw
