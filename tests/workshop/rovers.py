"""Rovers as a beginner builds them, and a driver for them."""

import numpy as np

from tests.workshop.sketches import Sketch
from vrgame.frame.commands import Assist, Assists, Sit, Steer
from vrgame.frame.snapshot import TICK_RATE
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import about, from_degrees, multiply, rotate
from vrgame.maths.vector import UP, Vec
from vrgame.sim.machines.plot import Flat, Plot
from vrgame.sim.machines.yard import Yard

PLATE, SEAT = 0, 1
"""Rows of the first rover in a sketch."""


def rover(
    at: Vec = (0.0, 0.0, 0.0),
    *,
    sketch: Sketch | None = None,
    axles: tuple[float, ...] = (-1.2, 1.2),
    width: float = 1.2,
    ballast: tuple[float, float] | None = None,
    battery: bool = True,
    **sliders: float,
) -> Sketch:
    """A plate, a seat, a battery, and a pair of road wheels at each of those Zs, with no wiring.

    It stands on `at`, and faces -Z. `ballast` is kilograms, and their height over the plate.
    """
    sketch = sketch or Sketch()
    size = sketch.catalogue.stock[sketch.catalogue.names.index("road-wheel")].size
    x, y, z = at[0], at[1] + size[0] / 2, at[2]
    plate = sketch.add("plate", (x, y, z), size=(width, 0.025, 3.0), material="aluminium")
    sketch.add("seat", (x, y + 0.5125, z), on=plate)
    if battery:
        sketch.add("battery", (x, y + 0.1125, z + 0.5), on=plate)
    if ballast:
        side = (ballast[0] / sketch.catalogue.materials[_lead(sketch)].density) ** (1 / 3)
        sketch.add("block", (x, y + ballast[1], z), size=(side,) * 3, material="lead", on=plate)
    for count, along in enumerate(axles):
        for hand in -1, 1:
            # However it is rolled on its face, it must work alike.
            turn = multiply(from_degrees((0, 0, -90 * hand)), about(UP, 1.0 + count + hand))
            place = x + hand * (width + size[1]) / 2, y, z + along
            sketch.add("road-wheel", place, turn, on=plate, **sliders)
    return sketch


def _lead(sketch: Sketch) -> int:
    return sketch.catalogue.material_names.index("lead")


class Driver:
    """Sits in a sketch's seat."""

    def __init__(
        self, sketch: Sketch, plot: Plot | None = None, off: int = 0, rate: int = TICK_RATE
    ) -> None:
        self.yard: Yard = sketch.yard(rate, plot or Flat())
        self.yard.takes(Sit(0, 0, SEAT))
        self.yard.takes(Assist(0, 0, Assists.ALL.value & ~int(off)))

    def drive(self, seconds: float, **controls: float) -> "Driver":
        for _ in self.ticks(seconds, **controls):
            pass
        return self

    def ticks(self, seconds: float, **controls: float):
        self.yard.takes(Steer(0, 0, **controls))
        for tick in range(round(seconds * TICK_RATE)):
            self.yard.step()
            yield tick

    def launch(self, velocity: Vec) -> "Driver":
        rig = self.yard.rig
        for body, mass in enumerate(rig.masses["mass"].tolist()):
            rig.push(body, tuple(mass * np.array(velocity)))
        rig.bodies["velocity"] += velocity
        return self

    @property
    def wheels(self):
        return self.yard.works().wheels

    @property
    def pose(self) -> Pose:
        return self.yard.works().pose(PLATE)

    @property
    def place(self):
        return self.yard.rig.bodies["centre"][0].copy()

    @property
    def speed(self) -> float:
        return float(np.linalg.norm(self.yard.rig.bodies["velocity"][0]))

    @property
    def yaw_rate(self) -> float:
        return float(self.yard.rig.bodies["spin"][0, 1])

    @property
    def uprightness(self) -> float:
        return rotate(self.yard.rig.bodies["orientation"][0].tolist(), UP)[1]
