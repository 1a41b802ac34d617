"""Keeps passing lights from strobing the cabin: what they cast on it goes to one slow lamp."""

import math

import numpy as np

from vrgame.frame.scene import LIGHT
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.vector import ZERO, Vec, along, dot, length, lerp, scale, store, sub, unit, vec

GLIMMER = 5.0
"""The most luminance that one light casts on the seat itself: too little to count as a flash."""
HOLD, FADE, SWING = 1 / 3, 0.12, 0.4
"""Seconds for which the lamp keeps its peak, in which it then fades, and in which it moves."""
AWAY, RADIUS, REACH = 8.0, 10.0, 30.0
"""The lamp's, in metres."""

_LUMINANCE = (0.2126, 0.7152, 0.0722)
_STATE = np.dtype([("colour", "f8", 3), ("way", "f8", 3), ("seconds", "f8"), ("peaked", "f8")])


class Afterglow:
    def __init__(self) -> None:
        self._state, self._lamp = np.zeros(1, _STATE), np.zeros(1, LIGHT)
        self._lamp[["radius", "reach", "cone"]] = RADIUS, REACH, -1.0
        self._dark = self._lamp[:0]

    def steady(self, lights: Table, seat: Vec, seconds: float) -> Table:
        """Dims those of `lights` that are near the seat, and gives the lamp if it is lit."""
        return self._lamp if _steady(lights, self._state, self._lamp, seat, seconds) else self._dark


@direct_kernel
def _steady(lights: Table, states: Table, lamps: Table, seat: Vec, seconds: float) -> bool:
    taken, way = ZERO, ZERO
    for light in lights:
        offset, colour = sub(vec(light["position"]), seat), vec(light["colour"])
        share = _falloff(light, length(offset) + 1e-6)
        cast = share * dot(colour, _LUMINANCE)
        if cast > GLIMMER:
            store(light["colour"], scale(colour, GLIMMER / cast))
            taken = along(taken, colour, share * (1.0 - GLIMMER / cast))
            way = along(way, unit(offset), cast)

    state = states[0]
    elapsed, colour = abs(seconds - state["seconds"]), vec(state["colour"])
    if seconds - state["peaked"] > HOLD:
        colour = scale(colour, math.exp(-elapsed / FADE))
    held, given = dot(colour, _LUMINANCE), dot(taken, _LUMINANCE)
    if given > 0.0:
        ease = 1.0 if held < GLIMMER else 1.0 - math.exp(-elapsed / SWING)
        store(state["way"], lerp(vec(state["way"]), unit(way), ease))
    if given > held:
        colour, state["peaked"] = taken, seconds
    store(state["colour"], colour)
    state["seconds"] = seconds
    store(lamps[0]["position"], along(seat, unit(vec(state["way"])), AWAY))
    store(lamps[0]["colour"], colour)
    return max(held, given) > 0.1


@shared
def _falloff(light: Row, away: float) -> float:
    """As `light/lamps.glsl` has it."""
    window = max(1.0 - (away / max(light["reach"], 1e-6)) ** 4, 0.0)
    return float((window * min(light["radius"] / away, 1.0)) ** 2)
