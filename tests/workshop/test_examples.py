"""Each shipped blueprint does in a yard what its line in the list says."""

import math

import numpy as np
import pytest

from tests.workshop.sketches import changed, run
from vrgame.content.workshop.airworthiness import assess
from vrgame.content.workshop.blueprints import blueprints, read_blueprint
from vrgame.content.workshop.catalogue import load_catalogue
from vrgame.content.workshop.portraits import read_thumbnail
from vrgame.content.workshop.soundness import fault_in
from vrgame.frame.commands import Fly, Sit, Work
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import RIGHT, UP, dot
from vrgame.sim.machines.plot import Flat
from vrgame.sim.machines.yard import Yard

SHIPS = ["bulldog", "kestrel"]
ROVERS = ["buggy", "racer", "truck"]
EXAMPLES = ["crane", "gearbox", "geared-car", "lift", "orrery", "winch", *SHIPS, *ROVERS]
RPM = 2 * math.pi / 60


class Example:
    """Unfrozen on a bare floor. Its parts go by the names that the blueprint gives them."""

    def __init__(self, name):
        self.design = changed(read_blueprint(blueprints()[name]).design, frozen=0)
        self.yard = Yard(load_catalogue(), Flat(), self.design)
        self.works = run(self.yard, 0.3)

    def row(self, name):
        return self.design.parts["name"].tolist().index(name.encode())

    def work(self, seconds, signals=None):
        signals = signals or {}
        self.yard.takes(Work(0, 0, tuple(map(self.row, signals)), tuple(signals.values())))
        self.works = run(self.yard, seconds)

    def pose(self, name):
        return self.works.pose(self.row(name))

    def height(self, name):
        return self.pose(name).position[1]

    def rpm(self, name, axis):
        return dot(self.works.bodies["spin"][self.works.body_of[self.row(name)]], axis) / RPM


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_is_sound_pictured_and_staged_and_stands_on_the_floor(name):
    blueprint, catalogue = read_blueprint(blueprints()[name]), load_catalogue()
    design = blueprint.design
    assert not fault_in(design, catalogue)
    assert not Yard(catalogue, Flat(), design).obstructed(design, design.rows)
    assert read_thumbnail(blueprint.thumbnail, 32)[..., 3].any()
    handed_out = np.bincount(design.parts["stage"])[1:]
    assert len(handed_out) >= 4
    assert 1 <= handed_out.min() <= handed_out.max() <= 16


def test_the_gearbox_halves_or_doubles_its_motors_speed():
    gearbox = Example("gearbox")
    gearbox.work(1, {"Power": 1})
    assert gearbox.rpm("Output", RIGHT) == pytest.approx(-30, rel=0.01)
    gearbox.work(1, {"Power": 1, "Gear": 1})
    assert gearbox.rpm("Output", RIGHT) == pytest.approx(-120, rel=0.01)


def test_the_winch_lifts_its_load_holds_it_and_lowers_it():
    winch = Example("winch")
    winch.work(2, {"Hoist": 1})
    winch.work(0.3)
    assert (raised := winch.height("Load")) > 0.6
    winch.work(1)
    assert winch.height("Load") == pytest.approx(raised, abs=0.01)
    winch.work(1, {"Hoist": -1})
    assert winch.height("Load") < raised - 0.2


def test_the_crane_hoists_traverses_and_slews_without_tipping():
    crane = Example("crane")
    crane.work(2, {"Hoist lever": 1})
    assert crane.height("Load") > 0.9
    crane.work(2.5, {"Trolley lever": 1})
    assert crane.pose("Trolley").position[2] == pytest.approx(-3.2, abs=0.02)
    assert len(crane.works.meshes) == 2, "the stop keeps the pinion on its rack"
    crane.work(3, {"Slew lever": 1})
    assert crane.pose("Trolley").position[0] < -1.5
    assert crane.pose("Load").position[0] < -1
    assert crane.pose("Crane").position == pytest.approx((0, 0.225, 0), abs=0.01)


def test_the_geared_car_drives_ahead_turns_left_with_its_outer_wheel_faster_and_stops():
    car = Example("geared-car")
    car.yard.takes(Sit(0, 0, car.row("Seat")))
    car.yard.takes(Fly(0, 0, move=(0.0, 0.0, -0.4)))
    car.work(2)
    x, _, z = car.pose("Car").position
    assert z < -4
    assert abs(x) < 0.2
    car.yard.takes(Fly(0, 0, turn=(0.0, 1.0, 0.0), move=(0.0, 0.0, -0.4)))
    car.work(1.5)
    pose = car.pose("Car")
    assert pose.forward[0] < -0.5
    across = rotate(pose.orientation, RIGHT)
    assert car.rpm("Right wheel", across) / car.rpm("Left wheel", across) > 1.25
    car.yard.takes(Fly(0, 0))
    car.work(1.5)
    assert abs(car.works.bodies["velocity"]).max() < 0.1
    assert rotate(car.pose("Car").orientation, UP)[1] > 0.99


def test_the_lift_raises_a_tonne_level_stops_at_the_top_and_holds_half_way():
    lift = Example("lift")
    lift.work(4.5, {"Raise": 1})
    assert lift.pose("Platform").position == pytest.approx((0, 1.625, 0), abs=0.02)
    lift.work(1, {"Raise": -1})
    lift.work(0.3)
    assert (held := lift.height("Platform")) == pytest.approx(1.225, abs=0.05)
    lift.work(2)
    assert lift.height("Platform") == pytest.approx(held, abs=0.005)


def test_the_orrery_has_twelve_months_in_its_year():
    orrery = Example("orrery")
    orrery.work(2)
    year = orrery.rpm("Arm", UP)
    assert year == pytest.approx(1.5, rel=0.02)
    assert (orrery.rpm("Moon", UP) - year) / year == pytest.approx(12, rel=0.01)


@pytest.mark.parametrize("name", SHIPS)
def test_an_example_ship_is_airworthy(name):
    found = assess(load_catalogue(), read_blueprint(blueprints()[name]).design, 0)
    assert found.flies
    assert not found.remarks
