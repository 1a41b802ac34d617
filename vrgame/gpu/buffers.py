"""Buffers: fixed ones, and mapped rings for what is written afresh each frame."""

from ctypes import c_ubyte
from typing import Any

import numpy as np
from numpy.typing import NDArray
from OpenGL import GL

from vrgame.gpu.layout import Dtype, packing, padded
from vrgame.gpu.names import create, delete
from vrgame.gpu.tape import Live, Number, Scaled, send
from vrgame.maths.kernels import Table

TURNS = 3
"""How many frames the CPU may be writing, queueing and the GPU drawing, at once."""

_ALIGNMENT = 256
"""The most that GL may ask of the offset of a uniform or storage block."""
_MAPPED = GL.GL_MAP_WRITE_BIT | GL.GL_MAP_PERSISTENT_BIT | GL.GL_MAP_COHERENT_BIT
_PATIENCE = 1_000_000_000
"""Nanoseconds for one wait on a fence."""


class Buffer:
    """Contents that only the GPU changes. Mesa's no-op driver crashes on `glBufferSubData`."""

    def __init__(self, contents: NDArray[Any]) -> None:
        self.name, self._size = create(GL.glCreateBuffers), contents.nbytes
        data = np.zeros(max(self._size, 16), np.uint8)  # GL has no empty buffers.
        data[: self._size] = np.ascontiguousarray(contents).reshape(-1).view(np.uint8)
        GL.glNamedBufferStorage(self.name, data.nbytes, data.ctypes.data, 0)

    @classmethod
    def blank(cls, size: int) -> "Buffer":
        """Of so many bytes, which hold anything until a shader writes them."""
        buffer = cls.__new__(cls)
        buffer.name, buffer._size = create(GL.glCreateBuffers), size
        GL.glNamedBufferStorage(buffer.name, size, None, 0)
        return buffer

    def offset(self) -> int:
        return 0

    def read(self, dtype: Dtype) -> NDArray[Any]:
        """It waits for the GPU."""
        rows = np.empty(self._size // dtype.itemsize, dtype)
        send("glGetNamedBufferSubData", self.name, 0, rows.nbytes, rows.ctypes.data)
        return rows

    def bind_uniform(self, binding: int) -> None:
        send("glBindBufferBase", GL.GL_UNIFORM_BUFFER, binding, self.name)

    def bind_storage(self, binding: int) -> None:
        send("glBindBufferBase", GL.GL_SHADER_STORAGE_BUFFER, binding, self.name)

    def close(self) -> None:
        delete(GL.glDeleteBuffers, self.name)


class Turns:
    """Says which part of every ring a frame may write, with one fence a frame for them all."""

    def __init__(self) -> None:
        self.current = Live(0)
        self.growths = 0
        """How often a ring has moved to a larger buffer, which spoils any tape that binds it."""
        self._fences: list[Any] = [None] * TURNS

    def __enter__(self) -> None:
        """Give a `with` block the oldest part, once the GPU has finished with it."""
        self.current.value = turn = (self.current.value + 1) % TURNS
        self._wait(turn)

    def __exit__(self, *_: object) -> None:
        self._fences[self.current.value] = GL.glFenceSync(GL.GL_SYNC_GPU_COMMANDS_COMPLETE, 0)

    def close(self) -> None:
        for turn in range(TURNS):
            self._wait(turn)

    def _wait(self, turn: int) -> None:
        fence, self._fences[turn] = self._fences[turn], None
        if fence is not None:
            flush = GL.GL_SYNC_FLUSH_COMMANDS_BIT
            while GL.glClientWaitSync(fence, flush, _PATIENCE) == GL.GL_TIMEOUT_EXPIRED:
                pass
            GL.glDeleteSync(fence)


class Ring:
    """Rows that are written once a frame, straight into the GPU's memory. Never read them back."""

    def __init__(self, turns: Turns, dtype: Dtype, capacity: int = 1) -> None:
        self._turns = turns
        self._dtype = self._alike = padded(dtype)
        self._parts: list[Table] = []
        self.count = Live(0)
        """How many rows `write` was last given."""
        self._allocate(capacity)

    def offset(self, within: int = 0) -> Scaled:
        """Of the current frame's rows, in bytes."""
        return self._turns.current.times(self._stride, within)

    def rows(self, count: int = 1) -> Table:
        """This frame's rows, at least `count` of them. Bind after asking: the ring may grow."""
        if count > self._capacity:
            self.close()  # GL keeps the old memory until the frames that use it are drawn
            self._allocate(2 * count)
            self._turns.growths += 1
        return self._parts[self._turns.current.value]

    def write(self, table: Table) -> None:
        self.count.value = len(table)
        rows = self.rows(len(table))
        if table.dtype is not self._alike and table.dtype == self._dtype:
            self._alike = table.dtype  # comparing fields costs more than copying them
        if table.dtype is self._alike and table.flags.c_contiguous:
            start = self._turns.current.value * self._stride
            self._bytes[start : start + table.nbytes] = np.frombuffer(table, np.uint8).data
        else:
            rows[: len(table)] = table

    def copy_from(self, source: Buffer, first: int, count: int) -> None:
        """Have the GPU put a buffer's opening rows in place of these, from row `first`."""
        size = self._dtype.itemsize
        places = 0, self.offset(first * size), count * size
        send("glCopyNamedBufferSubData", source.name, self.name, *places)

    def copy_to(self, target: Buffer, start: int, size: int, gate: Number = 1) -> None:
        """Have the GPU put this frame's first `size` bytes in a buffer, from byte `start`."""
        places = self.offset(), start, size
        send("glCopyNamedBufferSubData", self.name, target.name, *places, gate=gate)

    def pack(self, *numbers: float) -> None:
        """Write one row from the numbers of its fields, in order."""
        start = self._turns.current.value * self._stride
        packing(self._dtype).pack_into(self._bytes, start, *numbers)

    def bind_uniform(self, binding: int) -> None:
        self._bind(GL.GL_UNIFORM_BUFFER, binding)

    def bind_storage(self, binding: int) -> None:
        self._bind(GL.GL_SHADER_STORAGE_BUFFER, binding)

    def close(self) -> None:
        self._parts, self._bytes = [], memoryview(b"")
        delete(GL.glDeleteBuffers, self.name)

    def _bind(self, kind: int, binding: int) -> None:
        send("glBindBufferRange", kind, binding, self.name, self.offset(), self._stride)

    def _allocate(self, capacity: int) -> None:
        size = capacity * self._dtype.itemsize
        self._capacity, self._stride = capacity, size + -size % _ALIGNMENT
        whole = TURNS * self._stride
        self.name = create(GL.glCreateBuffers)
        GL.glNamedBufferStorage(self.name, whole, None, _MAPPED)
        address = GL.glMapNamedBufferRange(self.name, 0, whole, _MAPPED)
        if not address:
            raise MemoryError(f"GL could not map a buffer of {whole} bytes")
        self._bytes = memoryview((c_ubyte * whole).from_address(address)).cast("B")
        self._parts = [
            np.frombuffer(self._bytes, self._dtype, capacity, turn * self._stride)
            for turn in range(TURNS)
        ]
