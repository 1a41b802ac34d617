"""What attachments let through, what they hold, and what jointed parts may strike."""

import math

import numpy as np
import pytest

from tests.workshop.sketches import ALONG_X, ALONG_Z, Sketch, run
from vrgame.content.workshop.stock import Joint
from vrgame.frame.commands import Tune, Tuning
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import UP
from vrgame.sim.machines.plot import Flat

RATES = pytest.mark.parametrize("rate", [60, 240])


def anvil(sketch):
    """Eleven tonnes, with its top a metre up."""
    return sketch.add("weight", (0, 0.5, 0), size=(1, 1, 1))


def spun(yard, body, spin):
    yard.step()
    yard.rig.push(body, (0, 0, 0), tuple(yard.rig.masses["inertia"][body] @ spin))


@pytest.mark.parametrize(
    ("joint", "slides", "turns"),
    [
        (Joint.ROTARY, (0, 0, 0), (1, 0, 0)),
        (Joint.LINEAR, (1, 0, 0), (0, 0, 0)),
        (Joint.BOTH, (1, 0, 0), (1, 0, 0)),
        (Joint.BALL, (0, 0, 0), (1, 1, 1)),
    ],
)
def test_each_joint_frees_its_own_axes_and_none_when_it_is_locked(joint, slides, turns):
    sketch = Sketch()
    base = anvil(sketch)
    sketch.add("block", (0, 1.5, 0), ALONG_X, on=base, joint=joint)
    sketch.attach(base, sketch.add("block", (0, 2.5, 0), ALONG_X), joint, locked=True)
    yard = sketch.yard(plot=Flat(0.0))
    spun(yard, 1, (1, 1, 1))
    yard.rig.push(1, (yard.rig.masses["mass"][1],) * 3)
    works = run(yard, 0.1)
    assert works.body_of.tolist() == [0, 1, 0]
    assert works.bodies["velocity"][1] == pytest.approx(slides, abs=0.02)
    assert works.bodies["spin"][1] == pytest.approx(turns, abs=0.02)


def sag(rate, accuracy=1.0):
    """Of the end of a level lever, which swings on an upright pin and carries 300 kg."""
    sketch = Sketch()
    bearing = sketch.add("bearing", (0, 1.05, 0), on=(base := anvil(sketch)))
    pin = sketch.add("axle", (0, 1.15, 0), size=(0.05, 0.3, 0.05), on=bearing, joint=Joint.ROTARY)
    lever = sketch.add("beam", (0.7, 1.25, 0), ALONG_X, size=(0.1, 1.5, 0.1))
    sketch.attach(pin, lever, Joint.ROTARY, Pose((0, 1.25, 0)))
    load = sketch.add("weight", (1.3, 1.45, 0), size=(0.3, 0.3, 0.3), on=lever)
    yard = sketch.yard()
    yard.takes(Tune(0, 0, Tuning(rate, accuracy)))
    works = run(yard, 1.5)
    return 0.95 - (works.pose(base).inverse() @ works.pose(load)).position[1]


def test_a_loaded_lever_sags_alike_at_every_rate_and_less_at_a_higher_accuracy():
    slow = sag(60)
    assert 0.0005 < slow < 0.02
    assert [sag(rate) for rate in (120, 180, 240, 360)] == pytest.approx([slow] * 4, rel=0.05)
    assert sag(60, 4.0) == pytest.approx(slow / 4, rel=0.2)


def test_a_small_knuckle_does_not_fold_under_a_heavy_wheel():
    sketch = Sketch()
    bed = sketch.add("plate", (0, 0.3, 0), size=(1, 0.05, 2), material="steel")
    for x, z in (-1, -0.9), (-1, 0.9), (1, -0.9), (1, 0.9):
        knuckle = sketch.add("bearing", (0.55 * x, 0.3, z), on=bed, joint=Joint.ROTARY)
        wheel = sketch.add("wheel", (0.8 * x, 0.3, z), ALONG_X, on=knuckle, joint=Joint.ROTARY)
    camber = rotate(run(sketch.yard(), 1.0).pose(wheel).orientation, UP)[1]
    assert abs(camber) < math.radians(0.5)


