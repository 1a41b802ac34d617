"""Far from a yard's origin, and far from each other, constructions behave as they do at home."""

import numpy as np
import pytest

from tests.sim.machines.test_bodies import Paved, cart, set_rolling
from tests.workshop.sketches import Sketch, run
from vrgame.sim.machines.arenas import MOST_ARENAS
from vrgame.sim.machines.device import Device
from vrgame.sim.machines.plot import Flat


def test_a_slow_cart_rolls_alike_at_home_and_fifty_kilometres_away():
    sketch = Sketch()
    cart(sketch), cart(sketch, 48_000, 12_000)
    yard = sketch.yard(plot=Paved())
    start = run(yard, 0.3).bodies["centre"]
    set_rolling(yard, range(5), 0.5), set_rolling(yard, range(5, 10), 0.5)
    moved = run(yard, 2.0).bodies["centre"] - start
    assert moved[0, 2] == pytest.approx(-1.0, rel=0.1)
    assert moved[5:] == pytest.approx(moved[:5], abs=0.002)


def test_a_cart_leaves_one_neighbour_and_strikes_another_without_a_jolt_between():
    sketch = Sketch()
    cart(sketch), cart(sketch, 5)
    block = sketch.add("block", (0, 0.4, -170), size=(0.8, 0.8, 0.8))
    yard = sketch.yard()
    run(yard, 0.3)
    set_rolling(yard, range(5), 25.0)
    run(yard, 0.3)
    worlds, speeds = set(), []
    for _ in range(110):
        speeds.append(run(yard, 0.05).bodies["velocity"][0])
        worlds.add(len(yard.rig.arenas.all))
    assert worlds == {2, 3} and abs(np.diff(speeds, axis=0)).max() < 0.05
    assert yard.rig.arenas.homes[0].origin.rebases
    assert run(yard, 1.5).pose(block).position[2] < -175


def test_parts_that_are_strewn_far_and_wide_share_a_limited_number_of_worlds():
    sketch = Sketch()
    for i in range(80):
        sketch.add("block", (150 * i, 0.5, 0))
    yard = sketch.yard(plot=Flat())
    assert run(yard, 0.5).bodies["centre"][:, 1].max() < 0.2
    assert len(yard.rig.arenas.all) == MOST_ARENAS


def test_bodies_that_a_device_couples_come_to_share_a_world_and_stay_in_it():
    class Tether(Device):
        def refit(self):
            self.joint = self.rig.coupling("tether", 0, 1)

    sketch = Sketch()
    sketch.add("block", (0, 0.1, 0)), sketch.add("block", (300, 0.1, 0))
    yard = sketch.yard()
    yard.rig.devices.append(tether := Tether(yard.rig))
    assert len(yard.rig.arenas.all) == 2
    run(yard, 0.5)
    assert tether.joint is not None and len(yard.rig.arenas.all) == 1
