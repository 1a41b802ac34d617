"""Every body of a system, from a point of light to a globe; and their shadows and rings."""

import math
from dataclasses import replace

import numpy as np
import pytest
from msgspec import structs

from tests.app.flashes import flashes
from tests.render.heavens import (
    SUMMER,
    facing_body,
    in_rings,
    lined_up,
    offset,
    radius,
    row,
    sky_at,
    sunward,
    turn,
)
from tests.render.props import (
    Prop,
    centre,
    daylight_under,
    decoded,
    looking,
    luminance,
    pixel_of,
    scene,
    thing,
    tuned,
)
from vrgame.content.settings import Preset
from vrgame.gpu.device import counted_calls
from vrgame.gpu.layout import padded
from vrgame.maths.globe import direction_of
from vrgame.maths.quaternion import rotate, unrotate
from vrgame.maths.vector import FORWARD, ZERO, along, cross, length, scale, sub, unit
from vrgame.render.uniforms import FRAME

STARLESS = tuned("sky", stars=0, galaxy=ZERO, empty=ZERO)


@pytest.mark.parametrize("preset", [Preset.LOW, Preset.HIGH])
def test_the_moon_has_its_true_size_place_and_phase(shoot, preset):
    def moon(date):
        toward = offset("earth", "moon", date)
        sky, view = sky_at("earth", scale(unit(toward), 7e6), date), looking(toward, degrees=1)
        lit = shoot(scene(view=view, sky=sky), (48, 48), preset, look=STARLESS)[..., 0] > 50
        across = 48 * math.degrees(2 * radius("moon") / (length(toward) - 7e6))
        x, y, _ = unrotate(view.seat_from_eye.orientation, unit(sky.sun))
        rows, columns = np.argwhere(lit).mean(axis=0) - 23.5
        return lit.sum() / (math.pi / 4 * across**2), columns * x - rows * y

    full = lined_up("earth", "moon", -1)
    assert moon(full) == pytest.approx((1, 0), abs=0.12)
    share, towards_sun = moon(full + 7.4 * 86_400)
    assert 0.3 < share < 0.6 and towards_sun > 3


def test_venus_outshines_saturn_mars_is_red_and_neptune_cannot_be_seen(roam):
    def point(name):
        toward = offset("earth", name)
        seen = scene(view=looking(toward), sky=sky_at("earth", scale(unit(toward), 1e9)))
        picture = roam(seen, (200, 200), look=tuned("sky", empty=ZERO))
        return decoded(picture[97:103, 97:103]).sum(axis=(0, 1))

    venus, saturn, mars, neptune = map(point, ("venus", "saturn", "mars", "neptune"))
    assert venus.sum() > 2 * saturn.sum() > 8 * neptune.sum()
    assert mars[0] > 1.3 * mars[2]


def test_a_portrait_becomes_a_globe_with_no_jump(roam):
    def light(radii):
        seen = facing_body("saturn", sunward("saturn"), radii, 6)
        return luminance(roam(seen, look=STARLESS)).sum() * radii**2

    lights = np.array([light(radii) for radii in np.geomspace(160, 55, 12)])
    assert np.abs(np.diff(np.log(lights))).max() < 0.1


def test_nothing_shows_and_nothing_is_compiled_when_another_body_becomes_the_near_one(roam):
    to_earth = offset("moon", "earth")
    place = along(scale(unit(to_earth), -2e7), unit(cross(to_earth, (0, 1, 0))), 3e6)
    skies = sky_at("moon", place), sky_at("earth", sub(place, to_earth))
    view = looking(to_earth, degrees=30)
    first = roam(scene(view=view, sky=skies[0]))
    with counted_calls() as calls:
        second = roam(scene(view=view, sky=skies[1]))
    assert (first.max(axis=2) > 30).sum() > 60
    assert np.abs(first - second).max() <= 2
    assert calls and not calls["glCompileShader"]


