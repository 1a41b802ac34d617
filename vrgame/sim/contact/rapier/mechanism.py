"""A Rapier world of jointed bodies, which come and go."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import rapier3d

from vrgame.maths.kernels import Table
from vrgame.maths.vector import Vec
from vrgame.sim.contact.rapier.feelers import EVERY_BIT, PALPABLE, Feeler, groups
from vrgame.sim.contact.rapier.fittings import Collider, Heft, Pivot
from vrgame.sim.contact.rapier.scenery import Fixture
from vrgame.sim.contact.rapier.shapes import isometry
from vrgame.sim.contact.rapier.solver import Motion

Handle = Any

SUBSTEP_RATE = 720
"""The solver's substeps a second, at an accuracy of 1."""
JOINTS, CONTACTS = (240.0, 2.0), (120.0, 10.0)
"""As springs: a frequency in hertz, at an accuracy of 1, and a damping ratio."""
LABOUR = 2
"""More passes of the solver in each substep, for a construction with bodies between others."""
STRIDE, DROP = 0.08, 0.02
"""Metres that a body should move, and fall, between two looks for contact. Further, and a wheel
bites into the ground, or a part sinks deep into another."""
PLUNGE, SLOP = 0.006, 0.0005
"""The fall between two looks beyond which Rapier sweeps fast bodies against the ground, and how far
short it stops them. It takes whatever spins for a fast body, so to do so always would be slow."""
FAST = 15.0
"""Metres a second beyond which friction is solved in both of Rapier's passes. Without that a fast
wheel has no grip, and with it a stack is slow to settle."""
FORESIGHT = 0.001
"""Metres of gap at which a contact begins. Rapier takes one for a wall, which a corner passing
close by would strike: so this is less than the gap between flush parts."""
STALE = 0.002
"""Metres that two shapes may shift before their contacts are found again."""
DROWSY = 0.01
"""Metres a second below which a body may fall asleep."""
_MANIFOLDS = 16

MOTION = np.dtype(
    {
        "names": ["orientation", "position", "velocity", "spin"],
        "formats": ["4f4", "3f4", "3f4", "3f4"],
        "offsets": [24, 40, 96, 108],
    }
)
"""Of a body as Rapier serialises it, which is three times quicker than asking for each."""


class Contact(NamedTuple):
    parts: tuple[int, int]
    """One of each collider's, or -1 for the ground."""
    point: Vec
    normal: Vec
    """From the first to the second."""


@lru_cache(16)
def substeps(rate: int, accuracy: float) -> int:
    """Of one step. A stiffer spring needs shorter ones, by the root of its stiffness, which is
    rounded up to a half so that they can be shared among looks."""
    return math.ceil(SUBSTEP_RATE * math.ceil(2 * math.sqrt(accuracy)) / 2 / rate)


