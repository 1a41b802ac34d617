"""Cables, and whole machines."""

import numpy as np
import pytest
from pytest import approx

from tests.sim.machines.benches import (
    GRAVITY,
    HEIGHT,
    RATES,
    RPM,
    Bench,
    gauge,
    inertia_of,
    mass_of,
    risen,
    work,
)
from tests.workshop.sketches import ALONG_X, Sketch, changed, edit, run
from vrgame.content.workshop.stock import Joint
from vrgame.frame.commands import Fly, Sit
from vrgame.maths.pose import Pose
from vrgame.sim.machines.plot import Flat
from vrgame.sim.machines.yard import Yard

each_rate = pytest.mark.parametrize("rate", RATES)


def winch(torque: float, height: float = 1.25) -> tuple[Bench, int, int]:
    """Nine to one, on a drum of 0.1 m, with a tonne on its hook. It needs 108 N m."""
    bench = Bench()
    first, _, last = bench.reduction(2)
    drum = bench.add("drum", (1.0, HEIGHT, 0.4), ALONG_X, on=last)
    load = bench.add("block", (1.0, height, 0.4), size=(0.5, 0.5, 0.5), material="steel")
    bench.link(drum, bench.add("hook", (1.0, height + 0.35, 0.4), on=load))
    return bench, bench.worker("motor", first, idle=0.0, torque=torque, speed=300), load


@each_rate
def test_a_geared_winch_lifts_a_tonne_holds_it_and_sets_it_down(rate: int) -> None:
    bench, motor, load = winch(150)
    yard, speed = bench.yard(rate), 300 * RPM / 9 * 0.1
    start = work(yard, {motor: 1.0}, 1.0)
    assert risen(start, run(yard, 1.0), load) == approx(speed, rel=0.01)
    held = work(yard, {}, 0.5)
    later = run(yard, 3.0)
    assert risen(held, later, load) == approx(0, abs=0.002)
    assert gauge(later, motor)["load"] * 150 == approx(108, rel=0.02)
    landed = work(yard, {motor: -1.0}, 4.0)
    assert landed.pose(load).position == approx((1.0, 1.25, 0.4), abs=0.02)
    assert gauge(landed, motor)["load"] < 0.01
    assert risen(landed, work(yard, {motor: 1.0}, 1.5), load) == approx(1.5 * speed - 0.3, abs=0.03)


@each_rate
def test_too_weak_a_winch_is_overhauled_by_its_load(rate: int) -> None:
    bench, motor, load = winch(100, height=2.5)
    yard = bench.yard(rate)
    body = yard.rig.body_of[load]
    early, late = (work(yard, {motor: 1.0}, 0.5).bodies["velocity"][body, 1] for _ in range(2))
    shafts = yard.rig.masses["part"][1:4]
    gears = sum(inertia_of(yard, shaft) * 9 ** (2 - i) for i, shaft in enumerate(shafts)) / 0.1**2
    mass = mass_of(yard, load)
    assert (late - early) / 0.5 == approx(
        (100 * 9 / 0.1 - mass * GRAVITY) / (mass + gears), rel=0.1
    )


def car(lock: float) -> tuple[Sketch, int, int]:
    sketch = Sketch()
    frame = sketch.add("plate", (0.0, 0.6, 0.0), size=(1.2, 0.025, 2.4), material="steel")
    seat = sketch.add("seat", (0.0, 1.2, 0.0), on=frame)
    sketch.add("battery", (0.0, 0.8, 1.0), on=frame)
    places = [(x, 0.3, z) for z in (1.0, -1.0) for x in (-0.9, 0.9)]
    wheels = [sketch.add("wheel", at, ALONG_X, on=frame, joint=Joint.ROTARY) for at in places]
    case = sketch.add("differential", (0.0, 0.3, 1.0), ALONG_X, idle=lock)
    for wheel in wheels[:2]:
        sketch.attach(case, wheel, Joint.ROTARY, Pose((0.0, 0.3, 1.0), ALONG_X))
    motor = sketch.add("motor", (-0.3, 0.3, 0.8), ALONG_X, on=frame, torque=100, speed=600)
    sketch.add("gear-08", (0.0, 0.3, 0.8), ALONG_X, on=motor, joint=Joint.ROTARY)
    sketch.link(seat, motor)
    return sketch, frame, seat


