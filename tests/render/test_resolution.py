"""The mask and the resolution that adapts."""

from contextlib import closing
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from tests.render.props import Prop, looking, scene, sky, thing
from vrgame.content.place import Place
from vrgame.content.settings import Effects, Preset
from vrgame.frame.scene import HIDDEN, SPRITE, Surface
from vrgame.gpu import device
from vrgame.gpu.canvas import Canvas
from vrgame.gpu.textures import Format, Kind, Texture
from vrgame.render.renderer import DISPLAY_PASSES, WORLD_PASSES
from vrgame.render.resolution import SCALES, TOO_SLOW, Resolution

EYES = (looking(degrees=90), looking(degrees=90))
CORNER = np.array([((-1, -1), 1), ((0, -1), 1), ((-1, 0), 1)], HIDDEN)


def flown(loads, fixed=0.15, noise=0.03):
    """The scale and the time of each frame, on a GPU whose pixels cost `loads` at full scale."""
    resolution, dice, flight = Resolution(), np.random.default_rng(2), []
    for load in loads:
        time = (fixed + load * resolution.scale**2) * (1 + noise * dice.uniform(-1, 1))
        flight.append((resolution.scale, time))
        resolution.follow(time)
    return np.transpose(flight)


def changes(scales):
    return sum(before != after for before, after in pairwise(scales))


@pytest.mark.parametrize("load", np.linspace(0.3, 1.9, 17))
def test_a_steady_load_soon_fits_and_the_scale_then_holds(load):
    scales, times = flown([load] * 600)
    assert np.median(times[10:]) < TOO_SLOW and times[10:].max() < 1
    assert changes(scales[10:]) <= 1
    assert scales[-1] == 1 or times[-1] > 0.65, "it gives up no more than it must"


def test_one_slow_frame_changes_nothing_and_a_hopeless_load_stops_at_the_floor():
    assert changes(flown([0.4] * 9 + [5] + [0.4] * 9)[0]) == 0
    assert flown([9] * 50)[0][-1] == SCALES[-1]


def test_effects_are_shed_only_below_the_least_scale_and_come_back_first():
    resolution, wanted = Resolution(), Effects(particles=0.8)
    for time, scale, occlusion in ((1.2, 0.78, 1), (9, SCALES[-1], 0)):
        resolution.follow(time)
        resolution.follow(time)
        assert (resolution.scale, resolution.effects(wanted).occlusion) == (scale, occlusion)
    assert resolution.effects(wanted).particles == pytest.approx(0.2)
    while resolution.scale == SCALES[-1]:
        last = resolution.effects(wanted)
        resolution.follow(0.3)
    assert last == wanted


def test_the_scale_returns_when_the_battle_is_over():
    scales, _ = flown([1.6] * 30 + [0.3] * 100)
    assert scales[29] < 0.7 and scales[-1] == 1


def test_a_load_that_comes_and_goes_does_not_make_it_hunt():
    assert changes(flown(([1.1] * 10 + [0.4] * 30) * 25)[0][200:]) == 0


def test_the_mask_blackens_only_what_one_lens_hides_and_is_not_in_the_depth(renderers):
    wall = scene(thing(Prop.LAMP, (0, 0, -1), 100, glow=8), views=EYES)
    with (
        closing(Texture(Format.SRGBA8, 32, 32, 2, kind=Kind.LAYERS)) as colour,
        closing(Texture(Format.DEPTH32F, 32, 32, 2, kind=Kind.LAYERS)) as depth,
    ):
        surface = Surface(colour.name, 32, 32, srgb=True, depth=depth.name, hidden=CORNER)
        renderers(Preset.HIGH).draw(wall, surface)
        (left, right), depths = colour.read()[..., 0], depth.read_depth()
    diagonal = np.add.outer(np.arange(32), np.arange(32))
    assert left.min() > 100 and right[diagonal > 15].min() > 100
    assert right[diagonal < 15].max() < 30
    assert depths.max() < 0.06 and depths[1][diagonal < 15].max() == 0


def test_a_slow_gpu_gets_the_same_picture_from_fewer_pixels_of_the_same_images(
    renderers, monkeypatch
):
    renderer, glow = renderers(Preset.HIGH), np.zeros(1, SPRITE)
    monkeypatch.setattr(renderer, "resolution", Resolution())
    glow["position"], glow["radius"], glow["colour"] = (-3, -4, -8), 1.5, 20
    things = thing(Prop.CUBE, (1.5, 1.5, -2)), thing(Prop.LAMP, (-2, 1, -4), glow=60)
    busy = scene(*things, views=EYES, sprites=glow, sky=sky((0, 1, 1)))
    with closing(Canvas(96, 96, 2)) as canvas:
        renderer.draw(busy, canvas.surface)
        full = canvas.read().astype(int)
        with device.counted_calls() as calls:
            for _ in range(20):
                has_fallen = renderer.resolution.scale == SCALES[-1]
                renderer.draw(busy, replace(canvas.surface, period=1e-9))
                device.finish()
                if has_fallen:
                    break
        scaled = canvas.read().astype(int)
    assert renderer.resolution.scale == SCALES[-1]
    assert not {"glCreateTextures", "glCreateBuffers", "glCompileShader"} & set(calls)
    blocks = (full - scaled).reshape(2, 12, 8, 12, 8, 3).mean(axis=(2, 4))
    assert np.abs(full - scaled).max() > 20 and np.abs(blocks).max() < 22


def test_the_gpus_times_come_a_few_frames_after_they_are_asked_for(renderers):
    renderer = renderers(Preset.LOW)
    with closing(Canvas(16, 16, 1)) as canvas:
        assert renderer.gpu_ms == {}
        for _ in range(2):
            renderer.draw(scene(), canvas.surface)
            device.finish()
        with device.counted_calls() as calls:
            for _ in range(20):
                renderer.draw(scene(), canvas.surface)
    assert "glBeginQuery" not in calls, "nobody has asked again"
    passes = [kind for kind in WORLD_PASSES + DISPLAY_PASSES if kind.serves(Place(), False)]
    assert list(renderer.gpu_ms) == [kind.__name__ for kind in passes]
    assert sum(renderer.gpu_ms.values()) > 0
