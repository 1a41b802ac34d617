"""The three rovers that ship: each does what its line in the list says, and fits the hold."""

import math
from functools import cache

import numpy as np
import pytest

from tests.workshop.sketches import changed, run
from tests.workshop.test_examples import ROVERS
from vrgame.content.footing import Footing
from vrgame.content.workshop.arranging import corners
from vrgame.content.workshop.blueprints import blueprints, read_blueprint
from vrgame.content.workshop.catalogue import load_catalogue
from vrgame.content.workshop.stock import Job
from vrgame.frame.commands import Sit, Steer
from vrgame.maths.quaternion import from_degrees, rotate
from vrgame.maths.vector import FORWARD, UP
from vrgame.sim.machines.plot import Flat
from vrgame.sim.machines.yard import Yard
from vrgame.workshop.picking import pick

CATALOGUE = load_catalogue()
BAY, RAMP = (4.4, 3.0, 8.0), math.radians(25)
each_rover = pytest.mark.parametrize("name", ROVERS)


@cache
def design_of(name):
    return changed(read_blueprint(blueprints()[name]).design, frozen=0)


def rows_of(design, job):
    return design.rows[CATALOGUE.jobs[design.parts["stock"]] == job]


def driven(name, seconds, **controls):
    """Its speed, its rate of yaw and how upright it is, after so long on a road in air."""
    design = design_of(name)
    yard = Yard(CATALOGUE, Flat(footing=Footing.ROAD, air=1.2), design)
    yard.takes(Sit(0, 0, int(rows_of(design, Job.SEAT)[0])))
    yard.takes(Steer(0, 0, **controls))
    (body,) = run(yard, seconds).bodies
    return np.linalg.norm(body["velocity"]), body["spin"][1], rotate(body["orientation"], UP)[1]


def test_the_racer_reaches_70_metres_a_second_and_the_others_are_far_behind():
    buggy, racer, truck = (driven(name, 13, throttle=1)[0] for name in ROVERS)
    assert racer > 70 and 45 > buggy > truck + 5 > 25


def test_the_racer_corners_hardest_and_the_truck_least_and_none_tips():
    speed, yaw, upright = np.transpose([driven(n, 3, throttle=0.5, steering=-1) for n in ROVERS])
    buggy, racer, truck = speed * yaw
    assert racer > 1.2 * buggy > 1.2 * truck > 0 and upright.min() > 0.98


@each_rover
def test_a_rover_fits_the_bay_and_clears_both_ends_of_its_ramp(name):
    design = design_of(name)
    assert (np.ptp(corners(design.parts), axis=0) < BAY).all()
    wheels = design.parts[rows_of(design, Job.ROAD_WHEEL)]
    body = np.delete(design.parts, rows_of(design, Job.ROAD_WHEEL))
    axles, lean = np.unique(wheels["position"][:, 2]), math.tan(RAMP / 2)
    assert corners(body)[:, 1].min() > np.diff(axles).max() / 2 * lean
    for end, axle in (-1, axles[0]), (1, axles[-1]):
        foot = axle + end * wheels["size"][0, 0] / 2 * lean, 0.0
        start, way = (0.0, -0.02, foot[0]), (0.0, math.sin(RAMP), end * math.cos(RAMP))
        for x in 0.0, 0.3, 0.45:
            assert pick(CATALOGUE, design, (x, *start[1:]), way, 5) is None


@each_rover
def test_a_driver_can_reach_the_wheel_and_see_the_way(name):
    design = design_of(name)
    (seat,), (wheel,) = (rows_of(design, job) for job in (Job.SEAT, Job.STEERING))
    eye = design.pose(seat).apply(CATALOGUE.stock[design.parts["stock"][seat]].eye)
    assert 0.4 < math.dist(eye, design.pose(wheel).position) < 0.7
    opaque = design.parts["material"] != CATALOGUE.material_names.index("glass")
    for pitch in -9, 0, 15:
        for yaw in -25, 0, 25:
            way = rotate(from_degrees((pitch, yaw, 0)), FORWARD)
            assert pick(CATALOGUE, design, eye, way, 5, opaque) is None
    assert len(rows_of(design, Job.LIGHT)) >= 4
