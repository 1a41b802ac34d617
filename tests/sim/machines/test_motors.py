"""Motors, servos, pistons, springs, brakes and clutches do as their sliders say."""

import math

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
    spin,
    turned,
    work,
)
from tests.workshop.sketches import ALONG_X, changed, edit, run
from vrgame.content.workshop.stock import Joint
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees

each_rate = pytest.mark.parametrize("rate", RATES)
LOADS = {0.01: (0.0255, "wood"), 10.0: (0.1085, "steel"), 10_000.0: (1.084, "steel")}
"""The side and the material of a cube of so many kilograms."""


def loaded(kilograms: float, arm: float = 0.0) -> tuple[Bench, int]:
    """On an arm of so many times its side."""
    bench, (side, material) = Bench(), LOADS[kilograms]
    at = 0.0, HEIGHT, -arm * side
    return bench, bench.add("block", at, ALONG_X, size=(side, side, side), material=material)


def drive(bench: Bench, name: str, load: int, **sliders: float) -> int:
    """About X, through the middle of the bench."""
    name += "-large" if sliders["torque"] > 5000 else ""
    own = bench.add(name, (-2.0, HEIGHT, 0.0), ALONG_X, on=bench.bed, **sliders)  # type: ignore[arg-type]
    bench.attach(own, load, Joint.ROTARY, Pose((0.0, HEIGHT, 0.0), ALONG_X))
    return own


@each_rate
@pytest.mark.parametrize("name", ["motor", "servo"])
@pytest.mark.parametrize("kilograms", LOADS)
@pytest.mark.parametrize("share", [0.98, 1.02])
def test_it_gives_its_set_torque(rate: int, name: str, kilograms: float, share: float) -> None:
    """It lifts a weight on a level arm with a little more than that needs, and not with less."""
    bench, load = loaded(kilograms, arm=2)
    mass, arm = bench.catalogue.masses(bench.design().parts)[load], 2 * LOADS[kilograms][0]
    assert mass == approx(kilograms, rel=0.01)
    drive(bench, name, load, idle=1.0, torque=share * mass * GRAVITY * arm, speed=120)
    yard = bench.yard(rate)
    gain = (share - 1) * mass * GRAVITY * arm / (inertia_of(yard, load) + mass * arm**2)
    before, after = (spin(run(yard, 0.05), load) for _ in range(2))
    assert after - before == approx(gain * 0.05, rel=0.1)


@each_rate
@pytest.mark.parametrize("kilograms", LOADS)
def test_a_servo_goes_to_its_angle_and_holds_a_weight_there(rate: int, kilograms: float) -> None:
    bench, load = loaded(kilograms, arm=2)
    need = kilograms * GRAVITY * 2 * LOADS[kilograms][0]
    servo = drive(bench, "servo", load, torque=3 * need, speed=15, angle=60)
    yard = bench.yard(rate)
    assert turned(yard.design, work(yard, {servo: 0.5}, 0.2), load) < 15 * RPM * 0.201
    works = run(yard, 1.3)
    assert math.degrees(turned(yard.design, works, load)) == approx(30, abs=0.3)
    assert gauge(works, servo)["load"] == approx(math.cos(math.radians(30)) / 3, rel=0.05)


def test_a_servo_holds_half_a_turn_either_way() -> None:
    bench, load = loaded(10.0, arm=2)
    servo = drive(bench, "servo", load, torque=500, speed=120, angle=180)
    yard = bench.yard()
    for signal in 1.0, -1.0:
        works = work(yard, {servo: signal}, 1.5)
        assert abs(turned(yard.design, works, load)) == approx(math.pi, abs=0.005)
        assert spin(works, load) == approx(0, abs=0.05)


@each_rate
def test_a_motor_winds_a_weight_slowly_and_holds_it(rate: int) -> None:
    bench, load = loaded(10.0, arm=10)
    motor = drive(bench, "motor", load, torque=200, speed=2)
    yard = bench.yard(rate)
    start = work(yard, {motor: 1.0}, 1.0)
    assert turned(start, run(yard, 1.0), load) == approx(2 * RPM, rel=0.02)
    held = work(yard, {}, 1.0)
    assert turned(held, run(yard, 2.0), load) == approx(0, abs=1e-3)


