"""Road wheels go on a chassis with no fiddling."""

import pytest

from tests.workshop.rig import Shop
from vrgame.content.workshop.stock import Joint
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees, rotate
from vrgame.maths.vector import UP
from vrgame.workshop.held import Held
from vrgame.workshop.picking import Hit
from vrgame.workshop.snapping import snap, snap_near


def chassis(yaw=0.0):
    shop = Shop()
    shop.editor.spawn("plate", Pose((0, 0.5, 0), from_degrees((0, yaw, 0))))
    shop.editor.resize(0, (1.0, 0.1, 3.0))
    return shop


def held(shop, **how):
    return Held(shop.catalogue, shop.editor.piece("road-wheel"), **how)


def fitted(shop, point, normal, **how):
    """Its place and its axle, in the chassis's space."""
    own = shop.editor.design.pose(0)
    hit = Hit(0, own.apply(point), rotate(own.orientation, normal), 1.0)
    pose = snap(held(shop, **how), shop.editor.design, hit)
    (row,) = shop.editor.spawn("road-wheel", pose, attach=True)
    assert shop.joint(0, row) is Joint.FIXED
    pose = own.inverse() @ pose
    return *pose.position, *rotate(pose.orientation, UP)


@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize("yaw", [0, 90, 33])
def test_a_wheel_goes_on_the_nearer_side_tyre_outwards_wherever_it_is_pointed(side, yaw):
    aims = ((0.5 * side, 0.02, -1), (side, 0, 0)), ((0.2 * side, 0.05, -1), UP)
    for tips, aim in enumerate(aims):
        found = fitted(chassis(yaw), *aim, tips=tips)
        assert found == pytest.approx((0.8 * side, 0, -1, side, 0, 0), abs=1e-6)


def test_a_wheel_is_drawn_into_line_with_the_one_across_from_it_but_not_from_afar():
    shop = chassis()
    fitted(shop, (-0.5, 0, -0.9), (-1, 0, 0))
    assert fitted(shop, (0.5, 0, -0.7), (1, 0, 0))[2] == pytest.approx(-0.9)
    assert fitted(shop, (0.5, 0, 0.7), (1, 0, 0))[2] == pytest.approx(0.7)


def test_a_wheel_in_a_hand_that_holds_it_backwards_goes_on_the_right_way():
    shop = chassis()
    backwards = Pose((0.83, 0.51, 1.0), from_degrees((0, 0, 85)))
    pose = snap_near(held(shop), shop.editor.design, backwards)
    assert rotate(pose.orientation, UP) == pytest.approx((1, 0, 0), abs=1e-6)
    assert pose.position == pytest.approx((0.8, 0.5, 1.0))
