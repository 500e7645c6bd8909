"""What we ask pip for is what the bot relies on."""

import os
import subprocess
import sys
from importlib.metadata import requires, version

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

from tests.support.commands import ROOT

OPEN_THE_TRY_PAGE = """
import asyncio
from cli.try_server import try_server

async def main():
    async with try_server() as preview:
        print(preview.url)

asyncio.run(main())
"""


def of_the_bot(name):
    listed = (ROOT / "requirements.txt").read_text(encoding="utf-8").partition("# The bot")[2]
    lines = [line.partition("#")[0].strip() for line in listed.splitlines()[1:]]
    return {each.name: each for each in map(Requirement, filter(None, lines))}[name]


def test_try_runs_where_the_system_has_no_time_zones_as_on_windows(tmp_path):
    assert of_the_bot("tzdata").marker is None  # small Linux images lack them too
    done = subprocess.run(
        [sys.executable, "-c", OPEN_THE_TRY_PAGE],
        cwd=ROOT,
        env=os.environ | {"PYTHONTZPATH": "", "TMPDIR": str(tmp_path)},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.stdout.startswith("http://127.0.0.1:"), done.stderr


@pytest.mark.parametrize("name", ["openskill", "simcord"])
def test_a_library_whose_inner_workings_we_rely_on_is_held_to_the_tested_minor_version(name):
    tested, allowed = Version(version(name)), of_the_bot(name).specifier
    assert tested in allowed
    assert f"{tested.major}.{tested.minor - 1}.99" not in allowed
    assert f"{tested.major}.{tested.minor + 1}" not in allowed


def test_an_install_without_the_constraints_gets_a_linkify_that_markdown_it_can_use():
    """pip does not enforce the range of an extra that nobody asks for."""
    (usable,) = (
        each for each in map(Requirement, requires("markdown-it-py")) if "linkify" in each.name
    )
    next_major = f"{Version(version(usable.name)).major + 1}.0"
    assert next_major in usable.specifier or next_major not in of_the_bot(usable.name).specifier
