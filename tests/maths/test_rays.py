import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from vrgame.maths.rays import MISS, enter_convex, enter_sphere, lead
from vrgame.maths.vector import ZERO, along, length

PLATE = np.array(
    [(1, 0, 0, 1), (-1, 0, 0, 1), (0, 1, 0, 1), (0, -1, 0, 1), (0, 0, 1, 0.05), (0, 0, -1, 0.05)]
)


def test_a_long_step_meets_a_thin_plate_at_its_face():
    t, normal = enter_convex((0.0, 0.0, 10.0), (0.0, 0.0, -33.0), PLATE, 0, 6)
    assert (t, normal) == (pytest.approx(9.95 / 33), (0, 0, 1))


@pytest.mark.parametrize("path", [(0.0, 0.0, 1.0), (1.0, 0.0, 0.0), (0.2, 0.0, -1.0)])
def test_a_path_away_alongside_or_wide_misses(path):
    assert enter_convex((0.0, 0.0, 10.0), path, PLATE, 0, 6)[0] == MISS
    assert enter_sphere((0.0, 0.0, 10.0), path, ZERO, 1.0) == MISS


def test_a_sphere_is_entered_at_its_surface_or_at_once_from_inside():
    assert enter_sphere((0.0, 0.0, 10.0), (0.0, 0.0, -2.0), ZERO, 4.0) == pytest.approx(3)
    assert enter_sphere((0.0, 0.0, 1.0), (0.0, 0.0, 2.0), ZERO, 4.0) == 0


@given(st.tuples(*[st.floats(-2e3, 2e3)] * 3), st.tuples(*[st.floats(-300, 300)] * 3))
def test_a_led_shot_and_its_target_arrive_together(offset, velocity):
    aim = lead(offset, velocity, 900.0)
    assert along(offset, velocity, length(aim) / 900) == pytest.approx(aim, abs=1e-6)


def test_a_target_that_outruns_the_shot_is_aimed_at_directly():
    assert lead((0.0, 0.0, -100.0), (0.0, 0.0, -950.0), 900.0) == (0, 0, -100)
