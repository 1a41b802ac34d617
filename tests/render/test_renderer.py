import shutil
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from tests.render.props import BARE, ISLAND, MODELS, Prop, centre, lamp, looking, scene, sky, thing
from vrgame.content.place import Place
from vrgame.content.settings import Preset
from vrgame.frame.scene import Style
from vrgame.gpu import device, programs
from vrgame.gpu.canvas import Canvas
from vrgame.maths.kernels import KERNELS
from vrgame.render.renderer import WORLD_PASSES, Renderer, warm_up
from vrgame.render.terrain import rehearsal


def crowd(count):
    places = np.random.default_rng(1).uniform(-40, 40, (count, 3)) - (0, 0, 100)
    things = [thing(i % len(Prop), at, style=i % len(Style)) for i, at in enumerate(places)]
    lights = np.concatenate([lamp(at, (9, 9, 9), 1, 5) for at in places[:100]])
    return scene(*things, views=(looking(), looking()), lights=lights, sky=sky((1, 1, 1)))


def test_gl_calls_do_not_grow_with_the_number_of_things(renderers):
    def calls(busy):
        with closing(Canvas(32, 32, 2)) as canvas:
            for _ in range(3):  # each turn of the rings has a fence to wait for
                renderers(Preset.HIGH).draw(busy, canvas.surface)
            with device.counted_calls() as counted:
                renderers(Preset.HIGH).draw(busy, canvas.surface)
        del counted["glClientWaitSync"]
        return counted

    few = calls(crowd(1))
    assert few["glMultiDrawElementsIndirect"] > 0
    assert calls(crowd(3000)) == few


def test_every_one_of_thousands_of_things_is_drawn(shoot):
    cells = [((x - 19.5) / 20, (y - 19.5) / 20, -1) for x in range(40) for y in range(40)]
    tiles = [thing(Prop.LAMP, cell, 0.03, glow=8) for cell in cells]
    picture = shoot(scene(*tiles, view=looking(degrees=90)), (120, 120))
    assert picture[1::3, 1::3].min() > 100


@pytest.mark.glslang
def test_every_shader_of_every_preset_passes_the_reference_compiler(gl, monkeypatch, tmp_path):
    built, reached = {}, set()
    plain = programs.Program.__init__

    def noting(self, paths, *declarations):
        sources = [programs.Source(path, "".join(declarations)) for path in paths]
        built[tuple(source.text for source in sources)] = sources
        reached.update(*(source.files[1:] for source in sources))
        plain(self, paths, *declarations)

    monkeypatch.setattr(programs.Program, "__init__", noting)
    for preset in (Preset.HIGH, Preset.MEDIUM, Preset.LOW):
        with closing(Renderer(preset, BARE)) as renderer:
            list(renderer.load(MODELS, ISLAND, roaming=True))
        # The others are only linked: a software driver takes far longer over a shader's first draw.
        monkeypatch.setattr(Renderer, "_record", lambda *_: None)

    for sources in built.values():
        files = [tmp_path / source.files[1].replace("/", "-") for source in sources]
        for file, source in zip(files, sources, strict=True):
            file.write_text(source.text)
        result = subprocess.run(["glslangValidator", "-l", *files], capture_output=True, text=True)
        assert result.returncode == 0, ([s.files for s in sources], result.stdout)
    shipped = (path for path in programs.SHADERS.rglob("*.*"))
    assert {path.relative_to(programs.SHADERS).as_posix() for path in shipped} == reached


def test_frames_can_be_drawn_between_the_steps_of_loading_each_level(gl):
    lit = scene(thing(0, (0, 0, -2), glow=8))
    with closing(Renderer(Preset.LOW, BARE)) as renderer, closing(Canvas(16, 16, 1)) as canvas:

        def shown():
            renderer.draw(lit, canvas.surface)
            return centre(canvas.read()[0]).max()

        for first_model, glows in ((Prop.LAMP, True), (Prop.CUBE, False), (Prop.LAMP, True)):
            while_loading = [shown() for _ in renderer.load(MODELS[first_model:], Place())]
            assert len(while_loading) > len(WORLD_PASSES) and not any(while_loading)
            assert (shown() > 100) == glows


def test_the_loading_view_needs_no_kernel():
    program = """
from tests.render.props import BARE, scene
from vrgame.content.settings import Preset
from vrgame.gpu.canvas import Canvas
from vrgame.gpu.context import offscreen_context
from vrgame.maths.kernels import KERNELS
from vrgame.render.renderer import Renderer
with offscreen_context():
    Renderer(Preset.MEDIUM, BARE).draw(scene(), Canvas(8, 8, 1).surface)
assert KERNELS and not any(kernel.signatures for kernel in KERNELS)
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_frame_compiles_nothing_that_warming_up_did_not(shoot):
    warm_up()
    rehearsal.warm_up(Place())
    busy = crowd(20)
    shoot(replace(busy, instances=busy.instances[::2], origin=(1, 2, 3)))
    own = [kernel for kernel in KERNELS if kernel.__module__.startswith("vrgame.render")]
    assert {len(kernel.signatures) for kernel in own} == {1}


def test_auto_is_low_only_on_a_software_rasteriser(gl):
    with closing(Renderer(Preset.AUTO, BARE)) as renderer:
        software = "llvmpipe" in device.renderer_name()
        assert renderer.preset is (Preset.LOW if software else Preset.HIGH)


def test_a_battle_that_grows_makes_no_buffer_and_no_shader(renderers):
    with closing(Canvas(32, 32, 2)) as canvas:
        renderers(Preset.LOW).draw(crowd(1), canvas.surface)
        battle = crowd(1000)
        with device.counted_calls() as counted:
            many = np.tile(battle.instances, 20)
            renderers(Preset.LOW).draw(replace(battle, instances=many), canvas.surface)
    assert counted and not [name for name in counted if name.startswith("glCreate")]


def test_a_model_that_was_not_loaded_is_refused_and_the_next_frame_is_whole(shoot):
    with pytest.raises(IndexError, match="not loaded"):
        shoot(scene(thing(len(MODELS), (0, 0, -2))))
    assert centre(shoot(scene(thing(Prop.LAMP, (0, 0, -2), glow=8)))).min() > 100


def test_an_edited_shader_is_drawn_with_and_a_faulty_one_never_is(gl, tmp_path, monkeypatch):
    monkeypatch.setattr(programs, "SHADERS", shutil.copytree(programs.SHADERS, tmp_path / "s"))
    file, lamp = tmp_path / "s/hull/plain.frag", scene(thing(Prop.LAMP, (0, 0, -2), glow=8))
    green = "layout(location = 0) out vec4 radiance;\nvoid main() { radiance = vec4(0, 9, 0, 1); }"
    with closing(Renderer(Preset.LOW, BARE)) as renderer, closing(Canvas(16, 16, 1)) as canvas:

        def is_green():
            renderer.draw(lamp, canvas.surface)
            red, green, _ = centre(canvas.read()[0])
            return green > red + 100

        list(renderer.load(MODELS, Place()))
        assert not is_green() and not is_green()
        file.write_text(green)
        renderer.reload_shaders()
        assert is_green()
        file.write_text(green + "\noops")
        with pytest.raises(programs.ShaderError, match=r"hull/plain.frag:3"):
            renderer.reload_shaders()
        assert is_green()
        list(renderer.load(MODELS, Place()))
        assert is_green()
