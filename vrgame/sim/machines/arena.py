"""One Rapier world: constructions that are near each other, and the ground round them."""

import math
from collections.abc import Hashable, Iterable, Iterator, Mapping
from copy import copy

import numpy as np

from vrgame.content.footing import Footing
from vrgame.frame.commands import Tuning
from vrgame.frame.works import STILL
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table
from vrgame.maths.origin import FloatingOrigin
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import normalise, quat, rotate
from vrgame.maths.vector import ZERO, Vec, add, dot, length, scale, store, sub, unit, vec
from vrgame.sim.contact.rapier.fittings import Pivot
from vrgame.sim.contact.rapier.mechanism import Handle, Mechanism, motions, substeps
from vrgame.sim.contact.rapier.scenery import Fixture
from vrgame.sim.contact.rapier.solver import Motion
from vrgame.sim.machines.castings import Casting
from vrgame.sim.machines.plot import Plot
from vrgame.sim.machines.surfaces import SURFACES

RECENTRE = 24.0
"""Metres from the origin to the bodies' middle. A substep moves a slow body by only a few of
float32's steps, so this is far less than a ship's world allows itself."""
TALLEST = 80.0
"""Metres above the floor beyond which nothing is taken to stand."""
REACH_STEP = 4.0
PLUNGING = 5.0
CRAWL, AHEAD, NEXT_DOOR = 0.3, 0.3, 4.0
"""Above that speed, ground is built so many seconds ahead, or so many metres if that is more."""

Coupled = tuple[Hashable, int, int]
"""A device's key, and the first parts of the two bodies."""


