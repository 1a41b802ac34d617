from contextlib import closing
from dataclasses import replace
from functools import cache, partial

import pytest
from msgspec import structs

from tests.render.props import BARE, MODELS
from vrgame.content.look import load_look
from vrgame.content.place import Place
from vrgame.content.settings import Preset
from vrgame.gpu.canvas import Canvas
from vrgame.render.renderer import Renderer


@pytest.fixture(scope="package")
def renderers(gl):
    """Gives the renderer of a preset, loaded with the props."""
    made = []

    @cache
    def loaded(preset, roaming=False):
        made.append(Renderer(preset, BARE))
        for _ in made[-1].load(MODELS, Place(), roaming):
            pass
        return made[-1]

    yield loaded
    for renderer in made:
        renderer.close()


@pytest.fixture
def shoot(renderers):
    """Draws a scene: signed sRGB bytes, (height, width, 3), or a stack of them for two views."""

    def draw(
        scene, size=(96, 96), preset=Preset.HIGH, cut=True, look=None, roaming=False, **effects
    ):
        renderer = renderers(preset, True) if roaming else renderers(preset)
        renderer.adjust(look or load_look(), structs.replace(BARE, **effects))
        with closing(Canvas(*size, len(scene.views))) as canvas:
            renderer.draw(replace(scene, cut=cut), canvas.surface)
            pictures = canvas.read().astype(int)
        return pictures[0] if len(pictures) == 1 else pictures

    return draw


@pytest.fixture
def roam(shoot):
    """As `shoot`, on `low`, in a level that may be at any body."""
    return partial(shoot, preset=Preset.LOW, roaming=True)
