"""How the project compiles Python with numba.

`@kernel` marks a function that Python calls and that always runs compiled. `@shared` marks one
that kernels call: it is compiled into them, and stays plain Python for every other caller.

A kernel may not make arrays, which spares it numba's counting of references: two atomic operations
for each array in each call. One that must make them is marked `@allocating_kernel` instead.
Multiplies and adds may fuse, so its last digit can differ from that of the same code in Python.
"""

import hashlib
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core.caching import UserProvidedCacheLocator
from numba.extending import register_jitable
from numpy.typing import NDArray

from vrgame import folders

Table = NDArray[Any]
"""A structured array: one row a thing, one named field a property."""
Row = Any
"""One row of a `Table`. It is a view, so writing to it writes to the table."""

Function = TypeVar("Function", bound=Callable[..., Any])

KERNELS: list[Any] = []
"""Every kernel imported so far, for the loading view to count."""

_IMPORT = re.compile(r"^from (vrgame[\w.]*) import (.+)", re.MULTILINE)


class Locator(UserProvidedCacheLocator):
    """numba's own goes by a file's whole path, so a game that was moved would compile again."""

    @classmethod
    def get_suitable_cache_subpath(cls, py_file: str) -> str:
        return Path(py_file).parent.name


def kernel(function: Function) -> Function:
    return _compiled(function, allocates=False)


def allocating_kernel(function: Function) -> Function:
    return _compiled(function, allocates=True)


def _compiled(function: Function, *, allocates: bool) -> Function:
    # numba notices a change only in a kernel's own file, not in the `@shared` code compiled into
    # it, so each version of the whole gets a cache folder of its own.
    settings: Any = numba.config
    settings.CACHE_DIR = str(folders.cache() / "kernels" / source_digest(function.__module__))
    settings.CACHE_LOCATOR_CLASSES = f"{__name__}.Locator"
    # Shared functions inherit these from the kernel, so both sides of a call count alike.
    options: dict[str, Any] = {"_nrt": allocates, "forceinline": True, "fastmath": {"contract"}}
    compiled = numba.njit(cache=True, nogil=True, error_model="numpy", **options)(function)
    KERNELS.append(compiled)
    return cast(Function, compiled)


def shared(function: Function) -> Function:
    return register_jitable(error_model="numpy")(function)


def compiled_count() -> int:
    """How many versions of kernels this process has compiled or loaded."""
    return sum(len(each.signatures) for each in KERNELS)


def joined(tables: list[Table]) -> Table:
    """Tables of one type, end to end. Ten times quicker than `np.concatenate` on short ones."""
    return np.frombuffer(bytearray().join([t.tobytes() for t in tables]), tables[0].dtype)


@cache
def source_digest(module: str) -> str:
    """A digest of a module's source and of all that it imports from the project."""
    reached, waiting = {module}, [module]
    while waiting:
        fresh = _imports(waiting.pop()) - reached
        reached |= fresh
        waiting += fresh
    sources = "".join(_source(name) for name in sorted(reached))
    return hashlib.sha256(sources.encode()).hexdigest()[:16]


@cache
def _imports(module: str) -> set[str]:
    found = set()
    for origin, names in _IMPORT.findall(_source(module)):
        found |= {origin} if _source(origin) else {f"{origin}.{n}" for n in names.split(", ")}
    return found


@cache
def _source(module: str) -> str:
    path = folders.PACKAGE.parent.joinpath(*module.split(".")).with_suffix(".py")
    return path.read_text(encoding="utf-8") if path.is_file() else ""
