"""What both peers ask of Panda3D: two eyes and one shadow map, with no window."""

import os
from pathlib import Path
from typing import Any

import numpy as np
from panda3d import core

from benchmarks.battle import PLACE, SIZE, TURN, Floats
from benchmarks.evidence import Picture
from benchmarks.turn import EYE

SHADOW_TEXELS = 2048
SHADOW_REACH = 200.0
"""Metres from the viewer."""
SHIP_COLOUR, ROCK_COLOUR, BOLT_COLOUR = (0.8, 0.9, 1, 1), (0.5, 0.4, 0.3, 1), (4, 1, 0.5, 1)
SUNLIGHT = core.BitMask32.bit(1)
"""What is hidden from this camera mask casts no shadow."""

# Caching transforms only costs time when they all change in every frame.
_SETTINGS = """
load-display p3headlessgl
gl-version 4 3
coordinate-system y-up-right
textures-power-2 none
transform-cache 0
"""


class Stage:
    """An empty scene, seen from just behind and above the ship that has the pose `behind`."""

    def __init__(self, behind: Floats, instanced: bool) -> None:
        os.environ.setdefault("EGL_PLATFORM", "surfaceless")
        core.load_prc_file_data("", _SETTINGS)
        self._engine = core.GraphicsEngine.get_global_ptr()
        self._buffer = self._open_buffer()
        self.renderer: str = self._buffer.gsg.driver_renderer
        self.root = core.NodePath("root")
        self.root.set_shader(_shader(instanced))
        viewer = self.root.attach_new_node("viewer")
        put(viewer, behind)
        viewer.set_pos(viewer, core.Point3(0.0, 0.7, 2.0) * behind[SIZE])
        self._add_eyes(viewer)
        self._add_sun(viewer)

    def group(self, colour: tuple[float, ...], model: core.GeomNode | None = None) -> Any:
        group = self.root.attach_new_node(model or core.PandaNode("group"))
        group.set_color_scale(colour)
        return group

    def draw(self) -> None:
        self._engine.render_frame()

    def picture(self, shadows: bool = True) -> Picture:
        if not shadows:
            self.root.hide(SUNLIGHT)
        self.draw()
        self.root.show(SUNLIGHT)
        pixels = self._buffer.get_screenshot().get_ram_image_as("RGB")
        return np.array(memoryview(pixels)).reshape(EYE[1], 2 * EYE[0], 3)[::-1]

    def close(self) -> None:
        self.root.clear_light()
        self._engine.remove_all_windows()

    def _open_buffer(self) -> Any:
        wanted = core.FrameBufferProperties()
        wanted.rgb_color, wanted.depth_bits = True, 24
        pipe = core.GraphicsPipeSelection.get_global_ptr().make_default_pipe()
        size = core.WindowProperties(size=(2 * EYE[0], EYE[1]))
        flags = core.GraphicsPipe.BF_refuse_window
        buffer = pipe and self._engine.make_output(pipe, "eyes", 0, wanted, size, flags)
        if not buffer:
            raise OSError("Panda3D found no EGL driver; the peers need Linux and Mesa")
        buffer.set_clear_color_active(True)
        buffer.set_clear_depth_active(True)
        buffer.set_clear_color((0, 0, 0, 1))
        return buffer

    def _add_eyes(self, viewer: Any) -> None:
        lens = core.PerspectiveLens(94, 99)
        lens.set_near_far(1.0, 50_000.0)
        for side in (0, 1):
            camera = core.Camera("eye", lens)
            camera.camera_mask = core.BitMask32.bit(0)
            eye = viewer.attach_new_node(camera)
            eye.set_x(0.063 * (side - 0.5))
            self._buffer.make_display_region(side / 2, (side + 1) / 2, 0, 1).camera = eye

    def _add_sun(self, viewer: Any) -> None:
        light = core.DirectionalLight("sun")
        light.set_shadow_caster(True, SHADOW_TEXELS, SHADOW_TEXELS)
        light.camera_mask = SUNLIGHT
        light.get_lens().set_film_size(2 * SHADOW_REACH)
        light.get_lens().set_near_far(-SHADOW_REACH, SHADOW_REACH)
        sun = viewer.attach_new_node(light)
        sun.look_at(1.0, -0.7, -0.2)
        self.root.set_light(sun)


def put(node: Any, pose: Floats) -> None:
    x, y, z, w = pose[TURN].tolist()
    node.set_pos_quat(tuple(pose[PLACE].tolist()), core.Quat(w, x, y, z))


def _shader(instanced: bool) -> Any:
    head = "#version 430\n" + ("#define INSTANCED\n" if instanced else "")
    files = (Path(__file__).parent / "shaders" / name for name in ("lit.vert", "lit.frag"))
    return core.Shader.make(core.Shader.SL_GLSL, *(head + f.read_text("utf-8") for f in files))
