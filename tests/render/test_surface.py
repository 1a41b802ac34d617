"""What a recipe's materials look like once the surface shader has drawn them."""

from contextlib import closing
from itertools import combinations

import numpy as np
import pytest

from tests.render.props import BARE, centre, scene, sky, thing
from vrgame.content.modelling.book import Book
from vrgame.content.modelling.build import build_model
from vrgame.content.place import Place
from vrgame.content.settings import Preset
from vrgame.gpu.canvas import Canvas
from vrgame.render.renderer import Renderer

MATERIALS = ("hull", "trim", "glow", "number", "hazard", "vent", "windows", "rock", "molten")


@pytest.fixture(scope="module")
def swatch(gl, tmp_path_factory):
    """Draws a sunlit wall of a material. It fills the picture."""
    path, models = tmp_path_factory.mktemp("swatch") / "wall.toml", []
    for name in MATERIALS:
        width = 1.5 if name == "number" else 400
        shape = f"box = [{width}, {width}, 0.1], material = '{name}'"
        path.write_text(f"format = 1\nshapes = [{{ {shape} }}]")
        models.append(build_model(Book(path)))
    with closing(Renderer(Preset.MEDIUM, BARE)) as renderer, closing(Canvas(64, 64, 1)) as canvas:
        for _ in renderer.load(models, Place()):
            pass

        def draw(name, at=(0, 0, -1.3), **fields):
            wall = thing(MATERIALS.index(name), at)
            for field, value in fields.items():
                wall[field] = value
            renderer.draw(scene(wall, sky=sky((1, 1, 1))), canvas.surface)
            return canvas.read()[0].astype(int)

        yield draw


@pytest.mark.parametrize(("material", "channel"), [("hull", 0), ("trim", 1), ("glow", 2)])
def test_paint_trim_and_glow_come_from_the_instance(swatch, material, channel):
    colour = centre(swatch(material, paint=(0.4, 0, 0), trim=(0, 0.4, 0), glow=(0, 0, 20)))
    assert colour[channel] > np.delete(colour, channel).max() + 40


def test_a_wreck_is_black_and_its_lights_are_out(swatch):
    assert swatch("hull", char=1).mean() < 0.6 * swatch("hull").mean()
    assert swatch("glow", glow=20, char=1).mean() < 0.3 * swatch("glow", glow=20).mean()


def test_a_hulks_wounds_glow_after_its_lights_are_out(swatch):
    assert swatch("molten", char=0.9)[..., 0].max() > swatch("molten", char=1)[..., 0].max() + 100


def test_rock_takes_no_livery(swatch):
    assert np.array_equal(swatch("rock", paint=(0.9, 0, 0)), swatch("rock", paint=(0, 0, 0.9)))


def test_each_digit_is_stencilled_differently(swatch):
    inked = [swatch("number", number=10 + n, paint=0.1)[..., 1] > 140 for n in range(10)]
    for one, other in combinations(inked, 2):
        changed = one != other
        assert changed[:, 32:].sum() > 15 > changed[:, :32].sum()


@pytest.mark.parametrize("material", ["hull", "hazard", "vent", "windows", "rock", "molten"])
def test_a_pattern_is_sharp_from_near_and_does_not_shimmer_from_afar(swatch, material):
    half_pixel = 0.009 * 200
    far, moved = (swatch(material, (x, 0, -200)) for x in (0, half_pixel))
    assert np.percentile(abs(far - moved), 99) < 12
    assert np.ptp(swatch(material, (0, 0, -2.5))[..., 0]) > 30
