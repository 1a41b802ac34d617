"""How the flight computer helps a pilot who comes in to land, by easing the stick."""

import math

from vrgame.content.phrase import Phrase
from vrgame.maths.kernels import Row
from vrgame.maths.vector import Vec, clamp, dot
from vrgame.sim.flight.helm import SIDEWAYS
from vrgame.sim.landing import refusals
from vrgame.sim.landing.floors import Floor

TOUCHDOWN = 1.5
"""The speed at which a commanded descent meets the floor."""
FLARE = 0.2
"""The share of the lift thrusters that slows a descent. The rest is left for the ship's weight."""
STEEPEST = math.cos(math.radians(25.0))
HOVER = 1.5
"""Metres kept under the feet over a place where the ship cannot stand."""
TAXI = 12.0
"""The top speed in a hangar."""


def objection(floor: Floor, point: Vec, reach: float) -> Phrase | None:
    """To standing there."""
    if not floor.bears(point):
        return refusals.NO_GROUND
    is_steep = dot(floor.normal(point, reach), floor.up(point)) < STEEPEST
    return refusals.TOO_STEEP if is_steep else None


def flared(move: Vec, height: float, cruise: float, systems: Row, *, may_land: bool) -> Vec:
    """The stick, with a descent held to what can be stopped in `height`."""
    braking = FLARE * float(systems["push"][1])
    room = max(height if may_land else height - HOVER, 0.0)
    sink = min(math.sqrt(2 * braking * room), 1.5 * room) + TOUCHDOWN * may_land
    return move[0], max(move[1], -sink / (SIDEWAYS * cruise)), move[2]


def taxiing(move: Vec, carried: Vec, cruise: float, *, settles: bool) -> Vec:
    """The stick in a hangar: slow, and from the velocity `carried`, along the ship's axes."""
    x, y, z = (carried[axis] + TAXI * move[axis] for axis in range(3))
    y -= TOUCHDOWN * settles
    sideways = SIDEWAYS * cruise
    wanted = x / sideways, y / sideways, z / (sideways if z > 0.0 else cruise)
    return clamp(wanted[0], -1, 1), clamp(wanted[1], -1, 1), clamp(wanted[2], -1, 1)
