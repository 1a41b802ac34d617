import math
from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from vrgame.content import imagery, reading
from vrgame.content.atmospheres import Atmosphere, load_atmosphere
from vrgame.content.fields import Shelf
from vrgame.content.imagery import atlas
from vrgame.content.imagery.billows import billows_tile
from vrgame.content.imagery.faces import portrait
from vrgame.content.imagery.ground import CHART_TEXELS_PER_DEGREE, earth_chart, earth_maps
from vrgame.content.imagery.lights import world_lights
from vrgame.content.imagery.shine import albedo_below, shine_of
from vrgame.content.imagery.stars import STARS_FROM_GALAXY, star_maps
from vrgame.content.imagery.terrain import terrain_tile
from vrgame.content.imagery.weather import weather_map
from vrgame.content.library import find
from vrgame.content.place import Place
from vrgame.content.system import load_system
from vrgame.errors import BadInputError
from vrgame.maths.globe import direction_of
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import angle_between


def towards(latitude, longitude):
    return direction_of(math.radians(latitude), math.radians(longitude))


def texel(whole_map, latitude, longitude):
    per_degree = whole_map.shape[1] / 360
    return whole_map[int((90 - latitude) * per_degree), int((longitude + 180) * per_degree)]


@pytest.fixture(scope="module")
def earth():
    return earth_maps()


def test_continents_are_land_and_oceans_and_great_lakes_are_not(earth):
    for place in [(23, 13), (-25, 134), (40, -100), (66, -175), (-82, 0), (-82, -100)]:
        assert texel(earth["ground"], *place)[3] == 255
    for place in [(0, -30), (34, 20), (-10, 179.9), (47.6, -87.5), (42, 51)]:
        assert texel(earth["ground"], *place)[3] == 0


def test_no_blue_is_left_along_a_coast_to_bleed_into_the_land(earth):
    aegean = earth["ground"][49 * 15 : 55 * 15, 202 * 15 : 208 * 15].astype(int)
    assert (aegean[..., 2] > aegean[..., 1]).mean() < 0.01


def test_the_himalaya_is_rugged_and_the_sahara_is_dry(earth):
    himalaya, sahara, amazon = (
        texel(earth["regions"], *p) for p in [(28.3, 85), (25, 25), (-4, -66)]
    )
    assert himalaya[0] > 3 * max(sahara[0], amazon[0])
    assert sahara[2] > 200 > 20 > amazon[2]


def test_the_chart_has_an_island_that_is_too_small_for_blue_marble():
    window = imagery.chart_window(Place())
    land = earth_chart(window)["chart"][..., 0]

    def share(latitude, longitude):
        row, column = window.north - latitude, longitude - window.west
        return land[int(row * CHART_TEXELS_PER_DEGREE), int(column * CHART_TEXELS_PER_DEGREE)]

    assert share(34.84, 24.085) > 160  # Gavdos, 8 km long
    assert share(34.84, 24.2) < 20


def test_a_window_runs_on_across_the_date_line():
    land = np.asarray(atlas.land(atlas.Window(170, 70, 20, 10), 4))
    assert land[12, 28] == land[12, 52] == 255  # Chukotka, on either side of it
    assert land[38, 60] == 0


@given(st.floats(-90, 90), st.floats(-360, 360), st.floats(-360, 360))
def test_the_chart_of_any_place_stays_on_the_globe(latitude, longitude, heading):
    window = imagery.chart_window(Place(latitude=latitude, longitude=longitude, heading=heading))
    assert -180 <= window.west < 180
    assert -90 <= window.north - window.height < window.north <= 90
    assert window.north - window.height <= latitude <= window.north


def test_storm_tracks_are_cloudier_than_deserts(earth):
    thickness = weather_map(load_atmosphere("earth").weather, earth["regions"][..., 2])["weather"]
    cloudy = thickness[..., 0] > 128
    per_degree = len(cloudy) / 180

    def share(north, south, west, east):
        rows = slice(int((90 - north) * per_degree), int((90 - south) * per_degree))
        return cloudy[rows, int((west + 180) * per_degree) : int((east + 180) * per_degree)].mean()

    assert share(-45, -65, -180, 180) > 0.5
    assert share(28, 18, -10, 30) < 0.05


def test_cities_shine_by_their_size_and_wealth_and_deserts_and_oceans_are_dark():
    lights = world_lights()["lights"]
    paris, orleans, seoul, pyongyang = (
        texel(lights, *p)[0]
        for p in [(48.85, 2.35), (47.9, 1.91), (37.55, 126.98), (39.03, 125.75)]
    )
    assert paris > 4 * orleans > 0.2
    assert seoul > 10 * pyongyang
    assert texel(lights, 23, 18) == texel(lights, 0, -30) == 0


def test_tiles_repeat_without_a_seam():
    for tile in (terrain_tile()["terrain"], billows_tile()["billows"]):
        for rows in (tile.astype(int), tile.astype(int).swapaxes(0, 1)):
            usual = np.abs(np.diff(rows, axis=0)).mean(axis=(0, 1))
            assert (np.abs(rows[0] - rows[-1]).mean(axis=0) < 1.5 * usual).all()


def test_sirius_is_brightest_and_betelgeuse_is_redder_than_rigel():
    stars = star_maps()["stars"]
    assert angle_between(stars[0]["direction"], towards(-16.716, 101.287)) < 1e-3
    betelgeuse, rigel = (
        stars[np.argmax(stars["direction"] @ towards(*at))]["tint"]
        for at in [(7.407, 88.793), (-8.202, 78.634)]
    )
    assert betelgeuse[0] > 1.5 * betelgeuse[2]
    assert rigel[2] > rigel[0]


def test_the_galaxys_centre_is_in_sagittarius_and_its_great_cloud_in_dorado():
    for galactic, celestial in [((0, 0), (-28.94, 266.40)), ((-32.9, 280.5), (-69.76, 80.89))]:
        seen = rotate(STARS_FROM_GALAXY, towards(*galactic))
        assert math.degrees(angle_between(seen, towards(*celestial))) < 0.1


@cache
def earths_shine():
    return shine_of(portrait(load_system("sol"), Place().row))


@given(st.floats(-90, 90), st.floats(-180, 180))
def test_shine_changes_smoothly_everywhere(latitude, longitude):
    shine = earths_shine()
    here, near = (
        albedo_below(shine, towards(latitude * k, longitude + k), 1.0) for k in (1, 0.9999)
    )
    assert here == pytest.approx(near, abs=0.002)
    assert 0 < min(here) <= max(here) < 1.2


@pytest.mark.parametrize(
    ("good", "bad", "cause"),
    [("storms = [", "storms = [[0, 0, 0],", r"storms\[1\]\[3\]"), ("haze", "hase", "mean 'haze'")],
)
def test_a_faulty_planet_is_refused(good, bad, cause):
    text = find(Shelf.ATMOSPHERE, "earth").read_text().replace(good, bad)
    with pytest.raises(BadInputError, match=cause):
        reading.parse(text, Atmosphere, "earth.toml")
