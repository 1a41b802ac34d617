"""Turns a surface's features into rows, and lists those that reach each part of the globe."""

import math
from collections.abc import Iterator
from statistics import NormalDist

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from vrgame.content.surfaces import MOST_POINTS, Feature, Shape, Surface
from vrgame.content.terrain.craters import APRON, natural_depth
from vrgame.content.terrain.layout import CELLS, octave_of
from vrgame.maths.globe import direction_of
from vrgame.maths.kernels import Row
from vrgame.maths.noise import on_sphere, scramble, uniform
from vrgame.maths.vector import Vec, add, along, cross, scale, unit

RAGGED = {Shape.CRATER: 0.05, Shape.VOLCANO: 0.1, Shape.RING: 0.05, Shape.DOME: 0.15}
USUALLY_RAGGED = 0.3
NOISE = NormalDist(0.0, 0.47)

_MIDDLES = (np.indices((CELLS,) * 3).reshape(3, -1).T + 0.5) * 2 / CELLS - 1
_CORNER = math.sqrt(3) / CELLS


def place_features(world: Row, surface: Surface) -> None:
    grounds = [each.name for each in surface.ground]
    for index, (feature, course) in enumerate(_courses(surface, int(world["seed"]))):
        row = world["features"][index]
        _fill(row, feature, float(world["slumping"]))
        row["ground"] = grounds.index(feature.ground) if feature.ground else -1
        row["octave"] = max(row["octave"], world["first_octave"])
        points = np.array(course)
        row["points"][: len(points)], row["count"] = points, len(points)
        row["middle"] = unit(points.mean(axis=0))
        reach = max(row["extent"], row["rays"]) * row["radius"] / world["radius"]
        spread = math.acos(np.clip(points @ row["middle"], -1, 1).min())
        # Only within a hemisphere do its points bound the arcs between them.
        whole = spread > math.pi / 2 or spread + reach >= math.pi
        row["bound"] = -2.0 if whole else math.cos(spread + reach)
        cells = _cells_near(points, reach)
        world["near"][cells, 0] += 1
        world["near"][cells, world["near"][cells, 0]] = index


def _fill(row: Row, feature: Feature, slumping: float) -> None:
    shape = feature.shape
    ragged = RAGGED.get(shape, USUALLY_RAGGED) if feature.ragged is None else feature.ragged
    outermost = 1 + feature.edge if shape in (Shape.PATCH, Shape.RING) else 1.0
    natural = natural_depth(feature.width, slumping) if shape is Shape.CRATER else 0.0
    row["shape"], row["radius"], row["rays"] = shape, feature.width / 2, feature.rays
    row["extent"] = (APRON if shape is Shape.CRATER else outermost) / (1 - ragged)
    row["height"] = natural if feature.height is None else feature.height
    row["level"], row["levels"] = feature.level or 0.0, feature.level is not None
    row["strength"], row["edge"], row["ragged"] = feature.strength, feature.edge, ragged
    row["loose"] = 0.1 if row["height"] else 0.45 if row["levels"] else 0.75
    long = len(feature.at) > 1 or feature.length
    row["octave"] = octave_of(feature.width * (0.7 if long else 0.3))
    row["grain"] = octave_of(feature.grain) if feature.grain else -1
    row["threshold"] = NOISE.inv_cdf(min(max(feature.share, 0.001), 0.999))


def _courses(surface: Surface, seed: int) -> Iterator[tuple[Feature, list[Vec]]]:
    for index, feature in enumerate(surface.features):
        if feature.at:
            yield feature, [direction_of(*map(math.radians, point)) for point in feature.at]
            continue
        for copy in range(feature.count):
            own = scramble(scramble(seed, index), copy)
            size = 3.0 ** -math.sqrt(uniform(own, 0)) if copy else 1.0
            height = feature.height and feature.height * size
            sized = replace(feature, width=feature.width * size, height=height)
            yield sized, _wandering(own, math.radians(feature.length) * math.sqrt(size))


def _wandering(seed: int, length: float) -> list[Vec]:
    course = [on_sphere(seed, 1)]
    if length:
        ahead, step = on_sphere(seed, 2), length / (MOST_POINTS - 1)
        for leg in range(MOST_POINTS - 1):
            aside = unit(cross(course[-1], ahead))
            veer = 0.4 * (uniform(seed, 3) + uniform(seed, 4 + leg) - 1.0)
            ahead = unit(along(cross(aside, course[-1]), aside, veer))
            course.append(add(scale(course[-1], math.cos(step)), scale(ahead, math.sin(step))))
    return course


def _cells_near(points: NDArray[np.float64], reach: float) -> NDArray[np.intp]:
    """The cubes that may hold a place within an angle of a course."""
    legs = np.linalg.norm(np.diff(points, axis=0), axis=1)
    half_leg = math.asin(min(legs.max(initial=0.0) / 2, 1.0))
    chord = 2 * math.sin(min(reach + half_leg, math.pi) / 2)
    away = np.linalg.norm(_MIDDLES[:, None] - points, axis=2).min(axis=1)
    return np.flatnonzero(away <= chord + _CORNER)
