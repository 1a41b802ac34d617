import math

import numpy as np
import pytest
from pytest import approx

from tests.content.workshop.shipwright import built, laden, worth_of
from vrgame.content.workshop.arranging import carried, together
from vrgame.content.workshop.blueprints import blueprints, read_blueprint
from vrgame.content.workshop.catalogue import load_catalogue
from vrgame.content.workshop.deltas import difference, grown
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.stock import Joint
from vrgame.frame.commands import Configure, Edit, Fly, Sit, Tune, Tuning
from vrgame.frame.snapshot import TICK_RATE
from vrgame.frame.works import STILL
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees, pitch_and_yaw
from vrgame.sim.flight.attitude import bank_of
from vrgame.sim.machines.flight.computer import CRUISE
from vrgame.sim.machines.plot import Flat
from vrgame.sim.machines.yard import Yard

SEAT, GYROSCOPE, GUN, THRUSTER = 0, 3, 4, 5
UP, DOWN, AHEAD = (0, 1, 0), (0, -1, 0), (0, 0, -1)


def changed(design, rows=slice(None), **fields):
    parts = grown(design.parts)
    for name, value in fields.items():
        parts[name][rows] = value
    return Design(parts, design.attachments, design.links)


def yard_of(design, gravity=9.81, seated=True):
    yard = Yard(load_catalogue(), Flat(gravity), changed(design, frozen=False))
    assert not seated or yard.takes(Sit(0, 0, SEAT))
    return yard


def fly(yard, seconds, **controls):
    yard.takes(Fly(0, 0, **controls))
    for _ in range(round(seconds * TICK_RATE)):
        yard.step()
    return yard.works()


def aloft(design, **more):
    yard = yard_of(design, **more)
    fly(yard, 1.5, move=UP)
    fly(yard, 2)
    return yard


def gauge(works, part):
    return works.gauges[works.gauges["part"] == part][0]


@pytest.mark.parametrize("rate", [60, 240])
def test_it_stays_parked_lifts_off_hovers_answers_the_stick_and_lands(rate):
    yard = yard_of(built())
    yard.takes(Tune(0, 0, Tuning(rate)))
    parked = fly(yard, 1)
    assert not parked.aloft and not gauge(parked, THRUSTER)["signal"]
    fly(yard, 1.5, move=UP)
    start = fly(yard, 3).pose(SEAT).position
    held = fly(yard, 2)
    assert held.aloft and start[1] > 6 and held.pose(SEAT).position == approx(start, abs=0.03)

    assert fly(yard, 2.5, move=AHEAD).bodies["velocity"][0] == approx((0, 0, -CRUISE), abs=0.3)
    assert fly(yard, 2.5, move=(1, 0, 0)).bodies["velocity"][0][0] > 5
    fly(yard, 1, turn=(0, 1, 0))
    seat = fly(yard, 2).pose(SEAT)
    assert math.degrees(pitch_and_yaw(seat.forward)[1]) == approx(66, abs=4)
    assert seat.position[1] == approx(start[1], abs=0.5)
    assert abs(bank_of(seat.orientation)) < 0.01

    fly(yard, 3, move=DOWN)
    landed = fly(yard, 1)
    assert not landed.aloft and landed.pose(SEAT).position[1] == approx(0.55, abs=0.03)


def test_the_stabilisers_level_it_and_without_them_it_rolls():
    yard = aloft(built())
    yard.takes(Configure(0, 0, stabilisers=False, auto_aim=0, fixed_guns=False))
    fly(yard, 0.3, turn=(0, 0, 1))
    assert bank_of(fly(yard, 1).pose(SEAT).orientation) > 0.4
    yard.takes(Configure(0, 0, stabilisers=True, auto_aim=0, fixed_guns=False))
    assert abs(bank_of(fly(yard, 3).pose(SEAT).orientation)) < 0.01


def test_forward_is_the_seats_however_it_was_built():
    yard = aloft(carried(built(), Pose((5, 0, 0), from_degrees((0, 90, 0)))))
    assert fly(yard, 2.5, move=AHEAD).bodies["velocity"][0] == approx((-CRUISE, 0, 0), abs=0.3)


def test_one_too_heavy_for_earth_hovers_on_the_moon():
    design = laden(built(), 3)
    design = carried(design, Pose((0, design.parts["size"][-1, 1] / 2, 0)))
    assert worth_of(design).lift_to_weight < 1
    assert aloft(design).works().pose(SEAT).position[1] < 2
    assert aloft(design, gravity=1.62).works().pose(SEAT).position[1] > 2


