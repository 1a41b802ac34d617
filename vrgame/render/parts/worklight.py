"""The light over a work floor. It is shadowed as the sun is, by one cascade round the viewer."""

import numpy as np

from vrgame.maths.kernels import Table, shared
from vrgame.maths.quaternion import conjugate, from_degrees, multiply, quat, rotate
from vrgame.maths.vector import Vec, along, store, sub, vec
from vrgame.render.cascades import snapped
from vrgame.render.draws import store_with

HALF = 10.0
"""Metres to each side of the viewer that have shadows."""
FLOOR_FROM_LIGHT = from_degrees((-66, 32, 0))
"""It comes from its +Z: aslant, so that no two faces of a square part are lit alike."""


def texels(detail: int) -> int:
    return (1024, 2048, 4096)[detail]


def unlit(cascades: Table, detail: int) -> Table:
    """A table like `cascades`, of which it uses the first, `riding` for the floor's turn, and
    `indoors` to say that it is on."""
    light = np.zeros_like(cascades)
    light["texels"], light["cubes"] = texels(detail), 1.0
    return light


@shared
def aim_worklight(lights: Table, built: Table, seat: Vec) -> bool:
    """A work floor comes first in a scene. The texels keep to its first piece, so none crawls."""
    light = lights[0]
    light["indoors"] = lit = len(built) > 0 and built[0]["glow"][3] > 0.0
    if lit:
        floor = quat(built[0]["orientation"])
        turn = conjugate(multiply(floor, FLOOR_FROM_LIGHT))
        anchor = rotate(turn, sub(vec(built[0]["position"]), seat))
        centre = along(anchor, snapped(anchor, 2.0 * HALF / light["texels"]), -1.0)
        store(light["riding"], floor)
        store(light["turns"][0], turn)
        store_with(light["cubes"][0], centre, HALF)
    return bool(lit)
