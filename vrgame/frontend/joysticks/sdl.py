"""SDL's joysticks, through pygame. Nothing else of SDL is started: no window, no sound."""

import os
from contextlib import suppress
from itertools import count
from types import ModuleType
from typing import Any, NamedTuple

from vrgame.errors import UnavailableError
from vrgame.frame.device import PAD_AXES, PAD_BUTTONS, Kind, Make
from vrgame.frontend.joysticks.tracker import Tracker, guess_kind

_HINTS = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_VIDEODRIVER": "dummy",  # pygame gives no events without a video driver.
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",  # The focused window is never SDL's.
    "SDL_NO_SIGNAL_HANDLERS": "1",
    "SDL_JOYSTICK_THREAD": "1",  # On Windows, the dummy driver pumps no messages for it.
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",  # A is the lowest button on every pad.
}
_FULL = 32767


def set_hints() -> None:
    """On the game's thread, where the graphics driver cannot be reading the environment."""
    os.environ.update(_HINTS)
    # With no address, SDL's D-Bus forks to launch a bus, and a fork hangs while numpy's threads
    # are at work. This is where it would look first.
    bus = f"unix:path={os.environ.get('XDG_RUNTIME_DIR', '')}/bus"
    os.environ.setdefault("DBUS_SESSION_BUS_ADDRESS", bus)


def load() -> ModuleType:
    """The slow part of starting, which any thread may do once the hints are set."""
    try:
        import pygame
        import pygame._sdl2.controller
    except ImportError as error:
        raise UnavailableError(f"pygame-ce does not load ({error}); install it again") from None
    return pygame


class _Open(NamedTuple):
    tracker: Tracker
    joystick: Any
    controller: Any
    """Kept so that SDL goes on mapping its events, or None if it is no gamepad."""


class Sdl:
    """Only the thread that made it may use it."""

    def __init__(self) -> None:
        set_hints()
        pygame = self._pygame = load()
        self._open: dict[int, _Open] = {}
        self.trackers: tuple[Tracker, ...] = ()
        self._new: set[int] = set()
        try:
            pygame.display.init()
            pygame.joystick.init()
            pygame._sdl2.controller.init()
        except pygame.error as error:
            raise UnavailableError(f"SDL does not start ({error})") from None

    def pump(self, now: float) -> bool:
        """Bring the trackers up to date. Returns whether anything happened."""
        pygame, new, self._new = self._pygame, self._new, set()
        events = pygame.event.get()
        for event in events:
            number = getattr(event, "instance_id", -1)
            if event.type == pygame.JOYDEVICEADDED:
                self._open_all()
            elif number not in self._open:
                continue
            elif event.type == pygame.JOYDEVICEREMOVED:
                self._shut(number)
            else:
                settling = number in new or number in self._new
                self._follow(self._open[number], event, now, settling)
        return bool(events)

    def rumble(self, tracker: Tracker, low: float, high: float, seconds: float) -> None:
        for each in self._open.values():
            if each.tracker is tracker:
                each.joystick.rumble(low, high, max(round(seconds * 1000), 1))

    def close(self) -> None:
        for number in list(self._open):
            self._shut(number)
        self._pygame._sdl2.controller.quit()
        self._pygame.joystick.quit()
        self._pygame.display.quit()

    def _follow(self, source: _Open, event: Any, now: float, settling: bool) -> None:
        """While it is `settling`, a device only says how it was found: nothing was moved."""
        pygame, tracker, what = self._pygame, source.tracker, event.type
        if source.controller is not None:
            if what == pygame.CONTROLLERAXISMOTION:
                axis, value = PAD_AXES[event.axis], max(event.value / _FULL, -1.0)
                tracker.move(axis, -value if axis.endswith("_y") else value, now)
            elif what in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                down = not settling and what == pygame.CONTROLLERBUTTONDOWN
                tracker.switch(PAD_BUTTONS[event.button], down)
        elif what == pygame.JOYAXISMOTION:
            axis, value = f"axis_{event.axis + 1}", max(event.value, -1.0)
            if settling:
                tracker.rest(axis, value)
            else:
                tracker.move(axis, value, now)
        elif what == pygame.JOYHATMOTION:
            tracker.tilt(event.hat + 1, *event.value)
        elif what in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            down = not settling and what == pygame.JOYBUTTONDOWN
            tracker.switch(f"button_{event.button + 1}", down)

    def _open_all(self) -> None:
        # An event's own index is wrong if another device has come or gone since it was queued.
        pygame, pads = self._pygame, self._pygame._sdl2.controller
        for index in range(pygame.joystick.get_count()):
            with suppress(pygame.error):  # It has gone again, or is not ours to read.
                joystick = pygame.joystick.Joystick(index)
                if (number := joystick.get_instance_id()) not in self._open:
                    pad = pads.Controller(index) if pads.is_controller(index) else None
                    tracker = Tracker(self._make_of(joystick, pad is not None))
                    self._open[number] = _Open(tracker, joystick, pad)
                    self._new.add(number)
                    self.trackers += (tracker,)

    def _make_of(self, joystick: Any, is_pad: bool) -> Make:
        """It takes the lowest free number, so one that is plugged in again gets its own back."""
        name = _name_of(joystick)
        taken = {each.make.twin for each in self.trackers if each.make.name.lower() == name.lower()}
        twin = next(number for number in count(1) if number not in taken)
        axes, buttons = joystick.get_numaxes(), joystick.get_numbuttons()
        kind = Kind.GAMEPAD if is_pad else guess_kind(name, axes, buttons)
        return Make(kind, name, twin, axes, buttons, joystick.get_numhats())

    def _shut(self, number: int) -> None:
        gone = self._open.pop(number)
        if gone.controller is not None:
            gone.controller.quit()
        gone.joystick.quit()
        self.trackers = tuple(each.tracker for each in self._open.values())


def _name_of(joystick: Any) -> str:
    try:
        name = joystick.get_name() or ""
    except UnicodeDecodeError as error:  # A driver passes on whatever bytes the device gave it.
        name = error.object.decode("latin-1")
    return " ".join(name.split()) or "Joystick"