class Mechanism:
    def __init__(self, captured: bytes | None = None) -> None:
        world: Any = rapier3d.PhysicsWorld
        self._world = world = world.restore(captured) if captured else world()
        world.event_handler = self._events = rapier3d.ChannelEventCollector()
        if not captured:
            parameters = world.integration_parameters
            # Clustered contacts forget their impulses at so short a foresight, and rock for ever.
            parameters.contact_clustering = False
            parameters.normalized_allowed_linear_error = SLOP
            parameters.normalized_prediction_distance = FORESIGHT
            parameters.normalized_contact_recycle_distance = STALE
            world.add_body(rapier3d.RigidBody.fixed())
        self.ground: Handle = next(world.rigid_bodies.handles())
        """A body that stands still, to couple others to."""
        self.tags: dict[Handle, int] = {}
        """Of its fixtures. A capture does not hold them."""
        self._views: dict[Handle, Any] = {}
        self._plan: tuple[float, int, bool, bool] | None = None

    def step(self, seconds: float, substeps: int, speed: float = 0.0, fall: float = 0.0) -> None:
        """The faster that any body moves, or falls, the more looks for contact the substeps are
        shared among. A wheel needs two substeps to a look, or it hops."""
        wanted = max(speed / STRIDE, fall / DROP) * seconds
        count = 1 if wanted <= 1.0 else _share(substeps, wanted)
        plan = seconds / count, substeps // count, fall * seconds / count > PLUNGE, speed > FAST
        if plan != self._plan:
            if not self._plan:
                # Its own thread, so not for a world that is only kept. More would spin and wait.
                self._world.set_num_threads(1)
            self._plan, parameters = plan, self._world.integration_parameters
            parameters.dt, parameters.num_solver_iterations = plan[:2]
            parameters.max_ccd_substeps, parameters.friction_in_bias_pass = plan[2:]
        for _ in range(count):
            self._world.step()

    def stiffen(self, accuracy: float) -> None:
        parameters = self._world.integration_parameters
        parameters.contact_softness = _spring(CONTACTS, accuracy)
        parameters.static_contact_softness = _spring(CONTACTS, accuracy)
        for _, joint in self._world.impulse_joints:
            joint.data.softness = _spring(JOINTS, accuracy)
        self._world.wake_up_all()

    def pull(self, gravity: Vec) -> None:
        self._world.gravity = gravity

    def add_body(self, heft: Heft, colliders: Sequence[Collider], motion: Motion) -> Handle:
        builder = rapier3d.RigidBody.dynamic().additional_mass_properties(heft)
        builder = builder.position(isometry(motion.position, motion.orientation))
        body = builder.linvel(motion.velocity).angvel(motion.spin).allow_fast_rotation(True).build()
        activation = body.activation
        activation.linear_threshold = DROWSY
        body.activation = activation
        return self._world.add_body(body, list(colliders))

    def labour(self, body: Handle) -> None:
        """Solve it, and all that it is joined to, several times in each substep."""
        self.view(body).additional_pgs_iterations = LABOUR

    def recast(self, body: Handle, heft: Heft, colliders: Sequence[Collider]) -> None:
        view = self.view(body)
        for old in view.colliders:
            self._world.remove_collider(old)
        for collider in colliders:
            self._world.add_collider(collider, body)
        view.set_additional_mass_properties(heft)

    def remove_body(self, body: Handle) -> None:
        """With its joints."""
        self._views.pop(body, None)
        self._world.remove_body(body)

    def add_joint(self, one: Handle, other: Handle, accuracy: float, pivot: Pivot = None) -> Handle:
        """Without a pivot it holds nothing, until it is given motors."""
        handle = self._world.impulse_joints.insert(one, other, pivot or rapier3d.GenericJoint())
        self.joint(handle).softness = _spring(JOINTS, accuracy)
        return handle

    def joint(self, joint: Handle) -> Pivot:
        """What is written to it is written to the world."""
        return self._world.impulse_joints[joint].data

    def freewheel(self) -> None:
        """Have each motor that turns keep its speed, with nothing to tell it where to be."""
        axis = rapier3d.JointAxis.ANG_X
        for _, joint in self._world.impulse_joints:
            if motor := joint.data.motor(axis):
                joint.data.set_motor(axis, 0.0, motor.target_vel, 0.0, motor.damping)

    def remove_joint(self, joint: Handle) -> None:
        self._world.impulse_joints.remove(joint)

    def add_fixture(self, fixture: Fixture, friction: float, bounce: float) -> Handle:
        """One whose tag is negative is terrain, which a `Feeler` may pass through."""
        shape, pose, tag = fixture
        builder = rapier3d.Collider.new(shape).density(0.0).friction(friction).restitution(bounce)
        builder = builder.restitution_combine_rule(rapier3d.CoefficientCombineRule.GEOMETRIC_MEAN)
        builder = builder.collision_groups(groups(EVERY_BIT - PALPABLE * (tag < 0), EVERY_BIT))
        placed = builder.position(isometry(pose.position, pose.orientation))
        self.tags[handle := self._world.add_collider(placed)] = tag
        return handle

    def feeler(self, body: Handle, bits: int) -> Feeler:
        return Feeler(self._world, self.tags, body, bits)

    def move_fixture(self, fixture: Handle, position: Vec) -> None:
        self._world.colliders[fixture].translation = position

    def remove_fixture(self, fixture: Handle) -> None:
        self._world.remove_collider(fixture)
        del self.tags[fixture]

    def view(self, body: Handle) -> Any:
        if (view := self._views.get(body)) is None:
            view = self._views[body] = self._world.rigid_bodies[body]
        return view

    def move(self, body: Handle, position: Vec) -> None:
        self.view(body).translation = position

    def push(self, body: Handle, impulse: Vec, twist: Vec) -> None:
        self.view(body).apply_impulse(impulse)
        self.view(body).apply_torque_impulse(twist)

    def enable(self, body: Handle, is_enabled: bool) -> None:
        self.view(body).is_enabled = is_enabled

    def wake(self, body: Handle) -> None:
        self._world.wake_up(body)

    @property
    def is_awake(self) -> bool:
        return bool(self._world.active_bodies())

    def contacts(self, most: int) -> Iterator[Contact]:
        """Of those that began, or were pressed hard, since this was last asked."""
        if not len(self._events):
            return
        begun = [event for event in self._events.drain_collision_events() if event.started]
        for event in (self._events.drain_contact_force_events() + begun)[:most]:
            if pair := self._world.narrow_phase.contact_pair(event.collider1, event.collider2):
                yield from self._deepest(pair)

    def capture(self) -> bytes:
        return bytes(self._world.snapshot())

    def _deepest(self, pair: Any) -> Iterator[Contact]:
        one, other = (self._world.colliders[each] for each in (pair.collider1, pair.collider2))
        manifolds = pair.manifolds[:_MANIFOLDS]
        found = [(point.dist, point, each) for each in manifolds for point in each.points]
        if found:
            _, point, manifold = min(found, key=lambda each: each[0])
            # A point is in the space of its piece, and the ground is seldom of many.
            first = one.user_data <= other.user_data
            side, own = (one, point.local_p1) if first else (other, point.local_p2)
            pose = side.position
            if whole := side.shape.as_compound():
                pose = pose * whole.shapes()[manifold.subshape1 if first else manifold.subshape2][0]
            parts = one.user_data - 1, other.user_data - 1
            yield Contact(
                parts, pose.transform_point(own).to_tuple(), manifold.data.normal.to_tuple()
            )


def strain(view: Any, force: Sequence[float], torque: Sequence[float], *, wakes: bool) -> None:
    """It adds to any other force on that body, until `relax`."""
    view.add_force(force, wakes)
    view.add_torque(torque, wakes)


def relax(views: Iterable[Any]) -> None:
    for view in views:
        view.reset_forces(False)
        view.reset_torques(False)


def motions(views: Iterable[Any]) -> Table:
    size = MOTION.itemsize
    return np.frombuffer(b"".join([view.to_bytes()[:size] for view in views]), MOTION)


def _share(substeps: int, wanted: float) -> int:
    counts = [count for count in range(1, max(2, substeps // 2 + 1)) if not substeps % count]
    return next((count for count in counts if count >= wanted), counts[-1])


def _spring(spring: tuple[float, float], accuracy: float) -> Any:
    return rapier3d.SpringCoefficients(spring[0] * math.sqrt(accuracy), spring[1])
