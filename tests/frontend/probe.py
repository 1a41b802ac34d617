"""A frontend in a process of its own, stepped one frame at a time by a test.

A window's GLX context cannot share a thread with the EGL contexts of other tests, and Monado's
client may need its own dynamic linker, so neither is opened in pytest's process.
"""

import subprocess
import sys
from contextlib import contextmanager

import msgspec

from lab.waiting import running, wait_for
from vrgame.content.settings import Graphics
from vrgame.errors import UnavailableError
from vrgame.frame.feedback import Feedback
from vrgame.frame.input import Button, FrameInput
from vrgame.frame.scene import WINDOW
from vrgame.frontend.interface import Mode
from vrgame.frontend.launch import open_frontend

SIZE = (320, 180)
HALF_LIGHT = 188
"""What the test card's linear 0.5 is, once encoded as sRGB."""


class Report(msgspec.Struct):
    frame: FrameInput
    mode: Mode
    size: tuple[int, int] | None
    has_depth: bool
    imported_xr: bool
    hidden: list[tuple[float, float, int]]
    period: float | None
    accepted: list[str]


class Probe:
    def __init__(self, process, log):
        self.process, self._log = process, log
        self.feedback = Feedback()
        self.last = None

    @property
    def said(self):
        return self._log.read_text()

    def step(self, feedback=None):
        self.process.stdin.write(msgspec.json.encode(feedback or self.feedback) + b"\n")
        line = self.process.stdout.readline()
        assert line, self.said
        self.last = msgspec.json.decode(line, type=Report)
        return self.last.frame

    def resize(self, pixels, points):
        self.process.stdin.write(msgspec.json.encode([pixels, points]) + b"\n")

    def until(self, condition):
        """The first frame for which `condition` holds."""
        return wait_for(lambda: condition(frame := self.step()) and frame, "a frame to match")

    def finish(self):
        self.process.stdin.close()
        return self.process.wait(60)


@contextmanager
def probing(mode, environment, folder, launcher=(), limits=()):
    command = [*launcher, sys.executable, "-m", __name__, mode, *map(str, limits)]
    log = folder / "probe.log"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with (
        log.open("w") as errors,
        running(command, env=environment, stderr=errors, **pipes) as child,
    ):
        yield Probe(child, log)


def draw_card(surface, layers):
    """Half-bright grey, with a band at the top: red in the first layer, blue in the second."""
    from vrgame.gpu.names import create, delete

    # isort: split
    from OpenGL import GL

    target = WINDOW if surface.colour == WINDOW else create(GL.glCreateFramebuffers)
    (GL.glEnable if surface.srgb else GL.glDisable)(GL.GL_FRAMEBUFFER_SRGB)
    grey = 0.5 if surface.srgb or surface.linear else HALF_LIGHT / 255
    for layer, band in enumerate([(1, 0, 0, 1), (0, 0, 1, 1)][:layers]):
        if target != WINDOW:
            attachment = GL.GL_COLOR_ATTACHMENT0
            GL.glNamedFramebufferTextureLayer(target, attachment, surface.colour, 0, layer)
        GL.glClearNamedFramebufferfv(target, GL.GL_COLOR, 0, (grey, grey, grey, 1))
        GL.glEnable(GL.GL_SCISSOR_TEST)
        GL.glScissor(0, surface.height * 2 // 3, surface.width, surface.height)
        GL.glClearNamedFramebufferfv(target, GL.GL_COLOR, 0, band)
        GL.glDisable(GL.GL_SCISSOR_TEST)
    delete(GL.glDeleteFramebuffers, target)
    # This also sees whatever the frontend did wrong since the last frame.
    assert GL.glGetError() == GL.GL_NO_ERROR


def limit_runtime(colour_format, most_layers):
    """Make the runtime seem to have only one swapchain format, and only so many layers."""
    from vrgame.frontend.openxr import xr

    def create(session, wanted, real=xr.create_swapchain):
        if wanted.array_size > most_layers:
            raise xr.FeatureUnsupportedError
        return real(session, wanted)

    xr.enumerate_swapchain_formats, xr.create_swapchain = lambda _: [colour_format], create


def watch_profiles(accepted, only=""):
    """Note the profiles that the runtime takes, and make it seem to know `only` one."""
    from vrgame.frontend.openxr import xr

    def suggest(instance, suggestion, real=xr.suggest_interaction_profile_bindings):
        path = xr.path_to_string(instance, suggestion.interaction_profile)
        if not path.endswith(only):
            raise xr.PathUnsupportedError
        real(instance, suggestion)
        accepted.append(path)

    xr.suggest_interaction_profile_bindings = suggest


def use_egl():
    """Give the window the kind of context that it has on Wayland."""
    import glfw

    def create(*wanted, real=glfw.create_window):
        glfw.window_hint(glfw.CONTEXT_CREATION_API, glfw.EGL_CONTEXT_API)
        return real(*wanted)

    glfw.create_window = create


def pretend_screen(pixels, points):
    """Tell the window of a size that X11 cannot give it, as other desktops do."""
    import glfw

    window = glfw.get_current_context()
    glfw.get_window_size = lambda _: tuple(points)
    resized = glfw.set_framebuffer_size_callback(window, None)
    glfw.set_framebuffer_size_callback(window, resized)
    resized(window, *pixels)


def serve(mode, *limits):
    accepted = []
    if limits == ("egl",):
        use_egl()
    elif len(limits) == 2:
        limit_runtime(*map(int, limits))
    elif mode == Mode.AUTO:
        watch_profiles(accepted, *limits)
    frontend = open_frontend(Mode(mode), Graphics(), SIZE)
    full_screen = False
    for line in sys.stdin:
        if line.startswith("["):
            pretend_screen(*msgspec.json.decode(line))
            continue
        frame = frontend.begin_frame()
        if Button.F11 in frame.pressed:
            full_screen = not full_screen
            frontend.apply(Graphics(full_screen=full_screen))
        if surface := frontend.surface():
            draw_card(surface, len(frame.views))
        frontend.end_frame(msgspec.json.decode(line, type=Feedback))
        size = surface and (surface.width, surface.height)
        has_depth = bool(surface and surface.depth)
        corners = surface.hidden if surface and surface.hidden is not None else []
        hidden = [(*corner["tangents"].tolist(), int(corner["view"])) for corner in corners]
        lens = hidden, surface and surface.period
        report = Report(frame, frontend.mode, size, has_depth, "xr" in sys.modules, *lens, accepted)
        print(msgspec.json.encode(report).decode(), flush=True)
    frontend.close()


if __name__ == "__main__":
    try:
        serve(*sys.argv[1:])
    except UnavailableError as error:
        sys.exit(str(error))
