import math
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.frontend.probe import HALF_LIGHT, draw_card
from vrgame.content.settings import Graphics
from vrgame.frame.feedback import Feedback
from vrgame.frontend.eyes import EYE_SPACING, flat_views, headset_views, ray_through, seat_under
from vrgame.frontend.offscreen import Offscreen
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees, rotate
from vrgame.maths.vector import UP, along

shares = st.floats(0, 1)
yaws = st.floats(-179, 179)
places = st.tuples(*[st.floats(-3, 3)] * 3)


@given(st.floats(0.2, 4))
def test_no_aspect_stretches_a_view(aspect):
    for view in (*flat_views(Pose(), 70, aspect), *headset_views(Pose(), aspect)):
        edges = view.frustum
        assert (edges.right - edges.left) / (edges.up - edges.down) == pytest.approx(aspect)


def test_the_simulated_eyes_are_apart_and_see_further_outwards_and_down():
    left, right = headset_views(Pose(orientation=from_degrees((0, 90, 0))))
    assert left.seat_from_eye.position == pytest.approx((0, 0, EYE_SPACING / 2))
    assert math.degrees(math.atan(left.frustum.left)) == pytest.approx(-54)
    assert -left.frustum.left == right.frustum.right > left.frustum.right
    assert -left.frustum.down > left.frustum.up


@given(shares, shares, yaws)
def test_a_ray_through_a_point_of_the_picture_is_seen_at_that_point(x, y, yaw):
    view = headset_views(Pose((0.1, 0.0, 0.2), from_degrees((20, yaw, 5))))[1]
    ray = ray_through(view, x, y)
    spot = view.seat_from_eye.inverse().apply(along(ray.position, ray.forward, 3.0))
    assert view.frustum.project(spot) == pytest.approx((x, y), abs=1e-9)


@given(places, st.floats(-75, 75), yaws, st.floats(-60, 60))
def test_recentring_changes_only_yaw_and_position(place, pitch, yaw, roll):
    head = Pose(place, from_degrees((pitch, yaw, roll)))
    seat = seat_under(head)
    seated = seat.inverse() @ head
    assert rotate(seat.orientation, UP) == pytest.approx(UP)
    assert seated.position == pytest.approx((0, 0, 0), abs=1e-9)
    assert seated.orientation == pytest.approx(from_degrees((pitch, 0, roll)), abs=1e-9)


@pytest.mark.parametrize("pitch", [-95, -90, 90])
def test_recentring_while_looking_straight_down_or_up_faces_the_way_the_body_does(pitch):
    seat = seat_under(Pose(orientation=from_degrees((pitch, 70, 0))))
    assert seat.orientation == pytest.approx(from_degrees((0, 70, 0)))


def test_offscreen_keeps_its_own_time_and_puts_the_eyes_side_by_side():
    with closing(Offscreen(20, 30, True, Graphics(), rate=10)) as offscreen:
        offscreen.head = Pose((0.0, 0.1, 0.0))
        first = offscreen.begin_frame()
        draw_card(offscreen.surface(), 2)
        offscreen.end_frame(Feedback(recentre=True))
        second, picture = offscreen.begin_frame(), offscreen.picture()
    assert (first.time, second.time, first.tracked) == (0.0, 0.1, True)
    assert (first.head.position, second.head.position) == ((0, 0.1, 0), (0, 0, 0))
    assert picture.size == (40, 30)
    assert [picture.getpixel((x, 2)) for x in (10, 30)] == [(255, 0, 0), (0, 0, 255)]
    assert picture.getpixel((10, 25)) == pytest.approx((HALF_LIGHT,) * 3, abs=1)
