import math
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY, from_degrees, pitch_and_yaw, rotate
from vrgame.maths.vector import RIGHT, ZERO, angle_between, length, sub, unit
from vrgame.present.riding.chase import BULK, FASTEST, Chase, Quarry
from vrgame.sim.contact.rapier.scenery import Fixture, Scenery
from vrgame.sim.contact.rapier.shapes import ball, box

BUGGY = 1.2, 0.8, 1.9


class Land:
    """It rises towards +Z, which is behind."""

    def __init__(self, rise=0.0, wall=None):
        walls = [Fixture(box((20, 20, 0.1)), Pose((0, 0, wall)), 0)] if wall else []
        self.rise, self.scenery = rise, Scenery(ZERO, walls)

    def gap(self, point):
        return point[1] - self.rise * max(point[2], 0.0)

    def clear(self, start, path, radius):
        hit = self.scenery.sweep(ball(radius), start, path)
        return hit.share if hit else 1.0


def filmed(angles, seconds=2.0, land=None, half=BUGGY, speed=0.0, held=True, rate=30, chase=None):
    """Of something that goes along -Z, turned as `angles` says for each moment."""
    chase, land, poses = chase or Chase(), land or Land(), []
    for frame in range(round(seconds * rate) + 1):
        time = frame / rate
        middle = Pose((0, half[1], -speed * time), from_degrees(angles(time)))
        quarry = Quarry(middle, half, (0, 0, -speed), held, IDENTITY)
        poses.append(chase.pose(quarry, land, time, (0.0, 0.0)))
    return poses


def yaw(pose):
    return math.degrees(pitch_and_yaw(pose.forward)[1])


def test_it_swings_behind_a_turn_without_overshooting_at_any_frame_rate():
    def turned(time):
        return 0, 60 * (time > 0), 0

    yaws = [yaw(pose) for pose in filmed(turned)]
    assert yaws == sorted(yaws) and yaws[3] < 15 and yaws[-1] == approx(60, abs=0.1)
    assert yaw(filmed(turned, 0.5, rate=144)[-1]) == approx(yaws[15], abs=3)


@pytest.mark.parametrize("axis", [(1, 0, 0), (0, 0, 1), (1, 1, 1)])
def test_a_tumble_neither_rolls_it_nor_turns_it(axis):
    poses = filmed(lambda time: [300 * time * each for each in axis], speed=15, held=False)
    for pose in poses:
        assert rotate(pose.orientation, RIGHT) == approx(RIGHT, abs=1e-6)


def test_a_spin_does_not_whip_it_round():
    poses = filmed(lambda time: (0, 700 * time, 0))
    assert max(angle_between(a.forward, b.forward) for a, b in pairwise(poses)) <= FASTEST / 30


@pytest.mark.parametrize("half", [(0.3, 0.5, 0.4), BUGGY, (1.5, 1.4, 3.1), (6, 3, 12)])
def test_the_whole_of_any_rover_is_in_a_flat_screen(half):
    camera = filmed(lambda _: ZERO, 0, half=half)[0] @ Pose(ZERO, from_degrees((-6, 0, 0)))
    x, y, z = camera.inverse().apply((half[0], 0.0, half[2]))
    assert 15 < math.degrees(math.atan2(y, z)) % 180 < 35 and -x / z < 0.9


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.floats(0, 2), st.none() | st.floats(0.6, 9), st.floats(-2, 2), st.floats(-60, 60))
def test_it_is_never_under_the_ground_or_behind_a_wall(rise, wall, tilt, pitch):
    land, chase = Land(rise, wall), Chase()
    chase.tilt(tilt)
    for pose in filmed(lambda time: (pitch * time, 0, 0), 1.0, land, rate=6, chase=chase):
        assert land.gap(pose.position) > 0.99 * BULK
        assert pose.position[2] < (wall or math.inf) - BULK


def test_it_rises_over_a_hill_behind_and_keeps_its_distance():
    level, hilly = (filmed(lambda _: ZERO, 0, Land(rise))[0] for rise in (0.0, 0.8))
    assert hilly.position[1] > level.position[1] + 1
    assert length(hilly.position) > 0.9 * length(level.position)
    assert angle_between(hilly.forward, unit(sub((0, 0.8, 0), hilly.position))) < math.radians(30)
