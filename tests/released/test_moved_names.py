"""Old import paths work, and we use none of them."""

import ast
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

import pytest

from moved_names import MOVED

ROOT = Path(__file__).parents[2]
OURS = ("benchmarks", "cli", "cogs", "data", "engine", "render", "scripts", "service", "tests")


@pytest.mark.parametrize("old", MOVED)
def test_an_old_name_gives_the_very_same_object(old):
    if "postgres" in old:
        pytest.importorskip("asyncpg")
    module, _, name = old.partition(":")
    found = getattr(import_module(module), name) if name else import_module(module)
    assert found is resolve_name(MOVED[old])


def test_old_imports_work_in_a_new_interpreter_and_load_no_more_than_before():
    program = (
        "import sys; import data.table; from data import tables, connect;"
        " from engine.arena import Match; assert data.table.Table and tables.load;"
        " assert not {'asyncpg', 'discord', 'numba'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)


def imported_names(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module
            yield from (f"{node.module}{sign}{each.name}" for each in node.names for sign in ".:")


def test_our_own_code_uses_only_the_new_names():
    paths = [ROOT / "bot.py", *(path for each in OURS for path in (ROOT / each).rglob("*.py"))]
    used = [(path.name, name) for path in paths for name in imported_names(path) if name in MOVED]
    assert used == []


_EACH_FIRST = """
import importlib, sys
for name in sys.argv[1:]:
    ours = {"cli", "cogs", "data", "engine", "render", "service"}
    for loaded in [each for each in sys.modules if each.partition(".")[0] in ours]:
        del sys.modules[loaded]
    importlib.import_module(name)
"""


def test_any_module_may_be_the_first_that_a_program_imports():
    paths = (
        path for each in ("cogs/screens", "data", "service") for path in (ROOT / each).rglob("*.py")
    )
    names = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in paths]
    names = [name for name in names if "postgres" not in name and "__init__" not in name]
    subprocess.run([sys.executable, "-c", _EACH_FIRST, *names], cwd=ROOT, check=True)
