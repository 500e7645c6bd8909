"""Chromeld's rule book and its rulings, without house rules."""

from collections import Counter

import pytest

from engine.chromeld import rules
from engine.chromeld.cards import DECK
from engine.chromeld.game import CHROMELD
from engine.chromeld.state import Options
from engine.game import GameEvent, Outcome
from tests.support.positions import Match, chromeld


def test_the_deck_has_108_cards():
    expected = {color + rank: 1 + (rank != "0") for color in "RGBY" for rank in "0123456789SRD"}
    assert Counter(DECK) == expected | {"W": 4, "W4": 4}
    assert len(DECK) == 108


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_gets_seven_cards_and_seat_0_begins_whatever_is_turned_up(players):
    deals = [CHROMELD.deal(players, Options(), seed) for seed in range(200)]
    for state in deals:
        assert [len(hand) for hand in state.hands] == [7] * players
        assert (state.turn, state.direction, state.stack, len(state.discards)) == (0, 1, 0, 1)
    turned_up = {state.discards[0] for state in deals}
    assert {"W", "RS", "RR", "RD"} <= turned_up
    assert "W4" not in turned_up


def test_turned_up_wild_draw_4s_go_back_and_any_card_goes_on_a_wild(monkeypatch):
    shuffles = iter([("W4", "W", "W4", "R1"), ("W", "W4", "R1", "W4")])
    shuffled_back = []

    def shuffled(cards, *_):
        shuffled_back.append(sorted(cards))
        return next(shuffles)

    monkeypatch.setattr(rules, "shuffled", shuffled)
    state = rules.turn_up(Options(), 1, (("G3", "BS", "Y0"), ("R2",)), ("W4", "W4", "W", "R1"))
    assert shuffled_back == [["R1", "W", "W4", "W4"]] * 2
    assert (state.discards, state.pile, state.color) == (("W",), ("W4", "R1", "W4"), None)
    assert Match(CHROMELD, state).legal() == {"play G3", "play BS", "play Y0"}


def test_a_rematch_moves_the_deal_on_by_one():
    assert CHROMELD.next_order(Outcome(2, (2, 2, 1, 2))) == [1, 2, 3, 0]


@pytest.mark.parametrize(
    ("top", "playable"),
    [("R5", "R1 RS G5"), ("YS", "RS GS"), ("YD", "BD"), ("YR", "GR"), ("B4", "BD G4")],
)
def test_a_card_matches_by_colour_number_or_symbol(top, playable):
    game = chromeld("R1 RS G5 GS BD GR G4", "Y1", discard=top)
    assert game.legal() == {f"play {card}" for card in playable.split()}


def test_only_the_named_colour_or_a_wild_goes_on_a_wild():
    game = chromeld("G1 R4 RD W", "Y1", discard="W4", color="G")
    assert game.legal() == {"play G1", *(f"play W {color}" for color in "RGBY")}


def test_a_wild_draw_4_may_be_played_whatever_else_is_in_the_hand():
    game = chromeld("W4 R1", "W4 GD", "B1").play("play W4 G")
    assert (game.state.color, game.state.turn) == ("G", 2)
    assert game.hands[1] == "W4 GD Y1 Y2 Y3 Y4"


@pytest.mark.parametrize(
    ("move", "key"),
    [
        ("play R9", "chromeld-not-in-hand"),
        ("play G2", "chromeld-no-match"),
        ("play W", "chromeld-needs-color"),
        ("play R7 G", "chromeld-no-color"),
        ("play R7 1", "chromeld-no-target"),
        ("pass", "chromeld-nothing-to-pass"),
        ((1, "play R1"), "not-your-turn"),
        ((1, "draw"), "not-your-turn"),
        ((1, "pass"), "not-your-turn"),
    ],
)
def test_a_refusal_names_its_cause(move, key):
    assert chromeld("R7 G2 W", "R1").refusal(move) == key


@pytest.mark.parametrize("hand", ["R1 G2", "W G2", "W4 G2"])
def test_a_player_who_holds_a_playable_card_may_not_draw(hand):
    assert chromeld(hand, "B1").refusal("draw") == "chromeld-must-play"


def test_an_unplayable_drawn_card_ends_the_turn():
    game = chromeld("G2", "B1").play("draw")
    assert (game.hands[0], game.state.turn) == ("G2 Y1", 1)


def test_after_a_playable_draw_only_that_card_and_pass_are_offered():
    game = chromeld("G2", "B1", draw="R1 R2").play("draw")
    assert game.legal() == {"play R1", "pass"}
    assert game.refusal("draw") == game.refusal("play G2") == "chromeld-play-drawn-or-pass"
    game.play("pass")
    assert (game.hands[0], game.state.turn) == ("G2 R1", 1)


