"""Constructions as rigid bodies: what they weigh, and how they fall, slide, roll and rest."""

import math

import numpy as np
import pytest
import rapier3d

from tests.workshop.plots import Paved
from tests.workshop.sketches import ALONG_X, Sketch, changed, edit, run
from vrgame.content.footing import Footing
from vrgame.content.workshop.arranging import carried
from vrgame.content.workshop.stock import Joint
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees
from vrgame.sim.contact.rapier.mechanism import motions
from vrgame.sim.contact.rapier.scenery import Scenery
from vrgame.sim.machines.plot import Flat
from vrgame.sim.machines.yard import Yard

RATES = pytest.mark.parametrize("rate", [60, 240])


def table(sketch, height=0.0):
    top = sketch.add("plate", (0, height + 0.525, 0))
    for x, z in (-0.4, -0.4), (-0.4, 0.4), (0.4, -0.4), (0.4, 0.4):
        sketch.add("beam", (x, height + 0.25, z), size=(0.1, 0.5, 0.1), on=top)
    return top


def cart(sketch, x=0.0, z=0.0):
    bed = sketch.add("plate", (x, 0.3, z), size=(1.2, 0.05, 2), material="steel")
    for side, end in (-0.8, -0.9), (-0.8, 0.9), (0.8, -0.9), (0.8, 0.9):
        sketch.add("wheel", (x + side, 0.3, z + end), ALONG_X, on=bed, joint=Joint.ROTARY)
    return bed


def set_rolling(yard, bodies, speed):
    """Along -Z. The first body is a cart's bed, and the rest are its wheels."""
    for body in bodies:
        own = yard.rig.masses[body]
        twist = -own["inertia"][0, 0] * speed / 0.3 * (body != bodies[0])
        yard.rig.push(body, (0, 0, -own["mass"] * speed), (twist, 0, 0))


def test_rigid_parts_are_one_body_with_the_mass_that_rapier_would_work_out():
    sketch, turn, shapes = Sketch(), from_degrees((20, 35, -50)), rapier3d.SharedShape
    first = sketch.add("block", (1, 2, 3), size=(0.2, 0.4, 0.6), material="steel")
    sketch.add("wedge", (1.5, 2, 3), turn, size=(0.4, 0.6, 1.0), on=first)
    sketch.add("cylinder", (1, 3, 3), ALONG_X, size=(0.4, 1.0, 0.4), on=first)
    sketch.attach(first, sketch.add("sphere", (0, 2, 4), size=(0.5,) * 3), Joint.BALL, locked=True)
    wedge = [(x, y, z) for x in (-0.2, 0.2) for y, z in ((-0.3, -0.5), (-0.3, 0.5), (0.3, 0.5))]
    solids = [shapes.cuboid(0.1, 0.2, 0.3), shapes.convex_hull(np.array(wedge, np.float32))]
    solids += [shapes.cylinder(0.5, 0.2), shapes.ball(0.25)]
    yard, whole = sketch.yard(), rapier3d.MassProperties.zero()
    for part, mass in enumerate(sketch.catalogue.masses(yard.design.parts)):
        own = solids[part].mass_properties(mass / solids[part].mass_properties(1.0).mass)
        pose = sketch.pose(part)
        whole += own.transform_by(rapier3d.Isometry3(pose.position, pose.orientation))
    (body,) = yard.rig.masses
    axes = whole.principal_inertia_local_frame.to_matrix().reshape(3, 3)
    inertia = axes @ np.diag(whole.principal_inertia.to_tuple()) @ axes.T
    assert body["mass"] == pytest.approx(whole.mass, rel=1e-5)
    assert body["centre"] == pytest.approx(whole.local_com.to_tuple(), abs=1e-4)
    assert body["inertia"] == pytest.approx(inertia, abs=1e-3 * inertia.max())
    yard.step()
    yard.rig.push(0, (0, 0, 0), (1, 2, 3))
    spin = run(yard, 1 / 60).bodies["spin"][0]
    assert spin == pytest.approx(np.linalg.solve(inertia, (1, 2, 3)), abs=0.01 * abs(spin).max())


def test_a_body_is_read_from_the_right_bytes():
    builder = rapier3d.RigidBody.dynamic().translation((1, 2, 3)).rotation((0.1, 0.2, 0.3))
    body = builder.linvel((4, 5, 6)).angvel((7, 8, 9)).build()
    (read,) = motions([body])
    asked = body.rotation, body.translation, body.linvel, body.angvel
    assert [tuple(each) for each in read.tolist()] == [each.to_tuple() for each in asked]


@RATES
@pytest.mark.parametrize("plot", [Flat, Paved])
def test_a_dropped_construction_is_at_rest_within_two_seconds_and_does_not_creep(rate, plot):
    sketch = Sketch()
    hinge = sketch.add("hinge", (0, 0.6, 0), on=table(sketch))
    sketch.add("beam", (0, 0.7, 0), ALONG_X, on=hinge)
    dropped = carried(sketch.design(), Pose((3, 1, 3), from_degrees((6, 30, -4))))
    yard = sketch.yard(rate, plot())
    edit(yard, dropped)
    rested = run(yard, 2.0)
    assert abs(rested.bodies["velocity"]).max() < 1e-3 and abs(rested.bodies["spin"]).max() < 1e-3
    assert rested.pose(0).position[1] == pytest.approx(0.525, abs=0.003)
    assert run(yard, 3.0).live.parts["position"] == pytest.approx(
        rested.live.parts["position"], abs=1e-5
    )


