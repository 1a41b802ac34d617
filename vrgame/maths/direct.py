"""Kernels that Python calls without numba's dispatch.

At every call numba works out the type of each argument, to choose a compiled version. For a named
tuple of twenty tables that takes 4 µs, and the call itself 0.3 µs.
"""

from collections.abc import Callable
from functools import wraps
from inspect import signature
from typing import Any, cast

import numba

from vrgame.maths.kernels import Function, kernel

_DECLARED: dict[object, Any] = {
    bool: numba.boolean,
    int: numba.int64,
    float: numba.float64,
    tuple[float, float, float]: numba.types.UniTuple(numba.float64, 3),
    tuple[float, float, float, float]: numba.types.UniTuple(numba.float64, 4),
}


def direct_kernel(function: Function) -> Function:
    """As `kernel`, with one compiled version, which only Python can call.

    A number, `Vec` or `Quat` is converted to the type declared. Any other argument must always be
    of the type that it had in the first call: of an array only the size of an item is checked, so
    never pass a strided view where a whole table went before.
    """
    dispatcher: Any = kernel(function)
    entry: Callable[..., Any] | None = None

    @wraps(function)
    def call(*arguments: Any) -> Any:
        nonlocal entry
        if entry is None:
            entry = dispatcher.compile(_types(function, arguments))
        return entry(*arguments)

    return cast(Function, call)


def _types(function: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[Any, ...]:
    declared = (each.annotation for each in signature(function).parameters.values())
    return tuple(
        _DECLARED[hint] if hint in _DECLARED else numba.typeof(argument)
        for hint, argument in zip(declared, arguments, strict=True)
    )
