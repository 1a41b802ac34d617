import colorsys
from contextlib import closing

import numpy as np
import pytest

from tests.render.props import Prop, centre, decoded, looking, scene, thing, wall
from vrgame.content.settings import Preset
from vrgame.frame.scene import Surface
from vrgame.gpu.textures import Format, Kind, Texture
from vrgame.maths.quaternion import from_degrees


@pytest.mark.parametrize("preset", [Preset.LOW, Preset.HIGH])
def test_every_kind_of_surface_shows_the_same_brightness(renderers, preset):
    def stored(form, **kind):
        with closing(Texture(form, 16, 16, kind=Kind.LAYERS)) as texture:
            renderers(preset).draw(wall((3, 8, 20)), Surface(texture.name, 16, 16, **kind))
            return texture.read()[..., :3].mean(axis=(0, 1, 2))

    shown = decoded(stored(Format.SRGBA8, srgb=True))
    assert 0.1 < shown[0] < shown[1] < shown[2] < 0.9
    assert decoded(stored(Format.RGBA8, srgb=False)) == pytest.approx(shown, abs=0.005)
    assert stored(Format.RGBA16F, srgb=False, linear=True) / 255 == pytest.approx(shown, abs=0.005)


@pytest.mark.parametrize("glow", [8, 400])
def test_msaa_smooths_an_edge_however_bright(shoot, glow):
    def steps_along_an_edge(preset):
        plate = thing(Prop.LAMP, (0, -5, -2), 10, from_degrees((0, 0, 3)), glow=glow)
        picture = shoot(scene(plate), preset=preset)[..., 1]
        row = picture[np.ptp(picture, axis=1).argmax()]
        return np.abs(np.diff(row)).max() / np.ptp(row)

    assert steps_along_an_edge(Preset.LOW) > 0.9
    assert steps_along_an_edge(Preset.MEDIUM) < 0.65


@pytest.mark.parametrize("bolt", [(1.0, 0.33, 0.04), (0.08, 0.36, 1.0)])
def test_a_bolt_keeps_its_hue_at_any_brightness(shoot, bolt):
    levels = []
    for strength in (4, 40, 150):
        shown = decoded(centre(shoot(wall(np.multiply(bolt, strength)), (16, 16))))
        hue, saturation, _ = colorsys.rgb_to_hsv(*shown)
        assert hue == pytest.approx(colorsys.rgb_to_hsv(*bolt)[0], abs=0.01)
        assert saturation > 0.4
        levels.append(shown.sum())
    assert levels == sorted(levels)


def test_dither_shows_levels_between_two_bytes(shoot):
    means = [shoot(wall(glow), (32, 32)).mean() for glow in np.linspace(1.0, 1.04, 5)]
    assert all(0.05 < step < 0.8 for step in np.diff(means))


def test_fade_goes_to_black(shoot):
    clear, half, gone = (shoot(wall(20, fade=fade), (16, 16)).max() for fade in (0.0, 0.5, 1.0))
    assert clear > half > gone == 0


def test_narrowing_dims_the_edges_and_leaves_the_middle(shoot):
    wide = looking(degrees=100)
    clear, narrowed = (shoot(wall(20, view=wide, narrowing=share)) for share in (0.0, 1.0))
    assert (centre(narrowed) == centre(clear)).all()
    assert narrowed[48, 0].max() < 20 < clear[48, 0].min()
