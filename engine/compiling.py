"""Kernels are plain Python functions, which Numba compiles when they are first asked for.

Numba is optional. Without it a kernel runs as it is, which is far slower.
"""

import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import FunctionType
from typing import Any, TypeVar, cast

KernelT = TypeVar("KernelT", bound=Callable[..., Any])

_is_broken = False
_is_cached = True


def has_numba() -> bool:
    """It is installed, and not known to be broken. Asking does not load it."""
    return not _is_broken and _is_installed()


def load_numba() -> bool:
    """Whether it works, which costs a second and some 100 MB to find out."""
    try:
        import_module("numba")
    except (ImportError, OSError):  # as with a NumPy that is too new for it
        do_without_numba()
    return has_numba()


def do_without_numba() -> None:
    global _is_broken
    _is_broken = True


def is_cached() -> bool:
    """Another process would find on disk all that this one has compiled."""
    return _is_cached


def machine_code(kernel: KernelT) -> KernelT:
    """The kernel, compiled if Numba works. It may call only functions of its own module.

    Numba's cache notices a change to the kernel's file, but to no other.
    """
    return cast(KernelT, _compile(kernel))


@cache
def _is_installed() -> bool:
    return find_spec("numba") is not None


@cache
def _compile(kernel: Any) -> Any:
    global _is_cached
    if not load_numba():
        return kernel
    import numba

    _register_functions(kernel.__module__)
    try:
        return numba.njit(cache=True)(kernel)
    except RuntimeError:  # neither the install nor the user's cache folder can be written
        _is_cached = False
        return numba.njit(kernel)


@cache
def _register_functions(module: str) -> None:
    from numba import extending

    register: Any = extending.register_jitable
    for value in vars(sys.modules[module]).values():
        if isinstance(value, FunctionType) and value.__module__ == module:
            register(value)