def test_a_drawn_card_takes_effect_when_played():
    game = chromeld("G2", "B1", draw="RD Y1 Y2").play("draw", "play RD")
    assert (game.hands, game.state.turn) == (["G2", "B1 Y1 Y2"], 0)


@pytest.mark.parametrize(
    ("move", "players", "turn", "direction", "next_holds"),
    [
        ("R1", 4, 1, 1, 1),
        ("W B", 4, 1, 1, 1),
        ("RS", 4, 2, 1, 1),
        ("RS", 2, 0, 1, 1),
        ("RR", 4, 3, -1, 1),
        ("RR", 3, 2, -1, 1),
        ("RR", 2, 0, 1, 1),
        ("RD", 3, 2, 1, 3),
        ("RD", 2, 0, 1, 3),
        ("W4 B", 2, 0, 1, 5),
    ],
)
def test_each_card_has_its_effect(move, players, turn, direction, next_holds):
    state = chromeld("R1 W RS RR RD W4", *["B9"] * (players - 1)).play(f"play {move}").state
    assert (state.turn, state.direction, len(state.hands[1])) == (turn, direction, next_holds)


def test_effects_follow_the_direction():
    game = chromeld("RD R1", "B1", "B2", "B3", direction=-1).play("play RD")
    assert (game.hands[3], game.state.turn) == ("B3 Y1 Y2", 2)


def test_a_reverse_is_a_skip_once_only_two_are_left_in_the_game():
    state = chromeld("RR R1", "B1", "B2").play((1, "resign"), "play RR").state
    assert (state.turn, state.direction) == (0, 1)


@pytest.mark.parametrize("house_rules", ["", "stacking"])
@pytest.mark.parametrize("move", ["W4 G", "W G", "RD", "RS", "RR", "R1"])
def test_the_last_card_wins_at_once_and_has_no_effect(move, house_rules):
    game = chromeld(move.split()[0], "W4 GD", "B1", rules=house_rules).play(f"play {move}")
    assert game.outcome == Outcome(0, (1, 2, 2))
    assert (game.hands, game.state.stack, game.state.direction) == (["", "W4 GD", "B1"], 0, 1)
    assert [game.legal(seat) for seat in range(3)] == [set()] * 3
    assert [event.kind for event in game.events] == ["played"]


def test_an_empty_pile_is_made_anew_from_all_discards_but_the_top_one():
    game = chromeld("G2", "B1", draw="", discard="Y1 Y2 Y3 R5").play("draw")
    assert game.state.discards == ("R5",)
    assert sorted((*game.state.pile, game.state.hands[0][1])) == ["Y1", "Y2", "Y3"]


def test_a_penalty_goes_on_through_a_reshuffle_and_keeps_the_named_colour():
    game = chromeld("W4 G2", "B1", draw="Y1", discard="Y2 Y3 R5").play("play W4 G")
    assert sorted(game.state.hands[1]) == ["B1", "R5", "Y1", "Y2", "Y3"]
    assert (game.state.discards, game.state.color) == (("W4",), "G")


def test_owing_four_with_one_card_left_the_player_takes_one_and_owes_nothing():
    game = chromeld("W4 G2", "B1", draw="").play("play W4 G")
    assert (game.hands[1], game.state.stack, game.state.turn) == ("B1 R5", 0, 0)
    assert GameEvent("took-penalty", 1, amount=1) in game.events


def test_a_resigned_hand_goes_under_the_draw_pile():
    game = chromeld("R1", "B1 B2", "G1", draw="Y1").play((1, "resign"))
    assert (game.state.pile, game.hands[1], game.state.turn) == (("Y1", "B1", "B2"), "", 0)
    assert game.refusal((1, "resign")) == "already-resigned"


def test_when_the_player_to_move_leaves_the_next_in_that_direction_moves():
    game = chromeld("R1", "R2", "R3", "R4", direction=-1).play("resign")
    assert game.state.turn == 3


def test_turns_and_skips_pass_over_those_who_left():
    game = chromeld("RS R1", "R2", "R3", "R4").play((1, "resign"), "play RS")
    assert game.state.turn == 3


def test_another_players_leaving_does_not_disturb_a_choice_after_drawing():
    game = chromeld("G2", "B1", "B2", draw="R1").play("draw", (2, "resign"))
    assert game.legal() == {"play R1", "pass"}


def test_a_choice_after_drawing_leaves_with_its_player():
    game = chromeld("G2", "R3", "B2", draw="R1").play("draw", "resign")
    assert game.legal() == {"play R3"}


def test_the_last_player_left_wins():
    game = chromeld("R1", "R2", "R3").play((2, "resign"), (0, "resign"))
    assert game.outcome == Outcome(1, (2, 1, 2))


def test_the_winner_is_first_stayers_share_second_and_leavers_come_last():
    game = chromeld("R1", "R2", "R3", "R4").play((2, "resign"), "play R1")
    assert game.outcome == Outcome(0, (1, 2, 4, 2))
