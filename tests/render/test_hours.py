"""Earth through the day: its glint and shadows, its sunrise, and its lights by night."""

import math
from datetime import date

import numpy as np
import pytest
from msgspec import structs

from tests.render.props import centre, daylight_under, decoded, looking, scene, tuned
from tests.render.test_sky import DOWN, HEADSET, above
from vrgame.content.settings import Preset
from vrgame.frame.view import View
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import facing, from_degrees, unrotate
from vrgame.maths.vector import ZERO, unit

CAIRO, ATHENS, QATTARA, IONIAN_SEA = (30.05, 31.25), (37.98, 23.73), (29.5, 27.3), (35.5, 18.0)
DIP = math.degrees(math.acos(6371 / 6771))
BOTH = pytest.mark.parametrize("preset", [Preset.LOW, Preset.MEDIUM])


def dawn(degrees):
    """The Sun is dead ahead, and truly so far over the horizon."""
    return above(0, -30, 6 + (degrees - DIP) / 15, heading=90, date=date(2046, 3, 20))


def ahead(degrees):
    """So far over the horizon."""
    return 0.0, math.sin(math.radians(degrees - DIP)), -math.cos(math.radians(degrees - DIP))


@BOTH
def test_real_cities_shine_amber_by_night_and_not_by_day(shoot, preset):
    def lamps(place, hour):
        seen = scene(view=looking(DOWN, degrees=3), sky=above(*place, hour))
        lit, unlit = (
            shoot(seen, (16, 16), preset, look=k) for k in (None, tuned("earth", cities=0))
        )
        return (lit - unlit).mean(axis=(0, 1))

    for red, green, blue in (lamps(CAIRO, 0), lamps(ATHENS, 0)):
        assert red > 50 and red > green > blue
    assert lamps(QATTARA, 0).max() < 1 and lamps(IONIAN_SEA, 0).max() < 1
    assert lamps(CAIRO, 15).max() == 0


@BOTH
def test_cloud_dims_a_city_to_a_glow(shoot, preset):
    seen = scene(view=looking(DOWN, degrees=3), sky=above(*CAIRO, 0))
    looks = (tuned("earth", overcast=k, cloud=0.2) for k in (-0.5, 0.5))
    clear, clouded = (decoded(shoot(seen, (16, 16), preset, look=k))[..., 0].mean() for k in looks)
    assert clear > 2 * clouded > 0.02


@BOTH
def test_a_green_line_of_airglow_stands_clear_of_the_night_limb(shoot, preset):
    seen = scene(view=looking(ahead(2), degrees=6), sky=above(0, -30, 0))
    rows = np.median(shoot(seen, (24, 60), preset), axis=1)
    greenness = rows[:, 1] - rows[:, 2]
    assert 22 < greenness.argmax() < 34 and greenness.max() > 6
    assert greenness[:10].max() <= 0


@BOTH
def test_the_glint_lies_where_the_sea_would_mirror_the_sun(shoot, preset):
    sky = above(-12, -20, hour=13.5, date=date(2046, 3, 20))
    seen = scene(view=looking(DOWN, degrees=100), sky=sky)
    lit, matt = (shoot(seen, (48, 48), preset, look=k) for k in (None, tuned("earth", glint=0)))
    glint = (decoded(lit) - decoded(matt))[..., 0]
    x, y, z = unit(sky.sun)
    view = seen.views[0]
    mirrored = view.frustum.project(unrotate(view.seat_from_eye.orientation, (x, -y, z)))
    rows, columns = (np.average(axis + 0.5, weights=glint) / 48 for axis in np.indices((48, 48)))
    assert glint.max() > 0.15
    assert (columns, rows) == pytest.approx(mirrored, abs=0.06)


def test_clouds_cast_shadows_away_from_the_sun_and_longer_ones_when_it_is_low(shoot):
    def shadows_offset(hour):
        """In pixels to the east, by which the shadows best match the clouds."""
        sky = above(34.5, 19, hour, heading=0, date=date(2046, 3, 20))
        view = View(Pose(ZERO, from_degrees((-90, 0, 0))), looking(degrees=16).frustum)
        usual, unshadowed, dull = (
            decoded(shoot(scene(view=view, sky=sky), (128, 128), look=look))[..., 2]
            for look in (None, tuned("earth", cloud_shadow=0), tuned("earth", cloud=0.2))
        )
        shadow, cloud = 1 - usual / unshadowed, usual - dull
        shifts = np.arange(-25, 26)
        match = [((shadow - shadow.mean()) * np.roll(cloud, k, axis=1)).sum() for k in shifts]
        assert shadow.max() > 0.25
        return np.average(shifts, weights=np.maximum(match, 0) ** 4)

    morning, afternoon, evening = map(shadows_offset, (9.5, 14.5, 17.4))
    assert morning < -1 and afternoon > 1 and evening > 1.5 * afternoon


@BOTH
def test_the_limb_at_sunrise_climbs_from_red_through_white_to_blue_in_both_eyes(shoot, preset):
    head = Pose(ZERO, facing(ahead(1)))
    narrow = structs.replace(HEADSET, left=-0.04, right=0.025, down=-0.035, up=0.03)
    views = tuple(View(head @ Pose((x, 0, 0)), narrow) for x in (-0.03, 0.03))
    left, right = shoot(scene(views=views, sky=dawn(-2)), (32, 96), preset)
    assert np.abs(left - right).max() <= 1
    red, green, blue = np.median(left, axis=1)[::-1].T
    reddest, yellowest, whitest, bluest = map(
        np.argmax, (red - green, green - blue, np.minimum(red, blue), blue - red)
    )
    assert reddest < yellowest < whitest < bluest
    assert (red - blue)[reddest] > 90 and (blue - red)[bluest] > 90 and green[whitest] > 170


def test_the_rising_sun_is_flattened_and_red_and_lights_the_ship_in_its_own_colour(shoot):
    def disc(degrees):
        sky = dawn(degrees)
        light = daylight_under(sky)
        seen = scene(view=looking(light.sun_direction, degrees=1), sky=sky)
        picture = shoot(seen, (64, 64), look=tuned("air", twilight=0), bloom=0)
        shining = picture[..., 0] > 150
        height, width = (shining.any(axis=axis).sum() for axis in (1, 0))
        return height / width, centre(picture), light.sun_light

    shape, colour, light = disc(-0.05)
    assert shape < 0.7 and colour[0] > 1.3 * colour[2] and light[0] > 2 * light[1] > 4 * light[2]
    shape, colour, light = disc(4)
    assert shape == pytest.approx(1, abs=0.06) and colour.min() > 250 and light[0] == light[2]


def test_cloud_tops_redden_at_the_terminator(shoot):
    def warmth(hour):
        seen = scene(view=looking(DOWN), sky=above(-55, 0, hour, date=date(2046, 3, 20)))
        red, _, blue = decoded(shoot(seen, (32, 32))).mean(axis=(0, 1))
        return red / blue

    assert warmth(17.75) > 1.1 > 1 > warmth(13)
