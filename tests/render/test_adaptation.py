import math
from dataclasses import replace

import numpy as np
import pytest

from tests.render.props import Prop, centre, looking, scene, sky, thing, wall
from vrgame.content.look import load_look
from vrgame.content.settings import Preset
from vrgame.frame.scene import Style
from vrgame.gpu.layout import padded
from vrgame.render.vision import BINS, STOPS, VISION

PRESETS = [Preset.LOW, Preset.HIGH]
CARD = thing(Prop.LAMP, (0.95, 0.95, -1), 1.0, glow=3)
"""Grey, and in a corner, where it has no say in the exposure."""


@pytest.fixture
def stops(shoot):
    """How far the eyes have opened, read from how bright the card looks."""

    def card(picture):
        return picture[..., 1:3, -3:-1, :].mean(axis=(-3, -2, -1))

    scale = np.arange(-3, 3.1, 0.5)
    cards = (thing(Prop.LAMP, (0, 0, -1), 9, glow=3 * 2**each) for each in scale)
    shown = [card(shoot(scene(each), (32, 32))) for each in cards]

    def measure(lit, preset=Preset.HIGH, cut=True, adaptation=1):
        lit = replace(lit, instances=np.concatenate([lit.instances, CARD]))
        picture = shoot(lit, (32, 32), preset, cut, adaptation=adaptation, bloom=0)
        return np.interp(card(picture), shown, scale)

    return measure


@pytest.mark.parametrize("preset", PRESETS)
def test_the_eye_opens_in_the_dark_and_closes_in_the_light_within_limits(stops, preset):
    eye = load_look().exposure
    lights = [0.0, eye.usual, 4 * eye.usual, 3000]
    wanted = [eye.opens, 0, -2 * eye.strength, -eye.closes]
    assert [stops(wall(light), preset) for light in lights] == pytest.approx(wanted, abs=0.12)


def test_the_players_share_blends_towards_the_fixed_exposure(stops):
    shown = [stops(wall(0.0), adaptation=share) for share in (0, 0.5, 1)]
    assert shown == pytest.approx(load_look().exposure.opens * np.array([0, 0.5, 1]), abs=0.1)


def test_it_adapts_to_light_several_times_faster_than_to_dark(stops):
    def seconds(before, after):
        end, start = stops(wall(after)), stops(wall(before))
        now = [stops(wall(after, time=time), cut=False) for time in (0.1, 0.2, 0.3)][-1]
        return 0.3 / math.log((start - end) / (now - end))

    eye = load_look().exposure
    assert seconds(0.3, 30) == pytest.approx(eye.to_light, rel=0.2)
    assert seconds(30, 0.3) == pytest.approx(eye.to_dark, rel=0.2)
    assert eye.to_dark > 3 * eye.to_light


def test_a_patch_counts_where_the_head_faces_and_not_beside_it(stops):
    def with_patch(x):
        return stops(wall(0.5, thing(Prop.LAMP, (x, 0, -10), 8, glow=20)))

    assert with_patch(0) == pytest.approx(stops(wall(20)), abs=0.2)
    assert with_patch(-6) == pytest.approx(stops(wall(0.5)), abs=0.2)


def test_a_ship_outweighs_far_more_of_empty_sky(stops):
    ship = thing(Prop.LAMP, (0, 0, -10), 3.5, glow=20)
    assert stops(scene(ship)) == pytest.approx(stops(wall(20)), abs=0.2)
    assert stops(wall(0.0, ship)) > 1


def test_the_darkest_quarter_loses_its_vote(stops):
    """The dark part is a little over half of the view."""
    dark = thing(Prop.LAMP, (-9.9, 0, -10), 20, glow=0.3)
    assert stops(wall(20, dark)) == pytest.approx(stops(wall(20)), abs=0.3)


def test_the_brightest_fiftieth_is_cut_off(shoot, renderers):
    def upper_cut(width):
        shoot(wall(1, thing(Prop.LAMP, (0, 0, -10), width, glow=256)), (128, 128), adaptation=1)
        return renderers(Preset.HIGH)._stage.vision.read(padded(VISION))["cuts"][0, 1]

    bare, speck, patch = (upper_cut(width) for width in (1e-3, 0.6, 1.8))
    assert speck == pytest.approx(bare, abs=1)
    assert patch - bare == pytest.approx(8 * BINS / STOPS, abs=2)


def test_the_exposure_slides_between_two_peaks_as_one_overtakes_the_other(stops):
    edges = np.linspace(0, 2, 11)
    darks = (thing(Prop.LAMP, (edge - 10, 0, -10), 20, glow=0.5) for edge in edges)
    shown = np.array([stops(wall(20, dark, view=looking(degrees=60.5))) for dark in darks])
    assert np.ptp(shown) > 2
    assert np.diff(shown).min() > -0.05 and np.diff(shown).max() < 0.45 * np.ptp(shown)


def test_both_eyes_have_one_exposure_whatever_each_sees(stops):
    views = looking(), looking(eye=(0, 0, 0.001))
    blinker = thing(Prop.LAMP, (0, -0.13, -0.0495), 0.3, glow=60)  # too near for the first eye
    left, right = stops(wall(0.5, blinker, views=views))
    assert left == pytest.approx(right, abs=0.02)
    assert left < stops(wall(0.5)) - 0.5


def test_sunlight_keeps_the_eye_from_opening_and_a_stare_closes_it(stops):
    eye, sun_behind = load_look().exposure, sky((0, 0.1, 1))
    assert stops(scene(sky=sun_behind)) == pytest.approx(eye.opens_in_sun, abs=0.3)
    ahead = sky((0, 0, -1))
    assert stops(scene(sky=ahead)) < stops(wall(0.0, sky=ahead)) - 0.5 * eye.squint


def test_a_miniature_keeps_its_brightness_at_any_exposure(shoot):
    model = thing(Prop.CUBE, (0, 0, -1), 0.1, style=Style.MINIATURE, paint=(1, 0.4, 0.1))
    backing = thing(Prop.LAMP, (0, 0, -1.2), 0.2)
    night, day = (centre(shoot(wall(g, model, backing), adaptation=1, bloom=0)) for g in (0, 60))
    assert night.max() > 60 and day == pytest.approx(night, abs=2)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_histogram_marks_the_chosen_bin_farther_right_in_a_brighter_scene(shoot, preset):
    def chosen(glow, histogram=True):
        lit = wall(glow, histogram=histogram, view=looking((0, -0.175, -1), degrees=40))
        row = shoot(lit, (240, 240), preset)[120]
        return np.flatnonzero(row[:, 1] - row[:, ::2].max(axis=1) > 60)

    dim, middling, bright = (chosen(glow).mean() for glow in (0.125, 2, 32))
    assert middling == pytest.approx(120, abs=3)
    assert bright - middling == pytest.approx(middling - dim, abs=3) and bright > 160
    assert not len(chosen(2, histogram=False))
