import math
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.render.props import Prop, centre, lamp, looking, scene, sky, thing
from vrgame.content.settings import Preset
from vrgame.frame.scene import Style
from vrgame.frame.view import View
from vrgame.gpu.layout import padded
from vrgame.maths.frustum import Frustum
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY, from_degrees, rotate
from vrgame.maths.vector import ZERO, add, length, scale, sub, unit
from vrgame.render.cascades import CASCADES, RADII, fit

OVERHEAD = sky((0, 1, 0))
DOWN = from_degrees((-90, 0, 0))


def bar_over_floor(depth, size, seat=ZERO, **rest):
    """A floor `depth` below the origin, with a slanting edge's shadow through its middle."""
    slant = from_degrees((0, 20, 0))
    floor = thing(Prop.SLAB, (0, -depth - 0.02 * size, 0), 4 * size)
    roof = thing(Prop.SLAB, add((0, 0.3 * depth, 0), rotate(slant, (size, 0, 0))), 2 * size, slant)
    return scene(floor, roof, sky=OVERHEAD, local_from_seat=Pose(seat), **rest)


def peering(eye, half_width):
    """Straight down from `eye`, at the same square of the floor at y = -1 wherever the eye is."""
    x, height, z = eye[0], eye[1] + 1, eye[2]
    edges = np.array([-x - half_width, -x + half_width, z - half_width, z + half_width])
    return View(Pose(eye, DOWN), Frustum(*(edges / height).tolist()))


def lit_share(picture):
    light = (picture[..., 1] / 255) ** 2.2
    return (light - light.min()) / np.ptp(light)


def test_a_cabin_shadow_is_sharp_to_a_few_millimetres(shoot):
    share = lit_share(shoot(bar_over_floor(1, 0.5, view=peering(ZERO, 0.012))))
    blurred_pixels_a_row = ((share > 0.1) & (share < 0.9)).sum(axis=1).mean()
    assert 0.5 < blurred_pixels_a_row * 24 / 96 < 2.5


def test_one_cascade_gives_way_to_the_next_by_degrees(shoot):
    def blurred_pixels(away):
        seen = bar_over_floor(1, 0.5, (0, away - 1, 0), view=peering(ZERO, 0.03))
        eye = View(Pose((0, 1 - away, 0), DOWN), seen.views[0].frustum)
        share = lit_share(shoot(replace(seen, views=(eye,))))
        return (share * (1 - share)).sum() / 96

    widths = [blurred_pixels(RADII[0] * share) for share in (0.75, 0.85, 0.92, 0.99, 1.05)]
    assert np.diff(widths)[:3].min() > 0 and np.diff(widths).max() < 0.6 * np.ptp(widths)


@pytest.mark.parametrize("preset", [Preset.LOW, Preset.HIGH])
def test_shadows_can_be_turned_down_and_off(shoot, preset):
    seen = bar_over_floor(1, 0.5, view=peering(ZERO, 0.3))
    full, half, none = (shoot(seen, (32, 32), preset, shadows=share) for share in (1, 0.5, 0))
    assert full.min() + 30 < half.min() < none.min() - 10 and np.ptp(none[..., 1]) < 6


def test_shadow_edges_do_not_crawl_when_only_the_head_moves(shoot):
    first, *others = (
        lit_share(shoot(bar_over_floor(1, 0.5, view=peering(eye, 0.012))))
        for eye in (ZERO, (0.0004, 0.0, 0.0003), (0.0713, -0.04, -0.0522))
    )
    assert max(np.abs(other - first).max() for other in others) < 0.04


def test_cabin_shadows_ride_with_the_ship(shoot):
    """Flying on, and rolling about the line to the sun, changes nothing inside."""
    still = bar_over_floor(1, 0.5, view=peering(ZERO, 0.012))
    moved = Pose((123.4567, 8.9, -654.321), from_degrees((0, 37, 0)))
    things = still.instances.copy()
    for row in things:
        pose = moved @ Pose(tuple(row["position"]), tuple(row["orientation"]))
        row["position"], row["orientation"] = pose.position, pose.orientation
    flown = replace(still, instances=things, local_from_seat=moved)
    assert np.abs(lit_share(shoot(flown)) - lit_share(shoot(still))).max() < 0.04


@pytest.mark.parametrize("depth", [100, 1500])
def test_far_shadows_hold_still_as_the_ship_flies(shoot, depth):
    def seen_from(seat):
        view = View(Pose(scale(seat, -1), DOWN), Frustum.centred(math.radians(1.5), 1.0))
        return lit_share(shoot(bar_over_floor(depth, depth / 5, seat, view=view)))

    first = seen_from(ZERO)
    assert 0.3 < first.mean() < 0.7
    for seat in ((0.07, 0.0, 0.05), (13.37, 2.2, -7.9)):
        assert np.abs(seen_from(seat) - first).max() < 0.04


def test_a_rebase_moves_no_pixel(shoot):
    light = lamp((-1, -95, 0), (300, 60, 0), 1, 20)
    before = bar_over_floor(100, 20, view=looking((0, -1, 0), degrees=4), lights=light)
    shift = (700.3, -12.7, 713.9)
    things, lights = before.instances.copy(), light.copy()
    things["position"] -= shift
    lights["position"] -= shift
    seat = Pose(scale(shift, -1))
    after = replace(before, origin=shift, local_from_seat=seat, instances=things, lights=lights)
    difference = np.abs(shoot(before) - shoot(after))
    assert difference.max() <= 1 and difference.mean() < 0.01


