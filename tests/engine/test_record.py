"""Game records: as people save them, as they go wrong, and as they must replay for ever."""

import copy
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.chance import numbers, shuffled
from engine.errors import BadOption, BadRecord
from engine.record import MAX_BYTES, MAX_MOVES, BadMove, read_record, report
from tests.support.positions import FINISHED, ONE_ROTATION_SHORT, blockless

GOLDEN = Path(__file__).with_name("golden")
MELD = {
    "format": 1,
    "game": "chromeld",
    "players": 2,
    "options": {"stacking": True},
    "seed": 1,
    "position": {
        "hands": [["R7", "W"], ["G2", "B7"]],
        "draw": ["Y1", "Y2"],
        "discard": ["R5"],
        "turn": 0,
        "direction": 1,
    },
    "moves": [[0, "play R7"], [1, "play B7"]],
}
WERKS = {
    "format": 1,
    "game": "chromawerks",
    "players": 2,
    "options": {"mode": "duel", "limit": 40},
    "seed": 1,
    "position": {"grids": [ONE_ROTATION_SHORT, blockless()], "pile": [], "turn": 0},
    "moves": [[0, "rotate 1"]],
}


def ending(saved):
    record = read_record(saved if isinstance(saved, bytes) else json.dumps(saved).encode())
    return report(record, record.replay().state)


def positioned(record, **changes):
    return record | {"position": record["position"] | changes}


def test_a_chromeld_report_has_every_key_of_the_interface():
    assert ending(MELD) == {
        "ok": True,
        "over": False,
        "winner": None,
        "turn": 0,
        "legal": [["play W R", "play W G", "play W B", "play W Y"], []],
        "hands": [["W"], ["G2"]],
        "top": "B7",
        "color": "B",
        "stack": 0,
        "direction": 1,
    }


def test_a_chromawerks_report_has_every_key_of_the_interface():
    assert ending(WERKS) == {
        "ok": True,
        "over": True,
        "winner": 0,
        "turn": None,
        "legal": [[], []],
        "grids": [FINISHED, blockless()],
        "blocks": [4, 0],
        "locked": [list(range(1, 10)), []],
        "pile": 0,
    }


def test_shuffles_never_change():
    assert numbers(1, "deal", 2) == (1400793009001058158, 12042870219147607255)
    assert shuffled(range(10), 2**63, "deal") == (6, 9, 7, 0, 5, 2, 3, 1, 8, 4)


@pytest.mark.parametrize("kind", ["chromeld", "house-rules", "duel", "draft", "solo1", "solo2"])
def test_a_saved_game_replays_to_the_same_end_for_ever(kind):
    ends = json.loads((GOLDEN / "ends.json").read_bytes())
    assert ending((GOLDEN / f"{kind}.json").read_bytes()) == ends[kind]


@pytest.mark.parametrize("record", [MELD, WERKS])
def test_a_record_is_written_as_it_was_read(record):
    assert read_record(json.dumps(record).encode()).to_json() == record


