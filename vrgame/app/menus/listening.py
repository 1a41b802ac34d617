"""The page that waits for a control to be moved."""

import math
from collections.abc import Callable

from vrgame.content.language import tr
from vrgame.frame.device import Make
from vrgame.frame.input import Button, FrameInput
from vrgame.modes.bindings import ACTIONS
from vrgame.modes.controls.binding import Part, Route
from vrgame.modes.controls.capture import PATIENCE, Capture, Caught
from vrgame.modes.controls.devices import ESCAPES, device_like
from vrgame.modes.controls.names import device_name
from vrgame.modes.controls.presence import Presence
from vrgame.ui.menu import Menu
from vrgame.ui.page import Page

_LEAVING = frozenset({Button.MOUSE_LEFT, Button.ENTER, Button.PAD_ACCEPT, Button.PAD_BACK})


class Listening:
    """An analogue action is asked for its positive way, and then, unless that took a whole axis,
    for its negative one. `apart` takes only half of an axis."""

    def __init__(
        self,
        menu: Menu,
        presence: Presence,
        make: Make,
        action: str,
        apart: bool,
        done: Callable[[Route], None],
    ) -> None:
        self._menu, self._presence, self._make = menu, presence, make
        self._action, self._apart, self._done = action, apart, done
        self._capture = Capture(lever=action == "throttle" and not apart, axes=action != "pause")
        self._first: Caught | None = None
        self._until: float | None = None
        self._left = PATIENCE

    def page(self) -> Page:
        action = ACTIONS[self._action]
        title = action.ends[self._first is None] if action.ends else action.label
        if self._first:
            form = tr("Now the other way. With none in {seconds} s, only the first is bound.")
        else:
            form = tr("{device}: move or press the control. To cancel, wait {seconds} s.")
        subtitle = form.format(device=device_name(self._make), seconds=math.ceil(self._left))
        return Page(tr(title), subtitle=subtitle, listen=self._listen)

    def _listen(self, frame: FrameInput) -> bool:
        self._until = self._until or frame.time + PATIENCE
        before, self._left = self._left, self._until - frame.time
        device = device_like(self._make, frame, self._presence.main)
        escaped = frame.pressed & ESCAPES or any(d.pressed & ESCAPES for d in frame.joysticks)
        elsewhere = frame.pressed & _LEAVING and not (device and device.pressed)
        if escaped or elsewhere:
            self._menu.back()
        elif self._left <= 0:
            self._finish(self._first and Route(self._first.source, None, self._first.chord))
        elif device and frame.focused and (caught := self._capture.watch(device, frame.time)):
            self._take(caught)
        else:
            # Only a dwell or a fingertip is left to reach Back.
            return math.ceil(before) != math.ceil(self._left) or bool(frame.pressed)
        return True

    def _take(self, caught: Caught) -> None:
        (source, chord), first = caught, self._first
        sprung = source.part in (Part.PLUS, Part.MINUS) and not source.control.endswith("_trigger")
        if first:
            if source.overlaps(first.source):
                self._capture = Capture()
            else:
                self._finish(Route(first.source, source, first.chord))
        elif not ACTIONS[self._action].ends or (
            self._action == "throttle" and source.part.is_lever
        ):
            self._finish(Route(source, None, chord))
        elif sprung and not self._apart:
            self._finish(Route.along(source.control, source.part is Part.MINUS, chord))
        else:
            self._first, self._capture, self._until = caught, Capture(), None

    def _finish(self, route: Route | None) -> None:
        self._menu.back()
        if route:
            self._done(route)
