"""Where the game's own data and the user's files are, and how a file is replaced safely."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO

import platformdirs

from vrgame.errors import BadInputError

PACKAGE = Path(__file__).parent
# A wheel carries the data inside the package; a checkout keeps it at the top.
SHIPPED = PACKAGE / "data" if (PACKAGE / "data").is_dir() else PACKAGE.parent


def home() -> Path:
    """The folder of the user's settings and mods."""
    chosen = os.environ.get("VRGAME_HOME")
    return Path(chosen) if chosen else platformdirs.user_config_path("vrgame", appauthor=False)


def cache() -> Path:
    """The folder of what can be built again: compiled kernels, meshes and textures."""
    chosen = os.environ.get("VRGAME_CACHE")
    return Path(chosen) if chosen else platformdirs.user_cache_path("vrgame", appauthor=False)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Write a file that takes the place of `path` only once it is whole and on the disk."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def output(path: Path) -> Iterator[BinaryIO]:
    """`replacing`, for a path that the user named: one that will not do is refused at once."""
    if path.is_dir():
        raise BadInputError(f"{path}: is a folder; name a file")
    with ExitStack() as stack:
        try:
            file = stack.enter_context(replacing(path))
        except OSError as error:
            raise BadInputError(f"{path}: cannot be written: {error.strerror}") from None
        yield file
