"""The island's water, grass and trees, as pixels."""

from contextlib import closing

import numpy as np
import pytest
from msgspec import structs

from tests.render.props import (
    BARE,
    CANTED,
    ISLAND,
    MODELS,
    Prop,
    looking,
    luminance,
    pixel_of,
    scene,
    thing,
)
from vrgame.content.footing import Footing
from vrgame.content.landscaping.mapfile import TreeKind
from vrgame.content.look import load_look
from vrgame.content.place import Place
from vrgame.content.settings import Preset, Reflections
from vrgame.content.trees.growing import grow
from vrgame.content.trees.recipes import RECIPES
from vrgame.content.trees.skins import skins
from vrgame.frame.built import BUILT
from vrgame.frame.sky import Sky
from vrgame.gpu.canvas import Canvas
from vrgame.gpu.device import counted_calls
from vrgame.maths.quaternion import IDENTITY
from vrgame.maths.vector import add, scale, unit
from vrgame.render.nature.site import LAP, map_of
from vrgame.render.passes.grass import TALLY, TUFT, Grass
from vrgame.render.renderer import WORLD_PASSES, Renderer

SIDE, EYE = 96, 1.5
SUN = unit((0.5, 0.8, 0.3))
RED = (60.0, 0.0, 0.0)


class Island:
    def __init__(self, renderer):
        self.renderer, self.laid = renderer, map_of(ISLAND)
        self.sky = Sky(scale(SUN, 1.5e11), IDENTITY, self.laid.body_from_map.inverse(), ISLAND.row)
        spots = np.column_stack([np.zeros(200), np.arange(200.0)])
        depths = self.laid.sea_level - self.laid.survey(spots)["height"]
        self.afloat = 0.0, self.laid.sea_level + LAP + EYE, float(np.argmax(depths > 2.0))
        """South of the beach."""

    def draw(self, seat, *things, water=Reflections.PROBE, shadows=1.0, **rest):
        shown = scene(*things, **{"sky": self.sky, "origin": seat, "cut": True, **rest})
        self.renderer.reflect(water)
        self.renderer.adjust(load_look(), structs.replace(BARE, shadows=shadows))
        with closing(Canvas(SIDE, SIDE, len(shown.views))) as canvas:
            self.renderer.draw(shown, canvas.surface)
            return canvas.read().astype(int).squeeze()

    def tufts(self):
        """In the world."""
        grass = self.renderer._stage.made(Grass)
        return grass._tufts.read(TUFT)[: grass._tally.read(TALLY)["tufts"][0]]


@pytest.fixture(scope="module")
def island(gl):
    with closing(Renderer(Preset.LOW, BARE)) as renderer:
        list(renderer.load(MODELS, ISLAND, roaming=True))
        yield Island(renderer)


@pytest.fixture(scope="module")
def meadow(island):
    """A tree that has grass all round it and no other near, and a seat by it."""
    trees = island.laid.standing.trees
    tall = trees[trees["kind"] != TreeKind.BUSH]
    oaks = tall[tall["kind"] == TreeKind.BROADLEAF]
    gaps = np.sort(np.linalg.norm(oaks["position"][:, None] - tall["position"], axis=2))[:, 1]
    oak = oaks[gaps.argmax()]
    x, _, z = oak["position"] + (0.0, 0.0, 5.0)
    return oak, (x, island.laid.survey([x, z])["height"][0] + EYE, z)


def redness(picture):
    return picture[..., 0] - picture[..., 1:].max(axis=-1)


def as_part(instance):
    built = np.zeros(1, BUILT)
    for name in ("model", "position", "orientation"):
        built[name] = instance[name]
    built["scale"], built["ratio"], built["glow"][:, :3] = 1.0, 1.0, instance["glow"]
    return built


def test_each_canted_eye_sees_a_reflection_where_a_mirror_would_put_it(island):
    beacon = thing(Prop.LAMP, (2.0, 1.0, -9.0), 2.5, glow=RED)
    lit, bare = (
        island.draw(island.afloat, *things, views=CANTED, water=Reflections.FULL)
        for things in ([beacon], [])
    )
    for picture, view in zip(lit - bare, CANTED, strict=True):
        level = pixel_of((2.0, -EYE, -9.0), view, SIDE)[0]
        found = np.argwhere(redness(picture)[level:] > 30) + np.array([level, 0])
        assert len(found) > 20
        expected = pixel_of((2.0, -2 * EYE - 1.0, -9.0), view, SIDE)
        assert found.mean(axis=0) == pytest.approx(expected, abs=2.5)


@pytest.mark.parametrize("water", [Reflections.FULL, Reflections.LAND, Reflections.PROBE])
def test_only_full_reflections_hold_ships_and_parts_even_those_out_of_view(island, water):
    beacon = thing(Prop.LAMP, (0.0, 0.0, -4.0), 1.0, glow=scale(RED, 4.0))
    view = looking((0.0, -2 * EYE, -4.0), degrees=30)
    ship = island.draw(island.afloat, beacon, view=view, water=water)
    part = island.draw(island.afloat, built=as_part(beacon), view=view, water=water)
    assert [(redness(each) > 0).sum() > 100 for each in (ship, part)] == [water.value == "full"] * 2


