import os
import subprocess
import sys
from pathlib import Path

import pytest

from engine.record import Record

ROOT = Path(__file__).parents[2]
HIDING = {
    "absent": ("sitecustomize.py", "import sys\nsys.modules['numba'] = None\n"),
    "broken": ("numba.py", "raise ImportError('Numba needs an older NumPy')\n"),
}


def run_without_numba(how, folder, *arguments, stdin=""):
    name, text = HIDING[how]
    (folder / name).write_text(text)
    environment = {**os.environ, "PYTHONPATH": f"{folder}{os.pathsep}{ROOT}", "DISCORD_TOKEN": ""}
    environment["CHROMATABLE_DATABASE"] = str(folder / "games.db")
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(
        command, cwd=ROOT, env=environment, input=stdin, capture_output=True, text=True
    )


@pytest.mark.parametrize("how", HIDING)
def test_the_bot_plays_on_and_says_what_is_weaker(how, tmp_path):
    tests = Path(__file__).with_name("in_the_child.py")
    chosen = ["-k", "cannot_sit_down and chromeld"] if how == "broken" else []
    done = run_without_numba(how, tmp_path, "-m", "pytest", "-q", tests, *chosen)
    assert done.returncode == 0, done.stdout


def test_doctor_says_what_is_weaker(tmp_path):
    done = run_without_numba("broken", tmp_path, "bot.py", "doctor")
    assert "warning Numba: Numba is missing or does not load" in done.stdout


def test_the_command_line_warns_and_suggests_a_legal_move(tmp_path):
    record = Record("chromeld", 2, 1)
    arguments = "bot.py", "suggest", "-", "--level", "expert"
    written = '{"format": 1, "game": "chromeld", "players": 2, "seed": 1, "moves": []}'
    done = run_without_numba("absent", tmp_path, *arguments, stdin=written)
    legal = record.rules.legal_moves(state := record.start(), record.rules.turn(state))
    assert len(legal) > 1
    assert done.stdout.strip() in map(str, legal)
    assert done.stderr == "Without Numba, this level takes seconds for each move.\n"
