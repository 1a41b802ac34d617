import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.workshop.rig import Shop, X, Y, Z
from vrgame.content.workshop.gearing import bite, clash, gears_of, meshes_of
from vrgame.content.workshop.stock import Joint
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees, rotate
from vrgame.maths.vector import dot, scale
from vrgame.workshop.held import Held
from vrgame.workshop.picking import pick, pick_attachment, touch
from vrgame.workshop.snapping import snap, snap_near


@pytest.fixture
def shop():
    """With a plate on the floor as part 0, whose top is at 0.05."""
    shop = Shop()
    shop.put("plate", (0, 0, 0))
    return shop


def shaft(shop, x=0.0):
    """An axle along Z, at a height of 0.5, in two stands."""
    stands = [shop.put("bearing-stand", (x, 0.05, z)) for z in (-0.2, 0.2)]
    return *stands, shop.put("axle", (x, 0.5, 0.25), Z)


@pytest.mark.parametrize(
    ("name", "aside", "height", "normal"),
    [
        ("block", 0.0, 0.1, (0, 1, 0)),
        ("sphere", 0.06, 0.08, (0, 0.8, 0.6)),
        ("cylinder", 0.09, 0.1, (0, 1, 0)),
        ("wedge", 0.1, 0.05, (0, 0.8944, -0.4472)),
    ],
)
def test_a_ray_and_a_hand_meet_the_solid_and_not_its_box(name, aside, height, normal):
    shop = Shop()
    shop.editor.spawn(name, Pose())
    shop.editor.resize(0, (0.2, 0.2, 0.4 if name == "wedge" else 0.2))
    hit = pick(shop.catalogue, shop.editor.design, (0, 1, aside), (0, -1, 0), 9)
    assert hit.point == pytest.approx((0, height, aside))
    assert hit.normal == pytest.approx(normal, abs=1e-3)
    felt = touch(shop.catalogue, shop.editor.design, np.add(hit.point, scale(normal, 0.01)), 0.02)
    assert felt.point == pytest.approx(hit.point, abs=1e-4)
    corner = pick(shop.catalogue, shop.editor.design, (0.09, 1, 0.09), (0, -1, 0), 9)
    assert (corner is None) == (name in ("sphere", "cylinder"))


def test_a_ray_passes_over_what_is_masked_out_of_reach_or_round_its_start(shop):
    beam, design = shop.put("beam", (0, 0.05, 0)), shop.editor.design
    down = shop.catalogue, design, (0, 2, 0), (0, -1, 0)
    assert pick(*down, 9).part == beam
    assert pick(*down, 0.5) is None
    assert pick(*down, 9, np.array([True, False])).part == 0
    assert pick(shop.catalogue, design, (0, 0.5, 0), (0, -1, 0), 9).part == 0
    assert pick_attachment(design, (0.01, 2, 0), (0, -1, 0), 9, [beam]) == 0
    assert pick_attachment(design, (0.2, 2, 0), (0, -1, 0), 9, [beam]) is None


def test_a_part_sits_on_the_grid_within_the_face_and_is_fixed_there(shop):
    beam, corner = shop.put("beam", (0.16, 0.05, -0.09)), shop.put("beam", (0.49, 0.05, 0.49))
    assert (shop.at(beam), shop.at(corner)) == ((0.15, 0.55, -0.1), (0.45, 0.55, 0.45))
    assert shop.joint(0, beam) is Joint.FIXED


def test_a_beam_laid_on_two_posts_is_fixed_to_both(shop):
    posts = [shop.put("beam", (0, 0.05, z)) for z in (-0.45, 0.45)]
    lintel = shop.put("beam", (0, 1.05, -0.41), tips=1)
    assert shop.at(lintel) == (0, 1.1, 0)
    assert [shop.joint(post, lintel) for post in posts] == [Joint.FIXED] * 2


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    st.sampled_from(["beam", "plate", "block", "battery", "bearing", "thruster", "cylinder"]),
    st.sampled_from(["block", "wedge", "armour"]),
    st.tuples(*[st.floats(-180, 180)] * 3),
    st.sampled_from([X, Y, Z, scale(Y, -1)]),
    st.integers(0, 5),
    st.integers(0, 3),
)
def test_whatever_is_put_on_a_face_at_any_angle_is_fixed_to_it(name, on, angles, side, tips, turns):
    shop, pose = Shop(), Pose((1, 2, 3), from_degrees(angles))
    shop.editor.spawn(on, pose)
    side = rotate(pose.orientation, side)
    start = np.add(pose.apply((0.01, -0.02, 0.03)), side)
    hit = pick(shop.catalogue, shop.editor.design, start, scale(side, -1), 9)
    held = Held(shop.catalogue, shop.editor.piece(name), 0, turns, tips)
    shop.editor.spawn(name, snap(held, shop.editor.design, hit), attach=True)
    assert shop.joint(0, 1) is Joint.FIXED
    assert dot(np.subtract(shop.at(1), hit.point), hit.normal) > 0


def test_a_thruster_on_a_stern_still_pushes_ahead(shop):
    shop.put("armour", (0, 0.05, 0))
    thruster = shop.put("thruster", (0, 0.3, 0.25), Z)
    assert shop.editor.design.pose(thruster).forward == pytest.approx((0, 0, -1))
    assert shop.joint(1, thruster) is Joint.FIXED


def test_an_axle_spans_the_bearings_in_line_and_turns_in_each(shop):
    first, second, axle = shaft(shop)
    assert shop.at(axle) == (0, 0.5, 0)
    assert shop.joint(first, axle) is shop.joint(second, axle) is Joint.ROTARY


