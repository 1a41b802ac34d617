"""Makes and deletes GL objects, and closes groups of them together."""

from collections.abc import Callable
from ctypes import c_uint
from typing import Any, Protocol, TypeVar


def create(maker: Callable[..., Any], *kind: int) -> int:
    """One new name from a `glCreate...s` function."""
    names = (c_uint * 1)()
    maker(*kind, 1, names)
    return int(names[0])


def delete(deleter: Callable[..., Any], name: int) -> None:
    deleter(1, (c_uint * 1)(name))


class Closeable(Protocol):
    def close(self) -> None: ...


Kept = TypeVar("Kept", bound=Closeable)


class Owner:
    """Closes all that it was given to keep, last first. It can then be filled again."""

    def __init__(self) -> None:
        self._kept: list[Closeable] = []

    def keep(self, resource: Kept) -> Kept:
        self._kept.append(resource)
        return resource

    def close(self) -> None:
        while self._kept:
            self._kept.pop().close()
