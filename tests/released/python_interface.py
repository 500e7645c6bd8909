"""A tree's public Python names, and whether a later tree still serves the calls to them.

To record a release, run this file in a checkout of it:

    python path/to/python_interface.py > tests/released/python-<commit>.json
"""

import ast
import inspect
import json
import sys
from enum import Enum
from functools import reduce
from importlib import import_module
from inspect import Parameter
from pathlib import Path

PACKAGES = ("cli", "cogs", "data", "engine", "render", "service")
_CALLED_DUNDERS = ("__call__", "__aenter__", "__aexit__", "__enter__", "__exit__")
_BY_POSITION = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
_BY_NAME = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)
_MANY = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


def record(root):
    """For each module, each public name that it defines, with its arguments if it takes any."""
    paths = [
        root / "bot.py",
        *(p for each in PACKAGES for p in sorted((root / each).rglob("*.py"))),
    ]
    found = {}
    for path in paths:
        name = ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
        module, tree = import_module(name), ast.parse(path.read_text(encoding="utf-8"))
        names = [*_defined(tree.body), *getattr(module, "__all__", ())]
        names = [each for each in names if each != "log"]  # a logger is found by its own name
        found[name] = {each: _arguments(_look_up(module, each)) for each in names}
    return found


def broken(module_name, names):
    """In words, each way in which a program written for these names would now fail."""
    module = import_module(module_name)
    for name, arguments in names.items():
        try:
            now = _arguments(_look_up(module, name))
        except AttributeError:
            yield f"{module_name}.{name} is gone"
            continue
        if arguments is not None and not (now is not None and _serves(arguments, now)):
            yield f"{module_name}.{name}({arguments}) became ({now})"


def _defined(body, prefix=""):
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            names = [node.name]
        elif isinstance(node, ast.Assign | ast.AnnAssign) and node.value is not None:
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            names = [n.id for t in targets for n in ast.walk(t) if isinstance(n, ast.Name)]
        else:
            continue
        for name in names:
            if not name.startswith("_") or (prefix and name in _CALLED_DUNDERS):
                yield prefix + name
                if isinstance(node, ast.ClassDef):
                    yield from _defined(node.body, f"{prefix}{name}.")


def _look_up(module, dotted):
    def step(owner, name):
        fields = getattr(owner, "__dataclass_fields__", {})
        return None if name in fields else getattr(owner, name)

    return reduce(step, dotted.split("."), module)


def _arguments(thing):
    """As in a `def`, with `=...` for each default. None for what is not called by its own rules."""
    is_class = inspect.isclass(thing) and not issubclass(thing, Enum)
    if not (is_class or (callable(thing) and inspect.isroutine(inspect.unwrap(thing)))):
        return None
    if is_class and (getattr(thing, "_is_protocol", False) or not _has_own_constructor(thing)):
        return None
    try:
        signature = inspect.signature(thing.__init__ if _is_cog(thing) else thing)
    except ValueError:
        return None
    bare = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else 0)
        for each in signature.parameters.values()
    ]
    text = str(inspect.Signature(bare))[1:-1].replace("=0", "=...")
    return f"async {text}".strip() if inspect.iscoroutinefunction(thing) else text


def _has_own_constructor(kind):
    ours = [each for each in kind.__mro__ if each.__module__.partition(".")[0] in PACKAGES]
    return any("__init__" in vars(each) or "__new__" in vars(each) for each in ours)


def _is_cog(thing):
    return hasattr(thing, "__cog_name__")


def _parameters(text):
    space = {}
    exec(f"def f({text.removeprefix('async').strip()}): pass", space)
    return list(inspect.signature(space["f"]).parameters.values())


def _serves(then, now):
    if then.startswith("async") != now.startswith("async"):
        return False
    old, new = _parameters(then), _parameters(now)
    matched = []
    for place, was in enumerate(old):
        if was.kind in _MANY:
            fits = [each for each in new if each.kind is was.kind]
        elif was.kind is Parameter.KEYWORD_ONLY:
            fits = [each for each in new if each.name == was.name and each.kind in _BY_NAME]
        else:
            fits = [each for each in new[place : place + 1] if each.kind in _BY_POSITION]
            if was.kind in _BY_NAME:
                fits = [each for each in fits if each.name == was.name and each.kind in _BY_NAME]
        if not fits or (was.default is not was.empty and fits[0].default is was.empty):
            return False
        matched += fits
    added = [each for each in new if each not in matched and each.kind not in _MANY]
    return all(each.default is not each.empty for each in added)


if __name__ == "__main__":
    sys.path.insert(0, ".")
    print(json.dumps(record(Path.cwd()), indent=1))
