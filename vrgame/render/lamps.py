"""The point lights and spotlights of a frame: how they are chosen and declared to shaders."""

import numpy as np
from numpy.typing import NDArray

from vrgame.frame.indoors import ROOM_STEP
from vrgame.frame.scene import LIGHT
from vrgame.gpu import layout
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table, shared
from vrgame.maths.vector import Vec, dot, length, store, sub, vec
from vrgame.render.quality import Quality

PARTICLE_LIGHTS, UNCLUSTERED_PARTICLE_LIGHTS = 64, 2
TILES = 16
"""Along the side of each face of a cube of directions from the seat."""
SHELLS = 128
"""Of distance from the seat."""
CELLS = 6 * TILES**2 + SHELLS


def lamp_declarations(quality: Quality) -> str:
    """What `light/lamps.glsl` needs. Every shader has them."""
    clustered = quality.clustered
    most = quality.lights + (PARTICLE_LIGHTS if clustered else UNCLUSTERED_PARTICLE_LIGHTS)
    sizes = layout.constants(
        CLUSTERED=clustered, MOST_LAMPS=most, CLUSTER_TILES=TILES, CLUSTER_SHELLS=SHELLS
    )
    rooms = layout.constants(ROOM_STEP=ROOM_STEP)
    return sizes + rooms + layout.struct("Lamp", LIGHT)


def words_in_cell(quality: Quality) -> int:
    """A bit for each lamp, after one word with a bit for each of those words."""
    return 1 + (quality.lights + PARTICLE_LIGHTS + 31) // 32


@direct_kernel
def choose_lights(lights: Table, seat: Vec, chosen: Table, weights: NDArray[np.float64]) -> int:
    """Write as many as there are `weights`, those that matter most, in the world. Count them."""
    room, least = len(weights), 0
    count = min(len(lights), room)
    for i in range(len(lights)):
        light, slot = lights[i], i
        at = sub(vec(light["position"]), seat)
        if len(lights) > room:
            size = light["radius"] ** 2
            weight = length(vec(light["colour"])) * size / max(dot(at, at), size, 1e-6)
            if i >= room and weight <= weights[least]:
                continue
            slot = i if i < room else least
            weights[slot] = weight
            if i >= room - 1:
                least = _least(weights)
        chosen[slot] = light
        store(chosen[slot]["position"], at)
    return count


@shared
def _least(weights: NDArray[np.float64]) -> int:
    least = 0
    for i in range(len(weights)):
        if weights[i] < weights[least]:
            least = i
    return least
