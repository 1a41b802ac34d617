"""Stands a map's things and trees on its ground: one list, for what is drawn and what is solid."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from vrgame.content.fields import FieldError
from vrgame.content.footing import Footing
from vrgame.content.landscaping.curves import Curve, Floats
from vrgame.content.landscaping.mapfile import MOST_THINGS, MapFile, Scatter, Thing, TreeKind
from vrgame.content.landscaping.plan import stretch_of
from vrgame.maths.kernels import Table
from vrgame.maths.noise import scramble, uniform
from vrgame.maths.quaternion import Quat, about, from_spin, multiply
from vrgame.maths.vector import UP

THING = np.dtype(
    [
        ("model", "i8"),  # among `MapFile.models`
        ("position", "f8", 3),
        ("orientation", "f8", 4),
        ("scale", "f8"),
        ("footing", "i8"),
        ("paint", "f8", 3),
    ]
)
TREE = np.dtype([("kind", "i8"), ("position", "f8", 3), ("turn", "f8"), ("scale", "f8")])
"""A `TreeKind`, its foot, radians to the left, and its size against the usual one."""
TRUNKS = {TreeKind.BROADLEAF: 0.3, TreeKind.PINE: 0.25, TreeKind.PALM: 0.18, TreeKind.BIRCH: 0.14}
"""The radius of each kind that is solid, at the usual size."""

TRIES, STEEPEST = 3, 0.7
"""Spots that are tried for each of a scatter, and the slope on which none stands."""
_ROUND = np.array([(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)])

Surveyor = Callable[[Floats], Table]


class Standing(NamedTuple):
    things: Table
    trees: Table


def stand(file: MapFile, curves: Mapping[str, Curve], survey: Surveyor) -> Standing:
    things, trees, models = [np.zeros(0, THING)], [np.zeros(0, TREE)], file.models
    for thing in file.things:
        things.append(_placed(thing, *_sites_of(thing, curves), survey))
        things[-1]["model"] = models.index(thing.model)
    for index, scatter in enumerate(file.scatter):
        taken = np.concatenate([each["position"][:, ::2] for each in (*things, *trees)])
        draws, points = _strewn(scatter, index, curves, taken, survey)
        kinds = scatter.trees or [models.index(name) for name in scatter.models]
        rows = np.zeros(len(points), TREE if scatter.trees else THING)
        rows["position"], turns = points, math.tau * draws[:, 0]
        rows["scale"] = np.interp(draws[:, 1] ** 2, (0, 1), scatter.scale)
        rows["kind" if scatter.trees else "model"] = np.take(
            kinds, np.intp(len(kinds) * draws[:, 2])
        )
        if scatter.trees:
            rows["turn"] = turns
        else:
            rows["footing"], rows["paint"] = Footing.ROCK, scatter.paint
            rows["orientation"][:, 1], rows["orientation"][:, 3] = np.sin(turns), np.cos(turns)
        (trees if scatter.trees else things).append(rows)
    return Standing(np.concatenate(things), np.concatenate(trees))


def check_count(file: MapFile, curves: Mapping[str, Curve]) -> None:
    placed = sum(len(_sites_of(thing, curves)[0]) for thing in file.things)
    if placed + sum(each.count for each in file.scatter if each.models) > MOST_THINGS:
        raise FieldError(("things",), f"with repeats and scatters there are over {MOST_THINGS}")


def _sites_of(thing: Thing, curves: Mapping[str, Curve]) -> tuple[Floats, Floats]:
    """Its spots, and how far to the left each is turned besides its own heading."""
    if not thing.along:
        return np.array(thing.spots), np.zeros(len(thing.spots))
    first, last = stretch_of(thing, curve := curves[thing.along])
    stations = np.arange(first, last + 1e-6, thing.every)
    points, ways, _ = curve.at(stations, thing.offset)
    return points[:, ::2], np.arctan2(-ways[:, 0], -ways[:, 1])


def _placed(thing: Thing, spots: Floats, turns: Floats, survey: Surveyor) -> Table:
    rows, ground = np.zeros(len(spots), THING), survey(spots)
    rows["position"][:, ::2] = spots
    rows["position"][:, 1] = thing.lift + (ground["height"] if thing.level is None else thing.level)
    rows["scale"], rows["footing"], rows["paint"] = thing.scale, thing.footing, thing.paint
    for row, turn, slope in zip(rows, turns.tolist(), ground["slope"].tolist(), strict=True):
        upright = about(UP, turn + math.radians(thing.heading))
        row["orientation"] = multiply(_lean(*slope), upright) if thing.leans else upright
    return rows


def _lean(east: float, south: float) -> Quat:
    steep = max(math.hypot(east, south), 1e-9)
    return from_spin((-south, 0.0, east), math.atan(steep) / steep)


def _strewn(
    scatter: Scatter, index: int, curves: Mapping[str, Curve], taken: Floats, survey: Surveyor
) -> tuple[Floats, Floats]:
    """Three random shares for each that finds room, and its point."""
    seeds = [scramble(index, n) for n in range(TRIES * scatter.count)]
    draws = np.array([[uniform(seed, n) for n in range(5)] for seed in seeds])
    out = np.sqrt(draws[:, 3]) * np.exp(1j * math.tau * draws[:, 4])
    spots = scatter.at + np.column_stack([out.real, out.imag]) * scatter.size / 2
    ground = survey(spots[:, None] + _ROUND * scatter.spacing / 2).reshape(len(spots), -1)
    suits = np.isin(ground["footing"], scatter.on).all(axis=1)
    suits &= np.hypot(*ground["slope"][:, 0].T) < STEEPEST
    for curve in curves.values():
        suits[suits] = curve.distances(spots[suits]) > (curve.width + scatter.spacing) / 2
    kept: list[int] = []
    for row in np.flatnonzero(suits).tolist():
        if (
            len(kept) < scatter.count
            and not (np.hypot(*(taken - spots[row]).T) < scatter.spacing).any()
        ):
            kept.append(row)
            taken = np.vstack([taken, spots[row]])
    return draws[kept], np.insert(spots, 1, ground["height"][:, 0], axis=1)[kept]
