import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from vrgame.content.bodies import Character
from vrgame.content.footing import Footing
from vrgame.content.system import compile_system, load_system
from vrgame.content.terrain.cover import cover
from vrgame.content.terrain.globes import STEEPEST, globe_map
from vrgame.content.terrain.relief import FOOTSTEP, UNSQUEEZED, height, relief_of
from vrgame.maths.globe import direction_of
from vrgame.maths.noise import on_sphere
from vrgame.maths.vector import along, cross, perpendicular, unit

SOL = load_system("sol")
PLAIN = [each.value for each in Character if each not in (Character.STAR, Character.GIANT)]
SOLID = [name for name, body in zip(SOL.names, SOL.bodies, strict=True) if body.solid]
ALL_OVER = [on_sphere(5, index) for index in range(400)]


def world(name, seed=0):
    """One of ours, or a world that has only a character."""
    if name in SOL.names:
        return relief_of(SOL, SOL.names.index(name))
    body = replace(SOL.bodies[2], character=Character(name), surface=None, seed=seed)
    return relief_of(compile_system("", {"sun": SOL.bodies[0], name: body}), 1)


def at(latitude, longitude):
    return direction_of(math.radians(latitude), math.radians(longitude))


def stepped(relief, up, metres, bearing=0.0):
    east = perpendicular(up)
    way = along(np.multiply(east, math.cos(bearing)), cross(up, east), math.sin(bearing))
    return unit(along(up, way, math.tan(metres / relief.radius)))


def ring(relief, up, metres, finest):
    """The mean height so far from a place."""
    places = (stepped(relief, up, metres, turn) for turn in np.arange(24) * math.tau / 24)
    return np.mean([height(relief, place, finest) for place in places])


def covered(relief, up, finest=FOOTSTEP):
    return cover(relief, up, height(relief, up, finest), 0.0, finest)


def brightness(name, *place):
    return np.mean(covered(world(name), at(*place), 20_000.0).albedo)


@pytest.mark.parametrize("name", SOLID + PLAIN)
def test_ground_is_bounded_and_coloured_and_much_of_it_is_fit_to_land_on(name):
    relief, slopes = world(name), []
    for up in ALL_OVER:
        here, found = height(relief, up, FOOTSTEP), covered(relief, up)
        assert abs(here) < UNSQUEEZED * relief.highest
        assert all(0 <= share <= 1 for share in (*found.albedo, found.wet, found.glow))
        assert found.footing >= Footing.ROCK
        if not found.wet:
            rises = (
                height(relief, stepped(relief, up, 30, way), FOOTSTEP) - here for way in (0, 1.6)
            )
            slopes.append(math.hypot(*rises) / 30)
    assert np.mean(np.less(slopes, math.tan(math.radians(8)))) > 0.15
    assert np.median(slopes) > 0.01


@settings(max_examples=150)
@given(
    st.sampled_from(SOLID + PLAIN),
    st.floats(-90, 90) | st.sampled_from((-90, 0, 90)),
    st.floats(-180, 180) | st.sampled_from((-180, 0, 90)),
    st.floats(0, 6.3),
    st.sampled_from((3.0, 300.0, 30_000.0, 2e6)),
)
def test_no_path_meets_a_step_even_at_a_pole_or_the_date_line(name, latitude, longitude, way, far):
    """Halving a path towards its greater rise closes in on any step that dominates it."""
    relief, centre = world(name), at(latitude, longitude)
    far, finest = min(far, relief.radius), max(FOOTSTEP, far / 100)

    def heights(marks):
        return np.array([height(relief, stepped(relief, centre, m, way), finest) for m in marks])

    marks = np.linspace(-far, far, 21)
    while marks[1] - marks[0] > 1e-4:
        worst = np.argmax(np.abs(np.diff(heights(marks), 2)))
        marks = np.linspace(marks[worst], marks[worst + 2], 9)
    assert np.abs(np.diff(heights(marks))).max() < 2e-3


@given(st.sampled_from(SOLID), st.sampled_from(ALL_OVER), st.floats(0, 5))
def test_detail_fades_smoothly_and_takes_little_height_with_it(name, up, power):
    relief, finest = world(name), 10.0**power
    coarse = height(relief, up, finest)
    assert abs(height(relief, up, finest * 1.001) - coarse) < 0.004 * finest
    assert abs(height(relief, up, FOOTSTEP) - coarse) < finest


def test_nonsense_is_answered_with_some_height():
    for up, finest in (((math.nan,) * 3, 1.0), ((0.0, 0.0, 0.0), 1.0), ((1e300, 0, 0), math.nan)):
        assert math.isfinite(height(world("earth"), up, finest))


def test_earth_has_its_real_seas_and_lands():
    earth = world("earth")
    for sea in ((0, -140), (35, 18), (43.5, 34), (20, 38.5), (60, -86), (40.65, 14.1)):
        assert height(earth, at(*sea), FOOTSTEP) == 0 and covered(earth, at(*sea)).wet == 1
    lands = {(-4, -63.5): Footing.GRASS, (22, 50): Footing.SAND, (-80, 60): Footing.ICE}
    for land, footing in lands.items():
        assert (
            height(earth, at(*land), FOOTSTEP) > 0 and covered(earth, at(*land)).footing == footing
        )
    assert np.mean([covered(earth, up).wet for up in ALL_OVER]) == pytest.approx(0.7, abs=0.06)


