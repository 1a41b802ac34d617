"""Fits four shadow cascades round the seat, and culls the casters into them.

The two near cascades ride with the cabin, so its own shadows move only as the sun does. The two
far ones step along a grid of their own texels that is fixed in the level; round a viewer who has
left the cabin's seat, so do the near ones, on a grid that is fixed in the ship. None knows of the
head. In a cascade's space z points at the sun, and the cascade is a cube.
"""

import math

import numpy as np
from numpy.typing import NDArray

from vrgame.frame.indoors import FIRST_ROOM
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
from vrgame.maths.vector import ZERO, Vec, add, dot, length, scale, store, sub, vec
from vrgame.render.draws import Draws, command_levels, store_with
from vrgame.render.meshes import Meshes, coarsest_level

RADII = (1.5, 16.0, 240.0, 2800.0)
"""Metres from the seat that each cascade serves: cabin, own ship, dogfight, fleet."""
AFOOT_RADII = (10.0, 40.0, *RADII[2:])
"""Away from the cabin's seat: a room, and all of a ship that can be walked in."""
RIDING = 2
"""How many of them ride with the cabin."""
SEATED = 0.5
"""Metres from a cabin's origin within which a viewer is in its seat."""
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
        ("riding", "f4", 4),  # the quaternion from the cabin's axes to the world's
        ("indoors", "i4"),  # the seat is in a room, or just by one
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
def snapped(point: Vec, step: float) -> Vec:
    return (
        np.rint(point[0] / step) * step,
        np.rint(point[1] / step) * step,
        np.rint(point[2] / step) * step,
    )


@direct_kernel
def aim_cascades(
    fitted: Table,
    mapped: Table,
    anchors: NDArray[np.float64],
    givens: Table,
    frames: Table,
    instances: Table,
    models: Table,
) -> None:
    given = givens[0]
    seat, sun = add(given["origin"], given["seat"]), vec(frames[0]["sun_direction"])
    facing, strayed = riding_frame(instances, given)
    fit(fitted, anchors, seat, facing, sun, strayed)
    fitted[0]["indoors"] = is_indoors(instances, models, vec(given["seat"]))
    mapped[0] = fitted[0]


@shared
def riding_frame(instances: Table, given: Row) -> tuple[Quat, Vec]:
    """The axes of the ship round the viewer, and how far along them the viewer is from its seat."""
    for i in range(len(instances)):
        if instances[i]["style"] == Style.CABIN:
            away = sub(vec(given["seat"]), vec(instances[i]["position"]))
            if dot(away, away) < SEATED**2:
                break
            turn = normalise(quat(instances[i]["orientation"]))
            return turn, unrotate(turn, away)
    return quat(given["facing"]), ZERO


@shared
def is_room(instance: Row) -> bool:
    return bool(instance["style"] == Style.CABIN and instance["number"] >= FIRST_ROOM)


@shared
def is_indoors(instances: Table, models: Table, seat: Vec) -> bool:
    for i in range(len(instances)):
        if is_room(instances[i]) and 0 <= instances[i]["model"] < len(models):
            away = sub(vec(instances[i]["position"]), seat)
            if length(away) < models[instances[i]["model"]]["reach"] * instances[i]["scale"]:
                return True
    return False


@shared
def fit(
    fitted: Table,
    anchors: NDArray[np.float64],
    seat: Vec,
    facing: Quat,
    sun: Vec,
    strayed: Vec = ZERO,
) -> None:
    """Place the cascades round `seat`, in the level's frame. `riding_frame` gives the rest.

    `anchors` holds their centres from frame to frame. Each grid turns with the sun about its
    anchor: about the level's origin, kilometres off, it would slide past at metres a second.
    """
    cascades, afoot = fitted[0], dot(strayed, strayed) > 0.0
    store(cascades["riding"], facing)
    for i in range(len(RADII)):
        radius = AFOOT_RADII[i] if afoot else RADII[i]
        half = radius / (1.0 - 2.0 * BORDER / cascades["texels"])
        axes, at = (facing, strayed) if i < RIDING else (IDENTITY, seat)
        turn = _sunward_from(unrotate(axes, sun))
        anchor = vec(anchors[i]) if afoot or i >= RIDING else ZERO
        steps = snapped(rotate(turn, sub(at, anchor)), 2.0 * half / cascades["texels"])
        anchor = add(anchor, unrotate(turn, steps))
        store(anchors[i], anchor)
        store(cascades["turns"][i], multiply(turn, conjugate(axes)))
        store_with(cascades["cubes"][i], rotate(turn, sub(anchor, at)), half)
        cascades["radii"][i] = radius


@shared
def in_cube(point: Vec, cascades: Row, i: int) -> Vec:
    cube = quat(cascades["cubes"][i])
    return scale(sub(rotate(quat(cascades["turns"][i]), point), vec(cube)), 1.0 / cube[3])


@shared
def pick_casters(instances: Table, meshes: Meshes, cascades: Row, seat: Vec, picks: Table) -> int:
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
    picked = pick_casters(instances, meshes, cascades, seat, draws.picks)
    written = command_levels(draws, meshes.levels, picked)
    for i in range(picked):
        pick = draws.picks[i]
        instance, cascade = instances[pick["instance"]], pick["cascade"]
        row = draws.rows[counts[pick["group"]]]
        counts[pick["group"]] += 1
        place = in_cube(sub(vec(instance["position"]), seat), cascades, cascade)
        turn = multiply(quat(cascades["turns"][cascade]), quat(instance["orientation"]))
        store_with(row["place"], place, instance["scale"] / cascades["cubes"][cascade][3])
        store(row["orientation"], turn)
        row["cascade"] = cascade
    return written
