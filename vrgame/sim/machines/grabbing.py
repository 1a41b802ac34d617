"""The grabber, which drags one part with a limited force, or shoves it."""

import math
from operator import attrgetter

import numpy as np

from vrgame.frame.commands import Command, Grab, Shove
from vrgame.frame.works import STILL
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, conjugate, multiply, normalise, quat
from vrgame.maths.vector import ZERO, Vec, add, along, clamp, cross, length, scale, sub, unit, vec
from vrgame.sim.contact.rapier import grip
from vrgame.sim.contact.rapier.fittings import Pivot
from vrgame.sim.machines.device import Device
from vrgame.sim.machines.rig import Rig

STRONGEST = 1e7
"""In newtons."""
EAGERNESS = 18.0
"""The speed that it asks for, in metres a second, for each metre that there is to go."""
TOP_SPEED, TOP_SPIN = 25.0, 12.0
BRAKING = 0.5
"""The share of its spare strength that it counts on to stop with."""
SWAY = 10.0
"""A freely held body's spin is damped at this rate, a second."""
LEVER = 1.0
"""Its torque is its force on an arm of this many metres, or of the body's radius if longer."""
HARDEST_SHOVE = 50.0
"""The most speed that one gives a construction."""

GRAB = np.dtype(
    [
        ("part", "i4"),
        ("locked", "i4"),
        ("point", "f8", 3),
        ("position", "f8", 3),
        ("orientation", "f8", 4),
        ("force", "f8"),
    ]
)

_FREE = Grab(0, 0, STILL)
_HOLD = attrgetter("part", "point", "locked")


