"""Measures the GPU's time for named stretches of a frame."""

from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import c_uint64

from OpenGL import GL

from vrgame.gpu.names import create, delete

INTERVAL = 8
"""The fewest frames from one that a `Sampler` times to the next."""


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

    def is_ready(self) -> bool:
        """Whether it has timed something, and `take` would not wait."""
        available = (c_uint64 * 1)()
        if self._queries:  # Queries of one kind finish in order.
            GL.glGetQueryObjectui64v(self._queries[-1][1], GL.GL_QUERY_RESULT_AVAILABLE, available)
        return bool(available[0])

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

    def close(self) -> None:
        while self._queries:
            delete(GL.glDeleteQueries, self._queries.pop()[1])


class Sampler:
    """Times one frame in every few, and collects the result once the GPU has it."""

    def __init__(self) -> None:
        self.latest: dict[str, float] = {}
        self._stopwatch = Stopwatch()
        self._frames, self._waiting = INTERVAL, False

    def collect(self) -> bool:
        """Call it once a frame. True if `latest` is new."""
        self._frames += 1
        if not (self._waiting and self._stopwatch.is_ready()):
            return False
        self.latest, self._waiting = self._stopwatch.take(), False
        return True

    def due(self) -> Stopwatch | None:
        """What to time this frame with, if it is to be timed."""
        if self._waiting or self._frames < INTERVAL:
            return None
        self._frames, self._waiting = 0, True
        return self._stopwatch

    def close(self) -> None:
        self._stopwatch.close()
