"""The catalogue as tables for kernels, and how one `PART` row becomes rows of `BUILT`."""

import math
from typing import NamedTuple

import numpy as np

from vrgame.content.models import load_model
from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.shaping import coat_of, finishes, slicing
from vrgame.content.workshop.stock import Job, Motion, Stock
from vrgame.content.workshop.suspension import LIMB_MODELS
from vrgame.frame.scene import Style
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import IDENTITY, Quat, about, from_degrees, multiply, quat, rotate
from vrgame.maths.vector import FORWARD, RIGHT, ZERO, Vec, add, store, vec

NO_MODEL = -1
WHOLE = 1e3
"""Metres. A middle that reaches so far is all of a model."""
SHORTEST = 0.1
"""The share of its length to which a coil or a rod can be pressed."""

FIGURE = np.dtype(
    [
        *((name, "i8") for name in ("model", "job", "slot")),  # a light's `slot` is its brightness
        ("size", "f8", 3),
        ("border", "f8", 3),
        *((name, "i8") for name in ("moving", "motion")),  # the rest is its `Moving`
        ("at", "f8", 3),
        ("turn", "f8", 4),
        ("range", "f8"),  # radians at a full signal, or the length of what is stretched
        ("width", "f8"),  # these two are its `Wheel`
        ("spun", "i8"),
    ]
)

Place = tuple[Vec, Quat]


class Figures(NamedTuple):
    stock: Table
    finishes: Table
    limbs: Table
    """The models that every road wheel shares."""


def figures_of(catalogue: Catalogue, models: dict[str, int]) -> Figures:
    rows = [(*_figure(stock, models), *_tyre(stock, models)) for stock in catalogue.stock]
    limbs = np.array([models[name] for name in LIMB_MODELS])
    return Figures(np.array(rows, FIGURE), finishes(catalogue), limbs)


def _tyre(stock: Stock, models: dict[str, int]) -> tuple[float, int]:
    wheel = stock.wheel
    return (wheel.width, models[wheel.spun or stock.model]) if wheel else (0.0, NO_MODEL)


def _figure(stock: Stock, models: dict[str, int]) -> tuple[object, ...]:
    slot = stock.slot("brightness") if stock.job is Job.LIGHT else 0
    still = models[stock.model], stock.job, slot, stock.size, stock.border
    if not (moving := stock.moving):
        return *still, NO_MODEL, 0, ZERO, IDENTITY, 0.0
    span = math.radians(moving.angle)
    if moving.motion is Motion.STRETCH:
        span = float(load_model(moving.model).vertices["position"][:, 1].max(initial=0.01))
    return *still, models[moving.model], moving.motion, moving.at, from_degrees(moving.turn), span


@shared
def within(outer: Place, position: Vec, orientation: Quat) -> Place:
    return add(outer[0], rotate(outer[1], position)), multiply(outer[1], orientation)


@shared
def dress(built: Row, part: Row, figures: Figures, place: Place, mark: int, number: int) -> None:
    figure, size = figures.stock[part["stock"]], part["size"]
    made, border = figure["size"], figure["border"]
    x, across = slicing(made[0], border[0], size[0])
    y, up = slicing(made[1], border[1], size[1])
    z, deep = slicing(made[2], border[2], size[2])
    coat, finish = coat_of(part, figures.finishes[part["material"]])
    built["model"], built["style"], built["mark"] = figure["model"], Style.SOLID.value, mark
    built["scale"] = max(across, max(up, deep))
    store(built["position"], place[0])
    store(built["orientation"], place[1])
    store(built["inner"], (x, y, z, 1.0 * number))
    store(built["ratio"], (across, up, deep, 1.0 * part["frozen"]))
    store(built["coat"], coat)
    store(built["finish"], finish)
    store(built["glow"], (0.0, 0.0, 0.0, 0.0))


@shared
def add_moving(
    rows: Table, count: int, part: Row, figure: Row, place: Place, signal: float, travel: float
) -> int:
    """After the row of its part, which is the last. Returns how many there then are."""
    if figure["moving"] == NO_MODEL:
        return count
    rows[count] = rows[count - 1]
    built, share, size = rows[count], figure["at"], part["size"]
    turn, drawn = quat(figure["turn"]), 1.0
    if figure["motion"] == Motion.STRETCH.value:
        drawn = max(1.0 + travel / figure["range"], SHORTEST)
    elif figure["motion"] == Motion.TILT.value:
        turn = multiply(turn, about(RIGHT, -signal * figure["range"]))
    else:
        turn = multiply(turn, about(FORWARD, signal * figure["range"]))
    at, turn = within(place, (share[0] * size[0], share[1] * size[1], share[2] * size[2]), turn)
    built["model"], built["scale"] = figure["moving"], max(drawn, 1.0)
    store(built["position"], at)
    store(built["orientation"], turn)
    store(built["inner"], (WHOLE, WHOLE, WHOLE))
    store(built["ratio"], (1.0, drawn, 1.0))
    return count + 1


@shared
def place_of(outer: Place, row: Row) -> Place:
    return within(outer, vec(row["position"]), quat(row["orientation"]))
