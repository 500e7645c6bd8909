"""Whoever adds a refusal decides in cogs/next_steps/refusals.py which buttons it gets."""

import ast
from pathlib import Path

from cogs.next_steps.refusals import _KEYS_BY_STEPS, STEPS, steps_after
from data.catalogue import catalogue

ROOT = Path(__file__).parents[3]
FOLDERS = ("cogs", "data", "engine", "render", "service")
REFUSALS = {"Refusal", "IllegalMove", "UnreadableMove", "BadOption"}


def strings_in(node, function):
    """A key is written in place, or is a variable that its function sets."""
    if isinstance(node, ast.Constant):
        return {node.value}
    if isinstance(node, ast.IfExp):
        return strings_in(node.body, function) | strings_in(node.orelse, function)
    if isinstance(node, ast.Name):
        set_by = (each for each in ast.walk(function) if isinstance(each, ast.Assign))
        values = [each.value for each in set_by if ast.unparse(each.targets[0]) == node.id]
        return {key for value in values for key in strings_in(value, function)}
    return set()


def keys_in(source):
    for function in ast.walk(ast.parse(source)):
        if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef):
            for call in ast.walk(function):
                if isinstance(call, ast.Call) and ast.unparse(call.func) in REFUSALS:
                    yield from strings_in(call.args[0], function)


def test_every_refusal_has_its_next_steps_decided():
    paths = [path for folder in FOLDERS for path in (ROOT / folder).rglob("*.py")]
    raised = {key for path in paths for key in keys_in(path.read_text(encoding="utf-8"))}
    assert {"no-table", "tables-elsewhere", "barred-here", "chromeld-no-match"} < raised
    assert sorted(key for key in raised if steps_after(key) is None) == []


def test_each_listed_key_is_a_message_and_is_listed_once():
    assert [key for key in STEPS if not catalogue().has(key)] == []
    assert len(" ".join(_KEYS_BY_STEPS.values()).split()) == len(STEPS)
