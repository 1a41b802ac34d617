import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.workshop.plots import Furnished
from tests.workshop.rovers import PLATE, SEAT, Driver, rover
from tests.workshop.sketches import ALONG_X, Sketch, changed, edit, run
from vrgame.content.fields import Shelf
from vrgame.content.footing import Footing
from vrgame.content.library import find
from vrgame.content.workshop.blueprints import read_blueprint
from vrgame.content.workshop.catalogue import load_catalogue
from vrgame.content.workshop.stock import Job, Joint
from vrgame.frame.commands import Assist, Sit, Steer
from vrgame.frame.works import STILL
from vrgame.maths.kernels import compiled_count
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees
from vrgame.sim.contact.rapier.scenery import Fixture
from vrgame.sim.contact.rapier.shapes import box
from vrgame.sim.machines.plot import Flat, Soil
from vrgame.sim.machines.rehearsal import rehearse
from vrgame.sim.machines.yard import Yard


def gauge(yard, part):
    gauges = yard.works().gauges
    return gauges[gauges["part"] == part][0]


def spent(yard):
    return yard.tables()["drive charges"]["spent"].sum()


def test_four_wheels_and_a_seat_drive_with_no_wiring_and_compile_nothing():
    rehearse(load_catalogue())
    compiled, driver = compiled_count(), Driver(rover()).drive(1, throttle=1)
    x, _, z = driver.place
    assert abs(x) < 0.01 and z < -3
    wheels = driver.drive(0.4, throttle=0.3, steering=0.5).wheels
    assert driver.yaw_rate < -0.2 and (wheels["load"] > 0).all()
    left, right, *rear = wheels["steer"]
    assert right < left < 0 and rear == [0, 0]
    assert wheels["rate"] * (0.4, -0.4, 0.4, -0.4) == pytest.approx(wheels["speed"], abs=0.01)
    assert compiled_count() == compiled


def test_it_drives_the_way_that_its_seat_faces():
    sketch = rover()
    design = changed(sketch.design(), [SEAT], orientation=from_degrees((0, 180, 0)))
    yard = Yard(sketch.catalogue, Flat(), design)
    yard.takes(Steer(0, 0, 1.0, 0.3, seat=SEAT))
    works = run(yard, 0.8)
    assert works.pose(PLATE).position[2] > 2 and works.bodies["spin"][0, 1] < 0
    assert works.wheels["steer"].astype(bool).tolist() == [False, False, True, True]


def test_a_rover_whose_wheels_cannot_steer_turns_on_the_spot():
    driver = Driver(rover(steering=0)).drive(1, steering=1)
    assert -1.4 < driver.yaw_rate < -0.8 and np.linalg.norm(driver.place[::2]) < 0.6


def test_motors_draw_on_the_battery_regain_some_and_do_nothing_without_one():
    driver = Driver(rover()).drive(1.5, throttle=1)
    used, energy = spent(driver.yard), 0.5 * driver.yard.rig.weight(0) * driver.speed**2
    assert used * 50e6 == pytest.approx(energy / 0.85, rel=0.15)
    assert (driver.drive(0.5, throttle=-1).wheels["effort"] < 0).all()
    assert 0.5 * used < spent(driver.yard) < 0.95 * used
    flat = Driver(rover(battery=False)).drive(0.5, throttle=1)
    assert flat.speed < 0.05 and not gauge(flat.yard, 3)["powered"]


def test_it_parks_itself_when_its_driver_gets_out():
    driver = Driver(rover()).drive(0.5, throttle=1)
    driver.yard.takes(Sit(0, 0, STILL))
    assert run(driver.yard, 1).wheels["parked"].all() and driver.speed < 0.02
    driver.yard.takes(Sit(0, 0, SEAT))
    assert driver.yard.works().controls == Steer(0, 0, parking=True, seat=SEAT)


def test_a_wheel_with_a_signal_of_its_own_drives_with_nobody_aboard():
    assert run(rover(idle=1).yard(), 0.5).pose(PLATE).position[2] < -0.5


def test_it_climbs_a_kerb_feels_its_footing_and_is_stopped_by_a_wall():
    kerb = Fixture(box((8, 0.25, 20)), Pose((0, 0.125, -12)), Footing.GRASS)
    wall = Fixture(box((8, 4, 1)), Pose((0, 2, -8)), Footing.ROCK)
    driver = Driver(rover(), Furnished(kerb, wall)).drive(3.5, throttle=0.4)
    assert (driver.wheels["footing"] == Footing.GRASS).all() and driver.speed < 0.5
    assert driver.wheels["point"][:, 1] == pytest.approx(0.25, abs=0.005)
    assert driver.wheels["point"][0, 2] == pytest.approx(-7.5 + 0.4, abs=0.15)


def test_it_stands_on_another_construction_weighs_on_it_and_goes_with_it():
    sketch = rover((0, 0.1, 0))
    sketch.add("plate", (0, 0.05, 0), size=(3, 0.1, 4), material="nylon")
    driver = Driver(sketch).drive(0.5, parking=True)
    masses, start = driver.yard.rig.masses["mass"], driver.yard.rig.bodies["centre"][:, 2].copy()
    driver.yard.rig.push(1, (0, 0, masses.sum()))
    centres = driver.drive(1.2, parking=True).yard.rig.bodies["centre"]
    # Both slide until the deck's friction, under both their weights, has stopped them.
    slid = np.average(centres[:, 2] - start, weights=masses)
    assert slid == pytest.approx(1 / (2 * 9.81 * math.sqrt(0.032)), rel=0.1)
    assert np.ptp(centres[:, 2] - start) < 0.12


