"""start.py sets up once, and again only when that is needed. Nothing is downloaded here."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from packaging.requirements import Requirement

import start
from tests.support.commands import ROOT


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    folder = tmp_path_factory.mktemp("start") / "a checkout"
    (folder / "service").mkdir(parents=True)
    shutil.copy(ROOT / "start.py", folder)
    (folder / "bot.py").write_text("import sys; print(sys.prefix, *sys.argv[1:]); sys.exit(7)")
    (folder / "service/settings.py").write_text(
        "import os, types\n"
        "def read_settings(): return types.SimpleNamespace(token=os.environ['DISCORD_TOKEN'])"
    )
    (folder / "constraints.txt").touch()
    return folder


def run(checkout, requirements, *arguments, token=""):
    (checkout / "requirements.txt").write_text(requirements)
    return subprocess.run(
        [sys.executable, checkout / "start.py", *arguments],
        env=os.environ | {"PIP_NO_INDEX": "1", "DISCORD_TOKEN": token},
        capture_output=True,
        text=True,
    )


def test_set_up_is_repeated_only_after_a_change_or_a_failure(checkout):
    def replay(requirements):
        done = run(checkout, requirements, "replay", "x")
        return done.returncode, done.stdout.strip(), "Installing" in done.stderr

    ran = f"{checkout.resolve() / '.venv'} replay x"
    assert replay("pip") == (7, ran, True)
    assert replay("pip") == (7, ran, False)
    assert replay("pip<0") == replay("pip<0") == (1, "", True)


def test_the_simulator_is_installed_only_for_a_command_that_ends_in_it(checkout):
    listed = "# Tests\nno-such-tester\n# The bot\n# The simulator\nno-such-simulator"
    assert run(checkout, listed, "run").returncode == 7
    assert run(checkout, listed, token="secret").returncode == 7
    for done in (run(checkout, listed), run(checkout, listed, "TRY")):
        assert done.returncode == 1
        assert "no-such-simulator" in done.stderr and "no-such-tester" not in done.stderr


def test_an_optional_package_without_a_wheel_is_named_once_and_the_command_runs(checkout):
    listed = "# Speed\nno-such-compiler>=1  # optional: there is no expert"
    first, second = run(checkout, listed, "run"), run(checkout, listed, "run")
    assert (first.returncode, second.returncode, second.stderr) == (7, 7, "")
    assert "no wheel of no-such-compiler for this machine, so there is no expert" in first.stderr


def test_running_the_bot_needs_no_browser_simulator_or_test_tool():
    def names(*sections):
        return {Requirement(line).name for each in sections for line in start.packages(each)}

    assert all(map(names, start.SECTIONS))
    assert {"pytest", "pytest-asyncio", "playwright"} <= names("Tests")
    assert not names("The bot", "Speed") & {"pytest", "playwright", "simcord"}
    assert "av" not in names_in("constraints.txt")


def names_in(file):
    listed = re.findall(r"(?m)^\w[\w.-]*", (ROOT / file).read_text(encoding="utf-8"))
    return {re.sub(r"[._]", "-", name.lower()) for name in listed}


def test_every_dependency_is_pinned_and_no_host_is_named():
    wanted = names_in("requirements.txt") | names_in("requirements-dev.txt")
    assert wanted <= names_in("constraints.txt")
    assert "://" not in (ROOT / "constraints.txt").read_text(encoding="utf-8")
