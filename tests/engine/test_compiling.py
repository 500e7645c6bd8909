import importlib

import numba.core.caching

from engine.compiling import machine_code


def test_a_kernel_still_compiles_where_no_cache_can_be_written(tmp_path, monkeypatch):
    (tmp_path / "doubling.py").write_text("def double(number):\n    return 2 * number\n")
    monkeypatch.syspath_prepend(tmp_path)

    def refuse(locator):
        raise PermissionError

    monkeypatch.setattr(numba.core.caching._CacheLocator, "ensure_cache_path", refuse)
    double = machine_code(importlib.import_module("doubling").double)
    assert double(21) == 42
    assert double.signatures
    assert not list(tmp_path.rglob("*.nbi"))
