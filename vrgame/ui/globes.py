"""Worlds in miniature."""

from functools import cache

from vrgame.content.ephemeris import STAR
from vrgame.content.system import System
from vrgame.frame.scene import Figure
from vrgame.maths.quaternion import Quat, rotate
from vrgame.maths.vector import Vec, scale
from vrgame.ui.palette import Palette
from vrgame.ui.quads import Form, Quads, pack

_UNKNOWN = -1.0


def draw_globe(
    system: System, body: int, found: bool, centre: Vec, turn: Quat, radius: float, palette: Palette
) -> Quads:
    """One that has not been found is only a frame of lines."""
    form, air = _traits(system, body)
    if not found:
        form, air = (_UNKNOWN, *form[1:]), palette.plain[:3]
    right, up = rotate(turn, (radius, 0.0, 0.0)), rotate(turn, (0.0, radius, 0.0))
    return pack(*centre, Figure.GLOBE, *right, False, *up, 0.0, *air, 1.0, *form)


def fitted(system: System, body: int, radius: float, reach: float) -> float:
    """`radius`, or less if its rings would otherwise reach farther than `reach`."""
    return min(radius, reach / span(system, body))


def span(system: System, body: int) -> float:
    """Radii from its centre to the edge of its rings, or 1."""
    return max(_traits(system, body)[0][2], 1.0)


@cache
def _traits(system: System, body: int) -> tuple[Form, Vec]:
    """Its quad's form, and the colour of its glow."""
    row, atmosphere = system.table[body], system.atmospheres[body]
    inner, outer = (row["rings"] / row["radius"]).tolist()
    glow: Vec = (0.05, 0.05, 0.055)
    if body == STAR:
        red, green, blue = system.bodies[body].light.colour
        glow = red, 0.6 * green, 0.2 * blue
    elif atmosphere:
        gas = atmosphere.air.scattering
        glow = scale(gas, min(0.8 / max(*gas, 1e-6), 4.0))
    return (float(body), inner, outer, float(body == STAR)), glow