@pytest.mark.parametrize(("name", "size"), [("plate", (0.3, 0.025, 0.3)), ("gear-16", None)])
def test_no_thin_part_is_lost_through_the_ground(name, size):
    for height in 0.49, 0.7, 1.7, 3.45, 9.5, 22.3:
        sketch = Sketch()
        sketch.add(name, (3, height, 3), size=size)
        yard = sketch.yard(plot=Paved())
        assert run(yard, math.sqrt(height / 4.9) + 0.5).pose(0).position[1] > 0.0


def test_materials_slide_and_bounce_as_their_figures_say():
    sketch = Sketch()
    names = "nylon", "steel", "rubber"
    for i, name in enumerate(names):
        sketch.add("plate", (0, 0.025, 2 * i), material=name)
    ball = sketch.add("sphere", (-3, 1.1, 0), size=(0.2,) * 3, material="rubber")
    yard = sketch.yard()
    run(yard, 0.1)
    for body in range(3):
        yard.rig.push(body, (2 * yard.rig.masses["mass"][body], 0, 0))
    rise = max(run(yard, 1 / 60).bodies["velocity"][ball, 1] for _ in range(80))
    materials = dict(zip(sketch.catalogue.material_names, sketch.catalogue.materials, strict=True))
    grips = np.sqrt([0.8 * materials[name].friction for name in names])
    assert yard.works().bodies["centre"][:3, 0] == pytest.approx(2 / 9.81 / grips, rel=0.05)
    assert rise == pytest.approx(materials["rubber"].bounce * math.sqrt(2 * 9.81), rel=0.15)


@RATES
def test_a_loose_block_slides_over_flush_blocks_as_over_one(rate):
    sketch = Sketch()
    base = sketch.add("weight", (-0.2, 0.1, 0))
    for i in range(12):
        sketch.add(
            "block", (0.2 * i, 0.1, 0), from_degrees((90 * i, 0, 0)), material="nylon", on=base
        )
    sketch.add("block", (0, 0.3, 0), material="nylon")
    yard = sketch.yard(rate)
    run(yard, 0.2)
    yard.rig.push(1, (yard.rig.masses["mass"][1], 0, 0))
    assert run(yard, 1.5).bodies["velocity"][1] == pytest.approx(
        (1 - 0.04 * 9.81 * 1.5, 0, 0), abs=0.01
    )


@pytest.mark.parametrize("speed", [3, 30])
def test_wheels_roll_smoothly_over_the_grounds_triangles(speed):
    sketch = Sketch()
    cart(sketch)
    yard = sketch.yard(plot=Paved())
    run(yard, 0.3)
    set_rolling(yard, range(5), speed)
    run(yard, 0.3)
    heights = [run(yard, 1 / 60).bodies["centre"][0, 1] for _ in range(90)]
    assert np.std(heights) < 0.001 and np.mean(heights) == pytest.approx(0.3, abs=0.01)
    assert yard.works().bodies["velocity"][0, 2] == pytest.approx(-speed, rel=0.03)


def test_a_fall_knocks_where_it_lands_and_rest_is_silent():
    sketch = Sketch()
    sketch.add("block", (5, 1.1, 0), material="lead")
    yard = sketch.yard()
    (knock,) = np.concatenate([run(yard, 1 / 60).knocks for _ in range(90)])
    assert knock["part"] == 0 and knock["speed"] == pytest.approx(math.sqrt(2 * 9.81), rel=0.1)
    assert knock["position"] == pytest.approx((5, 0, 0), abs=0.11)


def test_a_walker_meets_what_is_unfrozen_and_near_where_it_is_now():
    sketch = Sketch()
    table(sketch, 1.0)
    yard = sketch.yard()
    run(yard, 2.0)
    solids = yard.solids((1, 0, 0), 3.0)
    hit = Scenery((0, 0, 0), solids).ray((0, 2, 0), (0, -2, 0))
    assert hit.point[1] == pytest.approx(0.55, abs=0.01) and hit.tag == Footing.METAL
    run(yard, 0.1)
    assert yard.solids((1, 0, 0), 3.0) is solids and not yard.solids((9, 0, 0), 3.0)
    edit(yard, changed(yard.works().live, frozen=True))
    assert not yard.solids((1, 0, 0), 3.0)


def test_a_frozen_construction_collides_with_nothing():
    sketch = Sketch()
    table(sketch)
    block = sketch.add("block", (0, 1, 0))
    yard = Yard(sketch.catalogue, Flat(), changed(sketch.design(frozen=True), [block], frozen=0))
    assert run(yard, 1.5).pose(block).position[1] == pytest.approx(0.1, abs=0.003)
    assert yard.works().pose(0) == sketch.pose(0)
