"""Kernels that choose a frame's lights, and find those that reach an instance."""

import math

import numpy as np
from numpy.typing import NDArray

from vrgame.maths.kernels import Row, Table, kernel, shared
from vrgame.maths.vector import Vec, dot, length, sub, vec


@kernel
def choose_lights(lights: Table, seat: Vec, chosen: Table, weights: NDArray[np.float64]) -> int:
    """Fill `chosen` with the lights that matter most from the seat, and return how many."""
    count = 0
    for i in range(len(lights)):
        light = lights[i]
        away = max(length(sub(vec(light["position"]), seat)), light["radius"], 1e-3)
        weight = length(vec(light["colour"])) * (light["radius"] / away) ** 2
        slot, least = count, 0.0
        if count == len(chosen):
            slot = 0
            for other in range(count):
                if weights[other] < weights[slot]:
                    slot = other
            least = weights[slot]
        if weight > least:
            chosen[slot], weights[slot] = light, weight
            count = max(count, slot + 1)
    return count


@shared
def reaching(lights: Table, centre: Vec, radius: float) -> int:
    """A bit for each light that may fall on a sphere, which is in local space."""
    bits = 0
    for i in range(len(lights)):
        offset = sub(centre, vec(lights[i]["position"]))
        if dot(offset, offset) < (radius + lights[i]["reach"]) ** 2:
            bits |= _is_in_beam(lights[i], offset, radius) << i
    return bits


@shared
def _is_in_beam(light: Row, offset: Vec, radius: float) -> int:
    cosine = light["cone"]
    if cosine <= 0.0:
        return 1
    ahead = dot(offset, vec(light["direction"]))
    aside = math.sqrt(max(dot(offset, offset) - ahead * ahead, 0.0))
    outside_cone = cosine * aside - math.sqrt(1.0 - cosine * cosine) * ahead
    return 1 if max(outside_cone, -ahead) < radius else 0
