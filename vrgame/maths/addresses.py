"""Lets a kernel reach code and memory by address.

numba compiles all that a kernel calls into that kernel. A large function that many kernels need is
better compiled once, and called through its address. Only kernels can call the intrinsics here, and
nothing checks an address: whoever hands one out must keep what is there alive.
"""

from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic, register_jitable

from vrgame.maths.kernels import Function


def outlined(function: Function) -> Function:
    """As `shared`, but called and not copied into each caller, which is quicker to compile."""
    return register_jitable(error_model="numpy", forceinline=False)(function)


def code_address(kernel: Any, signature: Any) -> int:
    """Compile or load a kernel, and say where a `caller` of that signature finds it."""
    kernel.compile(signature.args)
    compiled = kernel.overloads[signature.args]
    if compiled.signature != signature:
        raise TypeError(f"{kernel.__name__} is {compiled.signature}, not {signature}")
    return int(compiled.library.get_pointer_to_function(compiled.fndesc.llvm_cfunc_wrapper_name))


def caller(signature: Any) -> Any:
    """Makes `call(address, arguments)`, for kernels of one signature."""

    def generate(context: Any, builder: Any, _: Any, given: Any) -> Any:
        returns, *takes = map(context.get_value_type, (signature.return_type, *signature.args))
        function = builder.inttoptr(given[0], ir.FunctionType(returns, takes).as_pointer())
        return builder.call(function, cgutils.unpack_tuple(builder, given[1]))

    def call(_: Any, address: Any, arguments: Any) -> Any:
        return signature.return_type(numba.int64, numba.types.Tuple(signature.args)), generate

    return intrinsic(call)


def _from_address(context: Any, builder: Any, signature: Any, given: Any) -> Any:
    return builder.inttoptr(given[0], context.get_value_type(signature.return_type))


def _on_stack(context: Any, builder: Any, signature: Any, _: Any) -> Any:
    row = cgutils.alloca_once(builder, context.get_data_type(signature.return_type))
    row.align = 16
    cgutils.memset(builder, row, context.get_constant(numba.intp, signature.return_type.size), 0)
    return row


row_at: Any = intrinsic(lambda _, address, kind: (kind.dtype(numba.int64, kind), _from_address))
"""`row_at(address, dtype)`: the row of a table that is there."""
numbers_at: Any = intrinsic(
    lambda _, address, kind: (numba.types.CPointer(kind.dtype)(numba.int64, kind), _from_address)
)
"""`numbers_at(address, dtype)`: the numbers that start there, to be indexed."""
blank_row: Any = intrinsic(lambda _, kind: (kind.dtype(kind), _on_stack))
"""`blank_row(dtype)`: a row of zeros, which lasts until the function that made it returns."""
