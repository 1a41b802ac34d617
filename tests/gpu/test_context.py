from vrgame.gpu.context import driver_name, offscreen_context

# isort: split
from OpenGL import GL


def is_debug():
    return bool(GL.glGetIntegerv(GL.GL_CONTEXT_FLAGS) & GL.GL_CONTEXT_FLAG_DEBUG_BIT)


def test_an_offscreen_context_is_core_4_5():
    with offscreen_context():
        version = GL.glGetIntegerv(GL.GL_MAJOR_VERSION), GL.glGetIntegerv(GL.GL_MINOR_VERSION)
        assert version >= (4, 5)
        assert GL.glGetIntegerv(GL.GL_CONTEXT_PROFILE_MASK) == GL.GL_CONTEXT_CORE_PROFILE_BIT
        assert "OpenGL 4." in driver_name()


def test_leaving_a_context_returns_to_the_one_outside():
    with offscreen_context(debug=True):
        with offscreen_context():
            assert not is_debug()
        assert is_debug()