def test_a_gear_against_a_bearing_is_fixed_to_its_axle_alone(shop):
    _, stand, axle = shaft(shop)
    gear = shop.put("gear-16", (0, 0.525, 0.14))
    assert shop.at(gear) == (0, 0.5, 0.125)
    assert (shop.joint(gear, axle), shop.joint(gear, stand)) == (Joint.FIXED, None)
    next_to_it = shop.put("gear-08", (0.03, 0.53, 0.1), scale(Z, -1))
    assert shop.at(next_to_it) == (0, 0.5, 0.075)


def test_a_gear_against_a_clutch_is_fixed_to_that_and_not_to_the_axle(shop):
    *_, axle = shaft(shop)
    clutch, gear = shop.put("clutch", (0, 0.525, 0.05)), shop.put("gear-16", (0, 0.525, 0.14))
    joints = shop.joint(clutch, axle), shop.joint(clutch, gear), shop.joint(gear, axle)
    assert joints == (Joint.ROTARY, Joint.FIXED, None)


def test_a_bearing_put_on_an_axle_stands_on_the_frame_and_jams_nothing(shop):
    *_, axle = shaft(shop)
    gear, stand = shop.put("gear-16", (0, 0.525, -0.075)), shop.put("bearing-stand", (0, 0.525, 0))
    assert shop.at(stand) == (0, 0.3, 0)
    joints = [shop.joint(stand, other) for other in (0, axle, gear)]
    assert joints == [Joint.FIXED, Joint.ROTARY, None]


def test_a_motor_takes_an_axle_a_wheel_or_an_arm_on_its_shaft(shop):
    for name, tips in ("axle", 0), ("wheel", 0), ("beam", 1), ("crank", 0):
        motor = shop.put("motor", (0, 0.05, 0))
        driven = shop.put(name, (0.07, 0.35, 0.08), tips=tips)
        assert (shop.joint(0, motor), shop.joint(motor, driven)) == (Joint.FIXED, Joint.ROTARY)
        assert name in ("beam", "crank") or shop.at(driven)[::2] == (0, 0)
        shop.editor.destroy([motor, driven])


def test_a_motor_pointed_at_an_axle_goes_on_its_end(shop):
    *_, axle = shaft(shop)
    motor = shop.put("motor", (0, 0.525, 0.1))
    assert shop.at(motor) == (0, 0.5, 0.4)
    assert shop.joint(motor, axle) is Joint.ROTARY


def test_a_gear_on_a_second_axle_is_drawn_into_mesh_tooth_in_gap(shop):
    shaft(shop)
    shaft(shop, 0.3)
    first = shop.put("gear-16", (0, 0.525, 0.02))
    for point, side in ((0.3, 0.525, -0.03), Y), ((0.07, 0.53, 0.05), Z):
        second = shop.put("gear-32", point, side)
        assert shop.at(second) == (0.3, 0.5, shop.at(first)[2])
        assert meshes_of(shop.catalogue, shop.editor.design).tolist() == [[first, second]]
        a, b = gears_of(shop.catalogue, shop.editor.design.parts)
        assert clash(a, b, bite(a, b)) == pytest.approx(0, abs=1e-6)
        shop.editor.undo()


@pytest.mark.parametrize(
    ("first", "second"),
    [("gear-24", "gear-08"), ("gear-24", "worm"), ("gear-24", "rack"), ("bevel-24", "bevel-16")],
)
def test_a_gear_pointed_at_anothers_teeth_engages_it_and_is_not_fixed_to_it(first, second):
    for a, b in (first, second), (second, first):
        shop = Shop()
        shop.editor.spawn(a, Pose((0, 2, 0)))
        shop.put(b, (0, 2, float(shop.editor.design.parts["size"][0, 2]) / 2), Z)
        assert bite(*gears_of(shop.catalogue, shop.editor.design.parts)).engaged
        assert shop.joint(0, 1) is None


def test_a_part_in_a_tracked_hand_jumps_to_the_nearest_square_place(shop):
    stand = shop.put("bearing-stand", (0.3, 0.05, 0))

    def let_go(name, position, angles):
        held = Held(shop.catalogue, shop.editor.piece(name))
        pose = snap_near(held, shop.editor.design, Pose(position, from_degrees(angles)))
        return pose and int(shop.editor.spawn(name, pose, attach=True)[0])

    assert let_go("beam", (0, 0.4, 0), (80, 0, 0)) is None
    beam = let_go("beam", (-0.21, 0.13, 0.31), (84, 7, 0))
    assert (shop.at(beam), shop.joint(0, beam)) == ((-0.2, 0.1, 0.3), Joint.FIXED)
    axle = let_go("axle", (0.32, 0.48, 0.11), (75, 10, 0))
    assert (shop.at(axle), shop.joint(stand, axle)) == ((0.3, 0.5, 0.1), Joint.ROTARY)


def test_a_whole_construction_is_put_down_on_its_lowest_corner(shop):
    shaft(shop)
    held = Held(shop.catalogue, shop.editor.blueprint([0]), handle=3).turned()
    pose = snap(held, shop.editor.design, shop.hit((3.01, 0, 2), Y))
    copy = shop.editor.spawn(held.piece, pose, attach=True)
    assert (shop.at(copy[0]), shop.at(copy[3])) == ((3, 0.025, 2), (3, 0.5, 2))


@pytest.mark.parametrize(
    ("support", "top", "both"), [("piston", 0.65, True), ("hinge", 0.15, False)]
)
def test_a_beam_across_two_moving_posts_joins_them_if_they_move_alike(shop, support, top, both):
    for z in -0.45, 0.45:
        shop.put(support, (0, 0.05, z))
    posts = [shop.put("beam", (0, top, z)) for z in (-0.45, 0.45)]
    lintel = shop.put("beam", (0, top + 1, -0.41), tips=1)
    assert sum(shop.joint(post, lintel) is Joint.FIXED for post in posts) == 1 + both
