"""The one slow lamp that stands in for lights that pass the seat."""

import numpy as np
import pytest

from vrgame.frame.scene import LIGHT
from vrgame.maths.vector import FORWARD, ZERO
from vrgame.present.afterglow import GLIMMER, Afterglow


def white(*places):
    return np.array([(at, 50.0, (100.0,) * 3, 10.0, FORWARD, -1.0) for at in places], LIGHT)


def test_a_near_light_is_dimmed_by_what_the_lamp_takes_over_on_its_side_and_a_far_one_is_not():
    lights = white((3.0, 0.0, 0.0), (0.0, 0.0, -60.0))
    (lamp,) = Afterglow().steady(lights, ZERO, 0.0)
    assert lights["colour"][:, 0] == pytest.approx([GLIMMER, 100], rel=1e-3)
    assert lamp["colour"][0] == pytest.approx(100 - GLIMMER, rel=1e-3)
    assert lamp["position"][0] > 0


def test_the_lamp_holds_for_a_third_of_a_second_and_then_goes_out():
    afterglow = Afterglow()
    first = afterglow.steady(white((3.0, 0.0, 0.0)), ZERO, 0.0)["colour"].sum()
    later = [afterglow.steady(white(), ZERO, n / 60)["colour"].sum() for n in range(1, 90)]
    assert later[:19] == [first] * 19
    assert later[30] < first / 2 and later[-1] == 0
