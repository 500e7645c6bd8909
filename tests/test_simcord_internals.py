"""Only cli/simulator/ reaches behind simcord's public names, so an upgrade starts there."""

import ast
import re
from pathlib import Path

import pytest
import simcord

from tests.support.commands import ROOT

FOLDERS = ("benchmarks", "cli", "cogs", "data", "engine", "render", "scripts", "service", "tests")
PUBLIC = {"simcord", *(f"simcord.{name}" for name in simcord.__all__)}


def private_names(paths):
    """The underscore methods and attributes that these files define."""
    defining = re.compile(r"(?:def |self\.)(_[a-z]\w*)(?:\(self|:| =|,)")
    return {name for path in paths for name in defining.findall(path.read_text(encoding="utf-8"))}


SIMCORDS = private_names(Path(simcord.__file__).parent.rglob("*.py"))


def reaches(source, private):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import(names):
                paths = [each.name for each in names]
            case ast.ImportFrom(module, names):
                paths = [f"{module}.{each.name}" for each in names]
            case ast.Attribute(ast.Name("simcord"), name):
                paths = [f"simcord.{name}"]
            case ast.Attribute(_, name) if name in private:
                paths = [f"simcord.….{name}"]
            case ast.Constant(str(text)) if re.fullmatch(r"[\w.]+", text):  # as for monkeypatch
                paths = [text]
            case _:
                continue
        yield from (path for path in paths if path.startswith("simcord.") and path not in PUBLIC)


def test_nothing_outside_the_simulators_folder_uses_a_private_name_or_module_of_simcord():
    paths = [
        path
        for folder in FOLDERS
        for path in (ROOT / folder).rglob("*.py")
        if not path.is_relative_to(ROOT / "cli" / "simulator") and not path.samefile(__file__)
    ]
    private = SIMCORDS - private_names(paths)
    found = [
        f"{path.relative_to(ROOT)}: {name}"
        for path in paths
        for name in reaches(path.read_text(encoding="utf-8"), private)
    ]
    assert found == [], "Take these from cli/simulator/internals.py"


@pytest.mark.parametrize(
    "source",
    [
        "import simcord.http.routes",
        "from simcord import Backend",
        "from simcord._clock import Clock",
        "simcord.interactions.base_payload()",
        "club.env._bot_scope()",
        "backend.cdn._blobs",
        "patch('simcord.backend.models')",
    ],
)
def test_the_check_sees_each_way_of_reaching_in(source):
    assert list(reaches(source, SIMCORDS))
