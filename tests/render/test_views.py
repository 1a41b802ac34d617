import math
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from tests.render.props import CANTED, Prop, centre, looking, pixel_of, scene, sky, thing
from vrgame.content.settings import Preset
from vrgame.frame.scene import Surface
from vrgame.frame.view import View
from vrgame.gpu.textures import Format, Kind, Texture
from vrgame.maths.frustum import NEAR, Frustum
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import facing, from_degrees
from vrgame.maths.vector import scale


def middle_of_light(picture):
    weights = (picture[..., 1] / 255) ** 2.2
    rows, columns = np.indices(weights.shape) + 0.5
    return np.average(columns, weights=weights), np.average(rows, weights=weights)


@pytest.mark.parametrize(("eye", "x", "y"), [(0, 0.03, 0.1), (1, 0.97, 0.9), (0, 0.9, 0.5)])
def test_canted_displays_are_right_to_their_outer_edges(shoot, eye, x, y):
    seat = Pose((40, -7, 300), from_degrees((20, 130, -35)))
    local_from_eye = seat @ CANTED[eye].seat_from_eye
    position = local_from_eye.apply(scale(CANTED[eye].frustum.direction(x, y), 3))
    marker = thing(Prop.LAMP, position, 0.1, local_from_eye.orientation, glow=8)
    pictures = shoot(scene(marker, views=CANTED, local_from_seat=seat), (160, 128))
    assert middle_of_light(pictures[eye]) == pytest.approx((160 * x, 128 * y), abs=0.3)
    assert pictures[1 - eye].any() == (x == 0.9), "the other eye sees only what is near the nose"


def facing_edge(eye, picture):
    """A narrow view from an eye towards its outer edge, and that part of the eye's `picture`."""
    view, edges = CANTED[eye], CANTED[eye].frustum
    toward = view.seat_from_eye @ Pose(orientation=facing(edges.direction(0.06 + 0.88 * eye, 0.5)))
    narrow = View(toward, Frustum.centred(math.radians(5), 1.0))
    across = (np.arange(12) + 0.5) / 12
    rays = [[toward.apply(narrow.frustum.direction(x, y)) for x in across] for y in across]
    places = np.array([[pixel_of(point, view, len(picture)) for point in row] for row in rays])
    return narrow, picture[places[..., 0], places[..., 1]]


@pytest.mark.parametrize("preset", [Preset.LOW, Preset.HIGH])
@pytest.mark.parametrize("eye", [0, 1])
def test_shadows_and_sky_at_a_canted_edge_are_as_a_turned_head_sees_them(shoot, preset, eye):
    ahead = facing_edge(eye, np.zeros((1, 1)))[0].seat_from_eye
    behind = scale(ahead.forward, -1)

    def columns(seen):
        both = shoot(replace(seen, views=CANTED), (128, 128), preset, bloom=0)
        narrow, edge = facing_edge(eye, both[eye])
        turned = shoot(replace(seen, views=(narrow,)), (12, 12), preset, bloom=0)
        return edge.mean(axis=(0, 2)), turned.mean(axis=(0, 2))

    # A pixel of the eye's picture is a little wider than one of these columns.
    # Half of a wall is in the shade of something that neither eye sees.
    wall = thing(Prop.CUBE, ahead.apply((0, 0, -9)), 4, ahead.orientation)
    shade = thing(Prop.CUBE, ahead.apply((2, 0, 6)), 4, ahead.orientation)
    edge, turned = columns(scene(wall, shade, sky=sky(behind)))
    assert turned[0] > turned[-1] + 40
    assert np.delete(np.abs(edge - turned), slice(4, 8)).max() < 5
    # The planet's bright limb stands upright in the middle.
    edge, turned = columns(scene(sky=sky(behind, ahead.apply((6.4e6, 0, -2e7)))))
    assert abs(edge.argmax() - turned.argmax()) <= 1 and edge.max() > 150


def test_a_thing_whose_middle_is_out_of_view_still_shows_its_edge(shoot):
    marker = thing(Prop.LAMP, (10 * math.tan(math.radians(30)) + 0.8, 0, -10), 2, glow=8)
    assert shoot(scene(marker))[48, -1].min() > 100


@pytest.mark.parametrize(("distance", "gap"), [(0.3, 1e-5), (10_000, 0.02)])
@pytest.mark.parametrize("order", [1, -1])
def test_the_nearer_of_two_close_plates_wins(shoot, distance, gap, order):
    near = thing(Prop.LAMP, (0, 0, -distance), distance / 2, glow=(8, 0, 0))
    far = thing(Prop.LAMP, (0, 0, -distance - gap), distance / 2, glow=(0, 8, 0))
    picture = shoot(scene(*[near, far][::order]))[32:64, 32:64]
    assert picture[..., 0].min() > 100 and picture[..., 1].max() < 30


@pytest.mark.parametrize("preset", [Preset.LOW, Preset.HIGH])
@pytest.mark.parametrize("form", [Format.DEPTH16, Format.DEPTH24_STENCIL8, Format.DEPTH32F])
def test_a_runtime_gets_reversed_depth_in_any_format(renderers, preset, form):
    plate = thing(Prop.LAMP, (0, 0, -2), 0.5)
    views = (looking(), looking(eye=(0, 0, 2)))
    with (
        closing(Texture(Format.SRGBA8, 32, 32, 2, kind=Kind.LAYERS)) as colour,
        closing(Texture(form, 32, 32, 2, kind=Kind.LAYERS)) as depth,
    ):
        surface = Surface(colour.name, 32, 32, srgb=True, depth=depth.name)
        renderers(preset).draw(scene(plate, views=views), surface)
        depths = depth.read_depth()
    assert depths[:, 16, 16] == pytest.approx([NEAR / 2, NEAR / 4], abs=2e-5)
    assert not depths[:, 0].any()


def test_one_renderer_follows_changes_of_size_and_of_views(shoot):
    plate = thing(Prop.LAMP, (0, 0, -2), glow=8)
    first = shoot(scene(plate))
    both = shoot(scene(plate, views=(looking(), looking())), (33, 7))
    assert (both[0] == both[1]).all() and centre(both[0]).min() > 100
    assert shoot(scene(thing(Prop.LAMP, (0, 0, -2), 9, glow=8)), (1, 1)).any()
    assert (shoot(scene(plate)) == first).all()


def test_low_stretches_a_smaller_scene_over_a_large_window(shoot):
    marker = thing(Prop.LAMP, (1, 0.5, -4), 0.2, glow=8)
    view = View(Pose(), Frustum.centred(1.0, 16 / 9))
    x, y = view.frustum.project((1, 0.5, -4))
    picture = shoot(scene(marker, view=view), (1280, 720), Preset.LOW)
    assert middle_of_light(picture) == pytest.approx((1280 * x, 720 * y), abs=1.0)
