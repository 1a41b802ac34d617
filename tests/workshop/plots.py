"""Places to try constructions in."""

import math

import numpy as np

from tests.app.rig import level
from vrgame.content.footing import Footing
from vrgame.content.level import LoadedLevel
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees, unrotate
from vrgame.sim.contact.rapier.scenery import Fixture
from vrgame.sim.contact.rapier.shapes import sheet
from vrgame.sim.machines.plot import Flat, Plot
from vrgame.sim.world import World


class Paved(Flat):
    """Level ground of small triangles, as a world's is, in squares that come and go."""

    SIDE = 12.0

    def __init__(self):
        super().__init__()
        steps = np.linspace(0.0, self.SIDE, 17)
        points = np.array([(x, 0.0, z) for x in steps for z in steps], np.float32)
        corners = np.arange(17 * 17).reshape(17, 17)[:-1, :-1].reshape(-1, 1, 1)
        triangles = (corners + np.array([[0, 1, 18], [0, 18, 17]])).reshape(-1, 3)
        self._square = sheet(points, triangles.astype(np.uint32), is_smooth=True)

    def locality(self, point):
        return point[0] // self.SIDE, point[2] // self.SIDE

    def fixtures(self, point, reach):
        (x, z), most = self.locality(point), math.ceil(reach / self.SIDE)
        keys = [(x + i, z + j) for i in range(-most, most + 1) for j in range(-most, most + 1)]
        poses = (Pose((i * self.SIDE, 0.0, j * self.SIDE)) for i, j in keys)
        return {key: Fixture(self._square, pose, 0) for key, pose in zip(keys, poses, strict=True)}


class Slope(Flat):
    """It is gravity that leans. At a heading of 0 the floor rises towards -Z."""

    def __init__(self, degrees: float, heading: float = 0.0, footing: Footing = Footing.ROCK):
        super().__init__(footing=footing)
        down = unrotate(from_degrees((degrees, 0, 0)), (0.0, -9.81, 0.0))
        self._gravity = unrotate(from_degrees((0, heading, 0)), down)


class Furnished(Flat):
    def __init__(self, *fixtures: Fixture):
        super().__init__()
        self._own = dict(enumerate(fixtures))

    def fixtures(self, point, reach):
        return {**super().fixtures(point, reach), **self._own}


def grounds_of(loaded: LoadedLevel) -> Plot:
    """Of a level in which the player starts on foot."""
    return World(loaded.level, 0).expedition.yards.here.grounds


def country(body: str, latitude: float = 8.0, longitude: float = 31.0) -> Plot:
    """The ship stands at the origin."""
    place = (
        f'[place]\nbody = "{body}"\naltitude = 0\nlatitude = {latitude}\nlongitude = {longitude}'
    )
    return grounds_of(
        level('kind = "workshop"', place, "[player]\nlanded = true\nstand = [-12, 0]")
    )