class Grabber(Device):
    def __init__(self, rig: Rig) -> None:
        super().__init__(rig)
        self._grab, self._shoves = _FREE, list[Shove]()
        self._joint: Pivot | None = None

    @property
    def held(self) -> int:
        return self._grab.part

    def takes(self, command: Command) -> bool:
        if isinstance(command, Grab):
            self._take(command)
        elif isinstance(command, Shove) and _are_sane(*command.point, *command.impulse):
            self._shoves.append(command)
        return isinstance(command, Grab | Shove)

    def refit(self) -> None:
        rig, grab = self.rig, self._grab
        if not rig.has(grab.part):
            self._grab, self._joint = _FREE, None
            return
        self._body = body = int(rig.body_of[grab.part])
        self._joint = None if body == STILL else rig.coupling(Grab, STILL, body)
        if self._joint:
            masses, turn = rig.masses, rig.design.pose(grab.part).orientation
            self._own = Pose(self._within(grab.part, grab.point), turn)
            # At the centre of mass, the motors that move it do not fight those that turn it.
            at = vec(masses["centre"][body]) if grab.locked else self._own.position
            grip.hold_at(self._joint, sub(at, vec(masses["anchor"][body])))
            whole = masses.compress(masses["construction"] == masses["construction"][body])
            arms = ((whole["centre"] - at) ** 2).sum(axis=1)
            self._inertia = float(whole["mass"] @ arms + np.einsum("bii->", whole["inertia"]) / 2)
            self._mass = rig.weight(body)

    def before_tick(self) -> None:
        for shove in self._shoves:
            if self.rig.has(shove.part) and (body := int(self.rig.body_of[shove.part])) != STILL:
                self._shove(body, shove)
        self._shoves.clear()

    def before_step(self, seconds: float) -> None:
        if not (joint := self._joint):
            return
        rig, grab, body = self.rig, self._grab, self.rig.bodies[self._body]
        rig.wake(self._body)
        held, spin = self._pose(self._body) @ self._own, vec(body["spin"])
        velocity, arm = vec(body["velocity"]), sub(held.position, vec(body["centre"]))
        push = grab.force / self._mass
        spare = max(push - length(rig.gravity(self._body)), push / 4)
        wanted = _approach(sub(grab.to.position, held.position), spare, TOP_SPEED)
        torque = grab.force * max(LEVER, float(rig.masses["radius"][self._body]))
        if grab.locked:
            turn = _turn(multiply(grab.to.orientation, conjugate(held.orientation)))
            turning = _approach(turn, torque / self._inertia / 2, TOP_SPIN)
            self._drive(grip.ANGULAR, turning, spin, self._inertia, torque, seconds)
            wanted = sub(wanted, cross(spin, arm))
        else:
            grip.drive(joint, grip.ANGULAR, ZERO, (torque, torque, torque), SWAY)
            velocity = add(velocity, cross(spin, arm))
        self._drive(grip.LINEAR, wanted, velocity, self._mass, grab.force, seconds)

    def tables(self) -> dict[str, Table]:
        """A save lets go, as its player has: this is only hashed and captured."""
        grab = self._grab
        row = grab.part, grab.locked, grab.point, grab.to.position, grab.to.orientation, grab.force
        return {"grab": np.array([] if grab is _FREE else [row], GRAB)}

    def capture(self) -> object:
        return self._grab, tuple(self._shoves)

    def restore(self, captured: object) -> None:
        assert isinstance(captured, tuple)
        self._grab, self._shoves = captured[0], list(captured[1])

    def _take(self, grab: Grab) -> None:
        before, to = self._grab, grab.to
        if not _are_sane(*grab.point, *to.position, *to.orientation, grab.force):
            return
        if self.rig.has(grab.part) and grab.force > 0.0 and math.hypot(*to.orientation) > 0.5:
            to, force = Pose(to.position, normalise(to.orientation)), min(grab.force, STRONGEST)
            self._grab = Grab(0, 0, grab.part, grab.point, to, grab.locked, force)
        else:
            self._grab = _FREE
        if _HOLD(before) != _HOLD(self._grab):
            self.rig.uncouple(Grab)
            self.refit()

    def _drive(
        self, axes: grip.Axes, wanted: Vec, now: Vec, inertia: float, most: float, seconds: float
    ) -> None:
        """Each axis has a motor of its own, so the strength is shared out by where it is needed."""
        holding = scale(grip.impulses(self._joint, axes), self.rig.substeps / seconds)
        need = along(holding, sub(wanted, now), inertia / seconds)
        spare = max(most - length(need), 0.1 * length(need))
        shares = unit([abs(each) + spare for each in need])
        grip.drive(self._joint, axes, wanted, scale(shares, most))

    def _shove(self, body: int, shove: Shove) -> None:
        """As a force for one tick, which joints pass on better than they do a blow."""
        most = HARDEST_SHOVE * self.rig.weight(body)
        force = scale(unit(shove.impulse), min(length(shove.impulse), most) / self.rig.tick)
        point = self._pose(body).apply(self._within(shove.part, shove.point))
        self.rig.force(body, force, cross(sub(point, vec(self.rig.bodies["centre"][body])), force))

    def _within(self, part: int, point: Vec) -> Vec:
        """The nearest point of the part's box, in the design's space."""
        halves = (self.rig.design.parts["size"][part] / 2).tolist()
        own = [clamp(x, -half, half) for x, half in zip(point, halves, strict=True)]
        return self.rig.design.pose(part).apply(own)

    def _pose(self, body: int) -> Pose:
        row = self.rig.bodies[body]
        return Pose(vec(row["position"]), quat(row["orientation"]))


def _approach(error: Vec, braking: float, top: float) -> Vec:
    """As fast as it can and still stop in time."""
    away = length(error)
    return scale(unit(error), min(EAGERNESS * away, math.sqrt(2 * BRAKING * braking * away), top))


def _turn(turn: Quat) -> Vec:
    """Its axis times its angle, the short way round."""
    angle = 2 * math.atan2(length(turn), abs(turn[3]))
    return scale(unit(turn), math.copysign(angle, turn[3]))


def _are_sane(*numbers: float) -> bool:
    return all(abs(number) < 1e12 for number in numbers)
