"""A warp's streaks and an entry's plasma, and that neither is hard on the eyes."""

from dataclasses import replace

import numpy as np
from msgspec import structs

from tests.app.flashes import flashes
from tests.render.heavens import sky_at, sunward
from tests.render.props import Prop, centre, looking, luminance, scene, thing, tuned
from vrgame.frame.scene import Style
from vrgame.frame.sky import Rush
from vrgame.frame.view import View
from vrgame.maths.pose import Pose
from vrgame.maths.vector import FORWARD, ZERO, scale

BLACK = tuned("sky", stars=0, galaxy=ZERO, empty=ZERO)
WIDE = looking(degrees=90)


def rushing(clock, *things, views=(WIDE,), **figures):
    """In Earth's shadow, where any light shows most."""
    rush = Rush(scale(FORWARD, 5e3), ship=(0.0, 0.0, 15.0), radius=20.0, **figures)
    sky = structs.replace(sky_at("earth", scale(sunward("earth"), -1e8)), rush=rush)
    return scene(*things, views=views, sky=sky, clock=clock)


def test_a_warp_is_dim_leaves_most_of_the_view_alone_and_is_infinitely_far_off(roam):
    eyes = tuple(View(Pose((x, 0, 0)), WIDE.frustum) for x in (-0.03, 0.03))
    left, right = roam(rushing(2.0, views=eyes, warp=1.0), (160, 160), look=BLACK)
    added = luminance(left) - luminance(roam(rushing(2.0), (160, 160), look=BLACK))
    assert np.abs(left - right).max() <= 1
    assert 0.02 < added.max() < 0.4 and added.mean() < 0.02
    assert (added > 0.04).mean() < 0.06


def test_a_warps_streaks_drift_under_three_degrees_a_second(roam):
    abeam = looking((1.0, 0.0, -0.2), degrees=40)
    first, second = (
        roam(rushing(clock, views=(abeam,), warp=1.0), (200, 200), look=BLACK)[..., 2] ** 3.0
        for clock in (2.0, 2.5)
    )
    row, column = np.add(divmod(first[30:-30, 30:-30].argmax(), 140), 30)
    round_it = slice(row - 8, row + 9), slice(column - 30, column + 31)
    before, after = (np.average(range(61), weights=k[round_it].sum(0)) for k in (first, second))
    assert 0.5 < (after - before) * 40 / 200 / 0.5 < 3


def test_plasma_glows_by_the_heat_streams_past_the_sides_and_lights_the_cabin(roam):
    cool, warm, hot = (roam(rushing(1.0, heat=heat), look=BLACK) for heat in (0.0, 0.3, 1.0))
    red, green, blue = hot.mean(axis=(0, 1))
    assert red > 1.3 * green > 1.3 * blue and red > warm[..., 0].mean() + 20 > cool.mean() + 40
    assert luminance(hot)[44:52, 44:52].mean() < 0.5 * luminance(hot).mean()

    dash = thing(Prop.CUBE, (0, 0, -1), 0.5, style=Style.CABIN)
    unlit, lit = (centre(roam(rushing(1.0, dash, heat=heat))) for heat in (0.0, 1.0))
    assert lit[0] > 1.3 * unlit[0] and lit[0] - unlit[0] > 1.5 * (lit[2] - unlit[2])


def test_neither_flashes(roam):
    for start in (rushing(0.0, heat=1.0), rushing(0.0, warp=1.0)):
        levels = luminance([roam(replace(start, clock=k / 20), (48, 48)) for k in range(30)])
        assert np.ptp(levels, axis=0).max() > 0.003
        assert flashes(levels, 20).max() <= 3
        assert np.ptp(levels.mean(axis=(1, 2))) < 0.03