@pytest.mark.parametrize("preset", [Preset.LOW, Preset.HIGH])
def test_a_carrier_shades_its_escort_2_km_away(shoot, preset):
    escort = thing(Prop.CUBE, (0, 0, -2000), 14)
    carrier = thing(Prop.CUBE, (0, 300, -1700), 120)
    setting = {"sky": sky((0, 1, 1)), "view": looking(degrees=1)}
    alone = centre(shoot(scene(escort, **setting), preset=preset))
    escorted = centre(shoot(scene(escort, carrier, **setting), preset=preset))
    assert escorted.max() < 0.5 * alone.min()


def test_a_carrier_far_overhead_darkens_the_cabin_but_never_to_black(shoot):
    dash = thing(Prop.SLAB, (0, -0.5, 0), style=Style.CABIN)
    carrier = thing(Prop.SLAB, (40, 5000, 0), 600)
    setting = {"sky": OVERHEAD, "view": looking((0, -1, 0))}
    alone, under = (
        centre(shoot(scene(dash, **setting))),
        centre(shoot(scene(dash, carrier, **setting))),
    )
    assert under.min() > 30 and under.max() < 0.6 * alone.min()


def test_a_spotlight_shows_inside_a_shadow(shoot):
    floor, roof = thing(Prop.SLAB, (0, -5, 0), 20), thing(Prop.SLAB, (0, 5, 0), 40)
    shaded = scene(floor, roof, sky=OVERHEAD, view=looking((0, -1, 0)))
    spot = lamp((0, -1, 0), (40, 40, 40), 4, 30, half_angle=0.3)
    dark, lit = shoot(shaded), shoot(replace(shaded, lights=spot))
    assert centre(lit).min() > centre(dark).max() + 60
    assert np.abs(lit - dark)[:8].max() <= 1, "outside its cone"


@pytest.mark.parametrize("preset", [Preset.LOW, Preset.HIGH])
@pytest.mark.parametrize("elevation", [8, 30, 60, 88])
def test_a_floor_does_not_shade_itself_in_any_cascade(shoot, preset, elevation):
    """A floor looks the same within each cascade as beyond them all."""
    sun = sky((math.cos(math.radians(elevation)), math.sin(math.radians(elevation)), 0.2))
    for depth in (0.7, 8, 120, 1500):
        floor = thing(Prop.SLAB, (0, -depth, 0), depth)
        view = looking((0, -1, 0), degrees=2)
        near = shoot(scene(floor, sky=sun, view=view), (32, 32), preset)
        # Beyond the last cascade there are no shadows, true or false.
        far_off = View(Pose((0, 5000, 0), DOWN), view.frustum)
        seat = Pose((0, -5000, 0))
        unshadowed = shoot(
            scene(floor, sky=sun, view=far_off, local_from_seat=seat), (32, 32), preset
        )
        assert np.abs(near - unshadowed).max() <= 3, depth


def test_a_shadow_starts_at_the_foot_of_what_casts_it(shoot):
    floor, block = thing(Prop.SLAB, (0, -1.005, 0)), thing(Prop.CUBE, (0.05, -0.95, 0), 0.1)
    view = peering((-0.05, 0, 0), 0.024)
    open_floor = shoot(scene(floor, sky=sky((1, 1, 0)), view=view))
    beside_it = shoot(scene(floor, block, sky=sky((1, 1, 0)), view=view))
    assert beside_it[48, :47].max() < 0.5 * open_floor[48].min(), "all but the last half millimetre"


@pytest.mark.parametrize(
    ("prop", "style"), [(Prop.PANE, Style.CABIN), (Prop.LAMP, Style.MINIATURE)]
)
def test_glass_and_miniatures_cast_no_shadow(shoot, prop, style):
    floor, above = thing(Prop.SLAB, (0, -1, 0)), thing(prop, (0, 0.3, 0), turn=DOWN, style=style)
    setting = {"sky": OVERHEAD, "view": looking((0, -1, 0), degrees=20)}
    assert (shoot(scene(floor, above, **setting)) == shoot(scene(floor, **setting))).all()


def fitted(anchors, seat, sun, facing=IDENTITY):
    table = np.zeros(1, padded(CASCADES))
    table["texels"] = 1024
    fit(table, anchors, seat, facing, unit(sun))
    return table[0]


def test_the_far_grids_do_not_swim_as_the_sun_turns_8_km_from_the_start():
    anchors, seat, nearby = np.zeros((4, 3)), (8000.0, 0.0, -3000.0), (3.0, 1.0, 2.0)
    texels = []
    for frame in range(90):
        angle = 0.7 + frame / 90 * 0.0011  # a second of low orbit
        cascades = fitted(anchors, seat, (0.3, math.cos(angle), math.sin(angle)))
        cube = cascades["cubes"][2]
        texels.append(np.subtract(rotate(cascades["turns"][2], nearby), cube[:3]) / cube[3] * 512)
    assert np.ptp(texels, axis=0).max() < 0.02


points = st.tuples(*[st.floats(-1e5, 1e5)] * 3)


@given(seat=points, sun=points, angles=points)
def test_every_cascade_faces_the_sun_and_holds_its_radius(seat, sun, angles):
    cascades = fitted(np.zeros((4, 3)), seat, sun, from_degrees(angles))
    for turn, cube, radius in zip(cascades["turns"], cascades["cubes"], RADII, strict=True):
        assert length(sub(rotate(turn, unit(sun)), (0, 0, 1))) < 2e-3
        assert np.abs(cube[:3]).max() + radius < cube[3] * (1 - 8 / 1024)
