"""What effects read (`Stage`) and what they draw on (`Canvas`).

Effects work in the level's frame. The canvas makes each position local as it is written.
"""

import math
from typing import NamedTuple

import numpy as np

from vrgame.content.fleet import NO_MODEL, Tables
from vrgame.frame.scene import Shape, Style
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import Quat, quat, rotate
from vrgame.maths.vector import ZERO, Vec, add, dot, length, smoothstep, store, sub, vec

MAX_SPECKS, MAX_SPRITES, MAX_LIGHTS, MAX_DEBRIS = 32_768, 8192, 192, 1024
FAINTEST_LIGHT = 0.02
"""The angle, in radians, under which the patch that a light reaches is not worth lighting."""
SMALL, LARGE, FAVOUR = 0.008, 0.045, 1.5
"""Between these angles a thing gains up to so much more acuity: what is large is cut last."""
LEAN = 3.0
"""Metres that an eye may be from the seat."""

LIVERY = np.dtype([(name, "f8", 3) for name in ("paint", "trim", "bolt", "engine")])
USED = np.dtype(
    [
        *((name, "i8") for name in ("specks", "sprites", "lights", "debris")),
        ("dimmest", "i8"),  # the light that is worth least
        ("bar", "f8"),  # what a light must be worth to be considered
        ("worth", "f8", MAX_LIGHTS),
    ]
)


class Stage(NamedTuple):
    fleet: Tables
    liveries: Table
    figures: Table
    """One row: the look's `[bolts]` and `[plumes]`, as `bolts_lamp` and so on."""
    ships: Table
    parts: Table
    time: float
    lag: float
    viewer: int
    flicker: bool
    """The comfort setting. Without it, gunfire does not light the cabin."""
    parked: int
    """The handle of the player's ship while it rests on its gear, with cold engines; or NOBODY."""


class Sight(NamedTuple):
    """Where the viewer looks, and how keenly."""

    eye: Vec
    axis: Vec
    cosine: float
    """Of the half angle of a cone about `axis` that holds every view."""
    acuity: float
    """1, unless so much is going on that all of it must make do with less detail."""
    carry: float
    """Metres to which small bright things are enlarged to be read. It is less in a crowd."""


class Canvas(NamedTuple):
    sprites: Table
    """Specks fill it downwards from row `MAX_SPECKS` and sprites upwards, so that specks are
    drawn first and neither can crowd the other out."""
    lights: Table
    debris: Table
    used: Table
    """One row of `USED`."""
    origin: Vec
    sight: Sight


class Piece(NamedTuple):
    """Where a model is, how it is turned, and its scale."""

    centre: Vec
    turn: Quat
    size: float


@shared
def point_on(ship: Row, offset: Vec) -> Vec:
    """Where a point given in a ship's space is."""
    return add(vec(ship["position"]), rotate(quat(ship["orientation"]), offset))


@shared
def away(sight: Sight, at: Vec) -> float:
    return length(sub(at, sight.eye)) + 1e-3


@shared
def in_view(sight: Sight, at: Vec, distance: float, radius: float) -> bool:
    """Whether any of a sphere may be seen. It errs towards yes."""
    return dot(sub(at, sight.eye), sight.axis) + 2.0 * radius + LEAN > sight.cosine * distance


@shared
def detail(sight: Sight, at: Vec, size: float, reach: float) -> float:
    """The angle that `size` counts for, in something that spreads to `reach`; 0 if out of view."""
    distance = away(sight, at)
    if not in_view(sight, at, distance, reach):
        return 0.0
    angle = size / distance
    return angle * min(1.0, sight.acuity * (1.0 + FAVOUR * smoothstep(SMALL, LARGE, angle)))


@shared
def prominence(sight: Sight, distance: float) -> float:
    """How much of its enlargement a far thing keeps, so that a crowd has depth and is no wall."""
    return max(0.25, math.sqrt(min(1.0, sight.carry / distance)))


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
        row = canvas.sprites[MAX_SPECKS + used["sprites"]]
        used["sprites"] += 1
        fill(row, shape, sub(at, canvas.origin), radius, stretch, colour, age, seed)


@shared
def next_speck(sprites: Table, used: Row) -> Row:
    """The row for the one sprite that stands for a far thing. Once full, the last is reused."""
    used["specks"] = min(used["specks"] + 1, MAX_SPECKS)
    return sprites[MAX_SPECKS - used["specks"]]


@shared
def fill(
    row: Row,
    shape: Shape,
    local: Vec,
    radius: float,
    stretch: Vec,
    colour: Vec,
    age: float,
    seed: float,
) -> None:
    store(row["position"], local)
    store(row["stretch"], stretch)
    store(row["colour"], colour)
    row["shape"], row["radius"], row["age"], row["seed"] = shape.value, radius, age, seed


@shared
def glow(canvas: Canvas, at: Vec, radius: float, colour: Vec) -> None:
    sprite(canvas, Shape.GLOW, at, radius, ZERO, colour, 0.0, 0.0)


@shared
def far_glow(canvas: Canvas, at: Vec, radius: float, colour: Vec) -> None:
    row = next_speck(canvas.sprites, canvas.used[0])
    fill(row, Shape.GLOW, sub(at, canvas.origin), radius, ZERO, colour, 0.0, 0.0)


@shared
def light(canvas: Canvas, at: Vec, radius: float, reach: float, colour: Vec) -> None:
    """Add a point light. Once there are too many, it takes the place of one that matters less."""
    angle = detail(canvas.sight, at, reach, reach)
    used, worth = canvas.used[0], angle * angle * length(colour)
    full = used["lights"] == MAX_LIGHTS
    if angle < FAINTEST_LIGHT or worth <= (used["worth"][used["dimmest"]] if full else used["bar"]):
        return
    slot = used["dimmest"] if full else used["lights"]
    row = canvas.lights[slot]
    store(row["position"], sub(at, canvas.origin))
    store(row["colour"], colour)
    row["radius"], row["reach"], row["cone"] = radius, reach, -1.0
    used["worth"][slot], used["lights"] = worth, max(used["lights"], slot + 1)
    if used["lights"] == MAX_LIGHTS:
        for other in range(MAX_LIGHTS):
            if used["worth"][other] < used["worth"][used["dimmest"]]:
                used["dimmest"] = other


@shared
def wipe(used: Row) -> None:
    """Begin a frame. In a crowd the last one sets a bar, which spares the lights most replacing."""
    full = used["lights"] == MAX_LIGHTS
    used["bar"] = 0.8 * (used["worth"][used["dimmest"]] if full else used["bar"])
    used["specks"] = used["sprites"] = used["lights"] = used["debris"] = 0


@shared
def solid(canvas: Canvas, model: int, piece: Piece, livery: Row, number: int, char: float) -> None:
    used = canvas.used[0]
    if model != NO_MODEL and piece.size > 0.0 and used["debris"] < MAX_DEBRIS:
        row = canvas.debris[used["debris"]]
        used["debris"] += 1
        row["model"], row["style"], row["number"] = model, Style.SOLID.value, number
        row["scale"], row["char"] = piece.size, char
        store(row["position"], sub(piece.centre, canvas.origin))
        store(row["orientation"], piece.turn)
        store(row["paint"], vec(livery["paint"]))
        store(row["trim"], vec(livery["trim"]))
