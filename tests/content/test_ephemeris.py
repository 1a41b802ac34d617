import datetime
import math
from collections import defaultdict
from pathlib import Path

import numpy as np
import pytest

from vrgame.content.ephemeris import STAR, between, from_parent, stars_from_body
from vrgame.content.system import load_system
from vrgame.maths.globe import direction_of, latitude_and_longitude
from vrgame.maths.quaternion import unrotate
from vrgame.maths.vector import along, angle_between, dot, length, scale, sub, unit

PLANETS = "mercury", "venus", "earth", "mars", "jupiter", "saturn", "uranus", "neptune", "pluto"
DAY = 86_400.0

PUBLISHED = defaultdict(list)
for line in Path(__file__).with_name("ephemeris.txt").read_text().splitlines():
    if not line.startswith("#"):
        name, *figures = line.split()
        days, ascension, declination, kilometres = [*map(float, figures), 1.0][:4]
        toward = direction_of(math.radians(declination), math.radians(ascension))
        PUBLISHED[name].append((days * DAY, scale(toward, 1000 * kilometres)))


@pytest.fixture
def sol():
    return load_system("sol")


def date_of(text):
    since = datetime.datetime.fromisoformat(text) - datetime.datetime(2000, 1, 1, 12)
    return since.total_seconds()


def degrees(a, b):
    return math.degrees(angle_between(a, b))


def beneath(sol, name, toward, date):
    """Latitude and longitude."""
    turn = stars_from_body(sol.table[sol.names.index(name)], date)
    return np.degrees(latitude_and_longitude(unrotate(turn, toward)))


def test_planets_are_within_a_fifth_of_a_degree_of_de421_from_1950_to_2050(sol):
    dates = [date for date, _ in PUBLISHED["earth"]]
    assert dates[0] <= date_of("1950-01-01 12:00") and dates[-1] >= date_of("2050-12-31")
    for name in PLANETS:
        row = sol.names.index(name)
        for (date, true), (_, earth) in zip(PUBLISHED[name], PUBLISHED["earth"], strict=True):
            ours = between(sol.table, STAR, row, date)
            assert degrees(ours, true) < 0.2, name
            assert length(ours) == pytest.approx(length(true), rel=0.003), name
            if name != "earth":
                seen = between(sol.table, sol.names.index("earth"), row, date)
                assert degrees(seen, sub(true, earth)) < 0.2, name


def test_moons_are_where_their_published_theories_put_them(sol):
    # An ellipse leaves out the Sun's pull on the Moon, and the swing that Tethys gives Mimas.
    loose = {"moon": 2.5, "mimas": 45.0, "tethys": 2.5, "miranda": 2.0, "umbriel": 1.5}
    moons = PUBLISHED.keys() - PLANETS
    assert len(moons) == 17
    for name in moons:
        for date, true in PUBLISHED[name]:
            ours = from_parent(sol.table[sol.names.index(name)], date)
            assert degrees(ours, true) < loose.get(name, 0.5), name


@pytest.mark.parametrize(
    ("greatest", "miss"),
    [("1999-08-11 11:03", 0.506), ("2017-08-21 18:26", 0.437), ("2024-04-08 18:17", 0.343)],
)
def test_the_moons_shadow_crosses_earth_on_the_day_of_a_total_eclipse(sol, greatest, miss):
    """`miss` is how far the shadow's axis passed from Earth's centre, in its radii."""
    earth, moon = map(sol.names.index, ("earth", "moon"))

    def off_axis(date):
        sunward, place = (
            unit(between(sol.table, moon, STAR, date)),
            from_parent(sol.table[moon], date),
        )
        return length(along(place, sunward, -dot(place, sunward))) / sol.bodies[earth].radius

    nearest, hours = min(
        (off_axis(date_of(greatest) + 3600 * h), h) for h in np.arange(-12, 12, 0.1)
    )
    assert abs(hours) < 3.5 and nearest == pytest.approx(miss, abs=0.25)


@pytest.mark.parametrize(("noon", "latitude"), [("1960-06-21", 23.4), ("2046-12-21", -23.4)])
def test_at_a_solstice_the_noon_sun_stands_over_a_tropic_at_greenwich(sol, noon, latitude):
    date = date_of(f"{noon} 12:00")
    sunward = between(sol.table, sol.names.index("earth"), STAR, date)
    assert beneath(sol, "earth", sunward, date) == pytest.approx((latitude, 0), abs=0.6)


def test_saturns_rings_are_edge_on_to_the_sun_at_its_equinoxes(sol):
    for day, tilt in (("2009-08-11", 0), ("2017-05-24", 26.7), ("2025-05-06", 0)):
        sunward = between(sol.table, sol.names.index("saturn"), STAR, date_of(day))
        assert beneath(sol, "saturn", sunward, date_of(day))[0] == pytest.approx(tilt, abs=0.2)


def test_pluto_and_charon_face_each_other(sol):
    for date in (date_of("1950-01-01"), date_of("2050-01-01")):
        apart = from_parent(sol.table[sol.names.index("charon")], date)
        assert beneath(sol, "pluto", apart, date) == pytest.approx((0, 0), abs=0.1)
        assert beneath(sol, "charon", scale(apart, -1), date) == pytest.approx((0, 0), abs=0.1)
