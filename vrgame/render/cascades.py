"""Fits four shadow cascades round the seat, and culls the casters into them.

The two near cascades ride with the seat, so a cabin's own shadows move only as the sun does. The
two far ones step along a grid of their own texels that is fixed in the level. None knows of the
head. In a cascade's space z points at the sun, and the cascade is a cube.
"""

import math

import numpy as np
from numpy.typing import NDArray

from vrgame.frame.scene import Style
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import (
    IDENTITY,
    Quat,
    conjugate,
    multiply,
    normalise,
    quat,
    rotate,
    unrotate,
)
from vrgame.maths.vector import ZERO, Vec, add, dot, scale, store, sub, vec
from vrgame.render.draws import Draws, command_levels, store_with
from vrgame.render.meshes import Meshes, coarsest_level

RADII = (1.5, 16.0, 240.0, 2800.0)
"""Metres from the seat that each cascade serves: cabin, own ship, dogfight, fleet."""
RIDING = 2
"""How many of them ride with the seat."""
BORDER = 6
"""Texels beyond the radius, for the snapping, the bias and the filter to stray into."""
SMALLEST = 0.75
"""The radius, in texels, below which a thing casts no shadow."""
SLIGHTEST = 1 / 160
"""The radius, as a share of how far from the seat its shadow passes, below which it casts none."""

CASCADES = np.dtype(
    [
        ("turns", "f4", (4, 4)),  # for each, the quaternion from the world to its space
        ("cubes", "f4", (4, 4)),  # for each, its centre in its space, and half its side
        ("radii", "f4", 4),
        ("texels", "f4"),
        ("coarseness", "f4"),  # how far a caster's level of detail may stray, in texels
        ("plain_cabin", "i4"),  # it casts only in its own cascade
    ]
)

CASTER = np.dtype(
    [
        ("place", "f4", 4),  # in the cascade's cube, from -1 to 1; then its scale
        ("orientation", "f4", 4),
        ("cascade", "i4"),
    ]
)


@shared
def _sunward_from(sun: Vec) -> Quat:
    """The turn that takes `sun` to +z. It is smooth except with the sun straight below."""
    x, y, z = sun
    up_from_sun = normalise((-z, 0.0, x, 1.0 + y)) if y > -0.999999 else (1.0, 0.0, 0.0, 0.0)
    return multiply((math.sqrt(0.5), 0.0, 0.0, math.sqrt(0.5)), up_from_sun)


@shared
def _snapped(point: Vec, step: float) -> Vec:
    return (
        np.rint(point[0] / step) * step,
        np.rint(point[1] / step) * step,
        np.rint(point[2] / step) * step,
    )


@direct_kernel
def aim_cascades(
    fitted: Table, mapped: Table, anchors: NDArray[np.float64], givens: Table, frames: Table
) -> None:
    given = givens[0]
    seat, sun = add(given["origin"], given["seat"]), vec(frames[0]["sun_direction"])
    fit(fitted, anchors, seat, quat(given["facing"]), sun)
    mapped[0] = fitted[0]


@shared
def fit(fitted: Table, anchors: NDArray[np.float64], seat: Vec, facing: Quat, sun: Vec) -> None:
    """Place the cascades round `seat`, in the level's frame.

    `anchors` holds the far ones' centres from frame to frame. Each grid turns with the sun about
    its anchor: about the level's origin, kilometres off, it would slide past at metres a second.
    """
    cascades = fitted[0]
    for i in range(len(RADII)):
        half = RADII[i] / (1.0 - 2.0 * BORDER / cascades["texels"])
        turn, centre = IDENTITY, ZERO
        if i < RIDING:
            turn = multiply(_sunward_from(unrotate(facing, sun)), conjugate(facing))
        else:
            turn, anchor = _sunward_from(sun), vec(anchors[i])
            steps = _snapped(rotate(turn, sub(seat, anchor)), 2.0 * half / cascades["texels"])
            anchor = add(anchor, unrotate(turn, steps))
            store(anchors[i], anchor)
            centre = rotate(turn, sub(anchor, seat))
        store(cascades["turns"][i], turn)
        store_with(cascades["cubes"][i], centre, half)
        cascades["radii"][i] = RADII[i]


@shared
def _in_cube(point: Vec, cascades: Row, i: int) -> Vec:
    cube = quat(cascades["cubes"][i])
    return scale(sub(rotate(quat(cascades["turns"][i]), point), vec(cube)), 1.0 / cube[3])


@shared
def _pick(instances: Table, meshes: Meshes, cascades: Row, seat: Vec, picks: Table) -> int:
    """However far towards the sun a thing is, it still casts."""
    sun, picked = unrotate(quat(cascades["turns"][-1]), (0.0, 0.0, 1.0)), 0
    for i in range(len(instances)):
        instance = instances[i]
        mesh, at = meshes.models[instance["model"]], sub(vec(instance["position"]), seat)
        reach, sunward = mesh["reach"] * instance["scale"], dot(at, sun)
        aside = dot(at, at) - sunward * sunward
        if reach * reach < SLIGHTEST**2 * aside or instance["style"] == Style.MINIATURE:
            continue
        clear = max(math.sqrt(max(aside, 0.0)), -sunward) - reach
        is_cabin = instance["style"] == Style.CABIN
        # Farther off than the riding cascades, the hull's shadow will do for the cabin's.
        for cascade in range(RIDING - cascades["plain_cabin"] if is_cabin else len(RADII)):
            half = cascades["cubes"][cascade][3]
            texel = 2.0 * half / cascades["texels"]
            if clear < half and mesh["radius"] * instance["scale"] > SMALLEST * texel:
                error = cascades["coarseness"] * texel / instance["scale"]
                level = coarsest_level(mesh, meshes.levels, error)
                pick = picks[picked]
                pick["instance"], pick["group"], pick["cascade"] = i, level, cascade
                picked += 1
    return picked


@direct_kernel
def cull_casters(instances: Table, meshes: Meshes, fitted: Table, seat: Vec, draws: Draws) -> int:
    """Write a row for each caster in each cascade, and a command for each level; count those."""
    cascades, counts = fitted[0], draws.counts
    picked = _pick(instances, meshes, cascades, seat, draws.picks)
    written = command_levels(draws, meshes.levels, picked)
    for i in range(picked):
        pick = draws.picks[i]
        instance, cascade = instances[pick["instance"]], pick["cascade"]
        row = draws.rows[counts[pick["group"]]]
        counts[pick["group"]] += 1
        place = _in_cube(sub(vec(instance["position"]), seat), cascades, cascade)
        turn = multiply(quat(cascades["turns"][cascade]), quat(instance["orientation"]))
        store_with(row["place"], place, instance["scale"] / cascades["cubes"][cascade][3])
        store(row["orientation"], turn)
        row["cascade"] = cascade
    return written
