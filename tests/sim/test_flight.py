import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sim.arena import (
    arena,
    configure,
    fly,
    group,
    nose,
    player,
    run,
    shooting_range,
    speed,
    spin,
    ticks,
)
from vrgame.frame.commands import Aid, Fly, Toggle
from vrgame.frame.snapshot import TICK, Boundary
from vrgame.maths.quaternion import from_degrees, rotate
from vrgame.maths.vector import FORWARD, RIGHT, UP


def test_with_no_command_the_ship_rests():
    world = arena(player={"position": [5, 6, 7], "rotation": [-18, 30, 0]})
    run(world, 5)
    assert player(world)["position"] == pytest.approx((5, 6, 7))
    assert player(world)["orientation"] == pytest.approx(from_degrees((-18, 30, 0)))


def test_the_fighter_reaches_its_cruise_of_150_in_about_three_seconds():
    speeds = [speed(s.ships[0]) for s in ticks(arena(), 6, fly(move=FORWARD))]
    assert 2.6 < np.argmax(np.array(speeds) > 147) * TICK < 3.3
    assert max(speeds) == pytest.approx(150, abs=0.01)


def test_acceleration_is_the_engines_force_over_the_mass():
    world = arena()
    parts = world.fleet.assemblies[0].parts
    force = sum(f.part.thruster.force for f in parts if f.id.startswith("engine"))
    run(world, 1, fly(move=FORWARD))
    assert speed(player(world)) == pytest.approx(force / sum(f.part.mass for f in parts), rel=0.01)


def test_thrust_shows_what_the_thrusters_do_not_what_is_asked():
    world = arena()
    run(world, 1, fly(move=FORWARD))
    assert player(world)["thrust"] == pytest.approx((0, 0, -1))
    run(world, 5)
    assert player(world)["thrust"] == pytest.approx((0, 0, 0), abs=1e-3)
    run(world, 0.5, fly())
    assert player(world)["thrust"] == pytest.approx((0, 0, 1))


def test_torque_starts_a_turn_and_stops_it():
    world = arena()
    run(world, TICK, fly(turn=(1, 0, 0)))
    assert player(world)["torque"] == pytest.approx((1, 0, 0))
    run(world, 0.6)
    assert spin(player(world)) == pytest.approx(60, abs=0.1)
    assert player(world)["torque"] == pytest.approx((0, 0, 0), abs=1e-2)
    run(world, TICK, fly())
    assert player(world)["torque"] == pytest.approx((-1, 0, 0))


def test_boost_reaches_300_runs_out_and_comes_back():
    world = arena()
    ships = [s.ships[0] for s in ticks(world, 8, fly(move=FORWARD, boost=True))]
    assert max(map(speed, ships)) == pytest.approx(300, abs=0.1)
    assert ships[30]["thrust"][2] < -1
    assert speed(ships[-1]) < 220, "an empty reserve does not stutter on"
    run(world, 10, fly())
    assert player(world)["boost"] == 1


@given(st.lists(st.tuples(*[st.floats(-1, 1)] * 3), min_size=1, max_size=4))
def test_stabilisers_hold_the_wings_level_whatever_the_stick_does(turns):
    world = arena()
    for turn in turns:
        for snapshot in ticks(world, 0.7, fly(turn=turn)):
            assert abs(rotate(snapshot.ships[0]["orientation"], RIGHT)[1]) < 0.05


@pytest.mark.parametrize("way", [1, -1])
def test_the_nose_stops_short_of_straight_up_or_down_without_a_flip(way):
    world = arena()
    for snapshot in ticks(world, 6, fly(turn=(way, 0, 0))):
        assert rotate(snapshot.ships[0]["orientation"], RIGHT) == pytest.approx(RIGHT, abs=1e-6)
    assert nose(player(world))[1] * way > math.sin(math.radians(88))


@pytest.mark.parametrize(
    "rotation", [[90, 0, 0], [-90, 40, 0], [0, 0, 180], [100, 0, 0], [80, 0, 90]]
)
def test_stabilisers_right_a_ship_gently_from_any_attitude(rotation):
    world = arena(player={"rotation": rotation})
    assert max(spin(s.ships[0]) for s in ticks(world, 14)) < 20
    assert abs(rotate(player(world)["orientation"], RIGHT)[1]) < 0.01
    assert rotate(player(world)["orientation"], UP)[1] > 0


