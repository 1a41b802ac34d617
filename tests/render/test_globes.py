"""Worlds in miniature, and the pictures on panels, in pixels."""

import math
from contextlib import closing

import numpy as np
import pytest

from tests.render.props import BARE, CANTED, looking, pixel_of
from vrgame.content.look import load_look
from vrgame.content.place import Place
from vrgame.content.settings import Preset
from vrgame.content.system import load_system
from vrgame.frame import album
from vrgame.frame.scene import Scene
from vrgame.gpu.canvas import Canvas
from vrgame.maths.quaternion import about
from vrgame.maths.vector import RIGHT, UP
from vrgame.render.passes.holograms import Holograms
from vrgame.render.renderer import Renderer
from vrgame.ui.globes import draw_globe
from vrgame.ui.palette import Palette
from vrgame.ui.panel import Panel
from vrgame.ui.quads import as_table
from vrgame.ui.spaces import foremost

SOL, SIDE, RADIUS = load_system("sol"), 96, 0.1


@pytest.fixture(scope="module")
def renderer(gl):
    """Only the holograms are loaded."""
    with closing(Renderer(Preset.LOW, BARE)) as renderer:
        renderer._stage.roaming = True
        (holograms,) = (each for each in renderer._display if isinstance(each, Holograms))
        list(holograms.load((), Place()))
        yield renderer


@pytest.fixture(scope="module")
def picture(renderer):
    """A radius is 16 pixels."""
    with closing(Canvas(SIDE, SIDE, 1)) as canvas:

        def draw(name, turn, found=True):
            shown = SOL.names.index(name), found, (0.0, 0.0, -1.0), turn, RADIUS
            quads = as_table(draw_globe(SOL, *shown, Palette.of(load_look())))
            view = looking(degrees=2 * math.degrees(math.atan(3 * RADIUS)))
            renderer.draw(Scene(time=0.0, views=(view,), holograms=quads), canvas.surface)
            return canvas.read()[0].astype(int)

        yield draw


def test_earth_shows_its_deserts_and_its_seas_where_they_are(picture):
    sahara = picture("earth", about(UP, math.radians(-15)))[48 - 7, 48]
    pacific = picture("earth", about(UP, math.radians(140)))[48, 48]
    assert sahara[0] > sahara[2] + 20 and pacific[2] > pacific[0] + 20


def test_only_a_world_with_rings_has_them(picture):
    tipped = about(RIGHT, 0.6)
    saturn, jupiter = (picture(name, tipped)[48, 48 - 29].sum() for name in ("saturn", "jupiter"))
    assert saturn > jupiter + 200


def test_a_world_that_has_not_been_found_gives_nothing_away(picture):
    turn = about(UP, 0.3)
    assert (picture("earth", turn, False) == picture("mars", turn, False)).all()
    assert (picture("earth", turn) != picture("mars", turn)).any()


def test_both_eyes_see_a_picture_upright_and_then_the_one_that_takes_its_place(renderer):
    def flag(top):
        sides = (album.SIDE >> level for level in range(album.LEVELS))
        halves = np.array([[top], [(0, 0, 200, 255)]], np.uint8)
        return tuple(halves.repeat(side // 2, 0).repeat(side, 1) for side in sides)

    panel, other = Panel.at((0.0, 0.0, -0.6)), flag((9, 9, 9, 255))
    quads = as_table(panel.picture((0, 0), 40, 1))
    with closing(Canvas(SIDE, SIDE, 2)) as canvas:
        for top in ((200, 0, 0), (0, 120, 0)):
            pictures = other, flag((*top, 255))
            scene = Scene(time=0.0, views=CANTED, holograms=quads, pictures=pictures)
            renderer.draw(scene, canvas.surface)
            for view, seen in zip(CANTED, canvas.read(), strict=True):
                for y, colour in ((10, top), (-10, (0, 0, 200))):
                    pixel = seen[pixel_of(panel.point((0, y)), view, SIDE)]
                    assert pixel[:3].tolist() == pytest.approx(colour, abs=3)


def test_a_plate_that_runs_off_a_corner_of_the_view_has_no_hole(renderer):
    panel = Panel.towards(40, 25, 0.6)
    quads = as_table(foremost(panel.box((0, 0), (50, 60), (1.0, 1.0, 1.0, 1.0))))
    with closing(Canvas(SIDE, SIDE, 1)) as canvas:
        view = looking(degrees=90)
        renderer.draw(Scene(time=0.0, views=(view,), holograms=quads), canvas.surface)
        row, column = pixel_of(panel.point((-20, -15)), view, SIDE)
        assert canvas.read()[0][:row, column + 8 :, :3].min() > 200
