"""Levels of detail and specks, on a real fighter."""

import math
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from tests.render.props import BARE, looking, scene, sky, thing
from vrgame.content.cockpit import Piece
from vrgame.content.fleet import compile_fleet
from vrgame.content.likeness import drawn_models
from vrgame.content.look import load_look
from vrgame.content.place import Place
from vrgame.content.settings import Preset
from vrgame.gpu.canvas import Canvas
from vrgame.maths.quaternion import from_degrees
from vrgame.render.bindings import Block
from vrgame.render.quality import QUALITIES
from vrgame.render.renderer import Renderer
from vrgame.render.stage import Stage

SIDE, DEGREES = 64, 8.0
PIXEL = 2 * math.tan(math.radians(DEGREES / 2)) / SIDE
SUN = sky((0.6, 0.6, 0.5))
TURNS = [from_degrees(angles) for angles in ((50, 30, 0), (10, 100, 20), (20, 0, 0))]


class Range:
    """Shows a fighter from afar, as linear light with the sky's taken away."""

    def __init__(self, renderer, canvas):
        models = drawn_models(compile_fleet(("fighter",)))[: -len(Piece)]
        self.model, self.whole = len(models) - 1, len(models)
        self.reach = np.linalg.norm(models[-1].vertices["position"], axis=1).max()
        list(renderer.load([*models, replace(models[-1], coarser=())], Place()))
        self._renderer, self._canvas = renderer, canvas
        self._empty = self._light()

    def light(self, pixels, turn, places=((0.0, 0.0),), model=None):
        """When its radius is so many pixels, and it is at each of `places`, in pixels."""
        away = self.reach / (pixels * PIXEL)
        at = [(x * PIXEL * away, y * PIXEL * away, -away) for x, y in places]
        ships = [thing(model or self.model, place, turn=turn, glow=2.0) for place in at]
        return self._light(*ships) - self._empty

    def _light(self, *things):
        view = looking(degrees=DEGREES)
        self._renderer.draw(scene(*things, view=view, sky=SUN), self._canvas.surface)
        return ((self._canvas.read()[0] / 255) ** 2.2).mean(axis=-1)


@pytest.fixture(scope="module")
def far(gl):
    with (
        closing(Renderer(Preset.MEDIUM, BARE)) as renderer,
        closing(Canvas(SIDE, SIDE, 1)) as canvas,
    ):
        yield Range(renderer, canvas)


@pytest.mark.parametrize("turn", TURNS)
def test_flying_away_from_a_ship_shows_no_jump(far, turn):
    def shine_of(pixels):
        # As many as fit, each at its own place among the pixels, so that their aliasing evens out.
        abreast = min(int(SIDE / (2 * pixels + 3)), 7)
        line = (np.arange(abreast) - (abreast - 1) / 2) * (SIDE // abreast - 1 / abreast)
        places = [(x + y / 50, y + x / 70) for x in line for y in line]
        return far.light(pixels, turn, places).sum() / len(places) / pixels**2

    shine = np.array([shine_of(pixels) for pixels in np.geomspace(24, 1, 34)])
    assert np.abs(np.diff(np.log(shine))).max() < 0.3
    assert 0.5 < shine[-1] / shine[0] < 1.5


@pytest.mark.parametrize("pixels", [24, 12, 6])
def test_a_coarser_level_changes_the_picture_less_than_moving_half_a_pixel_does(far, pixels):
    whole = far.light(pixels, TURNS[0], model=far.whole)
    moved = far.light(pixels, TURNS[0], [(0.35, 0.35)], far.whole)
    assert 0 < np.abs(far.light(pixels, TURNS[0]) - whole).sum() < np.abs(moved - whole).sum()


def test_a_speck_is_steady_as_it_crosses_pixels(far):
    sums = [far.light(1.4, TURNS[0], [(step, step / 2)]).sum() for step in np.linspace(0, 1, 7)]
    assert min(sums) > 0.85 * max(sums) > 0.01


@pytest.mark.parametrize(("preset", "whole"), [(Preset.HIGH, False), (Preset.EXTREME, True)])
def test_on_extreme_alone_a_far_ship_is_no_speck(gl, preset, whole):
    model = drawn_models(fleet := compile_fleet(("fighter",)))[len(fleet.model_names)]
    seen = scene(thing(0, (0, 0, -3000)))
    with closing(Stage(QUALITIES[preset], load_look(), BARE)) as stage:
        list(stage.geometry.load([model]))
        stage.arrange(stage.setup._replace(width=SIDE, height=SIDE, views=1))
        stage.feed(seen, stage.surface)
        stage.geometry.cull(seen, stage.frame)
        assert stage.geometry.bind_specks(Block.OWN, Block.OWN + 1).value == (not whole)
