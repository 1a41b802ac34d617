"""Vertex arrays, and the draw calls made with them."""

import numpy as np
from OpenGL import GL

from vrgame.gpu.buffers import Buffer, Ring
from vrgame.gpu.layout import Dtype, fields, padded
from vrgame.gpu.names import create, delete
from vrgame.gpu.state import KNOWN
from vrgame.gpu.tape import Live, Number, send

COMMAND = np.dtype(
    [
        ("indices", "u4"),
        ("instances", "u4"),
        ("first_index", "u4"),
        ("first_vertex", "i4"),
        ("first_instance", "u4"),
    ]
)
"""One draw of a multi-draw, as GL reads it."""

_COMMAND_STRIDE = padded(COMMAND).itemsize
_INTEGERS = {"int32": GL.GL_INT, "uint32": GL.GL_UNSIGNED_INT}


class VertexArray:
    """Feeds each source's fields to the inputs that `layout.attributes` declares.

    With no sources, the shader works from `gl_VertexID` and `gl_InstanceID` alone.
    """

    def __init__(self, *sources: Dtype) -> None:
        self.name = create(GL.glCreateVertexArrays)
        self._strides = [dtype.itemsize for dtype in sources]
        inputs = [(i, *field[1:]) for i, dtype in enumerate(sources) for field in fields(dtype)]
        for location, (source, field, offset) in enumerate(inputs):
            self._describe(location, field, offset)
            GL.glVertexArrayAttribBinding(self.name, location, source)
            GL.glEnableVertexArrayAttrib(self.name, location)

    def feed(self, source: int, rows: Buffer | Ring, instances_a_row: int = 0) -> None:
        """Take a row for each vertex, or one for every `instances_a_row` instances."""
        stride = self._strides[source]
        send("glVertexArrayVertexBuffer", self.name, source, rows.name, rows.offset(), stride)
        send("glVertexArrayBindingDivisor", self.name, source, instances_a_row)

    def index_with(self, indices: Buffer) -> None:
        GL.glVertexArrayElementBuffer(self.name, indices.name)

    def draw(self, vertices: Number, instances: int = 1, first: Number = 0) -> None:
        """Separate triangles."""
        self._bind()
        send("glDrawArraysInstanced", GL.GL_TRIANGLES, first, vertices, instances, gate=vertices)

    def draw_as_told(self, command: Buffer, gate: Number) -> None:
        """Separate triangles, by the counts of vertices and instances that a shader wrote."""
        self._bind()
        KNOWN.commands = command.name
        send("glBindBuffer", GL.GL_DRAW_INDIRECT_BUFFER, command.name)
        send("glDrawArraysIndirect", GL.GL_TRIANGLES, 0, gate=gate)

    def draw_commands(self, commands: Ring, first: int, count: Live) -> None:
        """Indexed triangles, as `count` rows of `COMMAND` say, in one call."""
        self._bind()
        if KNOWN.commands != commands.name:
            KNOWN.commands = commands.name
            send("glBindBuffer", GL.GL_DRAW_INDIRECT_BUFFER, commands.name)
        rows = commands.offset(first * _COMMAND_STRIDE), count, _COMMAND_STRIDE
        send("glMultiDrawElementsIndirect", GL.GL_TRIANGLES, GL.GL_UNSIGNED_INT, *rows, gate=count)

    def close(self) -> None:
        delete(GL.glDeleteVertexArrays, self.name)

    def _bind(self) -> None:
        if KNOWN.array is not self:
            KNOWN.array = self
            send("glBindVertexArray", self.name)

    def _describe(self, location: int, field: Dtype, offset: int) -> None:
        size = field.itemsize // field.base.itemsize
        if field.base.name in _INTEGERS:
            kind = _INTEGERS[field.base.name]
            GL.glVertexArrayAttribIFormat(self.name, location, size, kind, offset)
        else:
            is_bytes = field.base == np.uint8
            kind = GL.GL_UNSIGNED_BYTE if is_bytes else GL.GL_FLOAT
            GL.glVertexArrayAttribFormat(self.name, location, size, kind, is_bytes, offset)
