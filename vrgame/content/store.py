"""Keeps arrays that are slow to build in the user's cache folder."""

import hashlib
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from vrgame import folders
from vrgame.maths.kernels import source_digest

Arrays = dict[str, NDArray[Any]]


def stored(name: str, builder: str, inputs: bytes, build: Callable[[], Arrays]) -> Arrays:
    """What `build` returns, built again only when `inputs` or the module `builder` changes."""
    path = stored_path(name, builder, inputs)
    with suppress(OSError, ValueError, EOFError, zipfile.BadZipFile), np.load(path) as archive:
        return dict(archive)
    arrays = build()
    path.parent.mkdir(parents=True, exist_ok=True)
    with folders.replacing(path) as file:
        np.savez(file, allow_pickle=False, **arrays)
    return arrays


def stored_path(name: str, builder: str, inputs: bytes) -> Path:
    digest = hashlib.sha256(source_digest(builder).encode() + inputs).hexdigest()[:16]
    return folders.cache() / "built" / f"{name}-{digest}.npz"
