"""On a bare floor, with the rover slid from point to point in place of being driven."""

import math
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from tests.sim.racing.circuits import CORNERS, SEAT, Outing
from tests.workshop.sketches import changed, edit
from vrgame.frame.commands import Grab, LineUp, Recover, Shove, Sit, Steer
from vrgame.frame.racing import Astray, Foul, Stage
from vrgame.frame.snapshot import TICK
from vrgame.frame.works import STILL
from vrgame.maths.pose import Pose

OTHER_SEAT = 3


@settings(max_examples=6)
@given(st.floats(70, 400), st.floats(1, 9))
def test_a_flying_lap_is_timed_between_ticks_at_any_speed(speed, run_up):
    outing = Outing(speed=speed)
    outing.slide((0, run_up), *CORNERS, CORNERS[0], (0, -9))
    legs = [math.dist(*leg) / speed for leg in pairwise((*CORNERS, CORNERS[0]))]
    assert outing.racing.times == approx([sum(legs)], abs=TICK / 50)
    assert outing.racing.best[0] == approx(legs[0], abs=TICK / 50) and outing.racing.gate == 1


def test_the_best_lap_keeps_its_splits_and_a_slower_one_is_only_the_last():
    outing = Outing().lap()
    best, outing.speed = outing.racing.best, 150
    racing = outing.slide(*CORNERS[1:], CORNERS[0], (0, -9)).racing
    assert (
        racing.laps == 2 and racing.best == best and racing.last[-1] == racing.times[1] > best[-1]
    )


@pytest.mark.parametrize(
    "way", [[(9, -30), (9, -45)], [(0, -30, 9), (0, -45, 9)], [(60, -30), (20, -60), (40, -60)]]
)
def test_going_beside_a_gate_or_over_it_or_on_to_the_next_is_missing_it(way):
    outing = Outing().slide((0, 5), (0, -5), *way)
    assert outing.racing.astray is Astray.MISSED and outing.racing.gate == 1
    outing.slide((30, -20), (0, -30), (0, -45))
    assert outing.racing.astray is Astray.NO and outing.racing.gate == 2


def test_rocking_over_the_line_and_lapping_backwards_count_for_nothing():
    outing = Outing().slide((0, 5), (0, -5), (0, 5), (0, -5), (0, 5))
    outing.speed = 60
    outing.slide(*CORNERS[:0:-1])
    assert outing.racing.astray is Astray.WRONG_WAY
    assert outing.slide((0, 5)).racing.laps == 0 and not outing.racing.splits


def test_a_countdown_holds_the_rover_on_the_grid_and_the_clock_starts_with_the_lights():
    outing = Outing()
    outing.send(LineUp(0, 0))
    x, _, z = outing.yard.works().pose(SEAT).position
    assert (x, z) == approx((0, 16), abs=0.5) and outing.racing.stage is Stage.COUNTDOWN
    outing.send(Steer(0, 0, throttle=1.0))
    lights = [outing.wait(30).racing.lights for _ in range(8)]
    assert lights == [0, 1, 1, 2, 2, 3, 3, 0] and outing.yard.works().controls.throttle == 0
    assert outing.racing.stage is Stage.LAP and outing.racing.clock == 0


def test_leaving_the_grid_early_is_a_false_start():
    outing = Outing()
    outing.send(LineUp(0, 0))
    assert outing.slide((0, 16), (0, 10)).racing.foul is Foul.FALSE_START


def test_a_rover_is_put_back_at_the_last_gate_with_the_clock_running():
    outing = Outing().slide((0, 5), (0, -45), (-20, -80))
    clock = outing.racing.clock
    outing.send(Recover(0, 0))
    racing, seat = outing.wait(2).racing, outing.yard.works().pose(SEAT)
    assert math.dist(seat.position[::2], CORNERS[1]) < 1.5
    assert seat.forward == approx(racing.gates[1].forward, abs=0.01)
    assert (racing.gate, racing.clock) == (2, approx(clock + 2 * TICK))


FOULS = {
    Foul.EDITED: lambda o: edit(o.yard, changed(o.yard.design, 0, size=(1.0, 0.2, 2.0))),
    Foul.CARRIED: lambda o: o.send(Shove(0, 0, 0, (0, 0, 0), (0, 0, -9))),
    Foul.SWAPPED: lambda o: o.send(Sit(0, 0, OTHER_SEAT)),
    Foul.FLOWN: lambda o: o.stewards.step(replace(o.yard.works(), aloft=True), o.yard),
}


@pytest.mark.parametrize("foul", FOULS)
def test_a_foul_voids_the_lap_but_not_those_before_it(foul):
    outing = Outing().lap()
    FOULS[foul](outing)
    racing = outing.wait(1).racing
    assert (racing.stage, racing.foul, racing.laps, racing.gate) == (Stage.FREE, foul, 1, 0)


def test_a_rover_that_is_already_held_starts_no_lap():
    outing = Outing()
    outing.send(Grab(0, 0, 0, to=Pose(), force=1e4))
    assert outing.slide((0, 5), (0, -20)).racing.foul is Foul.CARRIED


def test_getting_out_and_building_something_else_is_no_foul():
    outing = Outing().slide((0, 5), (0, -5))
    outing.send(Sit(0, 0, STILL))
    edit(outing.yard, changed(outing.yard.design, OTHER_SEAT - 1, size=(1.0, 0.2, 2.0)))
    assert outing.slide((0, -45)).racing.gate == 2
