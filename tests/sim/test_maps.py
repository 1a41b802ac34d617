import numpy as np
import pytest

from vrgame.content.footing import Footing
from vrgame.content.level import load_level
from vrgame.content.place import Place
from vrgame.content.terrain.relief import map_on
from vrgame.frame.snapshot import TICK
from vrgame.maths.vector import ZERO
from vrgame.sim.afoot.outdoors import Country
from vrgame.sim.frames import Orbit
from vrgame.sim.voyage.days import hurry_day
from vrgame.sim.voyage.setting_out import new_voyage


def test_a_level_on_a_map_has_the_maps_origin_and_axes():
    place = load_level("island").level.place
    pose = Orbit(place).sky(50.0).level_from_body @ map_on(place.worlds, place.row).body_from_map
    assert pose.apply((30.0, 2.0, -70.0)) == pytest.approx((30, 2, -70), abs=1e-6)


def test_a_ramp_is_solid_only_to_those_who_are_near_it():
    place = load_level("proving-ground").level.place
    origin, country = (
        map_on(place.worlds, place.row).body_from_map,
        Country(place.worlds, place.row),
    )

    def footings(x, z):
        return {prop.tag for prop in country.lot(origin.apply((x, 0.0, z))).props}

    assert Footing.ROAD in footings(104, -155)
    assert not footings(0, -600)


@pytest.mark.parametrize("body", ["earth", "mars"])
def test_a_day_and_a_shorter_night_take_as_long_as_the_level_says(body):
    place = Place(body=body, altitude=0, latitude=0, hour=12, day=120)
    voyage, orbit, hours = new_voyage(place, ZERO), Orbit(place), []
    for _ in range(round(place.day / TICK)):
        sky = orbit.sky(float(voyage.frame[0]["date"]) - orbit.start.date)
        hurry_day(voyage, place, sky)
        voyage.frame[0]["date"] += TICK
        hours.append(sky.hour_at(ZERO))
    assert hours[-1] == pytest.approx(12, abs=0.5)
    assert 0.2 < np.mean(np.abs(np.array(hours) - 12) > 6) < 0.35
