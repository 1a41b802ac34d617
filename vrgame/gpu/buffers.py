"""Buffers: fixed ones, and mapped rings for what is written afresh each frame."""

from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import c_ubyte
from typing import Any

import numpy as np
from numpy.typing import NDArray
from OpenGL import GL

from vrgame.gpu.layout import Dtype, packing, padded
from vrgame.gpu.names import create, delete
from vrgame.maths.kernels import Table

TURNS = 3
"""How many frames the CPU may be writing, queueing and the GPU drawing, at once."""

_ALIGNMENT = 256
"""The most that GL may ask of the offset of a uniform or storage block."""
_MAPPED = GL.GL_MAP_WRITE_BIT | GL.GL_MAP_PERSISTENT_BIT | GL.GL_MAP_COHERENT_BIT
_PATIENCE = 1_000_000_000
"""Nanoseconds for one wait on a fence."""


class Buffer:
    """Contents that never change, and after them `spare` bytes that `amend` may."""

    offset = 0

    def __init__(self, contents: NDArray[Any], spare: int = 0) -> None:
        # GL has no empty buffers.
        data = np.ascontiguousarray(contents) if contents.size else np.zeros(1, contents.dtype)
        self.name = create(GL.glCreateBuffers)
        self._fixed = data.nbytes
        if spare:
            data = np.append(data.view(np.uint8), np.zeros(spare, np.uint8))
        flags = GL.GL_DYNAMIC_STORAGE_BIT if spare else 0
        GL.glNamedBufferStorage(self.name, data.nbytes, data.ctypes.data, flags)

    def amend(self, contents: NDArray[Any]) -> None:
        GL.glNamedBufferSubData(self.name, self._fixed, contents.nbytes, contents.ctypes.data)

    def bind_storage(self, binding: int) -> None:
        GL.glBindBufferBase(GL.GL_SHADER_STORAGE_BUFFER, binding, self.name)

    def close(self) -> None:
        delete(GL.glDeleteBuffers, self.name)


class Turns:
    """Says which part of every ring a frame may write, with one fence a frame for them all."""

    def __init__(self) -> None:
        self.current = 0
        self._fences: list[Any] = [None] * TURNS

    @contextmanager
    def taken(self) -> Iterator[None]:
        """Give a `with` block the oldest part, once the GPU has finished with it."""
        self.current = (self.current + 1) % TURNS
        self._wait(self.current)
        try:
            yield
        finally:
            self._fences[self.current] = GL.glFenceSync(GL.GL_SYNC_GPU_COMMANDS_COMPLETE, 0)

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
        self._dtype = padded(dtype)
        self._parts: list[Table] = []
        self._allocate(capacity)

    @property
    def offset(self) -> int:
        """Of this frame's rows, in bytes."""
        return self._turns.current * self._stride

    def rows(self, count: int = 1) -> Table:
        """This frame's rows, at least `count` of them. Bind after asking: the ring may grow."""
        if count > self._capacity:
            self.close()  # GL keeps the old memory until the frames that use it are drawn
            self._allocate(2 * count)
        return self._parts[self._turns.current]

    def write(self, table: Table) -> None:
        rows = self.rows(len(table))
        if table.dtype == self._dtype and table.flags.c_contiguous:
            self._bytes[self.offset :][: table.nbytes] = table.view(np.uint8)  # far quicker
        else:
            rows[: len(table)] = table

    def pack(self, *numbers: float) -> None:
        """Write one row from the numbers of its fields, in order."""
        packing(self._dtype).pack_into(self._bytes.data, self.offset, *numbers)

    def bind_uniform(self, binding: int) -> None:
        GL.glBindBufferRange(GL.GL_UNIFORM_BUFFER, binding, self.name, self.offset, self._stride)

    def bind_storage(self, binding: int) -> None:
        kind = GL.GL_SHADER_STORAGE_BUFFER
        GL.glBindBufferRange(kind, binding, self.name, self.offset, self._stride)

    def close(self) -> None:
        self._parts, self._bytes = [], np.zeros(0, np.uint8)
        delete(GL.glDeleteBuffers, self.name)

    def _allocate(self, capacity: int) -> None:
        size = capacity * self._dtype.itemsize
        self._capacity, self._stride = capacity, size + -size % _ALIGNMENT
        whole = TURNS * self._stride
        self.name = create(GL.glCreateBuffers)
        GL.glNamedBufferStorage(self.name, whole, None, _MAPPED)
        address = GL.glMapNamedBufferRange(self.name, 0, whole, _MAPPED)
        if not address:
            raise MemoryError(f"GL could not map a buffer of {whole} bytes")
        memory = memoryview((c_ubyte * whole).from_address(address))
        self._bytes = np.frombuffer(memory, np.uint8)
        self._parts = [
            np.frombuffer(memory, self._dtype, capacity, turn * self._stride)
            for turn in range(TURNS)
        ]
