"""Writes the light at the seat into `frame`, eased so that no run of eclipses can strobe."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vrgame.content.ephemeris import STAR
from vrgame.content.imagery.shine import Shine
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import quat
from vrgame.maths.vector import ZERO, Vec, lerp, scale, smoothstep, store, unit, vec
from vrgame.render.daylight import Horizon, Starlight, daylight, sunshine_at
from vrgame.render.heavens.eclipses import sun_at_seat
from vrgame.render.heavens.rows import NO_BODY

HORIZON = np.dtype([("scale_height", "f8"), ("limb_depth", "f8", 3)])


class Horizons(NamedTuple):
    """Of every body."""

    airs: Table
    shines: NDArray[np.float32]


@direct_kernel
def light_seat(
    frames: Table,
    seen: Table,
    horizons: Horizons,
    light: Starlight,
    front: int,
    back: int,
    ground: float,
    kept: float,
) -> None:
    """`ground` is its height under the seat. The share `kept` of the last frame's light stays."""
    frame, to_sun = frames[0], vec(seen[STAR]["offset"])
    size, sunshine = math.asin(seen[STAR]["sine"]), sunshine_at(light, seen[STAR]["distance"])
    world, rival = front, 0.0
    if back != NO_BODY:
        world = front if seen[front]["sine"] >= seen[back]["sine"] else back
        rival = seen[front + back - world]["sine"]
    sun, share, shine = unit(to_sun), (1.0, 1.0, 1.0), ZERO
    frame["planet_sine"] = 0.0
    if world != NO_BODY:
        own, air = seen[world], horizons.airs[world]
        horizon = Horizon(
            vec(own["offset"]),
            quat(own["turn"]),
            own["radius"] + (ground if world == front else 0.0),
            air["scale_height"],
            vec(air["limb_depth"]),
            Shine(horizons.shines[world], vec(own["albedo"])),
        )
        sun, share, frame["planet_sine"], shine = daylight(horizon, to_sun, size)
        # Only one world lights the seat, so it gives way by degrees as another grows as large.
        shine = scale(shine, light.planet_gain * (1.0 - smoothstep(0.7, 1.0, rival / own["sine"])))
        store(frame["planet_direction"], unit(own["offset"]))
    suns = scale(light.colour, sunshine)
    _ease(frame["sun_light"], scale(share, sun_at_seat(seen, world)), suns, kept)
    _ease(frame["planet_light"], shine, suns, kept)
    store(frame["sun_direction"], sun)
    store(frame["sun_colour"], light.colour)
    store(frame["sky_light"], light.ambient)
    frame["sunshine"], frame["sun_radius"], frame["starry"] = sunshine, size, 1.0


@shared
def _ease(shown: Row, share: Vec, suns: Vec, kept: float) -> None:
    wanted = share[0] * suns[0], share[1] * suns[1], share[2] * suns[2]
    store(shown, lerp(wanted, shown, kept) if kept else wanted)
