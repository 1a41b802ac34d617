"""What the current context runs on, and how many calls it is sent."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from OpenGL import GL

from vrgame.errors import UnavailableError
from vrgame.gpu.tape import COUNTERS

_SOFTWARE = ("llvmpipe", "softpipe", "swrast", "swiftshader", "basic render", "noop")


def renderer_name() -> str:
    return str(GL.glGetString(GL.GL_RENDERER).decode())


def is_software() -> bool:
    name = renderer_name().lower()
    return any(mark in name for mark in _SOFTWARE)


def require(extension: str) -> None:
    count = int(GL.glGetIntegerv(GL.GL_NUM_EXTENSIONS))
    if all(GL.glGetStringi(GL.GL_EXTENSIONS, i) != extension.encode() for i in range(count)):
        cure = "install the newest graphics driver from your card's maker"
        raise UnavailableError(f"{renderer_name()} lacks {extension}; {cure}")


def finish() -> None:
    """Wait until all that was sent has been drawn."""
    GL.glFinish()


@contextmanager
def counted_calls() -> Iterator[Counter[str]]:
    """Count the GL calls of a `with` block by name; `.total()` sums them. It slows them."""
    calls: Counter[str] = Counter()
    plain = {name: value for name, value in vars(GL).items() if name.startswith("gl")}

    def counting(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any) -> Any:
            calls[name] += 1
            return function(*arguments)

        return call

    vars(GL).update({name: counting(name, function) for name, function in plain.items()})
    COUNTERS.append(calls)
    try:
        yield calls
    finally:
        COUNTERS.pop()
        vars(GL).update(plain)
