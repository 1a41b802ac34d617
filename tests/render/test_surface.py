"""What a recipe's materials look like once the surface shader has drawn them."""

from contextlib import closing
from itertools import combinations

import numpy as np
import pytest
from msgspec import structs

from tests.content.gltfs import SQUARE, Gltf, matt, png
from tests.render.props import BARE, centre, lamp, scene, sky, thing
from vrgame.content.gltf import build
from vrgame.content.gltf.document import Document
from vrgame.content.look import load_look
from vrgame.content.modelling.book import Book
from vrgame.content.modelling.build import build_model
from vrgame.content.place import Place
from vrgame.content.settings import Preset
from vrgame.frame.scene import Style
from vrgame.gpu.canvas import Canvas
from vrgame.render.renderer import Renderer

WALL = "box = [400, 400, 0.1]"
PALETTE = ("hull", "trim", "glow", "hazard", "vent", "windows", "rock", "molten", "steel")
SHAPES = {name: f"{WALL}, material = '{name}'" for name in (*PALETTE, "tinted", "glass")} | {
    "number": "box = [1.5, 1.5, 0.1], material = 'number'",
    "plain": f"{WALL}, material = 'plain'",
    "great": f"{WALL}, material = 'great'",
    "strip": "box = [40, 1, 0.1], material = 'strip'",
    "block": "box = [1.2, 1.2, 0.1], material = 'plain'",
    "worn": "box = [1.2, 1.2, 0.1], material = 'worn'",
}
OWN = """[materials]
plain = { roughness = 0.46, tint = 'paint' }
worn = { roughness = 0.46, tint = 'paint', wear = 1, grain = 2 }
great = { tint = 'paint', pattern = 'plates', grain = 7 }
strip = { tint = 'trim', emission = 20, pattern = 'ribs', grain = 9 }
"""
NAMES = [*SHAPES, "gltf"]


def textured(path):
    """A square whose left half is red and whose right half is green."""
    gltf = Gltf()
    texture = gltf.texture(png([[(200, 0, 0)] * 4 + [(0, 200, 0)] * 4]))
    gltf.node((SQUARE[0] * 0.99, SQUARE[1]), matt(pbr={"baseColorTexture": texture}))
    return build.build_model(Document(gltf.save(path)))


def wall(name, at=(0, 0, -1.3), **fields):
    row = thing(NAMES.index(name), at)
    for field, value in fields.items():
        row[field] = value
    return row


@pytest.fixture(scope="module")
def swatch(gl, tmp_path_factory):
    """Draws a sunlit wall of a material. It fills the picture."""
    path, models = tmp_path_factory.mktemp("swatch") / "wall.toml", []
    for shape in SHAPES.values():
        path.write_text(f"format = 1\nshapes = [{{ {shape} }}]\n{OWN}")
        models.append(build_model(Book(path)))
    models.append(textured(path.with_suffix(".glb")))
    effects = structs.replace(BARE, bloom=0)
    with (
        closing(Renderer(Preset.MEDIUM, effects)) as renderer,
        closing(Canvas(64, 64, 1)) as canvas,
    ):
        for _ in renderer.load(models, Place()):
            pass

        def draw(name, at=(0, 0, -1.3), sun=(1, 1, 1), behind=(), look=None, rest=None, **fields):
            own = load_look()
            for section, figures in (look or {}).items():
                changed = structs.replace(getattr(own, section), **figures)
                own = structs.replace(own, **{section: changed})
            renderer.adjust(own, effects)
            shown = scene(wall(name, at, **fields), *behind, sky=sun and sky(sun), **(rest or {}))
            renderer.draw(shown, canvas.surface)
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


@pytest.mark.parametrize("colour", [(0.2, 0.2, 0.2), (0.4, 0.09, 0.01), (0.02, 0.11, 0.38)])
@pytest.mark.parametrize(("material", "mask"), [("hull", "paint"), ("trim", "trim")])
def test_a_mask_gives_the_chosen_colour(swatch, material, mask, colour):
    painted = np.median(swatch(material, (0, 0, -12), **{mask: colour}), axis=(0, 1))
    true = np.median(swatch("plain", (0, 0, -12), paint=colour), axis=(0, 1))
    assert abs(painted - true).max() <= 5


def test_an_edge_catches_a_sun_that_only_grazes_its_face(swatch):
    row = swatch("block", sun=(1, 0, 0.12))[32, :, 1]
    assert row[55:].max() > row[32] + 25 > row[:10].max()