class Arena:
    """Bodies go by their first parts."""

    def __init__(self, origin: Vec, tuning: Tuning) -> None:
        self.origin, self.mechanism = FloatingOrigin(RECENTRE, origin), Mechanism()
        self.handles: dict[int, Handle] = {}
        self.couplings: dict[Coupled, Handle] = {}
        self.box = origin, origin
        """That its bodies stay within until it is next surveyed."""
        self.rows = np.zeros(0, np.int64)
        """Of its bodies in the yard's tables, in the order of `handles`."""
        self.is_awake = True
        self.awaited: list[tuple[Vec, float]] = []
        """Where it may soon want the ground. No tick depends on it."""
        self._fixtures: dict[Hashable, tuple[Handle, Vec]] = {}
        self._localities: set[Hashable] = set()
        self._views: list[object] = []
        self._haste, self.down, self._is_shared = (0.0, 0.0), ZERO, False
        self.tune(tuning)

    @property
    def is_plunging(self) -> bool:
        """Whether any body falls fast, near the ground or under it."""
        return bool(self._fixtures) and self._haste[1] > PLUNGING

    @property
    def speed(self) -> float:
        """Of its fastest body."""
        return self._haste[0]

    def tune(self, tuning: Tuning) -> None:
        self._accuracy = tuning.accuracy
        self._seconds, self._substeps = 1 / tuning.rate, substeps(tuning.rate, tuning.accuracy)
        self.mechanism.stiffen(tuning.accuracy)

    def admit(
        self, rows: Table, castings: Mapping[int, Casting], masses: Table, bodies: Table
    ) -> None:
        """Whole constructions."""
        parts, mechanism = masses["part"][rows].tolist(), self.mechanism
        for part, motion in zip(parts, self._motions(rows, masses, bodies), strict=True):
            self.handles[part] = mechanism.add_body(*castings[part][:2], motion)
            if castings[part].is_link:
                mechanism.labour(self.handles[part])
        speed = max(*self._haste, float(abs(bodies["velocity"][rows]).max()))
        self._haste = speed, speed
        for part in parts:
            for other, pivot in castings[part].pivots:
                mechanism.add_joint(self.handles[part], self.handles[other], self._accuracy, pivot)

    def dismiss(self, parts: Iterable[int]) -> None:
        for part in parts:
            self.mechanism.remove_body(self.handles.pop(part))
        self.couplings = {
            key: joint
            for key, joint in self.couplings.items()
            if all(part == STILL or part in self.handles for part in key[1:])
        }

    def renumber(self, body_of: Table) -> None:
        """After any change of its bodies, or of the yard's."""
        self.rows = body_of[list(self.handles)].astype(np.int64)
        self._views = list(map(self.mechanism.view, self.handles.values()))

    def coupling(self, key: Coupled) -> Pivot:
        if key not in self.couplings:
            one, other = (self.handles.get(part, self.mechanism.ground) for part in key[1:])
            self.couplings[key] = self.mechanism.add_joint(one, other, self._accuracy)
        return self.mechanism.joint(self.couplings[key])

    def uncouple(self, key: Coupled) -> None:
        self.mechanism.remove_joint(self.couplings.pop(key))

    def step(self, masses: Table, bodies: Table) -> bool:
        """Whether anything may have moved."""
        haste = self._haste if self._fixtures or self._is_shared else (0.0, 0.0)
        self.mechanism.step(self._seconds, self._substeps, *haste)
        if not (self.is_awake or self.mechanism.is_awake):
            return False
        found, origin = motions(self._views), self.origin.position
        self._haste = _read(found, self.rows, origin, self.down, masses, bodies)
        self.is_awake = self._haste[0] > 0.0 or self.mechanism.is_awake
        return True

    def follow(self, middle: Vec, plot: Plot, masses: Table, bodies: Table) -> None:
        before = self.origin.position
        self.origin.follow(middle)
        self.mechanism.pull(gravity := plot.gravity(middle))
        self.down, self._is_shared = unit(gravity), bool(np.ptp(masses["construction"][self.rows]))
        if self.origin.position != before:
            placed = self._motions(self.rows, masses, bodies)
            for handle, motion in zip(self.handles.values(), placed, strict=True):
                self.mechanism.move(handle, motion.position)
            for handle, position in self._fixtures.values():
                self.mechanism.move_fixture(handle, self.origin.local(position))

    def surround(self, spheres: Iterable[tuple[Vec, float]], velocity: Vec, plot: Plot) -> None:
        """Have whatever stands still within these, and nothing else."""
        wanted = {}
        for point, radius in spheres:
            if plot.gap(point) < radius + TALLEST:
                reach = REACH_STEP * math.ceil(radius / REACH_STEP)
                wanted[plot.locality(point), reach] = point, reach
        if (speed := length(velocity)) > CRAWL:
            ahead = scale(velocity, max(AHEAD, NEXT_DOOR / speed))
            self.awaited = [(add(point, ahead), reach) for point, reach in wanted.values()]
        if wanted.keys() == self._localities:
            return
        self._localities = set(wanted)
        near = {k: f for each in wanted.values() for k, f in plot.fixtures(*each).items()}
        for key in [key for key in self._fixtures if key not in near]:
            self.mechanism.remove_fixture(self._fixtures.pop(key)[0])
        for key, (shape, pose, tag) in near.items():
            if key not in self._fixtures:
                local = Pose(self.origin.local(pose.position), pose.orientation)
                surface = SURFACES[plot.footing(pose.position) if tag < 0 else Footing(tag)]
                fixture = Fixture(shape, local, tag), surface.friction, surface.bounce
                self._fixtures[key] = self.mechanism.add_fixture(*fixture), pose.position

    def twin(self) -> "Arena":
        """It goes on exactly as this one would, once it is renumbered."""
        twin = copy(self)
        twin.origin, twin.mechanism = copy(self.origin), Mechanism(self.mechanism.capture())
        twin.handles, twin.couplings = dict(self.handles), dict(self.couplings)
        twin._fixtures, twin._views = dict(self._fixtures), []
        twin.awaited, twin.mechanism.tags = [], dict(self.mechanism.tags)
        return twin

    def _motions(self, rows: Table, masses: Table, bodies: Table) -> Iterator[Motion]:
        turns = bodies["orientation"][rows]
        arms = np.transpose(rotate(turns.T, (masses["anchor"] - masses["centre"])[rows].T))
        places = bodies["centre"][rows] + arms - self.origin.position
        columns = places, turns, bodies["velocity"][rows], bodies["spin"][rows]
        return map(Motion, *(map(tuple, column.tolist()) for column in columns))


@direct_kernel
def _read(
    found: Table, rows: Table, origin: Vec, down: Vec, masses: Table, bodies: Table
) -> tuple[float, float]:
    """Returns the most speed that any has, and the most downwards."""
    speed = fall = 0.0
    for i in range(len(rows)):
        motion, mass, body = found[i], masses[rows[i]], bodies[rows[i]]
        x, y, z, w = quat(motion["orientation"])
        turn = normalise((np.float64(x), np.float64(y), np.float64(z), np.float64(w)))
        position = sub(add(origin, vec(motion["position"])), rotate(turn, mass["anchor"]))
        store(body["orientation"], turn)
        store(body["position"], position)
        store(body["centre"], add(position, rotate(turn, mass["centre"])))
        store(body["velocity"], vec(motion["velocity"]))
        store(body["spin"], vec(motion["spin"]))
        speed, fall = max(speed, length(body["velocity"])), max(fall, dot(body["velocity"], down))
    return speed, fall
