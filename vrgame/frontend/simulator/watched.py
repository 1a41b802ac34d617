"""The simulator in a window, with both eyes side by side."""

from msgspec.structs import replace

from vrgame.content.settings import Graphics
from vrgame.frame.feedback import Feedback
from vrgame.frame.input import Button, FrameInput
from vrgame.frame.scene import Surface
from vrgame.frontend.desk import STILL, Desk, DeskInput
from vrgame.frontend.eyes import LONGEST_STEP, ray_across
from vrgame.frontend.interface import Mode
from vrgame.frontend.panes import Panes
from vrgame.frontend.simulator import keys
from vrgame.frontend.simulator.headset import SimulatedHeadset
from vrgame.frontend.simulator.legend import Legend
from vrgame.frontend.simulator.pacing import Pacer
from vrgame.frontend.simulator.puppet import Puppet
from vrgame.frontend.window import Window
from vrgame.maths.pose import Pose


class Watched:
    """It only shows: someone else is wearing the headset."""

    mode = Mode.SIM

    def __init__(self, window: Window, desk: Desk, headset: SimulatedHeadset) -> None:
        self._window, self._desk, self._headset = window, desk, headset
        self._panes, self._pacer = Panes(window, eyes=2), Pacer()
        window.set_vsync(False)  # The headset's rate sets the pace, whatever the monitor's.

    def begin_frame(self) -> FrameInput:
        time = self._pacer.wait(self._headset.rate)
        return replace(self._frame(time, self._desk.poll()), closing=self._window.closing)

    def surface(self) -> Surface | None:
        return self._panes.surface()

    def end_frame(self, feedback: Feedback) -> None:
        self._headset.take(feedback)
        self._panes.show()

    def apply(self, graphics: Graphics) -> None:
        self._window.set_full_screen(graphics.full_screen)

    def close(self) -> None:
        self._window.close()

    def _frame(self, time: float, desk: DeskInput) -> FrameInput:
        return self._headset.frame(time, self._panes.measure())


class Worked(Watched):
    """The mouse and keys wear the headset, and the game gets what is left of them."""

    def __init__(self, window: Window, desk: Desk, headset: SimulatedHeadset) -> None:
        super().__init__(window, desk, headset)
        self._puppet = Puppet(headset)
        self._legend = Legend(headset, self._puppet)
        self._last = headset.frame(0.0, self._panes.measure())

    def end_frame(self, feedback: Feedback) -> None:
        puppet = self._puppet
        self._desk.capture(puppet.dragging or (feedback.capture_mouse and not puppet.has_mouse))
        self._headset.take(feedback)
        self._panes.show(lambda: self._legend.show(self._window.pixels[1]))

    def _frame(self, time: float, desk: DeskInput) -> FrameInput:
        puppet = self._puppet
        self._legend.lists_keys ^= keys.HELP in desk.pressed
        lent = keys.WITH_CONTROL if Button.CONTROL in desk.held | desk.pressed else frozenset()
        own = replace(desk, pressed=desk.pressed - lent)
        puppet.move(own, self._ray(desk), min(time - self._last.time, LONGEST_STEP))
        frame = self._last = self._headset.frame(time, self._panes.measure(), desk.focused)
        if not frame.focused:
            return frame
        kept, mouse = puppet.kept - lent, not (puppet.has_mouse or desk.looking)
        return replace(
            frame,
            held=frame.held | (desk.held - kept),
            pressed=frame.pressed | (desk.pressed - kept),
            mouse_motion=desk.motion if mouse else STILL,
            mouse_ray=self._ray(desk) if mouse else None,
            scroll=desk.scroll if mouse else 0.0,
            typed="" if (desk.held | desk.pressed) & kept else desk.typed,
        )

    def _ray(self, desk: DeskInput) -> Pose | None:
        """Through the cursor, in the latest picture."""
        return ray_across(self._last.views, *desk.cursor) if desk.cursor else None
