import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vrgame.maths.frustum import Frustum
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import blend, facing, from_angles, from_degrees, rotate
from vrgame.maths.vector import FORWARD, RIGHT, UP, angle_between, length, unit, within_cone

angles = st.floats(-math.pi, math.pi)
points = st.tuples(*[st.floats(-1e3, 1e3)] * 3)
directions = points.filter(lambda p: length(p) > 1e-3).map(unit)
rotations = st.builds(from_angles, angles, angles, angles)
poses = st.builds(Pose, points, rotations)


def test_typed_angles_are_pitch_up_yaw_left_and_roll_left():
    assert rotate(from_degrees((90, 0, 0)), FORWARD) == pytest.approx(UP)
    assert rotate(from_degrees((0, 90, 0)), FORWARD) == pytest.approx((-1, 0, 0))
    assert rotate(from_degrees((0, 0, 90)), RIGHT) == pytest.approx(UP)


@given(poses, poses, points)
def test_poses_compose_and_invert(a, b, point):
    assert (a @ b).apply(point) == pytest.approx(a.apply(b.apply(point)), abs=1e-8)
    assert a.inverse().apply(a.apply(point)) == pytest.approx(point, abs=1e-8)


@given(directions)
def test_facing_turns_forward_to_the_direction_with_level_wings(direction):
    assert rotate(facing(direction), FORWARD) == pytest.approx(direction, abs=1e-7)
    assert rotate(facing(direction), RIGHT)[1] == pytest.approx(0, abs=1e-9)


@given(rotations)
def test_blending_takes_the_short_way_between_the_two_signs_of_a_rotation(q):
    halfway = blend(q, tuple(-c for c in q), 0.5)
    assert rotate(halfway, UP) == pytest.approx(rotate(q, UP), abs=1e-9)


@given(directions, st.floats(0.01, 1.5))
def test_a_cone_keeps_what_is_inside_and_stops_the_rest_at_its_edge(direction, half_angle):
    kept = within_cone(direction, FORWARD, half_angle)
    expected = min(angle_between(direction, FORWARD), half_angle)
    assert angle_between(kept, FORWARD) == pytest.approx(expected, abs=1e-6)


@given(st.floats(0, 1), st.floats(0, 1))
def test_an_asymmetric_frustum_projects_its_own_rays_back(x, y):
    frustum = Frustum(-1.3, 0.8, -1.1, 0.9)
    assert frustum.project(frustum.direction(x, y)) == pytest.approx((x, y), abs=1e-9)
