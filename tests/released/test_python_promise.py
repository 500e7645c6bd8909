"""A program written for a release still runs: each public name imports, and takes its arguments."""

import json
from pathlib import Path

import pytest

from tests.released.python_interface import broken

RELEASES = sorted(Path(__file__).parent.glob("python-*.json"))


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_every_released_name_imports_and_takes_its_arguments(release):
    modules = json.loads(release.read_text(encoding="utf-8"))
    try:
        import asyncpg  # noqa: F401
    except ImportError:
        modules = {name: names for name, names in modules.items() if "postgres" not in name}
    assert len(modules) > 150
    assert [fault for name, names in modules.items() for fault in broken(name, names)] == []


def sample(first, second=0, *, third=0):
    return first, second, third


@pytest.mark.parametrize(
    ("released", "is_served"),
    [
        ("first", True),
        ("renamed, /, second", True),
        ("first, *, second=...", True),
        ("", False),
        ("renamed", False),
        ("first=...", False),
        ("second, first", False),
        ("first, second, third", False),
        ("first, **more", False),
        ("async first", False),
    ],
)
def test_the_check_knows_which_changes_break_a_call(released, is_served):
    assert (list(broken(__name__, {"sample": released})) == []) == is_served


def test_the_check_misses_no_name_that_is_gone():
    assert list(broken(__name__, {"vanished": None})) == [f"{__name__}.vanished is gone"]
