"""Makes each sound from its recipe or a mod's recordings, and keeps it in the cache."""

import zlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from vrgame.content import reading
from vrgame.content.sounds.files import read_takes
from vrgame.content.sounds.recipe import Recipe
from vrgame.content.sounds.signals import SAMPLE_RATE, Takes, amplitude, loudest
from vrgame.content.sounds.sources import Source, laid_over, shipped, slot_of, sources
from vrgame.content.sounds.synthesis import render
from vrgame.content.sounds.tails import from_afar
from vrgame.content.store import Arrays, stored
from vrgame.errors import BadInputError
from vrgame.maths.kernels import Row

MOMENT = 0.1
"""Seconds over which the ear sums a sound's power."""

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
    samples: Takes
    """A row for each variant."""
    distant: Takes
    """As many rows of its distant version, which is longer, or none."""
    traits: Row


def prepare() -> dict[str, Clip]:
    """Every sound by name, rendered now unless the cache has it. It needs no sound device."""
    return {name: load_clip(name, source) for name, source in sources().items()}


class Unkept(dict[str, Clip]):
    """Reads each sound as it is asked for, for a device that keeps its own copy of them all."""

    def __init__(self) -> None:
        self._sources = sources()

    def __missing__(self, name: str) -> Clip:
        source = self._sources[name]
        return _load_clip.__wrapped__(name, source, _inputs(source))


def load_clip(name: str, source: Source) -> Clip:
    return _load_clip(name, source, _inputs(source))


def check_sound(path: Path) -> None:
    """Reads a mod's recipe or recording as the game would, with the files beside it."""
    _stamp(path)
    known = shipped()
    name = slot_of(path, known).name
    if path.suffix.lower() == ".toml":
        reading.read(path, Recipe)
    rivals = [other for other in sorted(path.parent.glob("*")) if _may_be(other, name, known)]
    source = laid_over(known, rivals)[name]
    if path.suffix.lower() != ".toml":
        _recorded((path,), source, reading.read(source.recipe, Recipe))


def _inputs(source: Source) -> str:
    recordings = [(str(path), _stamp(path)) for path in (*source.near, *source.far)]
    return repr((reading.read_text(source.recipe), recordings))


def _may_be(path: Path, name: str, known: dict[str, Source]) -> bool:
    try:
        return slot_of(path, known).name == name
    except BadInputError:
        return False


def _stamp(path: Path) -> tuple[int, int]:
    try:
        return path.stat().st_size, path.stat().st_mtime_ns
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}") from None


@cache
def _load_clip(name: str, source: Source, inputs: str) -> Clip:
    arrays = stored(f"sound-{name}", __name__, inputs.encode(), lambda: _make(name, source))
    return Clip(arrays["samples"], arrays["distant"], arrays["traits"][0])


def _make(name: str, source: Source) -> Arrays:
    recipe, seed = reading.read(source.recipe, Recipe), zlib.crc32(name.encode())
    samples, gain = render(recipe, seed), amplitude(recipe.level)
    if source.near:
        # A recording is played as loud as the sound that it replaces, however it was mastered.
        recorded = _recorded(source.near, source, recipe)
        samples, gain = recorded, min(gain * _loudness(samples) / _loudness(recorded), 1.0)
    if source.far:
        distant = _recorded(source.far, source, recipe)
        takes = np.arange(max(len(samples), len(distant)))
        samples, distant = samples[takes % len(samples)], distant[takes % len(distant)]
    else:
        distant = from_afar(samples, recipe.distant, seed) if recipe.distant else samples[:0]
    traits = (
        gain,
        samples.shape[1] / SAMPLE_RATE,
        len(samples),
        recipe.reach,
        recipe.radius,
        recipe.importance,
        recipe.gap,
        recipe.ease,
        recipe.group,
        recipe.distant.beyond if recipe.distant else np.inf,
    )
    return {"samples": samples, "distant": distant, "traits": np.array([traits], TRAITS)}


def _recorded(paths: tuple[Path, ...], source: Source, recipe: Recipe) -> Takes:
    if source.far and not recipe.distant:
        raise BadInputError(f"{source.far[0]}: this sound has no distant version")
    if recipe.loop and len(source.near) > 1:
        raise BadInputError(f"{source.near[1]}: this sound is a loop, which has one recording")
    return read_takes(paths, recipe.loop)


def _loudness(takes: Takes) -> float:
    return float(np.mean([loudest(take.astype(np.float32), MOMENT) for take in takes]))
