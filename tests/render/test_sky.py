import math
from contextlib import closing
from datetime import date

import numpy as np
import pytest

from tests.render.props import (
    BARE,
    MODELS,
    Prop,
    centre,
    daylight_under,
    decoded,
    looking,
    scene,
    thing,
)
from vrgame.content.place import Place
from vrgame.content.settings import Preset
from vrgame.frame.view import View
from vrgame.gpu.canvas import Canvas
from vrgame.maths.frustum import Frustum
from vrgame.maths.globe import direction_of
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import facing, from_degrees, rotate, unrotate
from vrgame.maths.vector import ZERO, angle_between, scale
from vrgame.render.renderer import Renderer
from vrgame.sim.frames import Orbit

DOWN = (0.0, -1.0, 0.0)
SIRIUS, CANOPUS, VEGA = (-16.716, 101.287), (-52.696, 95.988), (38.784, 279.235)
HEADSET = Frustum(-1.3, 0.8, -1.1, 0.9)


def above(latitude, longitude, hour=15.0, **rest):
    return Orbit(Place(latitude=latitude, longitude=longitude, hour=hour, **rest)).sky(0.0)


def star(sky, declination, ascension):
    toward = direction_of(math.radians(declination), math.radians(ascension))
    return rotate(sky.level_from_stars, toward)


@pytest.mark.parametrize("preset", [Preset.LOW, Preset.HIGH])
def test_the_desert_is_sand_and_the_sea_is_blue(shoot, preset):
    def below(*place):
        picture = shoot(
            scene(view=looking(DOWN, degrees=15), sky=above(*place, 14, date=date(2046, 3, 20))),
            preset=preset,
        )
        return np.percentile(picture, 30, axis=(0, 1))

    for red, green, blue in (below(25, 25), below(20, 50), below(-25, 134)):
        assert red > green > blue
    for red, green, blue in (below(20, 38.7), below(33.5, 33)):
        assert blue > green > red


@pytest.mark.parametrize("altitude", [400e3, 2000e3])
def test_the_horizon_dips_as_far_as_the_altitude_makes_it(shoot, altitude):
    dip = math.acos(6371e3 / (6371e3 + altitude))
    view = looking((0, -math.sin(dip), -math.cos(dip)), degrees=20)
    column = shoot(scene(view=view, sky=above(25, 15, 12, altitude=altitude)), (100, 100))[:, 50]
    # Above it, air adds under a degree and a half of blue.
    first = np.argmax(column[:, 2] > 120)
    assert 43 <= first <= 50
    assert column[first, 2] > 1.3 * column[first, 0]
    assert column[50:, 2].min() > 90 and np.median(column[:40]) < 30


def test_land_has_detail_within_a_texel_of_blue_marble(shoot):
    # 1.5 degrees is a texel and a half of it: alone, it would be one smooth ramp.
    picture = shoot(scene(view=looking(DOWN, degrees=1.5), sky=above(28.6, 33.9)), (32, 32))[..., 0]
    slope = np.sign(picture[:, 2::2] - picture[:, :-2:2])
    assert (slope[:, 1:] * slope[:, :-1] < 0).sum(axis=1).mean() > 2.5
    assert picture.std() > 3


def test_a_coast_is_crisp(shoot):
    # The Gulf of Suez at 100 m to a pixel, where a texel of Blue Marble would be 70 pixels.
    picture = shoot(scene(view=looking(DOWN, degrees=2.5), sky=above(28.35, 33.08)), (176, 176))
    warmth = picture[..., 0] - picture[..., 2]
    assert (warmth > 15).mean() > 0.15 and (warmth < -30).mean() > 0.15
    assert ((warmth > -20) & (warmth < -5)).mean() < 0.05


def test_the_date_line_leaves_no_seam(shoot):
    sky = above(10, 180, heading=0)
    for preset in (Preset.LOW, Preset.HIGH):
        picture = shoot(scene(view=looking(DOWN), sky=sky), (97, 97), preset)
        steps = np.abs(np.diff(picture, axis=1)).mean(axis=(0, 2))
        assert steps[46:50].max() < 1.5 * np.delete(steps, range(46, 50))[36:56].max()


def test_the_night_side_is_dark_and_the_sun_glints_on_the_sea(shoot):
    assert shoot(scene(view=looking(DOWN), sky=above(25, 25, hour=0))).mean() < 20
    sky = above(18, 66, hour=14, date=date(2046, 3, 20))
    x, y, z = sky.sun
    mirrored, away = (
        shoot(scene(view=looking((k * x, -y, k * z), degrees=10), sky=sky))[..., 0].min()
        for k in (0.9, -0.9)
    )
    assert mirrored > 1.5 * away