def test_wear_lies_on_edges_and_leaves_the_middle_clean(swatch):
    new = swatch("worn", paint=0.03, look={"hulls": {"wear": 0}})
    change = abs(swatch("worn", paint=0.03) - new)[..., 1]
    assert change[16:48, 16:48].max() <= 2
    assert (change > 25).sum() > 20


def test_grime_stains_some_of_a_hull_and_leaves_most_of_it(swatch):
    clean = swatch("hull", (0, 0, -4), look={"hulls": {"grime": 0}})
    stained = (clean - swatch("hull", (0, 0, -4)))[..., 1] > 8
    assert 0.02 < stained.mean() < 0.4


def test_metal_is_dark_but_where_it_mirrors_the_sun(swatch):
    def contrast(name):
        facing, aslant = (centre(swatch(name, sun=(x, 0, 1))).mean() for x in (0, 2))
        return facing - aslant

    assert contrast("steel") > contrast("plain") + 50


@pytest.mark.parametrize("metres", [8, 60, 250])
def test_a_great_hull_has_plating_to_see_from_near_and_far(swatch, metres):
    assert swatch("great", (0, 0, -metres), paint=0.15)[..., 1].std() > 3


def test_a_strip_is_a_row_of_lamps(swatch):
    row = swatch("strip", (0, 0, -3), sun=None, trim=(0, 0.1, 0.4))[32]
    assert 3 <= (np.diff((row[:, 2] > 150).astype(int)) == 1).sum() <= 5
    assert row[:, 0].max() > 100


def test_rock_is_rough_and_no_two_are_alike(swatch):
    one, other = (swatch("rock", (0, 0, -6), sun=(2, 0, 1), number=n) for n in (1, 2))
    assert one[..., 1].std() > 8
    assert abs(one.mean(axis=(0, 1)) - other.mean(axis=(0, 1))).max() > 8


def test_a_gltf_models_texture_is_drawn(swatch):
    picture = swatch("gltf")
    assert picture[:, 4:28, 0].min() > picture[:, 4:28, 1].max() + 80
    assert picture[:, 36:60, 1].min() > picture[:, 36:60, 0].max() + 80


def test_what_is_behind_a_translucent_wall_takes_its_paint_and_is_not_clamped(swatch):
    def through(glow):
        behind = [wall("glow", (0, 0, -3), glow=glow)]
        return centre(swatch("tinted", sun=None, behind=behind, paint=(0.4, 0.04, 0.0)))

    red, green, blue = through(10)
    bare = centre(swatch("glow", sun=None, glow=np.array((8.2, 0.82, 0))))
    assert np.allclose((red, green), bare[:2], atol=6)
    assert blue < 40
    assert through(100)[1] > green + 60


def test_glass_is_dark_from_outside_and_clear_from_the_seat(swatch):
    behind = [wall("glow", (0, 0, -3), glow=10)]
    bare = centre(swatch("glow", sun=None, glow=10)).mean()
    outside, inside = (
        centre(swatch("glass", sun=None, behind=behind, style=style)).mean()
        for style in (Style.SOLID, Style.CABIN)
    )
    assert bare - 6 < inside < bare
    assert 30 < outside < bare - 40


def test_dirt_on_a_canopy_shows_only_against_the_sun(swatch):
    def dirt(sun):
        pane = {"at": (0, 0, -0.7), "sun": sun, "style": Style.CABIN}
        clean = swatch("glass", **pane, look={"glass": {"dirt": 0}})
        return (swatch("glass", **pane) - clean).mean()

    assert dirt((0.6, 0, -1)) > 3 * abs(dirt((1, 0, 0.3))) + 1


def test_at_night_a_canopy_mirrors_the_cabins_lamps(swatch):
    lights = {"lights": lamp((0.3, 0, -0.1), (20, 8, 1), 0.6, 3)}
    pane = {"at": (0, 0, -0.7), "sun": None, "style": Style.CABIN, "rest": lights}
    image = swatch("glass", **pane) - swatch("glass", **pane, look={"glass": {"mirror": 0}})
    row, column = np.unravel_index(image[..., 0].argmax(), (64, 64))
    assert abs(row - 32) < 4 and abs(column - 45) < 4
    assert image[row, column, 0] > image[row, column, 2] + 10


def test_with_reflections_off_a_canopy_lays_no_veil_over_the_night(swatch):
    pane = {"at": (0, 0, -0.7), "sun": None, "style": Style.CABIN}
    veil = swatch("glass", **pane) - swatch("glass", **pane, look={"glass": {"mirror": 0}})
    assert veil.max() == 0
