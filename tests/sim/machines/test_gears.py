"""Gears pass motion and torque at their tooth ratios."""

import math

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pytest import approx

from tests.sim.machines.benches import (
    GRAVITY,
    HEIGHT,
    RATES,
    RPM,
    Bench,
    gauge,
    inertia_of,
    risen,
    spin,
    turned,
    work,
)
from tests.workshop.sketches import ALONG_X, ALONG_Z, Sketch, changed, edit, run
from vrgame.content.workshop.gearing import bite, clash, gears_of
from vrgame.content.workshop.stock import Joint
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY, from_degrees
from vrgame.sim.machines.plot import Flat

each_rate = pytest.mark.parametrize("rate", RATES)
SWINGING = st.tuples(st.sampled_from([8, 16, 24, 64]), st.floats(0.05, 0.5), st.floats(0.0, 2.8))
"""A gear's teeth, and the side and the arm of a weight on it."""


@each_rate
def test_three_stages_hold_their_ratio_under_load_at_a_thousand_rpm(rate: int) -> None:
    bench = Bench()
    first, *_, last = bench.reduction(3)
    motor = bench.worker("motor", first, torque=100, speed=1000)
    bench.worker("brake", last, torque=2000)
    yard = bench.yard(rate)
    works, turns = run(yard, 0.5), [0.0, 0.0]
    for _ in range(60):
        before, works = works, run(yard, 1 / 60)
        assert spin(works, first) == approx(1000 * RPM, rel=0.005)
        assert spin(works, first) / spin(works, last) == approx(-27, rel=0.005)
        turns = [turns[0] + turned(before, works, first), turns[1] + turned(before, works, last)]
    assert turns[0] / turns[1] == approx(-27, rel=0.005)
    assert gauge(works, motor)["load"] * 100 == approx(2000 / 27, rel=0.01)
    assert sorted(works.meshes["rate"]) == approx([400 / 27, 400 / 9, 400 / 3], rel=0.01)
    assert not works.meshes["slipping"].any()


@each_rate
@pytest.mark.parametrize("ratio", [3, 1 / 3])
@pytest.mark.parametrize("share", [0.97, 1.03])
def test_torque_passes_both_ways_at_the_ratio(rate: int, ratio: float, share: float) -> None:
    """The load is a weight on an arm, which only Rapier knows of."""
    bench = Bench()
    driver, driven = bench.reduction(1)[:: 1 if ratio > 1 else -1]
    z = bench.pose(driven).position[2]
    bench.add("block", (1.0, HEIGHT, z + 1.0), size=(0.2, 0.2, 0.2), material="steel", on=driven)
    weight = 0.2**3 * 7850 * GRAVITY
    bench.worker("motor", driver, torque=share * weight / ratio, speed=60)
    yard = bench.yard(rate)
    before, after = (spin(run(yard, seconds), driven) for seconds in (0.2, 0.4))
    assert before - after == approx((share - 1) * GRAVITY * 0.4, rel=0.15)


@each_rate
def test_a_train_speeds_up_as_its_inertia_says(rate: int) -> None:
    bench = Bench()
    shafts = bench.reduction(3)
    bench.add(
        "cylinder",
        (1.0, HEIGHT, 0.6),
        ALONG_X,
        size=(2.0, 0.4, 2.0),
        material="steel",
        on=shafts[-1],
    )
    bench.worker("motor", shafts[0], torque=50, speed=1000)
    yard = bench.yard(rate)
    inertia = sum(inertia_of(yard, shaft) / 9**stage for stage, shaft in enumerate(shafts))
    assert spin(run(yard, 1.0), shafts[0]) == approx(50 / inertia, rel=0.02)


@each_rate
def test_a_differential_averages_its_outputs_and_locks(rate: int) -> None:
    bench = Bench()
    axles = [bench.shaft("wheel", (x, HEIGHT, 0.0)) for x in (-1.0, 1.0)]
    case = bench.add("differential", (0.0, HEIGHT, 0.0), ALONG_X)
    for axle, turn in zip(axles, (from_degrees((0, 0, 90)), ALONG_X), strict=True):
        bench.attach(case, axle, Joint.ROTARY, Pose((0.0, HEIGHT, 0.0), turn))
    bench.worker("motor", bench.shaft("gear-08", (0.0, HEIGHT, 0.2), mate=case), speed=180)
    holder = bench.worker("motor", axles[0], torque=50, speed=60)
    yard = bench.yard(rate)
    for signals, left in ({}, 60), ({holder: -0.5}, -30), ({case: 1.0}, -60):
        works = work(yard, signals, 0.6)
        assert spin(works, case) == approx(-60 * RPM, rel=0.005)
        assert [spin(works, a) / RPM for a in axles] == approx([left, -120 - left], rel=0.005)


