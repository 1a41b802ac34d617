"""Settles a ship on sprung legs, in the space of the floor that it stands on.

The feet grip, so each leg pushes straight up, and the ship is left to heave, pitch and roll.
"""

import math
from typing import NamedTuple

import numpy as np

from vrgame.frame.snapshot import TICK
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, from_spin, multiply, normalise, rotate, unrotate
from vrgame.maths.vector import ZERO, Vec, add, along, clamp, cross, dot, length, scale, sub
from vrgame.sim.flight.attitude import GENTLE, at_most
from vrgame.sim.landing.chassis import Chassis
from vrgame.sim.landing.floors import ONE_G, Floor

SAG = 1.0 / 3.0
"""The share of its travel by which 1 g presses a leg in."""
SHARED = 0.6
"""The share of its travel that a leg may give up to uneven ground."""
DAMPING = 0.8
"""Of critical."""
BRAKING = 10.0
"""Of a skid, in m/s²."""
YAW_GRIP = 0.2
"""The share of a spin about the vertical that the feet stop in each tick."""
GIVE = 0.05
"""How far a hard thing may sink into the floor."""
HOLD_DOWN, RELEASE = 4.0, 0.35
"""Until the ship's weight is on its legs, the thrusters make a weaker gravity up to this. They
then let go over about this many seconds, so that it does not spring off a small moon."""
STEADY = 0.3
"""The weight is on the legs once no foot moves at this speed."""
CALM, CALM_TICKS, LONGEST = 0.004, 15, 420
"""It rests once no foot has moved at this speed for so many ticks, or else after the last."""


class Settling(NamedTuple):
    position: Vec
    orientation: Quat
    velocity: Vec = ZERO
    spin: Vec = ZERO
    """About the floor's axes."""
    hold: float = 1.0
    """The share of `HOLD_DOWN` that is left."""
    calm: int = 0
    ticks: int = 0

    @property
    def pose(self) -> Pose:
        return Pose(self.position, self.orientation)

    @property
    def rests(self) -> bool:
        return self.calm >= CALM_TICKS or self.ticks >= LONGEST


class Suspension:
    def __init__(self, chassis: Chassis) -> None:
        self._struts, self._hard = chassis.struts, chassis.hard_points(1.0)
        count, travel = len(self._struts), min(strut.travel for strut in self._struts)
        # Stiffer than this, a tick would be too long a step.
        rate = min(math.sqrt(ONE_G / (SAG * travel)), 0.3 / TICK)
        self._spring, self._damper = rate**2 / count, 2 * DAMPING * rate / count
        # As if the mass stood on the feet: it then pitches and rolls at the rate that it heaves.
        x, z = (max(sum(s.root[i] ** 2 for s in self._struts) / count, 0.1) for i in (0, 2))
        self._inertia, self._stance = (z, x + z, x), math.sqrt(x + z)
        plane = np.array([(1.0, strut.root[0], strut.root[2]) for strut in self._struts])
        self._twist = np.eye(count) - plane @ np.linalg.pinv(plane)
        self._most_shared = SHARED * travel

    def depths(self, pose: Pose, floor: Floor, gear: float = 1.0) -> list[float]:
        """How far under the floor each sole would be, with no weight on it."""
        return [-floor.gap(pose.apply(strut.sole(gear))) for strut in self._struts]

    def pressed(self, pose: Pose, floor: Floor, gear: float = 1.0) -> tuple[float, ...]:
        pairs = zip(self.depths(pose, floor, gear), self._struts, strict=True)
        return tuple(clamp(depth, 0.0, strut.travel * gear) for depth, strut in pairs)

    def is_aground(self, pose: Pose, floor: Floor) -> bool:
        """On a slope, the nose or the tail may touch before any foot does."""
        return floor.lowest(self._hard, pose)[0] < 0.0

    def settle(self, now: Settling, floor: Floor) -> tuple[Settling, float]:
        """A tick later, and the speed at which the legs ran out of travel, if they did."""
        position, turn, velocity, spin, hold, calm, ticks = now
        up, gravity = floor.up(position), floor.gravity(position)
        rise = dot(velocity, up)
        lift, moment, touching = -gravity - hold * max(HOLD_DOWN - gravity, 0.0), ZERO, 0
        arms = [rotate(turn, strut.sole(1.0)) for strut in self._struts]
        feet = zip(arms, self._shared([-floor.gap(add(position, a)) for a in arms]), strict=True)
        # Whatever hard thing is lowest pushes back as one more leg, twice as stiff.
        gap, point = floor.lowest(self._hard, now.pose)
        for arm, depth in (*feet, (sub(point, position), -2.0 * gap)):
            if depth > 0.0:
                lever = cross(arm, up)
                force = self._spring * depth - self._damper * (rise + dot(spin, lever))
                lift, moment, touching = lift + force, along(moment, lever, force), touching + 1
        is_down = touching >= 3 and length(velocity) + length(spin) * self._stance < STEADY
        hold += ((0.0 if is_down else 1.0) - hold) * TICK / RELEASE
        x, y, z = unrotate(turn, moment)
        ix, iy, iz = self._inertia
        spin = along(spin, rotate(turn, (x / ix, y / iy, z / iz)), TICK)
        spin = at_most(along(spin, up, -YAW_GRIP * dot(spin, up)), GENTLE)
        skid = along(velocity, up, -rise)
        skid, rise = sub(skid, at_most(skid, BRAKING * TICK)), rise + lift * TICK
        jolt = 0.0
        if gap < -GIVE:
            position = along(position, up, -GIVE - gap)
            jolt, rise = max(-rise, 0.0), max(rise, 0.0)
        velocity = along(skid, up, rise)
        is_calm = length(velocity) + length(spin) * self._stance < CALM and hold < 0.01
        turn = normalise(multiply(from_spin(spin, TICK), turn))
        position = add(position, scale(velocity, TICK))
        later = Settling(position, turn, velocity, spin, hold, is_calm * (calm + 1), ticks + 1)
        return (later._replace(velocity=ZERO, spin=ZERO) if later.rests else later), jolt

    def _shared(self, depths: list[float]) -> list[float]:
        """What is left to the springs. The legs' oil is joined, so one on a hump gives way for
        nothing until the others reach the floor, and the ship does not rock like a table."""
        humps = (self._twist @ depths).tolist()
        least = min(humps)
        pairs = zip(depths, humps, strict=True)
        return [depth - min(hump - least, self._most_shared) for depth, hump in pairs]
