"""Reads a file that the game keeps for the player, losing as little as it can of a bad one."""

import tomllib
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from vrgame.content import reading
from vrgame.content.fields import FieldError
from vrgame.errors import BadInputError

T = TypeVar("T")

MOST_FAULTS = 100
"""A file with more is taken to be damaged."""


def salvage(path: Path, schema: type[T]) -> tuple[T, list[str]]:
    """What is good in the file, with defaults for the rest, and a line for each fault.

    A wrong value stays in the file. A file that is not TOML is renamed, so that it is not lost
    when the next setting is saved. One from a newer release is refused.
    """
    if not path.exists():
        return schema(), []
    try:
        text = reading.read_text(path)
        tree = reading.tree_of(text, str(path))
    except BadInputError as error:
        return schema(), [_keep_aside(path, str(error))]
    faults: list[str] = []
    while len(faults) <= MOST_FAULTS:
        try:
            return reading.convert(tree, schema), faults
        except FieldError as error:
            fault = reading.locate(error, text, str(path))
            if error.place == ("format",) and _is_newer(text):
                raise BadInputError(fault) from None
            faults.append(f"{fault} (ignored)")
            if not _drop(tree, error.place):
                break
    return schema(), [_keep_aside(path, faults[0].removesuffix(" (ignored)"))]


def _is_newer(text: str) -> bool:
    version = next(v for key, v in tomllib.loads(text).items() if key.strip().lower() == "format")
    return type(version) is int and version > 1


def _drop(tree: Any, place: reading.Place) -> bool:
    """Remove the innermost thing on the way to `place`. Of two spellings of a key, the later."""
    if not place or not isinstance(tree, dict | list):
        return False
    keys = {key.strip().lower(): key for key in tree} if isinstance(tree, dict) else {}
    key: Any = keys.get(place[0]) if isinstance(tree, dict) else place[0]
    if key is None:
        return False
    if not _drop(tree[key], place[1:]):
        del tree[key]
    return True


def _keep_aside(path: Path, fault: str) -> str:
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    try:
        path.rename(aside)
    except OSError:
        return f"{fault}. The defaults are used."
    return f"{fault}. It is kept as {aside.name}, and the defaults are used."