def test_with_no_battery_nothing_works():
    works = fly(yard_of(built("battery")), 1, move=UP, fire=True)
    assert not works.aloft and not works.gauges["signal"][works.gauges["part"] > 1].any()


def test_it_hovers_steadily_with_a_load_swinging_under_it():
    design = carried(built(load=("weight", (0, -1.0, 0))), Pose((0, 1.5, 0)))
    joints = grown(design.attachments)
    joints["joint"][-1], joints["position"][-1] = Joint.BALL, ((0, -0.55, 0), (0, 1.0, 0))
    yard = aloft(Design(design.parts, joints))
    fly(yard, 1, move=AHEAD)
    works = fly(yard, 4)
    assert len(works.bodies) == 2 and works.pose(SEAT).position[1] > 6
    assert abs(works.bodies["spin"][0]).max() < 0.2 and abs(works.bodies["velocity"][0]).max() < 0.5


def test_a_thruster_with_a_signal_of_its_own_obeys_that_and_not_the_pilot():
    design = changed(carried(built(), Pose((0, 50, 0))), THRUSTER, idle=0.001)
    works, worth = fly(yard_of(design, gravity=0), 1, move=(1, 1, 1)), worth_of(design)
    speed = 0.001 * design.parts["settings"][THRUSTER, 0] / worth.mass
    assert works.bodies["velocity"][0] == approx((0, 0, -speed), abs=0.01 * speed)
    unmanned = fly(yard_of(design, gravity=0, seated=False), 1)
    assert unmanned.bodies["velocity"][0][2] == approx(-speed, rel=0.02)
    assert gauge(unmanned, THRUSTER)["signal"] == approx(0.001)


def test_a_gyroscope_with_a_signal_of_its_own_twists_about_its_axis():
    design = changed(carried(built(), Pose((0, 50, 0))), GYROSCOPE, idle=-0.001)
    spin = fly(yard_of(design, gravity=0, seated=False), 0.5).bodies["spin"][0]
    assert spin[1] < -2 * abs(spin[[0, 2]]).max()


def test_the_trigger_fires_only_this_constructions_guns_which_kick():
    ships = [carried(built(), Pose((x, 50, 0))) for x in (0, 9)]
    works = fly(yard_of(together(ships), gravity=0), 0.5, fire=True)
    assert gauge(works, GUN)["rate"] > 0 == gauge(works, GUN + len(ships[0].parts))["rate"]
    assert works.bodies["velocity"][0][2] > 0.1 and not works.bodies["velocity"][1].any()


def test_the_geared_car_is_driven_and_steered_from_its_seat():
    design = read_blueprint(blueprints()["geared-car"]).design
    yard, seat = yard_of(design, seated=False), worth_of(design).seat
    yard.takes(Sit(0, 0, seat))
    assert fly(yard, 2, move=AHEAD).pose(seat).position[2] < -2
    assert fly(yard, 1, move=(1, 0, -1)).pose(seat).forward[0] > 0.2


def test_only_a_seat_can_be_sat_in_and_losing_it_ends_the_flight():
    yard = yard_of(built(), seated=False)
    for part in (GUN, 99, -7):
        yard.takes(Sit(0, 0, part))
    assert yard.works().seat == STILL and not yard.takes(Fly(0, 0, UP))
    yard.takes(Sit(0, 0, SEAT))
    assert np.isfinite(fly(yard, 1, move=(math.nan, 1e30, math.inf)).bodies["centre"]).all()
    yard.takes(Edit(0, 0, difference(yard.design, Design())))
    works = fly(yard, 0.1)
    assert works.seat == STILL and not works.aloft


def test_a_hover_goes_on_from_a_capture_exactly_and_from_a_save():
    yard = aloft(built())
    fly(yard, 0.5, move=AHEAD, turn=(0.2, 0.5, 0))
    twin, loaded = Yard(load_catalogue(), Flat()), Yard(load_catalogue(), Flat(), yard.design)
    twin.restore(yard.capture())
    loaded.resume(yard.tables())
    for each in (yard, twin, loaded):
        for _ in range(30):
            each.step()
    assert twin.works().bodies.tobytes() == yard.works().bodies.tobytes()
    assert loaded.works().pose(SEAT).position == approx(yard.works().pose(SEAT).position, abs=0.01)
