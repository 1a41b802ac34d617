"""What tyres throw up: more for speed, and more for slip."""

import math
from typing import NamedTuple

from vrgame.frame.snapshot import TICK
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table
from vrgame.maths.quaternion import Quat, rotate
from vrgame.maths.vector import Vec, add, along, length, scale, store, sub, vec
from vrgame.present.effects.cues import BEAT, Cue, Cues, Source, stream
from vrgame.present.rovers.surfaces import NO_CUE, SURFACES, footing_of, skid_of, touches

CREEPING, RACING = 1.5, 22.0
"""Speeds at which a tyre that only rolls raises nothing, and all that it can."""
FAINTEST, FULLEST = 0.06, 1.5
USUAL_DIAMETER = 0.8
"""Of a wheel whose dust is as large as the effect's file has it."""
BACKWARDS = 0.8
"""How far it leans from the ground's normal, against the way that it is going."""
SUNK = 1.3
"""The depth, in its diameters, from which a wheel no longer splashes."""
NEAR, FARTHEST = 30.0, 250.0
"""Metres from the eye. Beyond the first, half as many wheels raise any."""


class Rolling(NamedTuple):
    """Tables of `Works`, and then the colour of the dust of each footing."""

    wheels: Table
    parts: Table
    body_of: Table
    bodies: Table
    tints: Table


@direct_kernel
def raise_dust(cues: Cues, rolling: Rolling, at: Vec, turn: Quat, in_air: bool) -> int:
    """Each wheel has its turn once a beat. `at` and `turn` take the yard to the level.

    Returns the row of the nearest whose dust has its ground's colour, or -1.
    """
    nearest, least = -1, FARTHEST
    for row in range(cues.tick % BEAT, len(rolling.wheels), BEAT):
        wheel = rolling.wheels[row]
        footing, body = footing_of(wheel), rolling.body_of[wheel["part"]]
        surface, point = SURFACES[footing], add(at, rotate(turn, vec(wheel["point"])))
        cue = surface["in_air"] if in_air else surface["in_vacuum"]
        away = length(sub(point, cues.eye))
        is_spared = away > FARTHEST or (away > NEAR and row % 2 == 1)
        if cue == NO_CUE or body < 0 or is_spared or not touches(wheel):
            continue
        velocity = rotate(turn, vec(rolling.bodies[body]["velocity"]))
        speed, skid = length(velocity), skid_of(wheel)
        amount = surface["loose"] * min(max(speed - CREEPING, 0.0) / RACING, 1.0) + 0.8 * skid**2
        diameter = rolling.parts[wheel["part"]]["size"][0]
        if amount < FAINTEST or wheel["wading"] > SUNK * diameter:
            continue
        size = math.sqrt(min(amount, FULLEST) * diameter / USUAL_DIAMETER)
        up, back = rotate(turn, vec(wheel["normal"])), scale(velocity, -1.0 / (speed + 1.0))
        rise = 0.1 * size + wheel["wading"]
        start = along(along(along(point, velocity, -TICK), back, 0.3 * diameter), up, rise)
        source = Source(start, velocity, along(up, back, BACKWARDS), size, row)
        emission = stream(cues, cue, source, BEAT * TICK)
        is_earth = cue == Cue.WHEEL_DUST.value or cue == Cue.WHEEL_SPRAY.value
        if is_earth or cue == Cue.WHEEL_TURF.value:
            store(emission["tint"], vec(rolling.tints[footing]))
            if away < least:
                nearest, least = row, away
    return nearest
