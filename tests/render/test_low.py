"""What the `low` preset does in its own way."""

from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from tests.render.props import BARE, Prop, centre, lamp, looking, scene, sky, thing
from vrgame.content.models import load_model
from vrgame.content.place import Place
from vrgame.content.settings import Preset
from vrgame.frame.scene import Style
from vrgame.gpu.canvas import Canvas
from vrgame.maths.quaternion import from_degrees
from vrgame.render.renderer import Renderer


def test_sifting_the_cabin_changes_no_pixel(gl):
    cabin = thing(0, (0.02, 0, 0), turn=from_degrees((5, 20, 0)), style=Style.CABIN)
    # A model that two instances share is not sifted. The twin is too far off to show.
    twin = thing(0, (1e7, 0, 0))
    with closing(Renderer(Preset.LOW, BARE)) as renderer, closing(Canvas(160, 160, 2)) as canvas:
        list(renderer.load([replace(load_model("cockpit"), coarser=())], Place()))

        def picture(*things):
            views = looking((0, -0.5, -1), degrees=90), looking((1, -0.5, 0.3), (0.1, 0, 0))
            renderer.draw(scene(*things, views=views, sky=sky((1, 2, 1))), canvas.surface)
            return canvas.read()

        sifted = picture(cabin)
        assert sifted.std() > 10
        assert (sifted == picture(cabin, twin)).all()


@pytest.mark.parametrize(
    "light", [{"sky": sky((1, 1, 2))}, {"lights": lamp((0, 0, 5), (60, 60, 60), 10, 90)}]
)
def test_a_hull_is_as_bright_lit_by_vertex_as_by_pixel(shoot, light):
    lit = scene(thing(Prop.CUBE, (0, 0, -3)), **light)
    low, high = (centre(shoot(lit, preset=preset)) for preset in (Preset.LOW, Preset.HIGH))
    assert high.min() > 60 and np.abs(low - high).max() < 12