@pytest.mark.parametrize("is_first", [True, False])
@pytest.mark.parametrize("roll", [-90, 90])
def test_a_motor_turns_one_way_however_it_was_attached(is_first: bool, roll: float) -> None:
    bench, load = loaded(10.0)
    motor = bench.add("motor", (-2.0, HEIGHT, 0.0), ALONG_X, on=bench.bed, idle=0.5)
    a, b = (motor, load) if is_first else (load, motor)
    bench.attach(a, b, Joint.ROTARY, Pose((0.0, HEIGHT, 0.0), from_degrees((0, 0, roll))))
    works = run(bench.yard(), 0.2)
    assert (spin(works, load), gauge(works, motor)["rate"]) == approx((60 * RPM,) * 2, rel=0.005)


@each_rate
def test_two_pistons_lift_one_deck_to_the_end_of_their_stroke(rate: int) -> None:
    bench = Bench()
    deck = bench.add("plate", (0.0, HEIGHT, 0.0), size=(3.0, 0.05, 1.0), material="steel")
    lever = bench.add("lever", (3.0, 1.2, 0.0), on=bench.bed)
    for x in -1.0, 1.0:
        piston = bench.add("piston", (x, 3.0, 0.0), on=bench.bed, force=8000, speed=0.4, stroke=0.6)
        bench.attach(piston, deck, Joint.LINEAR, Pose((x, HEIGHT, 0.0)))
        bench.link(lever, piston)
    yard = bench.yard(rate)
    for signal, seconds, height in (1, 1.0, 0.4), (0, 1.0, 0.4), (1, 1.0, 0.6), (-1, 2.0, 0.0):
        works = work(yard, {lever: signal}, seconds)
        assert risen(yard.design, works, deck) == approx(
            height, abs=0.025 if height == 0.4 else 3e-3
        )


@each_rate
@pytest.mark.parametrize("stiffness", [1000, 100])
def test_a_spring_sags_by_hookes_law_as_far_as_its_stroke(rate: int, stiffness: float) -> None:
    bench = Bench()
    load = bench.add("block", (0.0, HEIGHT, 0.0), size=(0.1, 0.1, 0.1), material="steel")
    bench.worker("spring", load, stiffness=stiffness, damping=150, stroke=0.2)
    yard = bench.yard(rate)
    sag = min(mass_of(yard, load) * GRAVITY / stiffness, 0.2)
    assert risen(yard.design, run(yard, 1.5), load) == approx(-sag, rel=0.02)


@each_rate
def test_a_clutch_spins_a_flywheel_up_and_a_brake_slows_it(rate: int) -> None:
    bench = Bench()
    wheel = bench.add("block", (0.5, HEIGHT, 0.0), ALONG_X, size=(0.9, 0.05, 0.8), material="steel")
    clutch = bench.add("clutch", (0.0, HEIGHT, 0.0), ALONG_X, torque=150)
    bench.attach(clutch, wheel, Joint.ROTARY)
    bench.worker("motor", clutch, torque=1000, speed=30)
    brake = bench.worker("brake", wheel, idle=0.0, torque=150)
    yard = bench.yard(rate)
    gain = 150 / inertia_of(yard, wheel)
    assert spin(run(yard, 0.3), wheel) == approx(0, abs=1e-3)
    assert spin(work(yard, {clutch: 0.5}, 1.0), wheel) == approx(gain / 2, rel=0.02)
    assert spin(work(yard, {clutch: 1.0}, 1.0), wheel) == approx(30 * RPM, rel=0.005)
    assert spin(work(yard, {brake: 1.0}, 0.5), wheel) == approx(30 * RPM - gain / 2, rel=0.02)


def test_a_slider_moved_while_it_runs_takes_effect() -> None:
    bench, load = loaded(10.0)
    motor = drive(bench, "motor", load, idle=1.0, torque=200, speed=60)
    yard = bench.yard()
    run(yard, 0.2)
    edit(yard, changed(yard.design, motor, settings=(200, 90, 0, 0)))
    assert spin(run(yard, 0.1), load) == approx(90 * RPM, rel=0.005)


def test_the_slowest_motor_is_not_taken_for_asleep() -> None:
    bench, load = loaded(10.0)
    drive(bench, "motor", load, idle=1.0, torque=200, speed=0.1)
    yard = bench.yard()
    assert turned(yard.design, run(yard, 6.0), load) == approx(0.6 * RPM, rel=0.03)