def test_the_land_is_mirrored_by_two_settings_and_its_trees_by_one(island):
    view = looking((0.0, -0.1, -1.0), degrees=20)
    full, land, probe = (
        island.draw(island.afloat, view=view, water=water)[SIDE // 3 :]
        for water in (Reflections.FULL, Reflections.LAND, Reflections.PROBE)
    )
    assert (land[..., 0] > probe[..., 0] + 25).sum() > 100, "sand is redder than the sky"
    assert (full[..., 2] < land[..., 2] - 25).sum() > 100, "leaves are less blue"


def test_what_is_under_water_is_tinted_by_it_and_is_not_mirrored(island):
    view, at = looking((0.0, -EYE, -2.0)), (0.0, -EYE, -2.5)
    picture = island.draw(island.afloat, thing(Prop.CUBE, at, paint=0.8), view=view)
    dry, sunk = (picture[pixel_of((0.0, y - EYE, -2.0), view, SIDE)] for y in (0.2, -0.2))
    assert dry[0] > 0.8 * dry[1]
    assert sunk[0] < 0.7 * sunk[1]
    beacon = thing(Prop.LAMP, (0.0, -EYE - 0.8, -5.0), glow=RED)
    mirrored, plain = (
        island.draw(island.afloat, beacon, water=water)
        for water in (Reflections.FULL, Reflections.LAND)
    )
    near = slice(pixel_of((0.0, -EYE, -5.0), looking(), SIDE)[0], None)
    assert (mirrored - plain)[near, :, 0].max() < 25


def test_the_sun_glints_towards_itself_and_not_away(island):
    x, y, z = SUN
    towards, away = (
        island.draw(island.afloat, view=looking((side * x, -y, side * z), degrees=30))[..., 0].max()
        for side in (1.0, -1.0)
    )
    assert towards > 220 > 180 > away


def test_an_eye_under_water_sees_little_red(island):
    picture = island.draw(add(island.afloat, (0.0, -EYE - 0.8, 0.0)), water=Reflections.FULL)
    assert picture[..., 0].mean() < 0.5 * picture[..., 1].mean()


def test_the_calls_of_a_frame_do_not_grow_with_what_is_mirrored_and_end_far_from_water(island):
    def calls(seat, count, water=Reflections.FULL):
        things = [thing(Prop.CUBE, (n % 9, n // 9, -20.0)) for n in range(count)]
        with counted_calls() as counted:
            island.draw(seat, *things, water=water)
        return counted["glMultiDrawElementsIndirect"] + counted["glDrawArraysInstanced"]

    aloft = 0.0, 1e6, 0.0
    assert calls(island.afloat, 1) == calls(island.afloat, 200) > calls(aloft, 1)
    assert calls(aloft, 1) == calls(aloft, 1, Reflections.PROBE)


def test_a_battle_has_no_pass_for_grass_trees_or_water():
    served = {kind.__name__ for kind in WORLD_PASSES if kind.serves(Place(), False)}
    assert not served & {"Siting", "Grass", "TreeShadows", "Trees", "Mirror", "Water"}


def test_grass_stands_on_the_ground_where_that_is_grass_and_stays_put(island, meadow):
    seat, view = meadow[1], looking((0.0, -1.0, -1.0), degrees=110)
    island.draw(seat, view=view)
    tufts = island.tufts()
    roots = tufts["root"] + np.array(seat)
    ground = island.laid.survey(roots[:, ::2])
    assert len(tufts) > 300
    assert (ground["footing"] == Footing.GRASS).mean() > 0.995
    assert np.abs(ground["height"] - roots[:, 1]).max() < 0.08

    island.draw(moved := add(seat, (0.4, 0.0, 0.3)), view=view)
    after = island.tufts()["root"] + np.array(moved)
    near = roots[np.linalg.norm(tufts["root"] - (0.0, -EYE, -1.5), axis=1) < 1.0]
    assert np.linalg.norm(near[:, None] - after, axis=2).min(axis=1).max() < 0.002


def test_grass_sways_and_both_eyes_see_the_same_blades(island, meadow):
    view = looking((0.0, -1.0, -1.0), degrees=20)
    left, right = island.draw(meadow[1], views=(view, view), shadows=0.0)
    later = island.draw(meadow[1], view=view, shadows=0.0, clock=1.0)
    assert np.array_equal(left, right)
    assert 0.01 < (np.abs(later - left).max(axis=2) > 8).mean() < 0.5


def test_a_tree_is_green_against_the_sky_and_shades_the_grass(island, meadow):
    oak, seat = meadow
    height = oak["scale"] * RECIPES[TreeKind.BROADLEAF].height
    crown = oak["position"] + (0.0, 0.65 * height, 0.0) - seat
    leaves = island.draw(seat, view=looking(crown, degrees=40))
    assert (leaves[..., 1] > leaves[..., 2]).mean() > 0.6
    view = looking(crown - np.array(SUN) * 0.65 * height / SUN[1], degrees=50)
    shaded, bare = (luminance(island.draw(seat, view=view, shadows=s)) for s in (1.0, 0.0))
    assert (shaded < 0.5 * bare).mean() > 0.1


@pytest.mark.parametrize("kind", TreeKind)
def test_a_tree_is_as_tall_as_it_is_said_to_be_and_a_far_one_is_a_tenth_of_the_work(kind):
    grown = grow(kind)
    points = grown.vertices["pivot"] + grown.vertices["offset"]
    assert 0.9 < points[:, 1].max() < 1.2
    assert np.linalg.norm(points - (0.0, 0.5, 0.0), axis=1).max() < 1.1
    assert 0 < (grown.ranks < 1 / 32).sum() < max(len(grown.ranks) / 10, 300)


def test_leaves_cover_as_much_of_a_spray_from_afar_as_from_near():
    for mipmaps in skins():
        near, far = ((mipmaps[level][..., 1] >= 128).mean() for level in (0, 4))
        assert far == pytest.approx(near, abs=0.08)
