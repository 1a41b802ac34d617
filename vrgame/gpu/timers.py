"""Measures the GPU's time for named stretches of a frame."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from ctypes import addressof, c_uint64

from OpenGL import GL

from vrgame.gpu.names import create, delete
from vrgame.gpu.tape import send

INTERVAL = 8
"""The fewest frames from one that a `Sampler` times to the next."""


class Stopwatch:
    """It has one query for each name, so that timing can be taped."""

    def __init__(self) -> None:
        self._queries: dict[str, int] = {}

    @contextmanager
    def timing(self, name: str) -> Iterator[None]:
        if name not in self._queries:
            self._queries[name] = create(GL.glCreateQueries, GL.GL_TIME_ELAPSED)
        send("glBeginQuery", GL.GL_TIME_ELAPSED, self._queries[name])
        try:
            yield
        finally:
            send("glEndQuery", GL.GL_TIME_ELAPSED)

    def is_ready(self, names: Sequence[str]) -> bool:
        """Whether `take` would not wait. Queries of one kind finish in order."""
        return bool(self._read(names[-1], GL.GL_QUERY_RESULT_AVAILABLE))

    def take(self, names: Sequence[str]) -> dict[str, float]:
        """Milliseconds by name. It waits for the GPU."""
        return {name: self._read(name, GL.GL_QUERY_RESULT) / 1e6 for name in names}

    def close(self) -> None:
        while self._queries:
            delete(GL.glDeleteQueries, self._queries.popitem()[1])

    def _read(self, name: str, what: int) -> int:
        result = c_uint64()
        send("glGetQueryObjectui64v", self._queries[name], what, addressof(result))
        return result.value


class Sampler:
    """Times one frame in every few, and collects the result once the GPU has it."""

    def __init__(self) -> None:
        self.latest: dict[str, float] = {}
        self._stopwatch = Stopwatch()
        self._frames = INTERVAL
        self._waiting: Sequence[str] = ()

    def collect(self) -> bool:
        """Call it once a frame. True if `latest` is new."""
        self._frames += 1
        if not (self._waiting and self._stopwatch.is_ready(self._waiting)):
            return False
        self.latest, self._waiting = self._stopwatch.take(self._waiting), ()
        return True

    def due(self, names: Sequence[str]) -> Stopwatch | None:
        """What to time these stretches of this frame with, if it is to be timed."""
        if self._waiting or self._frames < INTERVAL:
            return None
        self._frames, self._waiting = 0, names
        return self._stopwatch

    def close(self) -> None:
        self._stopwatch.close()
