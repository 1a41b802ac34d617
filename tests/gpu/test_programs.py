from contextlib import closing
from ctypes import c_int, c_uint
from enum import IntEnum

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from vrgame.gpu import layout, programs
from vrgame.gpu.buffers import Ring, Turns
from vrgame.gpu.canvas import Canvas
from vrgame.gpu.drawing import VertexArray
from vrgame.gpu.programs import GL, Program, ShaderError
from vrgame.gpu.state import PLAIN
from vrgame.gpu.targets import Target

COVER = (
    "void main() { gl_Position = vec4(4 * ivec2(gl_VertexID & 1, gl_VertexID >> 1) - 1, 0, 1); }"
)


@pytest.fixture
def build(gl, tmp_path, monkeypatch):
    monkeypatch.setattr(programs, "SHADERS", tmp_path)

    def program(fragment, *declarations, **included):
        for name, text in {"a.vert": COVER, "a.frag": fragment}.items():
            (tmp_path / name).write_text(text)
        for name, text in included.items():
            (tmp_path / name).write_text(text)
        return closing(Program(("a.vert", "a.frag"), *declarations))

    return program


numbers = st.tuples(st.sampled_from(["f4", "i4", "u4"]), st.sampled_from([(), 2, 3, 4, (3, 4)]))
members = st.one_of(numbers, st.sampled_from([("f4", (4, 4)), ("f4", (2, 4, 4))]))


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(members, min_size=1, max_size=7))
def test_a_padded_dtype_is_laid_out_as_the_driver_lays_out_its_struct(build, kinds):
    dtype = np.dtype([(f"m{i}", *kind) for i, kind in enumerate(kinds)])
    fragment = "out vec4 c; void main() { c = vec4(rows[0] == rows[1]); }"
    with build(fragment, layout.uniform_block("Row", dtype, 0, rows=2)) as program:
        for name, _, offset in layout.fields(layout.padded(dtype)):
            member = f"rows[1].{name}".encode()
            index = GL.glGetProgramResourceIndex(program.name, GL.GL_UNIFORM, member)
            found = (c_int * 1)()
            GL.glGetActiveUniformsiv(
                program.name, 1, (c_uint * 1)(index), GL.GL_UNIFORM_OFFSET, found
            )
            assert found[0] == layout.padded(dtype).itemsize + offset


def test_a_field_that_glsl_cannot_match_is_refused():
    with pytest.raises(TypeError, match="no type"):
        layout.struct("Row", np.dtype([("five", "f4", 5)]))


def test_an_enum_reaches_the_shader_and_a_file_is_included_once(build):
    class PaintPot(IntEnum):
        RED = 7

    fragment = '#include "f"\n#include "f"\nfloat a[f == 7 ? 1 : -1];\nvoid main() {}'
    with build(fragment, layout.enum(PaintPot), f="const int f = PAINT_POT_RED;") as program:
        assert program.name


@pytest.mark.parametrize(
    ("fragment", "included", "place"),
    [
        ('#include "f"\nvoid main() {}', "\n\nfloat x = ;", "f:3"),
        ('#include "f"\nfloat x = ;', "\n\n\n", "a.frag:2"),
    ],
)
def test_a_fault_names_its_file_and_line(build, fragment, included, place):
    with pytest.raises(ShaderError, match=place):
        build(fragment, f=included)


def test_each_frame_in_flight_keeps_its_own_rows_while_a_ring_grows(build):
    dtype = np.dtype([("spare", "f4"), ("colour", "f4", 3)])
    fragment = "out vec4 c; void main() { c = vec4(rows[int(rows[0].spare)].colour, 1); }"
    canvases = [Canvas(4, 4, 1) for _ in range(10)]
    with (
        build(fragment, layout.storage_block("Row", dtype, 0)) as program,
        closing(Turns()) as turns,
        closing(Ring(turns, dtype)) as ring,
        closing(Target()) as target,
        closing(VertexArray()) as triangle,
    ):
        program.use()
        PLAIN.apply()
        for frame, canvas in enumerate(canvases):
            rows = np.zeros(1 + frame // 4 * 50, dtype)
            rows["spare"], rows["colour"][-1] = len(rows) - 1, frame / 255
            with turns:
                ring.write(rows)
                ring.bind_storage(0)
                target.attach_colour(canvas.surface.colour, 4, 4)
                target.bind()
                triangle.draw(3)
    assert [canvas.read().max() for canvas in canvases] == list(range(10))
    for canvas in canvases:
        canvas.close()