def test_large_maps_come_a_slice_a_frame_and_fade_in(roam, renderers):
    for other in ("mars", "moon", "saturn"):
        roam(facing_body(other, sunward(other), 3, 40))
    seen, pictures, most = facing_body("mars", sunward("mars"), 1.5, 40), [], 0
    bodies = renderers(Preset.LOW, True)._stage.outlook.seen
    while bodies["loaded"][row("mars")] < 1:
        with counted_calls() as calls:
            now = replace(seen, time=len(pictures) / 10)
            pictures.append(roam(now, (96, 96), cut=False)[32:64, 32:64])
        most = max(most, calls["glTextureSubImage2D"])
    assert len(pictures) > 30 and 0 < most < 12
    assert pictures[0].mean() > 60
    assert np.abs(np.diff(pictures, axis=0)).mean(axis=(1, 2, 3)).max() < 3
    assert np.abs(pictures[-1] - roam(seen)[32:64, 32:64]).max() <= 1


def test_jupiter_has_brown_belts_pale_zones_and_a_red_spot(roam):
    def colour(latitude, longitude):
        up = direction_of(math.radians(latitude), math.radians(longitude))
        dates = SUMMER + np.arange(10) * 3600.0
        date = max(dates, key=lambda d: np.dot(rotate(turn("jupiter", d), up), sunward("jupiter")))
        seen = facing_body("jupiter", rotate(turn("jupiter", date), up), 3, 1, date)
        return roam(seen, (16, 16)).mean(axis=(0, 1))

    belt, zone, spot = colour(13, 20), colour(-24, 120), colour(-22, 20)
    assert zone.sum() > 1.15 * belt.sum()
    assert spot[0] / spot[2] > belt[0] / belt[2] > 1.15 * zone[0] / zone[2]


def test_io_passes_before_jupiter_and_behind_it(roam):
    def with_and_without(side):
        place = scale(unit(offset("jupiter", "io")), side * 2e9)
        view, sky = looking(scale(place, -1.0), degrees=0.3), sky_at("jupiter", place)
        elsewhere = structs.replace(sky, date=SUMMER + 9000)
        return (roam(scene(view=view, sky=each), (24, 24)) for each in (sky, elsewhere))

    assert np.abs(np.subtract(*with_and_without(1))).max() > 20
    assert np.abs(np.subtract(*with_and_without(-1))).max() <= 1


def test_ios_shadow_on_jupiter_is_black_with_a_soft_edge(roam):
    date = lined_up("jupiter", "io", 1)
    sun, moon = sunward("jupiter", date), offset("jupiter", "io", date)
    aside = along(moon, sun, -np.dot(moon, sun))
    spot = along(aside, sun, math.sqrt(radius("jupiter") ** 2 - length(aside) ** 2))
    sky = sky_at("jupiter", along(spot, sun, 3e7), date)
    across = luminance(roam(scene(view=looking(scale(sun, -1.0), degrees=16), sky=sky)))[48]
    shade = across / across[20:24].mean()
    assert shade[44:52].max() < 0.1
    assert 2 <= ((shade > 0.1) & (shade < 0.6))[24:72].sum() < 20


def test_the_moon_turns_copper_in_earths_shadow(roam):
    def moon(date):
        toward = offset("earth", "moon", date)
        sky = sky_at("earth", scale(unit(toward), 7e6), date)
        return centre(roam(scene(view=looking(toward, degrees=1), sky=sky), (32, 32)))

    eclipse = lined_up("earth", "moon", -1, 586e6)  # 27 July 2018
    red, green, blue = moon(eclipse)
    assert red > 1.5 * green > 1.5 * blue and 8 < red < 0.5 * moon(eclipse + 30_000)[0]


def test_a_moons_shadow_puts_the_ship_in_the_dark_by_way_of_a_penumbra():
    def sunlight(metres):
        place = along(scale(sunward("io"), -1e8), unit(cross(sunward("io"), (0, 1, 0))), metres)
        return daylight_under(sky_at("io", place), roaming=True).sun_light[0]

    inside, edge, outside = (sunlight(k * radius("io")) for k in (0.5, 1.0, 1.5))
    assert inside == 0 and edge == pytest.approx(outside / 2, rel=0.1) and outside > 90


