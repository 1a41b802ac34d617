import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from tests.content.workshop.shipwright import built, giant, laden, worth_of
from vrgame.content.workshop.arranging import carried, together
from vrgame.content.workshop.bulk import bulk_of
from vrgame.content.workshop.catalogue import load_catalogue
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees

ANGLES = st.tuples(*[st.floats(-180, 180)] * 3)


def test_a_beginners_ship_is_ready_and_hovers():
    worth = worth_of(built())
    assert worth.flies and worth.verdict == "Ready to fly"
    assert worth.thrust_to_weight > worth.lift_to_weight > 1 and worth.turning > 60
    assert worth.thrust.position == approx((0, 0.25, 0.6))
    assert worth.thrust.forward == approx((0, 0, -1))


@pytest.mark.parametrize("part", ["seat", "thruster", "battery", "gyroscope"])
def test_the_verdict_names_the_part_that_is_missing(part):
    worth = worth_of(built(part))
    assert not worth.flies and worth.faults == (f"It needs a {part}",)


@pytest.mark.parametrize(
    ("change", "remark"),
    [
        ({"gun": ("gun", (0.45, 0.2, -0.4), (0, 90, 0))}, "no gun that faces ahead"),
        ({"aft": ("gun", (-0.5, 0.6, 0.3), (0, 180, 0))}, "Only guns that face ahead"),
        ({"thruster": ("thruster", (0.7, 0.25, 0.6))}, "off centre"),
        ({"thruster": ("thruster", (0, 0.25, 0.6), (90, 0, 0))}, "No thruster pushes it ahead"),
        ({f"a{n}": ("armour", (0, 0.25, n)) for n in (-30, 30)}, "turns slowly"),
    ],
)
def test_a_flaw_that_still_lets_it_fly_is_remarked_on(change, remark):
    worth = worth_of(built(**change))
    assert worth.flies and any(remark in each for each in worth.remarks)


def test_a_load_makes_it_sluggish_and_at_last_grounds_it():
    assert "sluggish" in worth_of(laden(built(), 5)).verdict
    assert "It is too heavy for its thrusters" in worth_of(laden(built(), 500)).faults


def test_opposed_thrusters_turn_a_ship_with_no_gyroscope():
    places = [(2, 0, 0), (-2, 0, 0), (0, 0, 2), (0, 0, -2)]
    lift = {f"lift{at}": ("thruster", at, (90, 0, 0)) for at in places}
    twins = {f"twin{x}": ("thruster", (x, 0.2, 1)) for x in (-1, 1)}
    assert not worth_of(built("gyroscope", **lift)).flies
    assert worth_of(built("gyroscope", **lift, **twins)).flies


def test_too_many_guns_are_refused():
    guns = {f"gun{n}": ("gun-light", (0, 0.25, n / 50)) for n in range(32)}
    assert worth_of(built(**guns)).faults == ("It has over 32 guns",)


def test_armour_adds_its_toughness_to_the_hull():
    bare, armoured = worth_of(built()), worth_of(built(block=("armour", (0, 0.25, 0))))
    catalogue = load_catalogue()
    toughness = catalogue.materials[catalogue.material_names.index("armour")].toughness
    assert armoured.hull - bare.hull == approx((armoured.mass - bare.mass) / 1e3 * toughness)


def test_the_mass_of_a_wedge_lies_as_that_of_points_that_fill_it():
    catalogue, pose = load_catalogue(), Pose((1, 2, 3), from_degrees((20, 50, -70)))
    part = catalogue.new_part("wedge", pose)
    part["size"] = 1, 2, 3
    shares = (np.indices((40, 41, 43)).reshape(3, -1).T + 0.5) / (40, 41, 43) - 0.5
    points = np.transpose(pose.apply((shares[shares[:, 1] < shares[:, 2]] * (1, 2, 3)).T))
    spread, bulk = np.cov(points.T), bulk_of(catalogue, part, np.array([0]))
    assert bulk["centre"] == approx(points.mean(axis=0), abs=0.01)
    assert bulk["inertia"] / bulk["mass"] == approx(np.trace(spread) * np.eye(3) - spread, abs=0.01)


@settings(max_examples=15, derandomize=True, deadline=None)
@given(ANGLES)
def test_how_a_ship_lies_in_the_yard_changes_nothing_of_how_it_flies(angles):
    by, design = Pose((30, 2, -70), from_degrees(angles)), built()
    level, turned = worth_of(design), worth_of(carried(design, by))
    assert turned.centre == approx(by.apply(level.centre))
    assert turned.inertia == approx(level.inertia) and turned.remarks == level.remarks
    for key in ("reach", "twist", "veer"):
        assert getattr(turned.propulsion, key) == approx(getattr(level.propulsion, key), abs=1e-6)


def test_of_several_constructions_the_largest_with_a_seat_is_the_ship():
    ship = built(extra=("lamp", (0, 2, 0)))
    assert len(worth_of(together([built(), giant(30), ship])).rows) == 30
    assert len(worth_of(together([built(), built("seat", a=("lamp", (0, 2, 0))), ship])).rows) == 7