def test_a_heavy_turret_and_a_trailer_are_carried_level_and_come_to_rest():
    sketch = rover()
    sketch.add("block", (0, 1.3, 0.6), size=(0.5,) * 3, on=PLATE, joint=Joint.ROTARY)
    trailer = sketch.add("plate", (0, 0.4, 3.6), size=(1.2, 0.05, 2.5))
    sketch.attach(PLATE, trailer, Joint.BALL, Pose((0, 0.4, 1.9)))
    for hand in -1, 1:
        sketch.add("road-wheel", (0.9 * hand, 0.4, 3.8), ALONG_X, on=trailer, steering=0)
    driver = Driver(sketch).drive(1, throttle=1, steering=0.3)
    assert driver.speed > 2
    assert abs(driver.drive(2.5, brake=1).wheels["travel"]).max() < 0.08 and driver.speed < 0.01


def test_water_holds_a_rover_back():
    sea = Flat()
    sea.soil = Soil(sea=0.6)
    dry, wet = (Driver(rover(), plot).drive(1.2, throttle=1) for plot in (Flat(), sea))
    assert wet.speed < 0.4 * dry.speed
    assert wet.wheels["wading"] == pytest.approx(0.6, abs=0.1)


def test_it_drives_on_exactly_from_a_capture_and_nearly_from_a_save():
    driver = Driver(rover(), off=2).drive(0.7, throttle=1, steering=0.5, jump=True)
    yard, catalogue = driver.yard, driver.yard.rig.catalogue
    restored, resumed = Yard(catalogue, Flat()), Yard(catalogue, Flat(), yard.design)
    restored.restore(yard.capture())
    resumed.resume({name: table.copy() for name, table in yard.tables().items()})
    for each in yard, restored, resumed:
        run(each, 0.5)
    for name, table in yard.tables().items():
        assert table.tobytes() == restored.tables()[name].tobytes(), name
    assert resumed.works().controls == yard.works().controls
    assert resumed.works().assists == yard.works().assists
    assert resumed.rig.bodies["centre"] == pytest.approx(yard.rig.bodies["centre"], abs=0.01)


def test_an_edit_does_not_jolt_it_and_it_outlasts_the_loss_of_its_parts():
    driver = Driver(rover()).drive(0.5, parking=True)
    loads = driver.wheels["load"]
    edit(driver.yard, changed(driver.yard.design, paint=(9, 9, 9, 255)))
    assert run(driver.yard, 1 / 60).wheels["load"] == pytest.approx(loads, rel=0.01)
    edit(driver.yard, changed(driver.yard.design, frozen=True))
    assert not len(run(driver.yard, 0.1).wheels)


@settings(max_examples=10, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.floats(), st.floats(), st.floats(), st.integers()), max_size=4))
def test_no_command_and_no_damaged_save_makes_a_number_that_is_none(commands):
    yard = Driver(rover()).yard
    for throttle, steering, brake, number in commands:
        yard.takes(Steer(0, 0, throttle, steering, brake, jump=number % 2 == 0))
        yard.takes(Steer(0, 0, throttle, seat=number))
        yard.takes(Assist(0, 0, number))
        run(yard, 0.05)
        tables = {name: table.copy() for name, table in yard.tables().items()}
        tables["tyres"]["footing"], tables["rovers"]["trim"] = number % 99, throttle
        yard.resume(tables)
    assert np.isfinite(run(yard, 0.05).bodies.view(float)).all()


def geared_car(footing):
    catalogue = load_catalogue()
    design = changed(read_blueprint(find(Shelf.BLUEPRINT, "geared-car")).design, frozen=False)
    yard = Yard(catalogue, Flat(footing=footing), design)
    yard.takes(Sit(0, 0, int(np.argmax(catalogue.jobs[design.parts["stock"]] == Job.SEAT))))
    run(yard, 0.3)
    return yard


def steered(yard, seconds, **controls):
    yard.takes(Steer(0, 0, **controls))
    return run(yard, seconds).wheels


def test_plain_wheels_answer_the_driver_spin_on_ice_and_do_not_run_on_into_reverse():
    road, ice = map(geared_car, (Footing.ROAD, Footing.ICE))
    gripping, spinning = (steered(yard, 1.2, throttle=1) for yard in (road, ice))
    assert gripping["speed"].min() > 2.5 > 1.5 * spinning["speed"].max()
    assert gripping["slip"].max() < 0.5 < spinning["slip"].max()
    assert (spinning["footing"] == Footing.ICE).all() and spinning["load"].all()
    used = spent(road)
    assert abs(steered(road, 2, throttle=-1)["speed"]).max() < 0.1 and spent(road) < used


def test_brakes_clutches_differentials_and_lamps_answer_the_driver_unless_they_are_wired():
    sketch = Sketch()
    plate, seat = sketch.add("plate", (0, 0.025, 0)), sketch.add("seat", (0, 0.55, 0), on=0)
    sketch.add("battery", (0, 2, 0), on=plate)
    names = "brake", "clutch", "differential", "lamp"
    parts = [sketch.add(name, (0, 3 + i, 0), on=plate) for i, name in enumerate(names)]
    parts.append(sketch.add("clutch", (0, 8, 0), on=plate, idle=0.5))
    yard = sketch.yard()

    def signals(**controls):
        steered(yard, 1 / 60, seat=seat, **controls)
        return [float(gauge(yard, part)["signal"]) for part in parts]

    assert signals() == [0, 1, 0, 0, 0.5]
    assert signals(brake=0.25, clutch=True, lock=True, lights=True) == [0.25, 0, 1, 1, 0.5]
