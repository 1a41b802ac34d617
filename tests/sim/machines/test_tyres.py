"""Short forms of what benchmarks/wheels.py measures."""

import math

import pytest

from tests.workshop import trials
from tests.workshop.plots import Slope, country
from tests.workshop.rovers import Driver, rover
from tests.workshop.sketches import Sketch, run
from vrgame.content.footing import Footing
from vrgame.frame.commands import Assists
from vrgame.sim.machines.plot import SEA_AIR, Flat
from vrgame.sim.machines.surfaces import SURFACES
from vrgame.sim.machines.wheels.limits import limits_of

HEAVY = 1500.0


@pytest.mark.parametrize("axles", [(-1.2, 1.2), (-1.3, 0.4, 1.3)], ids=["four", "six"])
def test_a_slow_turn_follows_its_geometry(axles):
    assert trials.turning_circle(axles=axles) == pytest.approx(1.0, abs=0.05)


@pytest.mark.parametrize("heading", [0, 90])
def test_a_parked_rover_holds_twenty_degrees_even_while_it_is_awake(heading):
    assert trials.creep(3, heading=heading, awake=True) < 0.01 * 3 / 600 + 1e-4
    assert trials.creep(1, Assists.STATIC_FRICTION, heading, awake=True) > 0.01


def test_a_parked_rover_sleeps_and_its_steering_and_springs_still_work():
    driver = Driver(rover(), Slope(20)).drive(3, parking=True)
    assert not driver.yard.rig.arenas.all[0].is_awake
    start = driver.place
    wheels = driver.drive(1, parking=True, steering=1, jump=True, throttle=1).wheels
    assert (wheels["steer"][:2] < -0.3).all() and wheels["parked"].all()
    assert driver.place - start == pytest.approx((0, -0.11, 0), abs=0.03)


def test_it_stops_as_theory_says_in_the_order_of_the_surfaces():
    found = [trials.stopping(f, speed=8) for f in (Footing.ROCK, Footing.GRASS, Footing.ICE)]
    assert found == sorted(found)
    assert [metres / theory for metres, theory in found] == pytest.approx([1] * 3, abs=0.15)
    assert trials.stopping(Footing.ROCK, Assists.TRACTION, 8)[0] > 1.1 * found[0][0]


def test_any_contact_slides_and_bounces_by_the_surface():
    def thrown(footing):
        sketch = Sketch()
        sketch.add("plate", (0, 0.025, 0))
        sketch.add("sphere", (-3, 0.4, 0), size=(0.2,) * 3, material="rubber")
        yard = sketch.yard(plot=Flat(footing=footing))
        run(yard, 0.1)
        yard.rig.push(0, (yard.rig.masses["mass"][0], 0, 0))
        rise = max(run(yard, 1 / 60).bodies["velocity"][1, 1] for _ in range(55))
        return yard.rig.bodies["centre"][0, 0], rise

    ice, grass, rock = map(thrown, (Footing.ICE, Footing.GRASS, Footing.ROCK))
    assert ice[0] > 2 * grass[0] > 2.4 * rock[0]
    assert rock[1] > 2 * grass[1]
    assert set(SURFACES) == set(Footing)


@pytest.mark.parametrize("ballast", [None, trials.TALL], ids=["low", "tall"])
def test_full_lock_at_seventy_metres_a_second_neither_flips_nor_spins(ballast):
    tilt, slide, turn = trials.full_lock(seconds=2, ballast=ballast)
    assert tilt < 8 and slide < 4 and turn > (0.5 if ballast else 7)
    tilt, slide, _ = trials.full_lock(Assists.NARROW_STEERING, seconds=2, ballast=ballast)
    assert max(tilt, slide) > 30


