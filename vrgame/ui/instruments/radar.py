"""The radar: a disc in the ship's plane, with each contact on a stalk above or below it."""

import math
from functools import cache

from vrgame.content.fields import Side
from vrgame.frame.scene import Figure
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table, shared
from vrgame.maths.quaternion import from_degrees, rotate
from vrgame.maths.vector import Vec, add, length, lerp, scale, sub, unit, vec
from vrgame.ui.emitters import CENTRE_EMITTER, above, beams
from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import Panel, degree_axes
from vrgame.ui.quads import Ink, Quads, write
from vrgame.ui.situation import Situation

CENTRE = above(CENTRE_EMITTER)
RADIUS = 0.105
TILT = from_degrees((12, 0, 0))
"""Towards the pilot, so that the disc is not seen edge on."""
RANGE = 6000.0
KNEE = 250.0
"""Metres: the scale is even inside this, and logarithmic beyond."""
RINGS = (300.0, 1500.0)


def draw(now: Situation) -> Quads:
    palette, pad = now.palette, now.pad
    count = _blips(pad.rows, now.contacts, now.outlook.target, palette.sides, palette.bright)
    return _disc(palette) + pad.take(count)


@shared
def reach(distance: float) -> float:
    """The share of the radius at which a contact is shown."""
    return min(math.log1p(distance / KNEE) / math.log1p(RANGE / KNEE), 1.0)


@cache
def _disc(palette: Palette) -> Quads:
    step, middle = RADIUS / 10, (0.0, 0.0)
    disc = Panel(CENTRE, rotate(TILT, (step, 0, 0)), rotate(TILT, (0, 0, -step)))
    return b"".join(
        [
            beams(CENTRE_EMITTER, RADIUS * 0.85, palette),
            disc.arc(middle, 5, (0.012, 0.005, 0.001, 0.7), 10),
            disc.arc(middle, 5, faded(palette.plain, 0.07), 10, (-35, 35)),
            disc.arc(middle, 10, palette.plain, 0.2),
            disc.arc(middle, 10.7, palette.faint, 0.4, dashes=48),
            *(disc.arc(middle, 10 * reach(ring), palette.faint, 0.12) for ring in RINGS),
            *(disc.tick(middle, turn, (1, 10), palette.faint, 0.1) for turn in (-35, 35, 180)),
            disc.arrow(middle, 1.2, 0, palette.bright),
        ]
    )


@direct_kernel
def _blips(
    quads: Table, contacts: Table, target: int, inks: tuple[Ink, Ink, Ink], bright: Ink
) -> int:
    count = 0
    for index in range(len(contacts)):
        contact = contacts[index]
        place, side, shown = vec(contact["place"]), contact["side"], contact["shown"]
        x, y, z = scale(unit(place), RADIUS * reach(length(place)))
        foot, tip = (
            add(CENTRE, rotate(TILT, (x, 0.0, z))),
            add(CENTRE, rotate(TILT, (x, y * 0.7, z))),
        )
        stalk = (lerp(foot, tip, 0.5), scale(sub(tip, foot), 0.5), (0.0, 0.0005, 0.0))
        dim = (inks[side][0], inks[side][1], inks[side][2], 0.45 * contact["marked"])
        write(quads[count], Figure.LINE.value, stalk, dim, (0.0, 0.0, 0.0, 0.0))

        size = 0.42 if contact["radius"] > 30.0 else 0.15 + 0.1 * contact["marked"]
        _blip(quads, count + 1, tip, size, side, (dim[0], dim[1], dim[2], shown))
        count += 2
        if contact["row"] == target:
            right, up = degree_axes(tip)
            frame = (tip, scale(right, size + 0.45), scale(up, size + 0.45))
            write(quads[count], Figure.BOX.value, frame, bright, (0.0014, 0.0, 0.4, 0.0))
            count += 1
    return count


@shared
def _blip(quads: Table, at: int, tip: Vec, size: float, side: int, ink: Ink) -> None:
    """Filled, in the shape of the side's bracket."""
    right, up = degree_axes(tip)
    rounding = size * length(right) if side == Side.FRIENDLY.value else 0.0
    if side == Side.ENEMY.value:
        right, up = scale(add(right, up), 0.7), scale(sub(up, right), 0.7)
    axes = (tip, scale(right, size), scale(up, size))
    write(quads[at], Figure.BOX.value, axes, ink, (0.0, rounding, 0.0, 0.0))
