"""Choosing a command, and errors as one line with the right exit code."""

import re
import subprocess
import sys
from importlib import import_module

import pytest

import bot
from cli import __version__, replay
from cli.errors import Failure, WrongUse
from cli.main import COMMANDS, main
from data.storage.database import StoreUnavailable
from service.settings import BadSettings
from tests.support.commands import ROOT, isolate_settings
from tests.support.front_door import TOKEN

GOLDEN = str(ROOT / "tests/engine/golden/duel.json")


@pytest.fixture(autouse=True)
def _no_settings(monkeypatch, tmp_path):
    isolate_settings(monkeypatch, tmp_path)


def printed_by(capsys, *arguments):
    with pytest.raises(SystemExit, match="0"):
        main(arguments)
    return capsys.readouterr().out


def test_help_lists_every_command_and_version_names_the_release(capsys):
    listed = [line.split()[0] for line in printed_by(capsys, "--help").splitlines() if line]
    assert set(COMMANDS) <= set(listed)
    assert printed_by(capsys, "--version") == f"chromatable {__version__}\n"


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_its_own_help(capsys, command):
    assert printed_by(capsys, command, "--help").startswith(f"usage: chromatable {command}")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["repaly"], "Did you mean replay?"),
        (["xyz"], "Use run, try, doctor"),
        (["--loud"], "--loud"),
        (["replay"], "FILE"),
        (["run", "now"], "now"),
        (["run"], "DISCORD_TOKEN is not set"),
    ],
)
def test_wrong_use_is_one_line_and_exit_2(capsys, arguments, cause):
    assert main(arguments) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.mark.parametrize(
    ("error", "code", "ending"),
    [
        (Failure("two\nlines"), 1, "two lines"),
        (WrongUse("no"), 2, "no"),
        (BadSettings("no"), 2, "no"),
        (StoreUnavailable("full"), 1, "full"),
        (OSError("full"), 1, "chromatable: full"),
        (KeyboardInterrupt(), 130, "Interrupted."),
        (ModuleNotFoundError("No module named 'PIL'"), 2, "requirements.txt"),
        (
            ValueError(f"bad {TOKEN}"),
            1,
            r"Unexpected ValueError in \S*test_main, line \d+: bad \*\*\*",
        ),
    ],
)
def test_any_error_is_one_line(monkeypatch, capsys, error, code, ending):
    def fail(arguments):
        raise error

    monkeypatch.setattr(replay, "run", fail)
    assert main(["replay", "game.json"]) == code
    (line,) = capsys.readouterr().err.splitlines()
    assert re.search(f"{ending}$", line)


@pytest.mark.parametrize(("token", "chosen"), [("", "try_out"), (TOKEN, "run")])
def test_without_a_command_the_token_decides(monkeypatch, capsys, token, chosen):
    monkeypatch.setenv("DISCORD_TOKEN", token)
    ran = []
    for name in ("try_out", "run"):
        command = import_module(f"cli.{name}")
        monkeypatch.setattr(command, "run", lambda _, name=name: ran.append(name) or 0)
    assert (main([]), ran) == (0, [chosen])
    assert ("discord.com/developers" in capsys.readouterr().out) == (not token)


def test_a_reader_that_stops_early_causes_no_complaint():
    command = [sys.executable, ROOT / "bot.py", "replay", "--json", *[GOLDEN] * 500]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 1


@pytest.mark.parametrize("arguments", [["--help"], ["replay", "--json", GOLDEN]])
def test_quick_commands_import_no_heavy_library(arguments):
    command = [sys.executable, "-X", "importtime", ROOT / "bot.py", *arguments]
    timings = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.split("|")[-1].strip() for line in timings.splitlines()}
    assert "cli.main" in imported
    assert not imported & {"discord", "PIL", "numpy", "numba", "fluent.runtime"}


async def test_create_bot_reads_the_settings_when_called_and_opens_nothing(monkeypatch, tmp_path):
    monkeypatch.setenv("CHROMATABLE_WORKERS", "7")
    async with bot.create_bot() as created:
        assert (created.settings.workers, list(tmp_path.iterdir())) == (7, [])