def test_bevels_turn_a_corner() -> None:
    bench = Bench()
    small = bench.shaft("bevel-16", (-0.2, HEIGHT, 0.0))
    large = bench.shaft("bevel-32", (0.0, HEIGHT - 0.1, 0.0), IDENTITY, mate=small)
    bench.worker("motor", small)
    assert spin(run(bench.yard(), 0.3), large) == approx(-60 * RPM, rel=0.005)


@each_rate
def test_a_worm_lifts_a_load_and_holds_it(rate: int) -> None:
    bench = Bench()
    wheel = bench.shaft("gear-40", (0.0, HEIGHT, 0.0))
    worm = bench.shaft("worm", (0.0, HEIGHT + 0.3, 0.0), ALONG_Z, mate=wheel)
    load = bench.add("block", (1.0, HEIGHT, 2.0), size=(0.4, 0.4, 0.4), material="steel", on=wheel)
    motor = bench.worker("motor", worm, idle=0.0, torque=300, speed=120)
    yard = bench.yard(rate)
    start = work(yard, {motor: 1.0}, 1.25)
    lifted = run(yard, 1.0)
    assert turned(start, lifted, wheel) == approx(-120 * RPM / 40, rel=0.01)
    assert risen(start, lifted, load) > 0.5
    held = work(yard, {}, 1.0)
    assert risen(held, run(yard, 2.0), load) == approx(0, abs=0.003)


def rack_lift(load: float, torque: float) -> tuple[Bench, int]:
    """A loose block of steel, that many metres a side, stands on a shelf on a light rack."""
    bench = Bench()
    pinion = bench.shaft("gear-08", (0.0, HEIGHT, 0.075))
    rack = bench.add("rack-long", (0.0, HEIGHT, 0.0), on=bench.bed, joint=Joint.LINEAR)
    bench.seat(pinion, rack)
    bench.add("plate", (0.0, HEIGHT + 1.125, 0.0), size=(0.6, 0.05, 0.6), material="steel", on=rack)
    block = bench.add(
        "block", (0.0, HEIGHT + 1.15 + load / 2, 0.0), size=(load, load, load), material="steel"
    )
    bench.worker("motor-large", pinion, torque=torque, speed=60)
    return bench, block


@each_rate
def test_a_rack_lifts_a_loose_tonne_without_slipping(rate: int) -> None:
    bench, block = rack_lift(0.5, 1000)
    yard = bench.yard(rate)
    start, works = run(yard, 0.5), run(yard, 1.0)
    assert risen(start, works, block) == approx(0.05 * math.tau, rel=0.02)
    assert not works.meshes["slipping"].any()


@each_rate
@pytest.mark.parametrize(("share", "slips"), [(0.95, False), (1.05, True)])
def test_gears_slip_only_beyond_their_strength(rate: int, share: float, slips: bool) -> None:
    bench = Bench()
    pinion, wheel = bench.reduction(1)
    teeth = bench.catalogue.stock[bench.catalogue.names.index("gear-08")].gear
    assert teeth
    motor = bench.worker("motor-large", pinion, torque=100_000, speed=67)
    brake = bench.worker("brake", wheel, torque=share * teeth.strength * 0.15)
    yard = bench.yard(rate)
    works = run(yard, 0.5)
    assert works.meshes["slipping"].tolist() == [slips]
    assert spin(works, wheel) == approx(0 if slips else -67 * RPM / 3, abs=0.01)
    work(yard, {motor: 1e-9, brake: 1e-9}, 1.5)
    a, b = gears_of(bench.catalogue, yard.works().live.parts)[:2]
    assert abs(clash(a, b, bite(a, b))) < 0.05


@pytest.mark.parametrize("planets", [1, 3])
def test_planets_roll_round_a_fixed_sun_and_drive_another(planets: int) -> None:
    bench = Bench()
    carrier = bench.shaft("cylinder", (0.0, HEIGHT - 0.2, 0.0), IDENTITY)
    sun = bench.add("gear-24", (0.0, HEIGHT, 0.0), on=bench.bed)
    output = bench.shaft("gear-16", (0.0, HEIGHT + 0.1, 0.0), IDENTITY)
    for angle in [math.tau * each / 3 for each in range(planets)]:
        x, z = 0.2 * math.cos(angle), 0.2 * math.sin(angle)
        planet = bench.add("gear-08", (x, HEIGHT, z), on=carrier, joint=Joint.ROTARY)
        bench.seat(planet, sun)
        bench.add("gear-16", (x, HEIGHT + 0.1, z), on=planet)
    motor = bench.worker("motor", carrier, speed=60)
    bench.worker("brake", output, torque=20)
    works = run(bench.yard(), 1.5)
    assert spin(works, planet) == approx(60 * RPM * (1 + 24 / 8), rel=0.005)
    assert spin(works, output) == approx(60 * RPM * (1 - 24 / 8), rel=0.005)
    assert gauge(works, motor)["load"] * 200 == approx(20 * 2, rel=0.05)


