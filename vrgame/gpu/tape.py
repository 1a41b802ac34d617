"""A frame's GL calls, noted once and then made again by a kernel, with no Python between them.

Only calls that return nothing and take whole numbers or addresses can be taped. Whatever changes
from frame to frame is in a buffer, or is a `Live` argument.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import CFUNCTYPE, addressof, c_int64, c_void_p, cast
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic
from numpy.typing import NDArray
from OpenGL import platform

from vrgame.maths.kernels import kernel

ARGUMENTS = 8
"""Every call is given this many. On each 64-bit platform a function ignores those it lacks."""

_FUNCTION = CFUNCTYPE(None, *[c_int64] * ARGUMENTS)
_GATE, _ADDRESS, _FIRST = range(3)
"""The columns of a call's row. It is left out while its gate is 0."""


class Live(c_int64):
    """A number whose `value` a taped call reads afresh each time."""

    def times(self, factor: int, plus: int = 0) -> "Scaled":
        return Scaled(self, factor, plus)


class Scaled(NamedTuple):
    live: Live
    factor: int
    plus: int

    @property
    def value(self) -> int:
        return self.live.value * self.factor + self.plus


Number = int | Live | Scaled


class Tape:
    def __init__(self) -> None:
        self._names: Counter[str] = Counter()
        self._noted: list[tuple[Number, ...]] = []
        """It also keeps each `Live` alive."""

    @contextmanager
    def recording(self) -> Iterator[None]:
        """What a `with` block sends is done as usual, and noted."""
        _RECORDING.append(self)
        try:
            yield
        finally:
            _RECORDING.pop()
        numbers = [number for call in self._noted for number in call]
        self._calls = np.array([_value(number) for number in numbers], np.int64)
        patches = [
            (index, addressof(number.live), number.factor, number.plus)
            for index, number in enumerate(n.times(1) if type(n) is Live else n for n in numbers)
            if isinstance(number, Scaled)
        ]
        self._patches = np.array(patches, np.int64).reshape(-1, 4)

    def play(self) -> None:
        for counter in COUNTERS:
            counter.update(self._names)
        _play(self._calls, self._patches)

    def _note(self, name: str, gate: Number, arguments: tuple[Number, ...]) -> None:
        self._names[name] += 1
        self._noted.append((gate, _address(name), *arguments))


_RECORDING: list[Tape] = []
COUNTERS: list[Counter[str]] = []
"""Each is told of every call, those that a gate leaves out included."""


def send(name: str, *arguments: Number, gate: Number = 1) -> None:
    """Call a GL function, unless `gate` is 0."""
    arguments += (0,) * (ARGUMENTS - len(arguments))
    for counter in COUNTERS:
        counter[name] += 1
    for tape in _RECORDING:
        tape._note(name, gate, arguments)
    if _value(gate):
        _FUNCTION(_address(name))(*map(_value, arguments))


def warm_up() -> None:
    _play(np.zeros(0, np.int64), np.zeros((0, 4), np.int64))


def _value(number: Number) -> int:
    return number.value if isinstance(number, Live | Scaled) else int(number)


@cache
def _address(name: str) -> int:
    """Windows exports the oldest functions from its library, and looks up only the others."""
    found = getattr(platform.PLATFORM.GL, name, None)
    address = cast(found or platform.PLATFORM.getExtensionProcedure(name.encode()), c_void_p).value
    if not address:
        raise LookupError(f"GL has no {name}")
    return address


@kernel
def _play(calls: NDArray[np.int64], patches: NDArray[np.int64]) -> None:
    for i in range(len(patches)):
        calls[patches[i, 0]] = _read(patches[i, 1]) * patches[i, 2] + patches[i, 3]
    for row in range(0, len(calls), _FIRST + ARGUMENTS):
        if calls[row + _GATE]:
            _call(calls[row + _ADDRESS], calls.ctypes.data + 8 * (row + _FIRST))


_WORD = ir.IntType(64)


def _compile_read(_: Any, address: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, given: Any) -> Any:
        return builder.load(builder.inttoptr(given[0], _WORD.as_pointer()), typ=_WORD)

    return types.int64(types.int64), emit


def _compile_call(_: Any, function: Any, arguments: Any) -> Any:
    """Call the function at one address with the numbers at another."""

    def emit(_context: Any, builder: Any, _signature: Any, given: Any) -> None:
        kind = ir.FunctionType(ir.VoidType(), [_WORD] * ARGUMENTS)
        places = (builder.add(given[1], _WORD(8 * i)) for i in range(ARGUMENTS))
        numbers = [builder.load(builder.inttoptr(p, _WORD.as_pointer()), typ=_WORD) for p in places]
        builder.call(builder.inttoptr(given[0], kind.as_pointer()), numbers)

    return types.void(types.int64, types.int64), emit


_read: Any = intrinsic(_compile_read)
_call: Any = intrinsic(_compile_call)