@pytest.mark.parametrize("place", [SIRIUS, CANOPUS])
def test_both_eyes_see_a_star_at_its_true_angle_near_the_edge_of_a_canted_view(shoot, place):
    sky = above(-35, 0, hour=0, date=date(2046, 1, 1))
    toward = star(sky, *place)
    heads = [
        Pose((x, 0, 0), facing(toward)) @ Pose(ZERO, from_degrees((15, yaw, 0)))
        for x, yaw in [(-0.03, -35), (0.03, -15)]
    ]
    pictures = shoot(scene(views=tuple(View(head, HEADSET) for head in heads), sky=sky), (300, 300))
    for head, picture in zip(heads, pictures, strict=True):
        x, y = HEADSET.project(unrotate(head.orientation, toward))
        left, top = int(300 * x) - 8, int(300 * y) - 8
        row, column = divmod(picture[top : top + 17, left : left + 17].sum(axis=2).argmax(), 17)
        seen = HEADSET.direction((left + column + 0.5) / 300, (top + row + 0.5) / 300)
        assert math.degrees(angle_between(rotate(head.orientation, seen), toward)) < 0.4
        assert picture[top + row, left + column].max() > 120


def test_the_planet_and_a_hull_hide_the_stars(shoot):
    def brightest(sky, *things):
        view = looking(star(sky, *SIRIUS), degrees=5)
        return shoot(scene(*things, view=view, sky=sky), (48, 48)).max()

    risen, below = (
        above(-17, 0, hour=0, date=date(2046, 1, 1)),
        above(17, 0, hour=0, date=date(2046, 7, 2)),
    )
    assert brightest(risen) > 220
    assert brightest(below) < 60
    assert brightest(risen, thing(Prop.CUBE, scale(star(risen, *SIRIUS), 3))) < 120


def test_a_star_keeps_its_light_as_it_crosses_the_pixels(shoot):
    sky, totals = above(39, 0, hour=0, date=date(2046, 7, 2)), []
    for step in range(5):
        head = Pose(ZERO, facing(star(sky, *VEGA))) @ Pose(ZERO, from_degrees((0.07 * step,) * 3))
        view = View(head, Frustum.centred(math.radians(60), 1.0))
        picture = shoot(scene(view=view, sky=sky), (160, 160), Preset.LOW)
        totals.append(decoded(picture[77:84, 77:84]).sum())
    assert max(totals) < 1.2 * min(totals)


def test_the_milky_way_is_brighter_in_sagittarius_than_at_its_pole(shoot):
    sky = above(0, 0, hour=0, date=date(2046, 5, 10))
    bulge, pole = (
        np.median(shoot(scene(view=looking(star(sky, *at), degrees=8), sky=sky), (32, 32)))
        for at in [(-30, 272), (27, 193)]
    )
    assert 0 < pole < bulge - 15 and bulge < 80


def test_the_sun_is_white_and_sets_behind_the_planet(shoot):
    for hour, least, most in [(15, 250, 255), (0, 0, 40)]:
        sky = above(0, 0, hour)
        assert least <= centre(shoot(scene(view=looking(sky.sun), sky=sky))).min() <= most


def test_earthshine_has_the_colour_of_the_ground_in_view(shoot):
    warmths = []
    for place in [(23, 15), (-18, -110)]:
        sky = above(*place, date=date(2046, 3, 20))
        seen = decoded(shoot(scene(view=looking(DOWN, degrees=110), sky=sky))).mean(axis=(0, 1))
        shine = np.array(daylight_under(sky).planet_light)
        assert shine / shine.sum() == pytest.approx(seen / seen.sum(), abs=0.08)
        warmths.append(shine[0] / shine[2])
    assert warmths[0] > 1 > warmths[1]


def test_neptune_is_blue_and_lit_and_a_cabin_flies_as_steadily_there_as_at_earth(gl):
    def flight(place):
        """Four frames of a box fixed in the cabin, and the view without it."""
        with closing(Renderer(Preset.LOW, BARE)) as renderer, closing(Canvas(96, 96, 1)) as canvas:
            list(renderer.load(MODELS, place))
            for step, size in [(0, 0.1), (1, 0.1), (2, 0.1), (3, 0.1), (3, 1e-6)]:
                seat, sky = Pose((0.37 * step, 0.0, -2.5 * step)), Orbit(place).sky(step / 60)
                box = thing(Prop.CUBE, seat.apply((0, -0.3, -0.5)), size, from_degrees((20, 30, 0)))
                where = {"local_from_seat": seat, "origin": (5e3, 0.0, 5e3), "sky": sky}
                renderer.draw(scene(box, view=looking((0, -0.6, -1)), **where), canvas.surface)
                yield canvas.read()[0].astype(int)

    for body in ("earth", "neptune"):
        *frames, view = flight(Place(body=body))
        box = (frames[-1] != view).any(axis=2)
        assert box.sum() > 200 and frames[0][box].max() > 120
        assert np.ptp(frames, axis=0)[box].max() <= 2
    red, green, blue = np.median(view[70:], axis=(0, 1))
    assert red < green < blue and blue > 90
