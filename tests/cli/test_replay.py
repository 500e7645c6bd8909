"""The replay command, and reading records from files."""

import io
import json
from pathlib import Path

import pytest
from PIL import Image

from cli.main import main
from tests.support.commands import ROOT

GOLDEN = ROOT / "tests/engine/golden"
GOOD = {
    "format": 1,
    "game": "chromeld",
    "players": 2,
    "seed": 1,
    "position": {"hands": [["R7", "W"], ["G2", "B7"]], "discard": ["R5"]},
    "moves": [[0, "PLAY red seven"]],
}


@pytest.fixture(autouse=True)
def _files(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name, record in {
        "good": GOOD,
        "illegal": GOOD | {"moves": [[0, "play R7"], [1, "play G2"]]},
        "option": GOOD | {"options": {"stack": True}},
        "format": GOOD | {"format": 2},
    }.items():
        Path(name).write_text(json.dumps(record))


def test_each_file_gives_one_line_of_json_in_order_even_after_a_bad_one(capsys):
    assert main(["replay", "illegal", "option", "--json", "format", "absent", ".", "good"]) == 1
    *bad, good = map(json.loads, capsys.readouterr().out.splitlines())
    assert [(line["ok"], line["move"]) for line in bad] == [(False, 1), *[(False, None)] * 4]
    causes = ["Green 2 does not match", "stacking", '"format"', "cannot read", "cannot read"]
    assert all(cause in line["error"] for cause, line in zip(causes, bad, strict=True))
    assert (good["ok"], good["legal"]) == (True, [[], ["play B7"]])


def test_without_json_a_fault_is_one_line_that_names_the_file_and_move(capsys):
    assert main(["replay", "illegal"]) == 1
    out, err = capsys.readouterr()
    assert (out, len(err.splitlines())) == ("", 1)
    assert err.startswith("illegal: move 1: Green 2 does not match")


def test_without_json_the_moves_and_the_position_are_in_words(capsys):
    assert main(["replay", "good"]) == 0
    out = capsys.readouterr().out
    assert "0  play R7     Seat 0 played Red 7." in out
    assert "Seat 1's hand: G2 B7" in out


def test_a_record_may_come_from_standard_input(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(Path("good").read_bytes())))
    assert main(["replay", "--json", "-"]) == 0
    assert json.loads(capsys.readouterr().out)["top"] == "R7"


@pytest.mark.parametrize("kind", ["house-rules", "draft", "solo1", "solo2"])
def test_each_kind_of_game_can_be_retold_and_pictured(capsys, caplog, kind):
    record = GOLDEN / f"{kind}.json"
    assert main(["replay", str(record), "--picture", "end.png"]) == 0
    last = len(json.loads(record.read_bytes())["moves"]) - 1
    assert f"\n{last:4}  " in capsys.readouterr().out
    assert not caplog.records
    with Image.open("end.png") as picture:
        assert picture.format == "PNG"


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["good", "good", "--picture", "end.png"], 2),
        (["good", "--picture", "good"], 2),
        (["good", "--picture", "absent/end.png"], 1),
    ],
)
def test_a_picture_that_cannot_be_saved_is_one_line_and_harms_no_file(capsys, arguments, code):
    assert main(["replay", *arguments]) == code
    assert len(capsys.readouterr().err.splitlines()) == 1
    assert json.loads(Path("good").read_bytes()) == GOOD


def test_the_retelling_keeps_its_released_wording(capsys):
    position = {"hands": [["R0", "W4", "G1"], ["B7", "W4"]], "discard": ["R5"]}
    options = {"stacking": True, "seven_zero": True}
    moves = [[0, "play R0"], [1, "play W4 G"]]
    record = GOOD | {"options": options, "position": position, "moves": moves}
    Path("wild").write_text(json.dumps(record))
    assert main(["replay", "wild", "good"]) == 0
    told = capsys.readouterr().out
    assert "Every hand moved on to the next player." in told
    assert "Seat 1 played Wild Draw 4 and named Green." in told
    assert "Seat 0 is to move, and owes 4 cards." in told and "Seat 1 is to move." in told
