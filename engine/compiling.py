"""Kernels are plain Python functions, which Numba compiles when they are first asked for."""

import sys
from collections.abc import Callable
from functools import cache
from types import FunctionType
from typing import Any, TypeVar, cast

KernelT = TypeVar("KernelT", bound=Callable[..., Any])


def machine_code(kernel: KernelT) -> KernelT:
    """The kernel, compiled. It may call only functions of its own module.

    Numba's cache notices a change to the kernel's file, but to no other.
    """
    return cast(KernelT, _compile(kernel))


@cache
def _compile(kernel: Any) -> Any:
    import numba

    _register_functions(kernel.__module__)
    try:
        return numba.njit(cache=True)(kernel)
    except RuntimeError:  # neither the install nor the user's cache folder can be written
        return numba.njit(kernel)


@cache
def _register_functions(module: str) -> None:
    from numba import extending

    register: Any = extending.register_jitable
    for value in vars(sys.modules[module]).values():
        if isinstance(value, FunctionType) and value.__module__ == module:
            register(value)
