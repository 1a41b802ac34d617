import math

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.workshop.sketches import ALONG_X, Sketch
from vrgame.frame.works import Works
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY, from_degrees
from vrgame.maths.vector import FORWARD, UP, ZERO, along, unit
from vrgame.sim.afoot.alighting import Alighting
from vrgame.sim.afoot.stance import STANDING, body_of
from vrgame.sim.contact.rapier.scenery import Fixture, Scenery
from vrgame.sim.contact.rapier.shapes import box, half_space
from vrgame.sim.machines.clutter import Clutter


class Slope:
    """It rises to the right, and is under water left of `shore`."""

    def __init__(self, rise=0.0, shore=-math.inf):
        self.rise, self.shore = rise, shore

    def up(self, point):
        return UP

    def gap(self, point):
        return point[1] - self.rise * point[0]

    def bears(self, point):
        return point[0] > self.shore


def wall(x, z, wide, deep):
    return Fixture(box((wide, 8.0, deep)), Pose((x, 0.0, z)), 0)


def alight(floor, walls=(), roll=0.0, wide=1.6, shed=False):
    """From a roofed rover that faces -Z. Gives the feet, and all that is solid."""
    sketch, rover = Sketch(), Pose((0.0, 1.0, 0.0), from_degrees((0, 0, roll)))

    def add(name, at, turn=IDENTITY, **more):
        pose = rover @ Pose(at, turn)
        return sketch.add(name, pose.position, pose.orientation, **more)

    seat = add("seat", ZERO)
    add("plate", (0, -0.85, 0), size=(wide, 0.1, 3.0), on=seat)
    add("plate", (0, 0.9, 0), size=(wide, 0.1, 2.0), on=seat)
    for x in -wide / 2, wide / 2:
        add("block", (x, -0.6, -1.0), ALONG_X, size=(0.7, 0.3, 0.7), on=seat)
    if shed:
        sketch.add("plate", (-1.1, 1.5, 0), ALONG_X, size=(3.0, 0.1, 4.0))
    parts = Clutter(sketch.catalogue, Works(sketch.design(frozen=True)), seat)
    land = [Fixture(half_space(unit((-floor.rise, 1.0, 0.0))), Pose(), 0), *walls]
    scenery = Scenery(ZERO, land)
    feet = Alighting(rover.position, floor, lambda _: scenery, parts).spot(FORWARD)
    return feet, Scenery(ZERO, [*walls, *parts.near(ZERO, 20.0, own=True)])


def test_one_gets_out_on_the_left_or_else_the_right_or_else_in_front():
    left, right = wall(-1.2, 0, 0.2, 30), wall(1.2, 0, 0.2, 30)
    x, _, z = alight(Slope())[0]
    assert -1.5 < x < -1 and abs(z) < 0.01
    assert alight(Slope(), [left])[0][0] > 1
    assert alight(Slope(), shed=True)[0][0] > 1
    x, _, z = alight(Slope(), [left, right])[0]
    assert abs(x) < 1 and -2.5 < z < -1.5
    assert alight(Slope(), [left, right, wall(0, -1.8, 3, 0.2)])[0][2] > 1.5


def test_from_a_sunken_rover_one_gets_to_the_shore():
    assert 40 < alight(Slope(0.02, shore=40.0))[0][0] < 60


def between(low, high):
    return st.floats(low, high, allow_subnormal=False)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    st.builds(Slope, between(-0.6, 0.6), between(-4, 2)),
    st.lists(st.builds(wall, *[between(-4, 4)] * 2, *[between(0.1, 5)] * 2), max_size=4),
    st.sampled_from([0, 90, 180, -90, 30]),
    between(0.8, 4),
)
def test_however_it_lies_one_stands_on_dry_ground_and_in_nothing(floor, walls, roll, wide):
    feet, solid = alight(floor, walls, roll, wide)
    assert abs(floor.gap(feet)) < 1e-3 and floor.bears(feet)
    assert not solid.overlaps(body_of(UP, STANDING), Pose(feet))
    assert not solid.ray(along(feet, UP, 1.0), (0.0, -1.0, 0.0))