@each_rate
@pytest.mark.parametrize("lock", [0.0, 1.0])
def test_a_car_drives_through_its_differential_from_its_seat(rate: int, lock: float) -> None:
    sketch, frame, seat = car(lock)
    yard = sketch.yard(rate)
    run(yard, 0.5)
    yard.takes(Sit(0, 0, seat))
    yard.takes(Fly(0, 0, (0.0, 0.0, -1.0)))
    masses = yard.rig.masses
    mass = masses["mass"].sum() + masses["inertia"][1:, 0, 0].sum() / 0.3**2
    velocity = run(yard, 1.5).bodies["velocity"][0]
    assert velocity == approx((0, 0, -1.5 * 100 * 3 / 0.3 / mass), rel=0.05, abs=0.1)
    works = run(yard, 2.0)
    assert works.bodies["velocity"][0] == approx((0, 0, -200 * RPM * 0.3), rel=0.05, abs=0.2)
    yard.takes(Sit(0, 0, -1))
    parked = run(yard, 3.5)
    assert run(yard, 1.0).pose(frame).position == approx(parked.pose(frame).position, abs=0.01)


def test_a_restored_yard_goes_on_exactly() -> None:
    bench, motor, _ = winch(150)
    bench.worker("servo", bench.shaft("wheel", (0.0, HEIGHT, -2.0)), speed=5)
    yard, twin = bench.yard(), Yard(bench.catalogue, Flat())
    work(yard, {motor: 1.0}, 0.55)
    twin.restore(yard.capture())
    for each in yard, twin:
        run(each, 0.3)
        work(each, {}, 0.5)
    assert {name: table.tobytes() for name, table in twin.tables().items()} == {
        name: table.tobytes() for name, table in yard.tables().items()
    }


def test_paint_does_not_disturb_a_winch() -> None:
    bench, motor, _ = winch(150)
    plain, painted = bench.yard(), bench.yard()
    for yard in plain, painted:
        work(yard, {motor: 1.0}, 0.55)
    edit(painted, changed(painted.design, paint=(255, 0, 0, 255)))
    assert run(painted, 0.5).bodies.tobytes() == run(plain, 0.5).bodies.tobytes()


def test_a_saved_winch_keeps_its_load_its_control_and_its_charge() -> None:
    bench, motor, load = winch(150)
    yard, loaded = bench.yard(), bench.yard()
    work(yard, {motor: 1.0}, 1.0)
    loaded.resume({name: table.copy() for name, table in yard.tables().items()})
    before, after = run(yard, 0.5), run(loaded, 0.5)
    assert risen(before, after, load) == approx(0, abs=0.01)
    charges = [1 - gauge(works, bench.battery)["load"] for works in (before, after)]
    assert charges[1] == approx(charges[0], rel=0.05)


@pytest.mark.parametrize("poison", [np.nan, -1e14, 1e14, 7])
def test_a_damaged_save_leaves_a_winch_sound(poison: float) -> None:
    bench, motor, _ = winch(150)
    yard = bench.yard()
    work(yard, {motor: 1.0}, 0.2)
    tables = {name: table.copy() for name, table in yard.tables().items()}
    for table in tables["drive axes"], tables["drive charges"]:
        for name in table.dtype.names or ():
            if name not in ("key", "part") and (poison == poison or table[name].dtype == float):
                table[name] = poison
    loaded = bench.yard()
    loaded.resume(tables)
    assert abs(run(loaded, 0.5).bodies["velocity"]).max() < 10