@pytest.mark.parametrize("record", [MELD, WERKS], ids=["chromeld", "chromawerks"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "retype",
    [
        lambda text: "\r\n\r\n" + text.replace("\n", " \r\n\r\n") + "\r\n",
        lambda text: text.upper().replace("TRUE", "true"),
        str.lower,
        lambda text: text.replace('"', '" ').replace("play ", "play   "),
    ],
    ids=["crlf", "upper", "lower", "spaces"],
)
def test_a_record_as_people_save_it_reads_like_a_clean_one(record, encoding, retype):
    assert ending(retype(json.dumps(record, indent=1)).encode(encoding)) == ending(record)


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (json.dumps(MELD).encode()[:-9], "cut off"),
        (json.dumps(MELD).encode("utf-16")[:-9], "cut off"),
        (b"[" * 500_000, "nested too deeply"),
        (b"\x89PNG\r\n", "not text"),
        (b"\n\n{'format': 1}", "not valid.*line 3"),
        (b'{"seed": 1, "seed": 2}', '"seed" stands twice'),
        (b'{"seed": ' + b"9" * 5000 + b"}", "too long"),
        (b" " * (MAX_BYTES + 1), "too large"),
        ([MELD], "must be an object"),
        (MELD | {"format": 2, "clock": 5}, '"format" must be 1'),
        (MELD | {"game": "chess"}, 'unknown game "chess"'),
        (MELD | {"move": []}, 'unknown key "move"'),
        ({"format": 1, "game": "chromeld", "players": 2}, 'lacks "seed"'),
        (MELD | {"players": 5}, '"players" must be 2 or 3 or 4'),
        (MELD | {"players": 3}, "one hand for each of 3"),
        (MELD | {"seed": "1"}, '"seed" must be a whole number'),
        (MELD | {"seed": True}, '"seed" must be a whole number'),
        (MELD | {"moves": ["draw"]}, "move 0 must be a list"),
        (MELD | {"moves": [[0, "draw"]] * (MAX_MOVES + 1)}, "the limit is 50,000"),
        (positioned(MELD, hands=[["R7"], []]), "hand 1 is empty"),
        (positioned(MELD, draw=["P1"]), '"P1", which is not a card'),
        (positioned(MELD, discard=[]), "needs a top card"),
        (positioned(MELD, color="G"), "not wild"),
        (positioned(MELD, turn=2), '"turn" must be 0 or 1'),
        (positioned(MELD, direction=0), '"direction" must be 1 or -1'),
        (positioned(WERKS, grids=[FINISHED[:8], FINISHED]), "has 8 cells"),
        (positioned(WERKS, grids=[[None] * 9, FINISHED]), "only the draft"),
        (positioned(WERKS, pile=["RRRR"]), "not a card"),
        (positioned(WERKS, grids=[[None] * 9] * 2) | {"options": {"mode": "draft"}}, "too few"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_is_refused_with_its_cause(saved, cause):
    with pytest.raises(BadRecord, match=cause):
        ending(saved)


@pytest.mark.parametrize(
    ("record", "options", "key", "choice"),
    [
        (MELD, {"stackng": True}, "option-unknown", "stacking"),
        (MELD, {"mode": "duel"}, "option-unknown", "jump_in"),
        (MELD, {"stacking": 1}, "option-bad-value", "true"),
        (WERKS, {"stacking": True}, "option-unknown", "limit"),
        (WERKS, {"mode": "solo3"}, "option-bad-value", "solo2"),
        (WERKS, {"limit": -1}, "option-bad-value", "0-1000"),
        (WERKS, {"limit": True}, "option-bad-value", "0-1000"),
        (WERKS, {"mode": "solo1", "limit": 5}, "option-other-mode", "duel"),
    ],
)
def test_a_bad_option_is_refused_with_the_valid_choices(record, options, key, choice):
    with pytest.raises(BadOption, match=key) as refused:
        ending(record | {"options": options})
    assert choice in refused.value.details["choices"]


@pytest.mark.parametrize("move", [[1, "play G2"], [1, "sing"], [0, "draw"], [9, "resign"]])
def test_the_first_bad_move_is_counted_from_0(move):
    with pytest.raises(BadMove) as refused:
        ending(MELD | {"moves": [[0, "play R7"], move, [0, "sing"]]})
    assert refused.value.index == 1


json_values = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 5) | st.floats() | st.text(max_size=9),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


def slots(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


def assert_replays_or_is_refused(saved):
    try:
        assert ending(saved)["ok"]
    except (BadRecord, BadOption, BadMove) as error:
        assert str(error).isprintable()


@settings(max_examples=400, derandomize=True, deadline=None)
@given(record=st.sampled_from([MELD, WERKS]), slot=st.integers(0, 200), value=json_values)
def test_a_record_with_any_value_anywhere_replays_or_is_refused(record, slot, value):
    record = copy.deepcopy(record)
    places = list(slots(record))
    holder, key = places[slot % len(places)]
    holder[key] = value
    assert_replays_or_is_refused(record)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(start=st.integers(0, 260), lost=st.integers(0, 260), noise=st.binary(max_size=8))
def test_damaged_bytes_replay_or_are_refused(start, lost, noise):
    saved = json.dumps(MELD).encode()
    assert_replays_or_is_refused(saved[:start] + noise + saved[start + lost :])
