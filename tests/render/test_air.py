"""Skies from within the air: their colours, their clouds, and the light that they give a hull."""

from contextlib import closing
from dataclasses import replace
from datetime import date

import numpy as np
import pytest

from tests.render.props import BARE, MODELS, Prop, centre, looking, luminance, scene, thing, tuned
from tests.render.test_sky import DOWN, HEADSET, above
from vrgame.content.place import Place
from vrgame.content.settings import Preset
from vrgame.frame.view import View
from vrgame.gpu.canvas import Canvas
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import facing
from vrgame.maths.vector import UP, add, scale, unit
from vrgame.render.renderer import Renderer

CLEAR, OVERCAST = (tuned("earth", overcast=k) for k in (-0.5, 0.5))
EQUINOX = date(2046, 3, 20)


def low(hour, body="earth", altitude=100.0):
    return above(0, -30, hour, body=body, altitude=altitude, heading=270, date=EQUINOX)


def colour(shoot, sky, toward, **rest):
    seen = scene(view=looking(toward, degrees=4), sky=sky)
    return np.median(shoot(seen, (16, 16), **rest), (0, 1))


def beside_sun(sky):
    return add(unit(sky.sun), (0.1, 0.0, 0.0))


@pytest.mark.parametrize("preset", [Preset.LOW, Preset.HIGH])
def test_earths_sky_is_blue_by_day_and_red_by_the_setting_sun(shoot, preset):
    red, green, blue = overhead = colour(shoot, low(15), (0.0, 1.0, 1.0), preset=preset)
    assert blue > 1.25 * green > 1.5 * red and blue > 110
    assert colour(shoot, low(15), (0.0, 0.07, 1.0), preset=preset).sum() > overhead.sum()
    red, green, blue = colour(shoot, low(17.93), beside_sun(low(17.93)), preset=preset)
    assert red > 1.2 * green > 1.5 * blue


def test_mars_is_butterscotch_by_day_and_blue_by_the_setting_sun_and_titan_is_orange(roam):
    red, green, blue = colour(roam, low(14, "mars"), (0.0, 0.5, 1.0))
    assert red > 1.1 * green > 1.25 * blue and red > 100
    dusk = low(17.6, "mars", 4000.0)
    red, _, blue = colour(roam, dusk, beside_sun(dusk))
    assert blue > 1.1 * red
    red, green, blue = colour(roam, low(14, "titan", 21e3), UP)
    assert red > 1.25 * green > 2 * blue and red > 90


def test_the_sky_brightens_by_degrees_from_orbit_to_the_ground(shoot):
    def blue(altitude):
        return colour(shoot, low(14, altitude=altitude), (0.0, 0.3, 1.0), preset=Preset.LOW)[2]

    blues = [blue(altitude) for altitude in np.linspace(150e3, 100, 21)]
    assert blues[0] < 20 and blues[-1] > 130
    assert np.diff(blues).min() >= -6 and np.diff(blues).max() < 45


def test_stars_show_by_night_and_from_an_airless_world_but_not_through_a_blue_sky(shoot):
    def stars(sky, roaming=False):
        seen = scene(view=looking((0.0, 1.0, 1.0), degrees=20), sky=sky)
        looks = None, tuned("sky", stars=0)
        return np.subtract(
            *(shoot(seen, preset=Preset.LOW, look=k, roaming=roaming) for k in looks)
        ).max()

    assert stars(low(15)) <= 1
    assert stars(low(0)) > 20 and stars(low(15, "moon", 2e5), roaming=True) > 20


def test_a_hull_is_lit_red_by_a_sunset_and_blue_by_the_sky(shoot):
    def face(hour, toward, altitude=100.0):
        """Of a white box, which the seat sees by looking `toward`."""
        box = thing(Prop.CUBE, scale(toward, 3.0), paint=0.8)
        seen = scene(box, view=looking(toward, degrees=5), sky=low(hour, altitude=altitude))
        return centre(shoot(seen, (16, 16), Preset.LOW, look=CLEAR))

    red, _, blue = face(17.8, (0.0, 0.0, 1.0))
    assert red > 1.25 * blue
    shaded, in_space = face(16, (0.0, 0.0, -1.0)), face(16, (0.0, 0.0, -1.0), 1e8)
    assert shaded[2] > 1.15 * shaded[0] and shaded[2] > 1.3 * in_space[2]


@pytest.fixture(params=[Preset.LOW, Preset.MEDIUM])
def among_clouds(gl, request):
    """Draws a scene, in a level that has clouds to fly through but no terrain."""
    with closing(Renderer(request.param, BARE)) as renderer:
        list(renderer.load(MODELS, Place(altitude=21e3)))

        def draw(seen, look):
            renderer.adjust(look, BARE)
            with closing(Canvas(24, 24, len(seen.views))) as canvas:
                renderer.draw(replace(seen, cut=True), canvas.surface)
                return canvas.read().astype(int)

        yield draw


def test_cloud_is_white_from_above_a_mist_within_and_grey_from_below(among_clouds):
    def seen(altitude, toward, look, *things):
        where = scene(*things, view=looking(toward, degrees=20), sky=low(15, altitude=altitude))
        return np.median(among_clouds(where, look)[0], (0, 1))

    def is_grey(shade):
        return np.ptp(shade) < 0.22 * shade.max()

    tops, underside = seen(7e3, DOWN, OVERCAST), seen(500, (0.0, 1.0, 0.5), OVERCAST)
    assert is_grey(tops) and is_grey(underside) and 60 < underside[1] < tops[1]
    assert not is_grey(seen(7e3, (0.0, -1.0, 0.7), CLEAR))
    assert not is_grey(seen(500, (0.0, 1.0, 0.5), CLEAR))
    far, near = (thing(Prop.CUBE, (0, 0, -k), 0.5 * k, paint=0.0) for k in (3000, 4))
    misted, plain = (seen(2520, (0.0, 0.0, -1.0), OVERCAST, box) for box in (far, near))
    assert is_grey(misted) and misted[1] > plain[1] + 60

    deck = thing(Prop.SLAB, (0, -3, 0), 9.0)
    sunny, dull = (luminance(seen(500, DOWN, look, deck)) for look in (CLEAR, OVERCAST))
    assert 0.1 * sunny < dull < 0.75 * sunny

    head = Pose(orientation=facing((0.0, 0.3, -1.0)))
    eyes = tuple(View(head @ Pose((x, 0, 0)), HEADSET) for x in (-0.03, 0.03))
    left, right = among_clouds(scene(views=eyes, sky=low(13, altitude=500)), tuned("earth"))
    assert np.abs(left - right).max() <= 4
