"""The flight computer of a construction in a yard, which holds it up against gravity.

It flies by the same `Propulsion` as in a battle, at speeds that suit a hangar. Its forces act on
the construction's heaviest body, which carries the rest by their joints.
"""

from typing import NamedTuple

import numpy as np

from vrgame.content.workshop.airworthiness import assess
from vrgame.content.workshop.bulk import axes_of
from vrgame.frame.snapshot import TICK
from vrgame.maths.kernels import Table
from vrgame.maths.quaternion import Quat, multiply, quat, rotate, unrotate
from vrgame.maths.vector import ZERO, Vec, add, along, clamp, cross, dot, scale, sub, unit, vec
from vrgame.sim.flight.attitude import at_most, spin_for
from vrgame.sim.flight.helm import SIDEWAYS, torque_for
from vrgame.sim.machines.flight.cab import Cab
from vrgame.sim.machines.rig import Rig

CRUISE, BOOST = 10.0, 40.0
"""M/s."""
GENTLEST, EASE = 12.0, 0.25
"""The most m/s² that it adds to hovering, and the seconds over which it takes up an error."""
TRIMMING, MOST_TRIM = 4.0, 40.0
"""How fast it learns a load that hangs from it, for each m/s of sinking, and the most m/s²."""
NUDGE = 0.1
"""Of a control, or in m/s: any less is none."""
SETTLING = 0.3
"""Seconds for which it is asked to sink and cannot, before it has landed."""
FALLING = 4.0
"""The speed at which it catches a fall unasked."""
LIMBS = 2.0
"""The most inertia that it counts besides its heaviest body's, in multiples of that. Joints may
give, and with more that body would be shaken."""


class Hover(NamedTuple):
    aloft: bool = False
    trim: float = 0.0
    settling: float = 0.0


class Output(NamedTuple):
    """Shares of the most, along and about the seat's axes."""

    thrust: Vec = ZERO
    torque: Vec = ZERO


class Computer:
    def __init__(self, rig: Rig, seat: int, drives: Table) -> None:
        """It has these thrusters and gyroscopes of the seat's construction to work with."""
        worth, masses = assess(rig.catalogue, rig.design, seat, drives), rig.masses
        self._rig, self._mass, self._turn = rig, worth.mass, worth.design_from_ship.orientation
        self._bodies = np.flatnonzero(masses["construction"] == rig.design.construction_of[seat])
        self._shares = masses["mass"][self._bodies] / worth.mass
        self._chassis = int(self._bodies[self._shares.argmax()])
        axes = axes_of(np.array([self._turn]))[0]
        own = axes @ masses["inertia"][self._chassis] @ axes.T
        self._inertia = own + np.diag(
            np.minimum(worth.inertia - own.diagonal(), LIMBS * own.diagonal())
        )
        gives = worth.propulsion
        self._push, self._pull = map(vec, gives.reach.tolist())
        self._rates, self._twist, self._veer = (
            vec(each.tolist()) for each in (gives.turn, gives.twist, gives.veer)
        )
        self._has_thrust = bool(gives.reach.any())

    def fly(self, cab: Cab, hover: Hover) -> tuple[Hover, Output]:
        """One tick."""
        rig, bodies = self._rig, self._rig.bodies
        chassis, gravity = bodies[self._chassis], rig.gravity(self._chassis)
        facing = multiply(quat(chassis["orientation"].tolist()), self._turn)
        velocity = vec((self._shares @ bodies["velocity"][self._bodies]).tolist())
        wanted = rotate(facing, _velocity_for(cab))
        down, way = _way_of(gravity), _way_of(wanted)
        hover = self._hover(hover, cab, down, wanted, velocity)

        change = at_most(scale(sub(wanted, velocity), 1.0 / EASE), GENTLEST)
        if hover.aloft:
            change = along(sub(change, gravity), down, -hover.trim)
        else:  # On the ground it only pushes, so a rocket car coasts.
            change = scale(way, max(dot(change, way), 0.0))
        change, thrust = self._within_reach(unrotate(facing, change))
        steers = hover.aloft or cab.turn != ZERO or not self._has_thrust
        torque = self._torque(cab, facing, vec(chassis["spin"].tolist())) if steers else ZERO
        if thrust != ZERO or torque != ZERO:
            veer = max(-thrust[2], 0.0) * steers
            twist = np.multiply(torque, self._twist) + scale(self._veer, veer)
            force = rotate(facing, scale(change, self._mass))
            arm = self._shares @ bodies["centre"][self._bodies] - chassis["centre"]
            moment = rotate(facing, (self._inertia @ twist).tolist())
            rig.force(self._chassis, force, add(moment, cross(arm.tolist(), force)))
        return hover, Output(thrust, torque)

    def _hover(self, hover: Hover, cab: Cab, down: Vec, wanted: Vec, velocity: Vec) -> Hover:
        asked, sinking = dot(wanted, down), dot(velocity, down)
        if not hover.aloft:
            return Hover(self._has_thrust and (cab.move[1] > NUDGE or sinking > FALLING))
        settling = hover.settling + TICK if asked > NUDGE > abs(sinking) else 0.0
        if settling > SETTLING or not self._has_thrust:
            return Hover()
        # Only a steady height is trimmed for, or every change of speed would overshoot.
        error = clamp(sinking, -1.0, 1.0) * (abs(asked) < NUDGE)
        return Hover(True, clamp(hover.trim + TRIMMING * error * TICK, 0.0, MOST_TRIM), settling)

    def _within_reach(self, wanted: Vec) -> tuple[Vec, Vec]:
        """The acceleration that it gets, and the shares of the most that that is."""
        limits = list(zip(wanted, self._pull, self._push, strict=True))
        got = [clamp(each, -pull, push) for each, pull, push in limits]
        most = [push if each > 0.0 else pull for each, pull, push in limits]
        return vec(got), vec([each and each / full for each, full in zip(got, most, strict=True)])

    def _torque(self, cab: Cab, facing: Quat, spin: Vec) -> Vec:
        wanted = spin_for(facing, cab.turn, self._rates, cab.stabilised)
        return torque_for(sub(wanted, unrotate(facing, spin)), self._twist)


def _way_of(vector: Vec) -> Vec:
    return ZERO if vector == ZERO else unit(vector)


def _velocity_for(cab: Cab) -> Vec:
    right, up, back = cab.move
    ahead = BOOST if cab.boost else CRUISE * max(-back, -back * SIDEWAYS)
    return right * SIDEWAYS * CRUISE, up * SIDEWAYS * CRUISE, -ahead