@pytest.mark.parametrize(
    ("place", "low", "high"),
    [
        ((33, 87), 4000, 5600),  # Tibet
        ((-19, -67.5), 3200, 4500),  # the Altiplano
        ((46.4, 9), 1400, 2900),  # the Alps
        ((39, -106.5), 2200, 3600),  # the Rockies
        ((-4, -63.5), 0, 200),  # the Amazon
        ((52.5, 9), 0, 250),  # the north German plain
    ],
)
def test_earths_land_stands_at_about_its_real_height(place, low, high):
    assert low < ring(world("earth"), at(*place), 40_000, 1000.0) < high


def test_a_mountain_lake_lies_at_the_height_of_its_country():
    earth, titicaca = world("earth"), at(-15.75, -69.45)
    assert covered(earth, titicaca).wet == 1
    assert height(earth, titicaca, FOOTSTEP) == pytest.approx(3812, abs=600)


@pytest.mark.parametrize(
    ("name", "place", "width", "depth"),
    [
        ("moon", (-43.3, -11.2), 85e3, 4700),  # Tycho
        ("moon", (9.6, -20.1), 96e3, 3800),  # Copernicus
        ("moon", (-53, -169), 2500e3, 8000),  # South Pole-Aitken
        ("mars", (-42.4, 70.5), 2300e3, 9000),  # Hellas
        ("mimas", (-1.4, -111.8), 139e3, 11_000),  # Herschel
    ],
)
def test_great_craters_have_their_real_places_widths_and_depths(name, place, width, depth):
    radii = np.linspace(0.3, 1.3, 21) * width / 2
    heights = [ring(world(name), at(*place), radius, width / 50) for radius in radii]
    assert radii[np.argmax(heights)] == pytest.approx(width / 2, rel=0.16)
    assert np.ptp(heights) == pytest.approx(depth, rel=0.3)


def test_mars_has_its_volcano_its_canyon_and_its_low_north():
    mars = world("mars")
    assert ring(mars, at(18.65, -133.8), 50_000, 1000.0) == pytest.approx(21_000, abs=2000)
    floor, *sides = (height(mars, at(north, -64), 5000.0) for north in (-13, -10.5, -16))
    assert min(sides) - floor > 5000
    assert ring(mars, at(-90, 0), 2e6, 1e4) - ring(mars, at(90, 0), 2e6, 1e4) > 4000


@pytest.mark.parametrize(
    ("name", "dark", "bright", "ratio"),
    [
        ("moon", (8.5, 31), (-20, 15), 2),  # Tranquillitatis, and the highlands
        ("moon", (17, 59), (10, 150), 2),  # Crisium, and the far side
        ("mars", (10, 69), (20, 20), 2),  # Syrtis Major, and Arabia
        ("mars", (20, 20), (88, 180), 2),  # the north cap
        ("iapetus", (20, -90), (20, 90), 6),
        ("pluto", (-9, 90), (24, 177), 6),  # the heart
    ],
)
def test_globes_have_their_well_known_markings(name, dark, bright, ratio):
    assert brightness(name, *bright) > ratio * brightness(name, *dark)


def test_io_has_lava_and_titan_has_lakes():
    assert covered(world("io"), at(13, 51.2), 20_000.0).glow > 0.05
    assert covered(world("titan"), at(79.7, 112.1)).footing == Footing.WATER
    assert height(world("titan"), at(79.7, 112.1), FOOTSTEP) == 0
    assert not any(covered(world("titan"), at(0, east)).wet for east in range(0, 360, 5))


def test_each_seed_gives_an_ocean_world_other_coasts():
    worlds = [world("ocean", seed) for seed in range(4)]
    wet = [[covered(each, up).wet for up in ALL_OVER] for each in worlds]
    assert all(0.4 < np.mean(each) < 0.85 for each in wet)
    assert np.abs(np.corrcoef(wet) - np.eye(4)).max() < 0.4


def test_a_globes_map_shows_the_ground_that_is_landed_on():
    maps, mars = globe_map(SOL, SOL.names.index("mars"), 256), world("mars")
    texel = math.tau * mars.radius / 256
    row, column = np.unravel_index(np.argmax(maps["relief"][..., 2]), (128, 256))
    place = 90 - (row + 0.5) * 180 / 128, (column + 0.5) * 360 / 256 - 180
    assert place == pytest.approx((18.65, -133.8), abs=2)
    albedo = covered(mars, at(*place), texel).albedo
    assert (maps["ground"][row, column, :3] / 255) ** 2.2 == pytest.approx(albedo, abs=0.015)
    rises = (maps["relief"][..., :2] / 127.5 - 1) * STEEPEST
    assert rises[row, column - 3, 0] > 0.02 and rises[row + 3, column, 1] < -0.02
