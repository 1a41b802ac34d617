"""What effects read (`Stage`) and what they draw on (`Canvas`). All positions are local."""

from typing import NamedTuple

import numpy as np

from vrgame.content.fleet import Tables
from vrgame.frame.scene import Shape
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import quat, rotate
from vrgame.maths.vector import ZERO, Vec, add, length, store, sub, vec

MAX_SPRITES, MAX_LIGHTS, MAX_DEBRIS = 8192, 48, 512
FAINTEST_LIGHT = 0.01
"""The angle, in radians, under which the patch that a light reaches is not worth lighting."""

LIVERY = np.dtype([(name, "f8", 3) for name in ("paint", "trim", "bolt", "engine")])
USED = np.dtype(
    [("sprites", "i8"), ("lights", "i8"), ("debris", "i8"), ("worth", "f8", MAX_LIGHTS)]
)


class Stage(NamedTuple):
    fleet: Tables
    liveries: Table
    ships: Table
    parts: Table
    time: float
    origin: Vec
    viewer: int
    flicker: bool
    """The comfort setting. Without it, gunfire does not light the cabin."""


class Canvas(NamedTuple):
    sprites: Table
    lights: Table
    debris: Table
    used: Table
    """One row of `USED`."""
    eye: Vec


@shared
def point_on(ship: Row, offset: Vec, origin: Vec) -> Vec:
    """The local position of a point given in a ship's space."""
    return add(sub(vec(ship["position"]), origin), rotate(quat(ship["orientation"]), offset))


@shared
def apparent(canvas: Canvas, at: Vec, size: float) -> float:
    """Roughly the angle that a size takes up at a place, for leaving out what is too small."""
    return size / (length(sub(at, canvas.eye)) + 1e-3)


@shared
def sprite(
    canvas: Canvas,
    shape: Shape,
    at: Vec,
    radius: float,
    stretch: Vec,
    colour: Vec,
    age: float,
    seed: float,
) -> None:
    used = canvas.used[0]
    if used["sprites"] < MAX_SPRITES:
        row = canvas.sprites[used["sprites"]]
        used["sprites"] += 1
        store(row["position"], at)
        store(row["stretch"], stretch)
        store(row["colour"], colour)
        row["shape"], row["radius"], row["age"], row["seed"] = shape.value, radius, age, seed


@shared
def glow(canvas: Canvas, at: Vec, radius: float, colour: Vec) -> None:
    sprite(canvas, Shape.GLOW, at, radius, ZERO, colour, 0.0, 0.0)


@shared
def light(canvas: Canvas, at: Vec, radius: float, reach: float, colour: Vec) -> None:
    """Add a point light. Once there are too many, it takes the place of one that matters less."""
    angle = apparent(canvas, at, reach)
    if angle < FAINTEST_LIGHT:
        return
    used, worth = canvas.used[0], angle * angle * length(colour)
    slot = used["lights"]
    if slot < MAX_LIGHTS:
        used["lights"] += 1
    else:
        least = worth
        for other in range(MAX_LIGHTS):
            if used["worth"][other] < least:
                slot, least = other, used["worth"][other]
    if slot < MAX_LIGHTS:
        row = canvas.lights[slot]
        used["worth"][slot] = worth
        store(row["position"], at)
        store(row["colour"], colour)
        row["radius"], row["reach"], row["cone"] = radius, reach, -1.0
