import math
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vrgame.content import reading
from vrgame.content.place import Place
from vrgame.errors import BadInputError
from vrgame.maths.globe import latitude_and_longitude
from vrgame.maths.quaternion import unrotate
from vrgame.maths.vector import UP, angle_between, length, unit
from vrgame.sim.frames import Orbit

AU = 149_597_870_700


def ground_below(sky):
    below = unrotate(sky.level_from_body.orientation, UP)
    return tuple(math.degrees(angle) for angle in latitude_and_longitude(below))


def test_an_orbit_at_400_km_takes_92_minutes():
    assert math.tau / Orbit(Place()).rate / 60 == pytest.approx(92.4, abs=0.1)


@given(st.sampled_from(["earth", "neptune"]), st.floats(-89, 89), st.floats(-179, 179))
def test_a_level_starts_above_the_place_it_names(body, latitude, longitude):
    sky = Orbit(Place(body=body, latitude=latitude, longitude=longitude)).sky(0.0)
    assert ground_below(sky) == pytest.approx((latitude, longitude), abs=1e-6)


def test_heading_north_the_ground_slips_west_as_the_earth_turns():
    sky = Orbit(Place(latitude=0, longitude=0, heading=0)).sky(240.0)
    assert ground_below(sky) == pytest.approx((15.58, -1.0), abs=0.02)


def test_the_sun_is_overhead_at_the_tropic_at_noon_in_june_and_in_the_west_at_six():
    noon = Orbit(Place(latitude=23.44, hour=12, date=date(2046, 6, 21))).sky(0.0)
    assert angle_between(noon.sun, UP) < 1e-3
    evening = Orbit(Place(latitude=0, hour=18, date=date(2046, 3, 20), heading=270)).sky(0.0)
    # The equinox is within a day, in which the Sun moves 0.4° north.
    assert unit(evening.sun) == pytest.approx((0, 0, -1), abs=7e-3)


def test_by_default_the_sun_stays_high_on_the_right_and_behind_for_eight_minutes():
    orbit = Orbit(Place())
    for seconds in range(0, 481, 60):
        x, y, z = unit(orbit.sky(seconds).sun)
        assert x > 0.3 and y > 0.5 and z > 0.1


def test_at_30_au_the_planet_below_does_not_tremble():
    orbit = Orbit(Place(body="neptune"))
    skies = [orbit.sky(1e6 + tick / 60) for tick in range(10)]
    assert length(skies[0].sun) / AU == pytest.approx(29.81, abs=0.02)  # Near perihelion.
    assert {sky.level_from_body.position for sky in skies} == {(0, -25_022_000, 0)}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('body = "sun"', "unknown planet or moon"),
        ('body = "erath"', "did you mean 'earth'"),
        ("altitude = -1", "altitude"),
        ("latitude = 91", "latitude"),
    ],
)
def test_an_impossible_place_is_refused(line, cause):
    with pytest.raises(BadInputError, match=cause):
        reading.parse(line, Place, "level.toml")


@pytest.mark.parametrize("typed", ["2046-06-10", '"2046-06-10"', '" 2046-6-10 "'])
def test_a_date_may_be_quoted(typed):
    assert str(reading.parse(f"date = {typed}", Place, "mine").date) == "2046-06-10"


@pytest.mark.parametrize("typed", ['"10/06/2046"', "2046", "2046-06-10T12:00:00"])
def test_a_date_in_another_form_is_refused_with_an_example(typed):
    with pytest.raises(BadInputError, match="such as 2046-06-10"):
        reading.parse(f"date = {typed}", Place, "mine")
