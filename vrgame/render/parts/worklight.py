"""The light over a work floor. It is shadowed as the sun is, by one cascade round the viewer."""

import numpy as np

from vrgame.maths.kernels import Table, shared
from vrgame.maths.quaternion import conjugate, from_degrees, multiply, quat, rotate
from vrgame.maths.vector import Vec, along, store, sub, vec
from vrgame.render.cascades import snapped
from vrgame.render.draws import store_with

TEXELS, HALVES = (1024, 2048, 4096), (10.0, 13.0, 20.0)
"""By `Quality.detail`: along its side, and the metres each way from the viewer that it covers."""
FLOOR_FROM_LIGHT = from_degrees((-66, 32, 0))
"""It comes from its +Z: aslant, so that no two faces of a square part are lit alike."""


def unlit(cascades: Table, detail: int) -> Table:
    """A table like `cascades`, of which it uses the first, `riding` for the floor's turn, and
    `indoors` to say that it is on."""
    light = np.zeros_like(cascades)
    light["texels"], light["cubes"] = TEXELS[detail], HALVES[detail]
    return light


@shared
def aim_worklight(lights: Table, built: Table, seat: Vec) -> bool:
    """A work floor comes first in a scene. The texels keep to its first piece, so none crawls."""
    light = lights[0]
    light["indoors"] = lit = len(built) > 0 and built[0]["glow"][3] > 0.0
    if lit:
        floor, half = quat(built[0]["orientation"]), light["cubes"][0][3]
        turn = conjugate(multiply(floor, FLOOR_FROM_LIGHT))
        anchor = rotate(turn, sub(vec(built[0]["position"]), seat))
        centre = along(anchor, snapped(anchor, 2.0 * half / light["texels"]), -1.0)
        store(light["riding"], floor)
        store(light["turns"][0], turn)
        store_with(light["cubes"][0], centre, half)
    return bool(lit)
