"""Bloom, glares and the lens."""

import numpy as np
import pytest

from tests.render.props import Prop, centre, lamp, looking, scene, sky, thing, wall
from vrgame.content.settings import Preset
from vrgame.frame.scene import SPRITE, Shape

AHEAD = sky((0, 0, -1))
EYES = looking((-0.03, 0, -1), (-0.03, 0, 0)), looking((0.03, 0, -1), (0.03, 0, 0))


def added(shoot, lit, effect, *how, **others):
    """What turning an effect on does to each pixel's brightest channel."""
    on, off = (shoot(lit, *how, **others, **{effect: share}).max(axis=-1) for share in (1, 0))
    return on - off


def test_only_what_is_too_bright_to_show_blooms_and_widely(shoot):
    def halo(glow, preset=Preset.HIGH):
        return shoot(scene(thing(Prop.LAMP, (0, 0, -10), glow=glow)), preset=preset)[48].max(axis=1)

    assert halo(400)[60] > 25 and halo(400)[80] > 3
    assert halo(400, Preset.LOW)[60] == 0
    assert halo(5)[60] <= 1


def test_a_screen_glows_at_night_and_not_by_day(shoot):
    def glow(room):
        lit = wall(room, thing(Prop.LAMP, (0, 0, -10), 1.5, glow=(2, 10, 4)))
        return added(shoot, lit, "bloom", adaptation=1)[44:52, 57].mean()

    assert glow(0.02) > 20
    assert glow(3.0) < 1


def test_a_glint_of_one_pixel_throws_no_halo(shoot):
    pixel = 2 * np.tan(np.radians(30)) * 10 / 96
    edges = (-15, pixel / 2), (15 + pixel, pixel / 2), (0, -15), (0, 15 + pixel)
    picture = shoot(wall(50_000, *(thing(Prop.LAMP, (x, y, -10), 30) for x, y in edges)))
    assert picture[47, 48].min() > 250 and picture[47, 60].max() < 12


@pytest.mark.parametrize("preset", [Preset.LOW, Preset.HIGH])
def test_the_suns_glare_goes_by_degrees_as_a_spar_covers_it(shoot, preset):
    def glare(edge):
        spar = thing(Prop.LAMP, (edge - 5, 0, -10), 10)
        lit = scene(spar, sky=AHEAD, view=looking(degrees=20))
        return added(shoot, lit, "glare", (96, 96), preset, bloom=0)[48, 24]

    clear, half, hidden = (glare(edge) for edge in (-0.5, 0, 0.5))
    assert clear > 1.2 * half and half > 30 and hidden == 0


def test_each_eye_has_a_glare_only_if_it_sees_the_source(shoot):
    blind = thing(Prop.LAMP, (-0.03, 0, -0.5), 0.05)
    left, right = added(shoot, scene(blind, sky=AHEAD, views=EYES), "glare")
    assert not left.any() and right[48, 56] > 20


def headlight(towards):
    return {"lights": lamp((0, 0, -150), (40, 40, 40), 60, 100, (0, 0, towards), 0.3)}


def thruster(towards):
    plume = np.zeros(1, SPRITE)
    plume["shape"], plume["position"], plume["stretch"] = (
        Shape.PLUME,
        (0, 0, -80),
        (0, 0, 8 * towards),
    )
    plume["radius"], plume["colour"] = 1.0, (30, 15, 5)
    return {"sprites": plume}


@pytest.mark.parametrize("source", [headlight, thruster])
def test_a_source_glares_only_if_it_faces_the_eye_and_is_not_hidden(shoot, source):
    def glare(towards, *things):
        lit = scene(*things, view=looking(degrees=15), **source(towards))
        return added(shoot, lit, "glare", bloom=0)

    assert glare(1)[48, 56] > 15
    assert (glare(1, thing(Prop.LAMP, (0, 0, -200), 50)) == glare(1)).all()
    assert not glare(1, thing(Prop.LAMP, (0, 0, -40), 2)).any()
    assert not glare(-1).any()


def test_a_flat_screens_lens_darkens_corners_fringes_edges_and_shows_dirt(shoot):
    even = shoot(wall(8), lens=1)
    assert centre(even) == pytest.approx(centre(shoot(wall(8))), abs=1)
    assert 8 < centre(even).mean() - even[0, 0].mean() < 40

    edged = shoot(scene(thing(Prop.LAMP, (0, 0, -10), 11, glow=8)), (600, 16), lens=1)
    assert (edged[8, 560:, 0] - edged[8, 560:, 2]).max() > 20

    dirt = added(shoot, scene(thing(Prop.LAMP, (0, 0, -10), 3, glow=200)), "lens", bloom=0)
    assert dirt[:30].max() > 25 and np.median(dirt[:30]) < 0.3 * dirt[:30].max()


def test_two_eyes_have_no_lens(shoot):
    lit = wall(8, thing(Prop.LAMP, (3, 0, -10), 3, glow=900), views=EYES)
    assert (shoot(lit, lens=1) == shoot(lit, lens=0)).all()


@pytest.mark.parametrize("preset", [Preset.LOW, Preset.HIGH])
def test_the_sun_in_view_is_far_above_white_and_makes_no_nan(renderers, shoot, preset):
    things = thing(Prop.PANE, (0, 0, -2)), thing(Prop.MIRROR, (0.7, 0, -4))
    shoot(scene(*things, sky=AHEAD), (97, 97), preset, adaptation=1, glare=1, lens=1)
    images = renderers(preset)._stage.images
    light = [image.texture.read_floats() for image in (images.resolved, *images.bloom)]
    assert all(np.isfinite(each).all() for each in light)
    assert light[0][0, 48, 48, :3].min() > 500, "even through glass"
    assert light[0][..., :3].max(axis=-1).min() > 0, "no pixel was blacked out for being NaN"
