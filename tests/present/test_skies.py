import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vrgame.content.ephemeris import between, stars_from_body
from vrgame.content.system import load_system
from vrgame.frame.sky import Sky
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import about, multiply, rotate
from vrgame.maths.vector import RIGHT, add, length, sub
from vrgame.present.skies import blend_sky

SOL = load_system("sol")
EARTH, MOON = SOL.names.index("earth"), SOL.names.index("moon")
VIEWER, DATE = (40_000.0, 300.0, -70_000.0), 1.5e9


def sky_at(share, near=EARTH):
    """A frame that skims the Earth at 6 km/s while it turns about the viewer at 18°/s."""
    turn, date = about(RIGHT, math.radians(0.3 * share)), DATE + share / 60
    earth = sub(VIEWER, rotate(turn, (100.0 * share, 6_372_000.0 - 40.0 * share, 0.0)))
    sun, centre = (add(earth, rotate(turn, between(SOL.table, EARTH, n, date))) for n in (0, near))
    body = Pose(centre, multiply(turn, stars_from_body(SOL.table[near], date)))
    return Sky(sun, turn, body, near, date)


@given(st.floats(0, 1))
def test_between_ticks_the_ground_is_within_millimetres_of_where_it_should_be(share):
    blended, true = blend_sky(sky_at(0), sky_at(1), share, VIEWER, SOL.table), sky_at(share)
    below = true.level_from_body.inverse().apply(add(VIEWER, (0.0, -1000.0, 0.0)))
    error = sub(blended.level_from_body.apply(below), true.level_from_body.apply(below))
    assert length(error) < 0.003


@given(st.floats(0, 1))
def test_a_change_of_near_body_is_blended_like_any_other_tick(share):
    blended = blend_sky(sky_at(0), sky_at(1, MOON), share, VIEWER, SOL.table)
    true = sky_at(share, MOON).level_from_body.position
    assert blended.near == MOON and blended.level_from_body.position == pytest.approx(true, abs=2)


def test_ground_that_is_still_stays_still_to_the_bit():
    still = sky_at(0.5)
    assert blend_sky(still, still, 0.3, VIEWER, SOL.table).level_from_body == still.level_from_body
