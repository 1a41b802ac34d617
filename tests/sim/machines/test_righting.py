import math

import pytest
from pytest import approx

from tests.workshop.sketches import Sketch, run
from vrgame.content.workshop.arranging import carried, together
from vrgame.content.workshop.stock import Joint
from vrgame.frame.commands import Recover, Sit
from vrgame.frame.works import STILL
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees, pitch_and_yaw, rotate
from vrgame.maths.vector import UP
from vrgame.sim.machines.plot import Flat
from vrgame.sim.machines.righting import Righting
from vrgame.sim.machines.yard import Yard

SEAT = 1


class Shore(Flat):
    def bears(self, point):
        return point[0] > 10


def overturned(plot=None, *others):
    sketch = Sketch()
    floor = sketch.add("block", (0, 0.1, 0), size=(1.6, 0.2, 2))
    sketch.add("seat", (0, 0.75, 0), on=floor)
    sketch.add("block", (0, 0.45, 0.8), size=(0.3, 0.3, 0.3), on=floor, joint=Joint.ROTARY)
    design = carried(sketch.design(), Pose((3, 1.5, 4), from_degrees((0, 60, 180))))
    yard = Yard(sketch.catalogue, plot or Flat(), together([design, *others]))
    yard.takes(Sit(0, 0, SEAT))
    run(yard, 0.1)
    return yard


def recovered(yard):
    assert yard.takes(Recover(0, 0))
    seat = run(yard, 0.5).pose(SEAT)
    assert rotate(seat.orientation, UP)[1] > 0.999 and seat.position[1] == approx(0.75, abs=0.02)
    return seat


@pytest.mark.parametrize("seat", [SEAT, STILL])
def test_an_overturned_construction_is_stood_where_it_lay_from_its_seat_or_on_foot(seat):
    yard = overturned()
    yard.takes(Sit(0, 0, seat))
    pose = recovered(yard)
    assert pose.position[::2] == approx((3, 4), abs=0.05)
    assert math.degrees(pitch_and_yaw(pose.forward)[1]) == approx(60, abs=1)
    assert math.dist(pose.position, yard.works().pose(2).position) == approx(0.854, abs=0.01)


def test_one_in_the_sea_is_put_ashore():
    assert 10 < recovered(overturned(Shore())).position[0] < 16


def test_it_is_never_put_inside_another():
    wall = Sketch()
    wall.add("block", (20, 1, 0), size=(2, 2, 2))
    yard = overturned(None, wall.design(frozen=True))
    assert yard.rig.device(Righting).stand(SEAT, (20, 0, 0), 0.0)
    assert 2 < math.dist(run(yard, 0.3).pose(SEAT).position, (20, 0.75, 0)) < 6
