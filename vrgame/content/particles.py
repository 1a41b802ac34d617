"""Effects as their files describe them, and the library of tables that they are compiled to.

docs/effects.md explains each key. Lengths are in sizes of the thing that set the effect off.
"""

import math
from collections.abc import Sequence
from enum import IntEnum
from pathlib import Path
from typing import Annotated, NamedTuple

import numpy as np
from msgspec import Meta, structs

from vrgame import folders
from vrgame.content import reading
from vrgame.content.fields import Format, Section, Share, Shelf
from vrgame.content.library import find
from vrgame.maths.kernels import Row, Table

MAX_LAYERS, MAX_COUNT = 16, 50_000
ESSENTIAL = 16
"""So many of a layer's particles are kept on any preset."""

Life = Annotated[float, Meta(ge=0.02, le=10)]
Delay = Annotated[float, Meta(ge=0, le=4)]
Length = Annotated[float, Meta(ge=0, le=1000)]
Rate = Annotated[float, Meta(ge=0, le=100)]
Power = Annotated[float, Meta(ge=0.05, le=40)]
Angle = Annotated[float, Meta(ge=0, le=180)]
Bright = Annotated[float, Meta(ge=0, le=5000)]
Radiance = tuple[Bright, Bright, Bright]


class Form(IntEnum):
    GLOW = 0
    SPARK = 1
    FIRE = 2
    SMOKE = 3
    CHIP = 4
    RING = 5


class Layer(Section, frozen=True):
    """Particles of one kind."""

    form: Form
    life: tuple[Life, Life]
    radius: tuple[Length, Length]
    count: Annotated[float, Meta(ge=1, le=MAX_COUNT)] = 1.0
    detail: Annotated[float, Meta(ge=0, le=90)] = 1.0
    least: Annotated[float, Meta(ge=0, le=100)] = 0.0
    strand: Annotated[int, Meta(ge=1, le=64)] = 1
    delay: tuple[Delay, Delay] = (0.0, 0.0)

    start: tuple[Length, Length] = (0.0, 0.0)
    speed: tuple[Length, Length] = (0.0, 0.0)
    cone: tuple[Angle, Angle] = (0.0, 180.0)
    drag: Rate = 0.0
    cruise: Share = 0.0
    wander: Length = 0.0
    inherit: Share = 1.0
    coast: Rate = 0.0
    weight: Annotated[float, Meta(ge=-100, le=100)] = 0.0
    bounce: Share = 0.0

    swell: Power = 1.0
    vary: Annotated[float, Meta(ge=0, le=0.9)] = 0.0
    halo: Annotated[float, Meta(ge=0, le=5)] = 0.0
    streak: Annotated[float, Meta(ge=0, le=2)] = 0.0
    stretch: Annotated[float, Meta(ge=-1000, le=1000)] = 0.0
    smear: Annotated[float, Meta(ge=0, le=10)] = 0.0

    colour: Radiance = (40.0, 40.0, 40.0)
    faded: Radiance | None = None
    tinted: Share = 0.0
    opacity: Share = 1.0
    fade: Annotated[float, Meta(ge=0, le=40)] = 1.0
    cooled: tuple[Share, Share] = (0.0, 1.0)
    cooling: Power = 1.0
    light: Radiance = (0.0, 0.0, 0.0)
    reach: Length = 10.0

    def __post_init__(self) -> None:
        for key in ("life", "delay", "start", "speed", "cone"):
            if getattr(self, key)[0] > getattr(self, key)[1]:
                raise ValueError(f"'{key}' is [least, most], but its first number is the greater")
        if self.least > self.count:
            raise ValueError("'least' is more than 'count'")


class Effect(Section, frozen=True):
    format: Format
    layer: Annotated[tuple[Layer, ...], Meta(min_length=1, max_length=MAX_LAYERS)]
    size: Annotated[float, Meta(ge=0.01, le=10_000)] = 1.0
    stream: bool = False
    tint: tuple[Share, Share, Share] = (1.0, 1.0, 1.0)
    slowing: Share = 0.0
    smallest: Annotated[float, Meta(ge=0, le=10)] = 0.0
    readable: Annotated[float, Meta(ge=0, le=10)] = 0.0
    shake: Annotated[float, Meta(ge=0, le=100)] = 0.0


def _column(name: str) -> tuple[str, str, tuple[int, ...]]:
    if name in ("form", "strand"):
        return name, "i4", ()
    example = Layer(Form.GLOW, (1.0, 1.0), (1.0, 1.0), faded=(0.0, 0.0, 0.0))
    return name, "f4", np.shape(getattr(example, name))


LAYER = np.dtype([*map(_column, Layer.__struct_fields__), ("essential", "f4")])
"""A `Layer`, with its angles in radians; then the share of it that any preset keeps."""
EFFECT = np.dtype(
    [
        *((name, "i8") for name in ("first", "end", "stream")),  # its layers, and its kind
        *((name, "f8") for name in ("size", "slowing", "smallest", "readable", "shake")),
        ("tint", "f8", 3),
    ]
)


class Library(NamedTuple):
    effects: Table
    layers: Table


_IN_USE: dict[Path, dict[str, Effect]] = {}
"""For each home folder."""


def load_library(names: Sequence[str], afresh: bool = False) -> Library:
    """A row of `effects` for each name. Each file is read once, unless `afresh`; and if one is
    then faulty, its last good version stays in use."""
    known = _IN_USE.setdefault(folders.home(), {})
    unread = [name for name in names if afresh or name not in known]
    known.update({name: reading.read(find(Shelf.EFFECT, name), Effect) for name in unread})
    return compile_library([known[name] for name in names])


def compile_library(effects: Sequence[Effect]) -> Library:
    rows = np.zeros(len(effects), EFFECT)
    layers, first = np.zeros(sum(len(effect.layer) for effect in effects), LAYER), 0
    for index, effect in enumerate(effects):
        for row, layer in zip(layers[first:], effect.layer, strict=False):
            _compile_layer(row, layer, effect.stream)
        end, angles = first + len(effect.layer), np.radians((effect.smallest, effect.readable))
        figures = effect.size, effect.slowing, *angles, effect.shake, effect.tint
        rows[index] = first, end, effect.stream, *figures
        first = end
    return Library(rows, layers)


def _compile_layer(row: Row, layer: Layer, stream: bool) -> None:
    for name, value in structs.asdict(layer).items():
        row[name] = layer.colour if value is None else value
    for name in ("detail", "cone", "halo"):
        row[name] *= math.pi / 180.0
    row["essential"] = min(1.0, ESSENTIAL / (layer.count * (layer.life[1] if stream else 1.0)))
