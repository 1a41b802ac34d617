"""Asks the processor for rows of a table before a kernel needs them."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, overload
from numba.np.numpy_support import as_dtype

from vrgame.maths.kernels import Table

LINE = 64
"""Bytes that a cache fetches at once."""
_READ_DATA_AND_KEEP = (0, 3, 1)


def prefetch(table: Table, first: int, rows: int) -> None:
    """A loop that hops about a table waits on memory at each row, unless it asks a turn early.

    It does nothing outside a kernel. Nothing is read, so rows beyond the table are harmless.
    """


@overload(prefetch)
def _compiled(table, first, rows):  # type: ignore[no-untyped-def]
    width = as_dtype(table.dtype).itemsize

    def each_line(table, first, rows):  # type: ignore[no-untyped-def]
        for line in range((rows * width + LINE - 1) // LINE + 1):
            _fetch(table, first * width + line * LINE)

    return each_line


def _typed_fetch(_: Any, table: Any, offset: Any) -> tuple[Any, Callable[..., None]]:
    def emit(context: Any, builder: Any, _: Any, arguments: Any) -> None:
        byte, word = ir.IntType(8).as_pointer(), ir.IntType(32)
        shape = ir.FunctionType(ir.VoidType(), [byte, word, word, word])
        fetch = builder.module.declare_intrinsic("llvm.prefetch", [byte], shape)
        start = context.make_array(table)(context, builder, arguments[0]).data
        address = builder.gep(builder.bitcast(start, byte), [arguments[1]])
        builder.call(fetch, [address, *map(word, _READ_DATA_AND_KEEP)])

    return types.void(table, offset), emit


_fetch: Any = intrinsic(_typed_fetch)
