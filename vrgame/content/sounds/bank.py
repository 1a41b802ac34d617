"""Renders every recipe on the shelf, and keeps the result in the cache."""

import zlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vrgame.content import reading
from vrgame.content.fields import Shelf
from vrgame.content.library import files_on
from vrgame.content.sounds.recipe import Group, Recipe
from vrgame.content.sounds.synthesis import amplitude, render
from vrgame.content.store import Arrays, stored
from vrgame.maths.kernels import Row

TRAITS = np.dtype(
    [
        ("gain", "f8"),  # the recipe's level, as a factor
        ("seconds", "f8"),  # this and the rest are the recipe's own
        ("variants", "i8"),
        ("reach", "f8"),
        ("radius", "f8"),
        ("importance", "f8"),
        ("gap", "f8"),
        ("ease", "f8"),
        ("group", "i8"),
        ("far", "f8"),  # the metres from which its distant version is heard; infinite with none
    ]
)
"""What the mixer needs to know of a sound besides its samples."""


class Clip(NamedTuple):
    samples: NDArray[np.int16]
    """A row for each variant."""
    distant: NDArray[np.int16]
    """The same of its distant version, or no rows."""
    traits: Row


def prepare() -> dict[str, Clip]:
    """Every sound by name, rendered now unless the cache has it. It needs no sound device."""
    return _prepare(tuple(sorted(files_on(Shelf.SOUND).items())))


@cache
def _prepare(files: tuple[tuple[str, Path], ...]) -> dict[str, Clip]:
    texts = repr([(name, reading.read_text(path)) for name, path in files])
    arrays = stored("sounds", __name__, texts.encode(), lambda: _render_all(dict(files)))
    return {
        name: Clip(
            arrays[f"samples-{index}"], arrays[f"samples-{index}"][:0], arrays["traits"][index]
        )
        for index, (name, _) in enumerate(files)
    }


def _render_all(files: dict[str, Path]) -> Arrays:
    recipes = {name: reading.read(path, Recipe) for name, path in files.items()}
    traits = [
        (
            amplitude(r.level),
            r.seconds,
            r.variants,
            r.reach,
            r.radius,
            r.importance,
            r.gap,
            r.ease,
            Group.EFFECTS,
            np.inf,
        )
        for r in recipes.values()
    ]
    arrays: Arrays = {"traits": np.array(traits, TRAITS)}
    for index, (name, recipe) in enumerate(recipes.items()):
        arrays[f"samples-{index}"] = render(recipe, zlib.crc32(name.encode()))
    return arrays
