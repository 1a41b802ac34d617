import math

import numpy as np
import pytest

from tests.workshop.sketches import ALONG_Z, Sketch, changed, edit, run
from vrgame.content.workshop.design import Design
from vrgame.frame.commands import Grab, Shove
from vrgame.maths.pose import Pose
from vrgame.sim.machines.plot import Flat

LOADS = pytest.mark.parametrize(
    ("side", "material"),
    [(0.025, "wood"), (0.2, "steel"), (1.1, "steel")],
    ids=["9 g", "63 kg", "10 t"],
)
TO = Pose((1.0, 3.0, 0.0), ALONG_Z)


def cube(side=0.2, material="steel", rate=60, plot=None):
    sketch = Sketch()
    sketch.add("block", (0, side / 2, 0), size=(side,) * 3, material=material)
    yard = sketch.yard(rate, plot)
    return yard, 9.81 * yard.rig.masses["mass"][0]


@LOADS
@pytest.mark.parametrize(("rate", "weights"), [(60, 3), (240, 1000)])
@pytest.mark.parametrize("locked", [False, True])
def test_a_load_comes_to_the_hand_and_stays_there(side, material, rate, weights, locked):
    (yard, weight), edge = cube(side, material, rate), (side / 2, side / 2, 0.0)
    yard.takes(Grab(0, 0, 0, edge, TO, locked, weights * weight))
    path = np.array([run(yard, 0.1).pose(0).apply(edge) for _ in range(30)])
    assert path[:, 1].max() < 3.05 and abs(path[-10:] - TO.position).max() < 0.005
    pose = yard.works().pose(0)
    if locked:
        assert abs(np.dot(pose.orientation, TO.orientation)) > math.cos(math.radians(0.25))
    else:
        assert pose.position[1] == pytest.approx(3 - side / math.sqrt(2), abs=0.1 * side)


@LOADS
@pytest.mark.parametrize(("weights", "lifts"), [(0.95, False), (1.1, True)])
def test_it_lifts_no_more_than_its_force(side, material, weights, lifts):
    yard, weight = cube(side, material)
    yard.takes(Grab(0, 0, 0, (0, 0, 0), Pose((0, 3, 0)), False, weights * weight))
    assert (run(yard, 1.0).pose(0).position[1] > side / 2 + 0.1) == lifts


def test_what_is_let_go_or_destroyed_is_not_held():
    yard, weight = cube()
    design, grab = yard.design, Grab(0, 0, 0, (0, 0, 0), TO, False, 5 * weight)
    for let_go in (lambda: yard.takes(Grab(0, 0, -1))), (lambda: edit(yard, Design())):
        yard.takes(grab)
        assert run(yard, 1.0).pose(0).position[1] > 2.9
        let_go()
        yard.step()
        edit(yard, design)
        assert run(yard, 1.5).pose(0).position[1] < 0.3


def test_a_shove_gives_its_impulse_at_its_point():
    yard, _ = cube(plot=Flat(0.0))
    edit(yard, changed(yard.design, position=(0, 5, 0)))
    yard.takes(Shove(0, 0, 0, (0, 0.1, 0), (10, 0, 0)))
    (body,), (own,) = run(yard, 0.2).bodies, yard.rig.masses
    assert body["velocity"] * own["mass"] == pytest.approx((10, 0, 0), abs=0.01)
    assert own["inertia"] @ body["spin"] == pytest.approx((0, 0, -1), abs=0.01)


@pytest.mark.parametrize("bad", [math.nan, math.inf, 1e30, -1e11])
def test_no_number_in_a_command_breaks_the_yard(bad):
    yard, _ = cube()
    wild = bad, bad, bad
    for command in (
        Grab(0, 0, 0, wild, TO, True, 1e3),
        Grab(0, 0, 0, (0, 0, 0), Pose(wild), False, 1e3),
        Grab(0, 0, 0, (0, 0, 0), Pose(TO.position, (*wild, bad)), True, 1e3),
        Grab(0, 0, 0, (0, 0, 0), TO, True, bad),
        Grab(0, 0, 99, (0, 0, 0), TO, True, 1e3),
        Shove(0, 0, 0, wild, (1, 0, 0)),
        Shove(0, 0, 0, (0, 0, 0), wild),
        Shove(0, 0, -2, (0, 0, 0), (1, 0, 0)),
    ):
        assert yard.takes(command)
        assert abs(run(yard, 0.05).bodies["velocity"]).max() < 100
