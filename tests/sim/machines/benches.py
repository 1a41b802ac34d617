"""A test bench: a heavy bed with a battery, and shafts that stand on nothing above it."""

import math

import numpy as np

from tests.workshop.sketches import ALONG_X, Sketch, run
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.meshing import interleaved
from vrgame.content.workshop.stock import Joint
from vrgame.frame.commands import Work
from vrgame.frame.works import Works
from vrgame.maths.kernels import Row
from vrgame.maths.quaternion import Quat, rotate
from vrgame.maths.vector import UP, Vec, along
from vrgame.sim.machines.yard import Yard

RPM, GRAVITY, HEIGHT = math.tau / 60, 9.81, 4.0
RATES = 60, 240


class Bench(Sketch):
    def __init__(self, *, powered: bool = True) -> None:
        super().__init__()
        self.bed = self.add("block", (0.0, 0.5, 0.0), size=(8.0, 1.0, 8.0), material="steel")
        if powered:
            self.battery = self.add("battery", (3.5, 1.1, 3.5), on=self.bed)

    def shaft(self, name: str, at: Vec, turn: Quat = ALONG_X, mate: int | None = None) -> int:
        """A part that turns on the bed."""
        part = self.add(name, at, turn, on=self.bed, joint=Joint.ROTARY)
        if mate is not None:
            self.seat(part, mate)
        return part

    def seat(self, gear: int, mate: int) -> None:
        """Put its teeth in the other's gaps."""
        own, other = self._rows[0][gear + 1], self._rows[0][mate + 1]
        pose = interleaved(self.catalogue, own[0], other[0])
        assert pose is not None
        own["position"], own["orientation"] = pose.position, pose.orientation

    def worker(self, name: str, part: int, idle: float = 1.0, **sliders: float) -> int:
        """A motor, a brake or the like, on the bed, that has hold of the part along its Y."""
        pose = self.pose(part)
        place = along(pose.position, rotate(pose.orientation, UP), -2.5)
        own = self.add(name, place, pose.orientation, on=self.bed, idle=idle, **sliders)  # type: ignore[arg-type]
        slides = name.startswith(("piston", "spring"))
        self.attach(own, part, Joint.LINEAR if slides else Joint.ROTARY)
        return own

    def reduction(self, stages: int) -> list[int]:
        """Shafts along X, each turning a third as fast as the last, the other way."""
        shafts = [pinion := self.shaft("gear-08", (0.0, HEIGHT, 0.0))]
        for stage in range(stages):
            x, z = 0.1 * stage, 0.2 * (stage + 1)
            shafts.append(self.shaft("gear-24", (x, HEIGHT, z), mate=pinion))
            pinion = self.add("gear-08", (x + 0.1, HEIGHT, z), ALONG_X, on=shafts[-1])
        return shafts


def work(yard: Yard, signals: dict[int, float], seconds: float = 0.0) -> Works:
    yard.takes(Work(0, 0, tuple(signals), tuple(signals.values())))
    return run(yard, seconds)


def spin(works: Works, part: int) -> float:
    """About its own Y."""
    axis = rotate(works.pose(part).orientation, UP)
    return float(works.bodies["spin"][works.body_of[part]] @ axis)


def gauge(works: Works, part: int) -> Row:
    return works.gauges[np.flatnonzero(works.gauges["part"] == part)[0]]


def turned(before: Works | Design, after: Works, part: int) -> float:
    """About its own Y, within half a turn."""
    _, y, _, w = (before.pose(part).inverse() @ after.pose(part)).orientation
    return math.remainder(2 * math.atan2(y, w), math.tau)


def risen(before: Works | Design, after: Works, part: int) -> float:
    return after.pose(part).position[1] - before.pose(part).position[1]


def mass_of(yard: Yard, part: int) -> float:
    """Of its body."""
    return float(yard.rig.masses["mass"][yard.rig.body_of[part]])


def inertia_of(yard: Yard, part: int) -> float:
    """Of its body, about its Y."""
    axis = np.array(rotate(yard.design.pose(part).orientation, UP))
    return float(axis @ yard.rig.masses["inertia"][yard.rig.body_of[part]] @ axis)
