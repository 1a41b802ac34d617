"""Clustered point lights and spotlights, and the dust in their beams."""

import math

import numpy as np
import pytest
from msgspec import structs

from tests.render.props import CANTED, Prop, centre, lamp, looking, pixel_of, scene, thing, tuned
from vrgame.content.look import Lamps, load_look
from vrgame.content.settings import Preset
from vrgame.frame.view import View
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees
from vrgame.maths.vector import ZERO

WALL = thing(Prop.CUBE, (0, 0, -35), 50)
"""Its face is 10 m ahead."""
HEADLIGHT = lamp((3, 0, -1), (4000, 4000, 4000), 20, 60, (0, 0, -1), half_angle=0.2)


def test_each_of_four_hundred_lamps_lights_its_own_patch_and_no_other(shoot):
    hues = np.random.default_rng(1).integers(3, size=(20, 20))
    lights = [
        lamp((x - 9.5, 9.5 - y, -9.8), 100 * np.eye(3)[hue], 0.2, 0.55)
        for (y, x), hue in np.ndenumerate(hues)
    ]
    lit = scene(WALL, lights=np.concatenate(lights), view=looking(degrees=90))
    picture = shoot(lit, (100, 100), bloom=0)
    assert (picture[2::5, 2::5].argmax(axis=-1) == hues).all()
    assert picture[2::5, 2::5].max(axis=-1).min() > 100 and picture[::5, ::5].max() == 0


@pytest.mark.parametrize("half_angle", [math.pi, 1.2, 0.3])
def test_clusters_cut_no_lamp_short_wherever_the_seat_is(shoot, half_angle):
    lights = lamp((1, 2, -4), (90, 90, 90), 2, 11, (0, -0.28, -0.96), half_angle)

    def from_seat(position, angles):
        seat = Pose(position, from_degrees(angles))
        view = View(seat.inverse(), looking(degrees=90).frustum)
        return shoot(scene(WALL, lights=lights, view=view, local_from_seat=seat), (48, 48))

    here = from_seat(ZERO, ZERO)
    assert here.max() > 50
    for position in ((0, 0, -9.9), (30, -30, -10), (-3, 40, -15), (2, 1, -300)):
        assert np.abs(from_seat(position, (10, 70, 0)) - here).max() <= 2


def test_matt_light_falls_with_the_square_of_distance(shoot):
    def lit(distance, strength):
        light = lamp((0, 0, distance - 10), [strength] * 3, 1, 500)
        return centre(shoot(scene(WALL, lights=light, view=looking(degrees=2)), (16, 16)))[1]

    assert lit(2, 4 * 40) == pytest.approx(lit(6, 36 * 40), abs=3)
    assert lit(2, 4 * 40) > lit(6, 18 * 40) + 20


def test_a_highlight_carries_to_where_matt_light_is_all_but_gone(shoot):
    def lit(prop, distance, look=None):
        light = lamp((0, 0, distance - 10), (2, 2, 2), 1, 40)
        seen = scene(thing(prop, (0, 0, -35), 50), lights=light, view=looking(degrees=0.2))
        return centre(shoot(seen, (16, 16), look=look))[1]

    physical = structs.replace(load_look(), lamps=Lamps(carry=0.0))
    assert lit(Prop.CUBE, 33) < 2 and lit(Prop.MIRROR, 41) == 0
    assert lit(Prop.MIRROR, 33) > 3 * lit(Prop.MIRROR, 33, physical) > 0


@pytest.mark.parametrize("preset", [Preset.LOW, Preset.HIGH])
def test_a_spotlight_lights_only_its_cone_and_lamps_can_be_turned_down(shoot, preset):
    spot = lamp(ZERO, (60, 60, 60), 10, 30, (0, 0, -1), half_angle=0.3)

    def tile_at(angle, **effects):
        at = 10 * math.sin(angle), 0, -10 * math.cos(angle)
        tile = scene(thing(Prop.CUBE, at, 0.1), lights=spot, view=looking(at, degrees=1))
        return centre(shoot(tile, (16, 16), preset, **effects))[1]

    assert tile_at(0) > tile_at(0.2) > tile_at(0.28) > tile_at(0.32) == 0
    assert tile_at(0) > tile_at(0, lamps=0.3) > tile_at(0, lamps=0) == 0


def test_a_beam_shows_within_its_cone_and_ends_at_what_is_solid(shoot):
    crossing = lamp((-4, 0, -10), (9000, 9000, 9000), 50, 60, (1, 0, 0), half_angle=0.3)

    def dust(*things, beams=1):
        lit = scene(*things, lights=crossing)
        return shoot(lit, (32, 32), look=tuned("beams", dust=0.003), bloom=0, beams=beams)[..., 1]

    clear = dust()
    assert (
        clear[16, 8:].min() > 40
        and clear[16, :6].max() == clear[2].max() == 0
        and dust(beams=0).max() == 0
    )
    # The second wall halves the beam along its length, so that the lamp does not light it.
    hidden, halved = (dust(thing(Prop.LAMP, (0, 0, -at), 90))[16, 16] for at in (5, 9.999))
    assert hidden == 0 and 0.6 < halved / clear[16, 16] < 0.85


def test_a_beam_is_seen_from_within_it_and_each_eye_sees_it_in_its_place(shoot):
    inside = scene(lights=HEADLIGHT, view=looking((3, 0, -60), eye=(3, 0, -5)))
    assert centre(shoot(inside, (16, 16), look=tuned("beams", dust=0.003), beams=1)).min() > 30
    across = lamp((0, -0.4, -0.5), (9e5, 9e5, 9e5), 3, 2, (0, 1, 0), half_angle=0.05)
    pictures = shoot(scene(lights=across, views=CANTED), (128, 128), beams=1, bloom=0)
    for picture, view in zip(pictures, CANTED, strict=True):
        row, column = pixel_of((0, 0, -0.5), view, 128)
        assert np.average(range(128), weights=picture[row, :, 1]) == pytest.approx(column, abs=1)


def test_a_rebase_moves_neither_lamplight_nor_dust(shoot):
    def picture(origin):
        wall, lights = WALL.copy(), HEADLIGHT.copy()
        wall["position"] -= origin
        lights["position"] -= origin
        seat = Pose(tuple(-np.array(origin, float)))
        lit = scene(wall, lights=lights, origin=origin, local_from_seat=seat)
        return shoot(lit, (48, 48), beams=1, occlusion=1, reflections=1)

    assert np.abs(picture((1000, -1000, 3000)) - picture(ZERO)).max() <= 1