@RATES
@pytest.mark.parametrize("speed", [0.3, 3.0])
def test_flush_parts_slide_past_each_other_freely(rate, speed):
    sketch = Sketch()
    base = anvil(sketch)
    for i in range(-2, 16):
        material = ("steel", "rubber")[i % 2]
        for y, z in (1.1, 0), (1.5, 0), (1.3, -0.2), (1.3, 0.2):
            sketch.add("block", (0.2 * i, y, z), material=material, on=base)
    sketch.add("block", (-0.4, 1.3, 0), ALONG_X, material="rubber", on=base, joint=Joint.LINEAR)
    yard = sketch.yard(rate)
    run(yard, 0.2)
    yard.rig.push(1, (speed * yard.rig.masses["mass"][1], 0, 0))
    assert run(yard, 1.0).bodies["velocity"][1, 0] == pytest.approx(speed, rel=0.01)


def test_an_arm_sweeps_past_flush_parts_on_an_axle_that_passes_through_its_frame():
    sketch = Sketch()
    bearing = sketch.add("bearing", (0, 1.05, 0), on=(base := anvil(sketch)))
    for x in -0.4, 0.4:
        sketch.add("block", (x, 1.05, 0), size=(0.1, 0.1, 0.1), on=base)
    axle = sketch.add("axle", (0, 1.0, 0), on=bearing, joint=Joint.ROTARY)
    sketch.add("beam", (0, 1.15, 0), ALONG_X, on=axle)
    yard = sketch.yard()
    spun(yard, 1, (0, 5, 0))
    assert run(yard, 2.0).bodies["spin"][1] == pytest.approx((0, 5, 0), abs=0.02)


@pytest.mark.parametrize("copies", [1, 30])
def test_a_lever_hits_its_own_frame(copies):
    """There are more copies than there are colours to excuse joined parts by."""
    sketch = Sketch()
    base, levers = sketch.add("weight", (0, 0.25, 0), size=(1, 0.5, 1)), []
    for z in 0.3 * (np.arange(copies) - (copies - 1) / 2):
        post = sketch.add("beam", (0, 1.0, z), on=base)
        levers.append(sketch.add("beam", (0.45, 1.45, z), ALONG_X))
        sketch.attach(post, levers[-1], Joint.ROTARY, Pose((0, 1.45, z), ALONG_Z))
        sketch.add("block", (0.8, 1.1, z), on=base)
    ends = run(sketch.yard(), 1.0).live.parts["position"][levers, 1]
    assert (ends > 1.3).all() and (ends < 1.4).all()


def test_gears_pass_through_those_of_their_own_construction_only():
    sketch = Sketch()
    fixed = sketch.add("gear-16", (0, 1.025, 0), on=anvil(sketch))
    own = sketch.add("gear-16", (0, 1.2, 0), on=0, joint=Joint.LINEAR)
    loose = sketch.add("gear-16", (0, 1.4, 0))
    heights = run(sketch.yard(), 0.4).live.parts["position"][:, 1]
    assert heights[own] < heights[fixed] + 0.01 and heights[loose] > heights[fixed] + 0.04


@RATES
def test_a_shaft_runs_true_at_five_thousand_turns_a_minute(rate):
    sketch = Sketch()
    bearing = sketch.add("bearing", (0, 1.35, 0), ALONG_X, on=anvil(sketch))
    axle = sketch.add("axle", (0, 1.35, 0), ALONG_X, on=bearing, joint=Joint.ROTARY)
    gear = sketch.add("gear-32", (0.2, 1.35, 0), ALONG_X, on=axle)
    yard, spin = sketch.yard(rate), 5000 * math.tau / 60
    spun(yard, 1, (spin, 0, 0))
    works = run(yard, 2.0)
    assert works.bodies["spin"][1] == pytest.approx((spin, 0, 0), abs=0.002 * spin)
    assert works.pose(gear).position == pytest.approx((0.2, 1.35, 0), abs=0.003)
