"""The lesser and the greater of two floats, which a kernel finds without a branch.

`min` and `max` may compile to one, and that is dear in a loop where either answer is likely.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import float64
from numba.extending import intrinsic, overload


def lesser(a: float, b: float) -> float:
    return min(a, b)


def greater(a: float, b: float) -> float:
    return max(a, b)


def _compile_as(function: Callable[[float, float], float], instruction: str) -> None:
    def emit(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        double = ir.DoubleType()
        shape = ir.FunctionType(double, [double, double])
        return builder.call(
            builder.module.declare_intrinsic(instruction, [double], shape), arguments
        )

    compiled: Any = intrinsic(lambda _, a, b: (float64(float64, float64), emit))
    overload(function)(lambda a, b: lambda a, b: compiled(a, b))


_compile_as(lesser, "llvm.minnum")
_compile_as(greater, "llvm.maxnum")
