"""Measures the GPU's time for named stretches of a frame."""

from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import c_uint64

from OpenGL import GL

from vrgame.gpu.names import create, delete


class Stopwatch:
    def __init__(self) -> None:
        self._queries: list[tuple[str, int]] = []

    @contextmanager
    def timing(self, name: str) -> Iterator[None]:
        query = create(GL.glCreateQueries, GL.GL_TIME_ELAPSED)
        self._queries.append((name, query))
        GL.glBeginQuery(GL.GL_TIME_ELAPSED, query)
        try:
            yield
        finally:
            GL.glEndQuery(GL.GL_TIME_ELAPSED)

    def take(self) -> dict[str, float]:
        """Milliseconds by name, summed since the last call. It waits for the GPU."""
        spent: dict[str, float] = {}
        nanoseconds = (c_uint64 * 1)()
        for name, query in self._queries:
            GL.glGetQueryObjectui64v(query, GL.GL_QUERY_RESULT, nanoseconds)
            delete(GL.glDeleteQueries, query)
            spent[name] = spent.get(name, 0.0) + nanoseconds[0] / 1e6
        self._queries.clear()
        return spent