def test_without_stabilisers_the_ship_loops_and_rolls():
    world = arena()
    run(world, 3.1, configure(stabilisers=False), fly(turn=(1, 0, 0)))
    assert nose(player(world))[2] > 0.99
    run(world, 1, fly(turn=(0, 0, 1)))
    run(world, 3, fly())
    assert abs(rotate(player(world)["orientation"], RIGHT)[1]) > 0.9


def test_a_held_throttle_keeps_the_speed_and_is_trimmed_by_the_keys():
    world = arena()
    run(world, 1.5, fly(move=FORWARD))
    held = speed(player(world))
    run(world, 3, Toggle(0, 0, Aid.HOLD_THROTTLE), fly())
    assert speed(player(world)) == pytest.approx(held)
    assert world.snapshot().player.throttle == pytest.approx(held / 150)
    run(world, 0.5, fly(move=(0, 0, 1)))
    run(world, 3, fly())
    assert 0 < speed(player(world)) < held - 30
    run(world, 3, Toggle(0, 0, Aid.HOLD_THROTTLE))
    assert speed(player(world)) < 0.01
    assert world.snapshot().player.throttle is None


def test_matching_follows_the_targets_speed_until_there_is_no_target():
    world = shooting_range(group("a"))
    world.state.ships[1]["velocity"] = (0, 0, -90)
    run(world, 4, Toggle(0, 0, Aid.MATCH_SPEED))
    assert speed(player(world)) == pytest.approx(90, abs=0.1)
    world.state.ships[1]["hull"] = world.state.ships[1]["shield"] = 1
    run(world, 3, fly(fire=True))
    assert not world.snapshot().player.matching


def test_a_drifting_ship_keeps_its_velocity_through_a_turn():
    world = arena()
    run(world, 4, fly(move=FORWARD))
    before = player(world)["velocity"].copy()
    run(world, 3, Toggle(0, 0, Aid.DRIFT), fly(turn=(0, 1, 0)))
    assert player(world)["velocity"] == pytest.approx(before)
    assert nose(player(world))[2] > 0.9
    run(world, 30, fly(move=FORWARD))
    assert speed(player(world)) == pytest.approx(300, abs=1)


@pytest.mark.parametrize("stabilisers", [True, False])
@pytest.mark.parametrize("pitch", [0, 90])
def test_leaving_the_area_warns_and_then_turns_the_ship_back_gently(stabilisers, pitch):
    world = arena(place={"radius": 1000}, player={"rotation": [pitch, 0, 0]})
    seen = []
    for snapshot in ticks(world, 28, configure(stabilisers), fly(move=FORWARD)):
        assert spin(snapshot.ships[0]) < 20
        if snapshot.player.boundary not in seen[-1:]:
            seen.append(snapshot.player.boundary)
    assert seen == [Boundary.INSIDE, Boundary.WARNED, Boundary.TURNING_BACK, Boundary.INSIDE]


def test_the_same_manoeuvre_takes_the_same_path_above_earth_and_neptune():
    worlds = [arena(place={"body": body}) for body in ("earth", "neptune")]
    for world in worlds:
        run(world, 3, fly(move=(0.3, 0, -1), turn=(0.2, 0.7, 0)))
    assert worlds[0].state_hash() == worlds[1].state_hash()


@given(st.tuples(*[st.tuples(st.floats(), st.floats(), st.floats())] * 3))
def test_no_numbers_in_a_command_give_extra_powers_or_a_nan(vectors):
    world = arena()
    run(world, 0.3, Fly(0, 0, *vectors, fire=True))
    assert speed(player(world)) < 40
    assert spin(player(world)) < 90
    assert np.isfinite(world.snapshot().bolts["velocity"]).all()


def test_a_stranger_cannot_fly_the_ship():
    world = arena()
    run(world, 1, Fly(7, 0, move=FORWARD))
    assert speed(player(world)) == 0