def test_a_low_light_rover_corners_better_and_a_lowered_centre_helps():
    def turn(ballast, off=0):
        return trials.full_lock(off, 20, 1.6, ballast, 0.1)[2]

    light, low, high = map(turn, (None, (HEAVY, 0.3), (HEAVY, 1.2)))
    assert light > 1.1 * low > 1.3 * high
    assert high > 1.25 * turn((HEAVY, 1.2), Assists.LOW_CENTRE)
    sketch = rover()
    limits = limits_of(sketch.catalogue, sketch.design(), 1, Footing.ROAD, 9.81)
    assert limits.cornering == pytest.approx(light, rel=0.1)


def test_a_wheel_does_not_hop_on_a_flat_mesh():
    aloft, jolt = trials.hop(seconds=0.7)
    assert aloft == 0 and jolt < 0.01


def test_it_drives_on_the_moon_whose_triangles_do_not_kick_it():
    moon = country("moon")
    sketch = trials.on_ground(moon, 40, 0)
    smooth, rough = (trials.ride(sketch, moon, 3, off, 1)[1] for off in (0, Assists.SMOOTHING))
    assert smooth < 0.6 * rough
    driver = Driver(sketch, moon).drive(0.7, brake=1).drive(2, throttle=1)
    assert driver.speed > 3 and driver.uprightness > 0.9
    assert abs(moon.gap(tuple(driver.wheels["point"][0]))) < 0.05
    assert driver.wheels["footing"][0] == moon.footing(tuple(driver.wheels["point"][0]))


@pytest.mark.parametrize("rate", [60, 240])
def test_it_lands_from_five_metres_softly_and_clear_of_its_belly(rate):
    gap, jolt, rebound = trials.drop(rate=rate)
    assert gap > 0.15 and jolt < 12 and rebound < 0.1


def test_a_landing_is_harder_unbraced_and_more_wheels_absorb_more():
    assert trials.drop(Assists.LANDING)[1] > 30
    four, eight = (
        trials.drop(ballast=(2500.0, 0.5), axles=axles)[1]
        for axles in ((-1.2, 1.2), (-1.2, -0.4, 0.4, 1.2))
    )
    assert eight < 12 < four


def test_a_jump_is_as_high_as_it_was_charged_and_is_charged_only_on_the_ground():
    short, full = trials.leap(held=0.3), trials.leap()
    assert 0.3 < short < 0.7 * full and 1.3 < full < 2.2
    assert not Driver(rover((0, 5, 0))).drive(0.5, jump=True).wheels["charge"].any()


def test_it_levels_itself_in_flight():
    assert trials.tumble() < 5 and trials.tumble(Assists.POISE) > 30


@pytest.mark.parametrize("gravity", [0.05, 1.62, 24.0])
def test_its_springs_and_its_drive_suit_any_gravity(gravity):
    driver = Driver(rover(), Flat(gravity)).drive(0.5, parking=True)
    assert abs(driver.wheels["travel"]).max() < 0.01
    assert driver.drive(1, throttle=1).speed > 2.5
    assert driver.drive(0.7, throttle=0.3, steering=1).yaw_rate < -0.4


def test_without_help_it_sags_under_a_load_and_crawls_on_a_tiny_moon():
    assert trials.sag(9.81, Assists.LEVELLING, (HEAVY, 0.3)) > 0.1
    assert trials.sprint(0.05, Assists.DOWNFORCE, 1) < 0.2


def test_the_throttle_brakes_and_reverses_only_when_it_is_pressed_again():
    driver = trials.settled(rover()).launch((0, 0, -5)).drive(1.5, throttle=-1)
    assert driver.speed < 0.01 and trials.overrun(Assists.REVERSE_GUARD) > 3
    assert (driver.drive(0.05).drive(0.5, throttle=-1).wheels["speed"] < -2).all()


def test_air_drags_and_a_wheel_with_no_friction_is_a_pad():
    def kept(air):
        driver = trials.settled(rover(friction=0), Flat(air=air)).launch((30, 0, 0))
        return driver.drive(0.5, parking=True).speed

    assert kept(0.0) == pytest.approx(30, abs=0.01)
    assert 27 < kept(SEA_AIR) < 29.6
    assert math.isfinite(kept(1e4))
