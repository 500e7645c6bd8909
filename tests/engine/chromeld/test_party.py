import json

import pytest

from cli.main import main
from engine.chromeld.coach.hints import hint
from engine.chromeld.coach.reviews import review
from engine.chromeld.computers.beliefs import FACE_NUMBER, possible_faces
from engine.chromeld.game import CHROMELD
from engine.chromeld.state import HOUSE_RULES
from engine.computers import levels, suggest
from engine.errors import BadOption, BadRecord
from engine.record import Record
from tests.support.computer import played, unruly_chromeld
from tests.support.positions import Match

PARTY = {"party": True}
EVERYTHING = dict.fromkeys(HOUSE_RULES, True) | PARTY


def eight(hands, draw=(), **rules):
    hands = [hands.get(seat, "B1 B2").split() for seat in range(8)]
    position = {"hands": hands, "discard": ["R5"], "draw": list(draw)}
    return Match(CHROMELD, Record("chromeld", 8, 1, PARTY | rules, position).start())


def test_eight_are_dealt_seven_cards_each_from_one_deck():
    state = Record("chromeld", 8, 1, PARTY).start()
    assert ([len(hand) for hand in state.hands], len(state.pile)) == ([7] * 8, 51)


def test_a_fifth_player_needs_the_option_and_a_ninth_has_no_seat():
    with pytest.raises(BadRecord, match='"party": true'):
        Record("chromeld", 5, 1).start()
    with pytest.raises(BadRecord, match="8, not 9"):
        Record("chromeld", 9, 1, PARTY).start()


def test_a_party_is_casual_and_no_default_of_a_server():
    assert not CHROMELD.allows_rating(CHROMELD.read_options(PARTY))
    with pytest.raises(BadOption):
        CHROMELD.server_options({"house_rules": ("party",)})


def test_the_published_game_is_stored_and_seeds_its_computers_as_before_there_were_parties():
    record = Record("chromeld", 3, 1)
    assert CHROMELD.dump(record.start())["options"] == dict.fromkeys(HOUSE_RULES, False)
    cards = [suggest(record, "random", seed).removeprefix("play ") for seed in range(6)]
    assert cards == ["B5", "Y6", "Y8", "B5", "B5", "B5"]


def test_a_seven_may_swap_with_any_of_seven_and_a_zero_moves_eight_hands():
    match = eight({0: "R7 G1", 7: "R0 Y1 Y2"}, seven_zero=True)
    assert set(match.legal()) == {f"play R7 {seat}" for seat in range(1, 8)}
    match = eight({0: "R0 G1", 7: "Y1"}, seven_zero=True).play("play R0")
    assert (match.state.hands[0], match.state.hands[1]) == (("Y1",), ("G1",))


def test_a_stack_that_went_round_the_table_costs_only_the_cards_that_are_left():
    hands = {seat: f"{color}D B1" for seat, color in enumerate("RRGGBBY")}
    match = eight(hands, draw=["G3"], stacking=True).play(*(f"play {c}D" for c in "RRGGBBY"))
    assert (len(match.state.hands[7]), match.state.pile) == (2 + 8, ())
    assert (match.events[-1].kind, match.state.turn) == ("nothing-to-draw", 0)


def test_play_goes_on_from_the_eighth_seat_after_it_jumps_in():
    match = eight({0: "R3 G1", 7: "R3 G2"}, jump_in=True).play("play R3", (7, "play R3"))
    assert match.state.turn == 0


@pytest.mark.parametrize("seed", range(8))
def test_beliefs_fit_every_hand_though_the_pile_runs_out(seed):
    history = []
    options = PARTY | {"draw_until_playable": True, "seven_zero": seed > 3, "stacking": True}
    for *_, state, events in unruly_chromeld(options, seed, moves=150):
        history += events
        faces = possible_faces(CHROMELD.view(state, 0), history)
        for masks, hand in zip(faces, state.hands, strict=True):
            assert len(masks) == len(hand)
            assert all(any(mask >> FACE_NUMBER[card] & 1 for mask in masks) for card in hand)


@pytest.mark.parametrize("options", [PARTY, EVERYTHING])
def test_computers_of_every_level_finish_a_game_that_can_be_coached(options):
    record = played("chromeld", (levels("chromeld") * 2)[-8:], 2, **options)
    assert record.replay().state.winner is not None
    steps = list(record.seen_by(7))
    now = next(number for number, (view, _) in enumerate(steps) if len(view.legal) > 1)
    assert hint(steps[now].view, steps[: now + 1]).move in steps[now].view.legal
    chances = review(record, 7, compiled=False).chances
    assert len(chances) > 3 and all(0 <= chance <= 1 for chance in chances.values())


def test_the_terminal_replays_suggests_and_holds_an_arena_for_eight(tmp_path, capsys):
    def printed(*arguments):
        assert main([*arguments, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    path = tmp_path / "party.json"
    path.write_text(json.dumps(played("chromeld", ["easy"] * 8, 1, 20, **PARTY).to_json()))
    end = printed("replay", str(path))
    assert len(end["hands"]) == 8
    assert printed("suggest", str(path), "--level", "expert")["move"] in end["legal"][end["turn"]]
    arena = "arena", "chromeld", *["easy"] * 8, "--games", "8", "--jobs", "1"
    assert sum(printed(*arena, "--option", "party")["wins"]) == 8
    assert main(list(arena)) == 2 and "--option party" in capsys.readouterr().err
