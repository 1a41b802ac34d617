"""The kernel that finds the spotlights whose cones show in the dust."""

import numpy as np

from vrgame.frame.scene import LIGHT
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table
from vrgame.maths.vector import add, store, sub, vec

MOST_BEAMS = 4
WIDEST = 0.7
"""The cosine of the half angle beyond which a spotlight is a flood, and shows no cone."""
DUST_PERIOD = 128.0
"""Metres after which the dust's pattern repeats."""

BEAM = np.dtype([*LIGHT.descr, ("seat_in_dust", "f4", 3)])
"""Its position is in the world."""


@direct_kernel
def find_beams(lights: Table, givens: Table, beams: Table) -> int:
    """Write the first few, and count them."""
    seat, count = vec(givens[0]["seat"]), 0
    x, y, z = add(givens[0]["origin"], seat)
    for i in range(len(lights)):
        light = lights[i]
        if light["cone"] > WIDEST and count < MOST_BEAMS:
            beam = beams[count]
            count += 1
            store(beam["position"], sub(vec(light["position"]), seat))
            store(beam["colour"], vec(light["colour"]))
            store(beam["direction"], vec(light["direction"]))
            beam["reach"], beam["radius"] = light["reach"], light["radius"]
            beam["cone"] = light["cone"]
            store(beam["seat_in_dust"], (x % DUST_PERIOD, y % DUST_PERIOD, z % DUST_PERIOD))
    return count
