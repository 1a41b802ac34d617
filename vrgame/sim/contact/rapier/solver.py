"""Bodies that push each other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

import rapier3d

from vrgame.maths.quaternion import Quat
from vrgame.maths.vector import ZERO, Vec, cross, length, sub
from vrgame.sim.contact.rapier.shapes import Shape, isometry

FRICTION = 0.1
LOOK_AHEAD = 0.25
"""Metres of gap at which the solver starts to hold two shapes apart."""
TOUCHING = 0.1
"""Metres of gap within which two shapes count as lying against each other."""
TOP_SPEED = 20_000.0


@dataclass(frozen=True)
class Body:
    shape: Shape
    mass: float
    inertia: Vec
    restitution: float
    proxy: bool
    """It pushes but is not pushed: something else moves the real one."""


class Motion(NamedTuple):
    position: Vec
    orientation: Quat
    velocity: Vec
    spin: Vec
    """About the world's axes."""


class Solver:
    """A Rapier world with a fixed list of bodies."""

    def __init__(self, bodies: Sequence[Body]) -> None:
        self._world: Any = rapier3d.PhysicsWorld(gravity=ZERO)
        parameters = self._world.integration_parameters
        parameters.normalized_prediction_distance = LOOK_AHEAD
        parameters.normalized_max_linear_velocity = TOP_SPEED
        self._handles = [self._add(body) for body in bodies]

    def step(self, motions: Sequence[Motion], seconds: float, substeps: int) -> list[Motion]:
        """Set every body's motion, advance, and return the motions that result."""
        bodies = [self._world.rigid_bodies[handle] for handle in self._handles]
        for body, (position, orientation, velocity, spin) in zip(bodies, motions, strict=True):
            body.position = isometry(position, orientation)
            body.linvel, body.angvel = velocity, spin
        self._world.integration_parameters.dt = seconds / substeps
        for _ in range(substeps):
            self._world.step()
        return [_motion_of(body) for body in bodies]

    def touches(self, index: int) -> Iterator[tuple[int, Vec, float]]:
        """Each body that this one lay against in the last step, where, and how fast they slid."""
        bodies = self._world.rigid_bodies
        own = bodies[self._handles[index]]
        for other, handle in enumerate(self._handles):
            pair = self._world.narrow_phase.contact_pair(*own.colliders, *bodies[handle].colliders)
            manifolds = pair.manifolds if pair else ()
            near = ((m, p) for m in manifolds for p in m.points if p.dist < TOUCHING)
            for manifold, contact in islice(near, 1):
                pose = bodies[manifold.data.rigid_body1].position
                point = pose.transform_point(contact.local_p1).to_tuple()
                moving = (b.velocity_at_point(point).to_tuple() for b in (own, bodies[handle]))
                yield other, point, length(cross(sub(*moving), manifold.data.normal.to_tuple()))

    def capture(self) -> bytes:
        return bytes(self._world.snapshot())

    def restore(self, captured: bytes) -> None:
        """Go back to a capture of a solver that was made with the same bodies."""
        self._world = rapier3d.PhysicsWorld.restore(captured)

    def _add(self, body: Body) -> Any:
        kinds = rapier3d.RigidBody
        builder = kinds.kinematic_velocity_based() if body.proxy else kinds.dynamic()
        # Mass is given, not worked out from the shape: that would cost more than the step.
        mass = rapier3d.MassProperties(ZERO, body.mass, body.inertia)
        builder = builder.can_sleep(False).gyroscopic_forces(False).additional_mass_properties(mass)
        collider = rapier3d.Collider.new(body.shape).density(0.0).friction(FRICTION)
        return self._world.add_body(builder, [collider.restitution(body.restitution)])


def _motion_of(body: Any) -> Motion:
    turn = body.rotation
    return Motion(
        body.translation.to_tuple(),
        (turn.i, turn.j, turn.k, turn.w),
        body.linvel.to_tuple(),
        body.angvel.to_tuple(),
    )