def test_a_free_gearbox_turns_against_its_flywheel() -> None:
    sketch = Sketch()
    frame = sketch.add("motor", (0.0, 50.0, 0.0), idle=1.0, torque=20)
    sketch.add("battery", (0.0, 49.0, 0.0), on=frame)
    sketch.add("cylinder", (0.0, 49.5, 0.0), size=(1.0, 0.05, 1.0), material="steel", on=frame)
    pinion = sketch.add("gear-08", (0.0, 50.5, 0.0), on=frame, joint=Joint.ROTARY)
    wheel = sketch.add("gear-24", (0.2, 50.5, 0.0), on=frame, joint=Joint.ROTARY)
    sketch.add("cylinder", (0.2, 51.0, 0.0), size=(1.0, 0.05, 1.0), material="steel", on=wheel)
    works = run(sketch.yard(plot=Flat(0.0)), 3.0)
    own, first, second = (spin(works, part) for part in (frame, pinion, wheel))
    assert own > 1.0
    assert (first - own) / (second - own) == approx(-3, rel=0.005)


def test_a_gearbox_shifts_through_neutral_as_its_gears_slide() -> None:
    bench = Bench()
    axle = bench.shaft("axle", (-1.0, HEIGHT, 0.0))
    low = bench.add("gear-08", (0.0, HEIGHT, 0.0), ALONG_X, on=axle)
    high = bench.add("gear-24", (0.4, HEIGHT, 0.0), ALONG_X, on=axle)
    output = bench.shaft("axle", (-1.0, HEIGHT, 0.2))
    fork = bench.add("piston", (1.5, HEIGHT, 0.2), ALONG_X, on=output, stroke=0.2)
    large = bench.add("gear-24", (0.0, HEIGHT, 0.2), ALONG_X, on=fork, joint=Joint.LINEAR)
    small = bench.add("gear-08", (0.2, HEIGHT, 0.2), ALONG_X, on=large)
    bench.worker("motor", axle)
    bench.worker("brake", output, torque=20)
    yard = bench.yard()
    for shift, seconds, pairs, rpm in (
        (0.0, 1.5, [[low, large]], -40),
        (0.5, 0.45, [], 0),
        (1.0, 1.5, [[high, small]], -360),
    ):
        works = work(yard, {fork: shift}, seconds)
        assert works.meshes["parts"].tolist() == pairs
        assert spin(works, output) == approx(rpm * RPM, rel=0.005, abs=0.01)


def test_three_gears_in_a_ring_jam() -> None:
    bench = Bench()
    places = (0.0, 0.0), (0.0, 0.2), (0.1 * math.sqrt(3), 0.1)
    first, *_ = (bench.shaft("gear-16", (0.0, HEIGHT + y, z)) for y, z in places)
    motor = bench.worker("motor", first)
    works = run(bench.yard(), 2.0)
    assert (spin(works, first), gauge(works, motor)["load"]) == approx((0, 1), abs=0.05)


def test_frozen_gears_show_that_they_engage() -> None:
    bench = Bench()
    pair = bench.reduction(1)
    bench.worker("motor", pair[0])
    yard = bench.yard()
    edit(yard, changed(run(yard, 0.2).live, frozen=True))
    meshes = run(yard, 0.1).meshes
    assert (meshes["parts"].tolist(), meshes["rate"].tolist()) == ([pair], [0])


@settings(max_examples=12)
@given(st.lists(SWINGING, min_size=2, max_size=4), st.sampled_from(RATES))
@example([(16, 0.2, 0.3), (64, 0.05, 2.8)], 240)
def test_gears_with_weights_on_them_make_no_energy(
    shafts: list[tuple[int, float, float]], rate: int
) -> None:
    bench, z, last = Bench(), 0.0, None
    for i, (teeth, side, arm) in enumerate(shafts):
        z += (teeth + shafts[i - 1][0]) * 0.00625 if i else 0.0
        last = bench.shaft(f"gear-{teeth:02}", (0.0, HEIGHT, z), mate=last)
        at = (0.4 + 0.6 * (i // 2)) * (-1) ** i, HEIGHT, z + arm
        bench.add("block", at, size=(side, side, side), material="steel", on=last)
    yard = bench.yard(rate)
    masses = yard.rig.masses[1:]
    heights = [masses["centre"][:, 1]]
    for _ in range(8):
        bodies = run(yard, 0.2).bodies[1:]
        heights.append(bodies["centre"][:, 1] + (bodies["velocity"] ** 2).sum(axis=1) / 2 / GRAVITY)
    means = np.average(heights, axis=1, weights=masses["mass"])
    assert means.max() < means[0] + 0.05