@pytest.mark.parametrize("orbits_a_second", [2, 5, 11])
def test_sunlight_never_strobes_however_fast_the_ship_goes_round(orbits_a_second):
    def lights(rate):
        frame, sun = np.zeros(1, padded(FRAME)), sunward("earth")
        aside = unit(cross(sun, (0, 1, 0)))
        for step in range(120):
            time = step / 60
            angle = math.tau * orbits_a_second * time
            place = along(scale(sun, 7e6 * math.cos(angle)), aside, 7e6 * math.sin(angle))
            sky = sky_at("earth", place, SUMMER + rate * time)
            yield [daylight_under(sky, time=time, cut=not step, frame=frame).sun_light[1] / 150]

    assert flashes(np.array(list(lights(1))), 60) >= orbits_a_second - 0.5
    assert flashes(np.array(list(lights(10_000))), 60) <= 2


def ring_shades(roam, height, *points):
    """Of points in the ring plane, seen from over Saturn's pole or under it."""
    eye = in_rings(0.0, 0.0, height)
    view = looking(scale(eye, -1.0), degrees=32)
    seen = scene(view=view, sky=sky_at("saturn", eye))
    picture = luminance(roam(seen, (256, 256), look=STARLESS))
    return [picture[pixel_of(sub(point, eye), view, 256)] for point in points]


def test_saturns_rings_are_c_b_cassini_and_a_and_their_unlit_face_is_a_negative(roam):
    points = [in_rings(metres, 1.0) for metres in (68e6, 83e6, 107e6, 119e6, 128e6, 138.5e6)]
    within, c, b, cassini, a, beyond = ring_shades(roam, 5e8, *points)
    assert b > a > 2 * max(c, cassini) and min(c, cassini) > 2 * max(within, beyond)
    _, c, b, *_ = ring_shades(roam, -5e8, *points)
    assert c > 1.5 * b


def test_saturn_shades_its_rings_and_they_shade_it_and_the_ship(roam):
    midnight, dusk = ring_shades(roam, 5e8, in_rings(1e8, math.pi), in_rings(1e8, 1.5))
    assert midnight < 0.15 * dusk

    def under(metres):
        """The brightness of Saturn, and of a box, on the line from the Sun through the rings."""
        sun, crossing = sunward("saturn"), in_rings(metres, 0.0)
        sky, view = sky_at("saturn", along(crossing, sun, -5e6)), looking(scale(sun, -1), degrees=1)
        box = thing(Prop.CUBE, scale(sun, -3.0))
        return [luminance(centre(roam(scene(*each, view=view, sky=sky)))) for each in ((), (box,))]

    assert (np.array(under(107e6)) < 0.35 * np.array(under(72e6))).all()


def test_ringlets_show_from_close_by_and_hold_still_as_the_seat_moves_a_few_metres(roam):
    def below(metres):
        eye = in_rings(126e6 + metres, 0.7, 2e4)
        view = looking(sub(in_rings(126e6 + metres, 0.7), eye))
        return roam(scene(view=view, sky=sky_at("saturn", eye)), (64, 64))

    pictures = [below(metres) for metres in range(0, 12, 2)]
    assert pictures[0][..., 0].std() > 2
    assert np.abs(np.diff(pictures, axis=0)).max() <= 1


def test_the_sun_can_be_the_near_body_and_shows_a_darkened_limb(roam):
    across = luminance(roam(facing_body("sun", FORWARD, 4, 45), adaptation=1))[48]
    edge = 48 * math.tan(math.asin(0.25)) / math.tan(math.radians(22.5))
    middle, limb, beyond = (across[48 + round(k * edge)] for k in (0, 0.93, 1.3))
    assert 0.98 > middle > 1.2 * limb > 5 * beyond
