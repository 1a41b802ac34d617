"""SDL's virtual joysticks, plugged into the very library that pygame has loaded."""

import ctypes as c

from vrgame.frame.device import PAD_AXES, PAD_BUTTONS
from vrgame.frontend.joysticks.sdl import load

UNKNOWN, GAMEPAD = 0, 1
HAT = {"centre": 0, "up": 1, "right": 2, "down": 4, "left": 8}

_Rumble = c.CFUNCTYPE(c.c_int, c.c_void_p, c.c_uint16, c.c_uint16)


class _Description(c.Structure):
    _fields_ = (
        *((name, c.c_uint16) for name in ("version", "type", "axes", "buttons", "hats")),
        *((name, c.c_uint16) for name in ("vendor", "product", "padding")),
        *((name, c.c_uint32) for name in ("button_mask", "axis_mask")),
        ("name", c.c_char_p),
        *((name, c.c_void_p) for name in ("user", "update", "set_player")),
        ("rumble", _Rumble),
        *((name, c.c_void_p) for name in ("rumble_triggers", "set_led", "send_effect")),
    )


class Virtual:
    """Axes and buttons count from 1, as the game's do. `rests` are its axes' first readings."""

    def __init__(self, name, axes=4, buttons=12, hats=1, rests=(), kind=UNKNOWN):
        # A symbol is looked for in an extension's own libraries too.
        self._sdl = c.CDLL(load().joystick.__file__)
        self._sdl.SDL_JoystickOpen.restype = c.c_void_p
        self.rumbles, self._rests, self._handle = [], rests, None
        name = name.encode(errors="surrogateescape")
        self._description = _Description(
            1, kind, axes, buttons, hats, name=name, rumble=_Rumble(self._rumbled)
        )
        self.plug()

    def plug(self):
        index = self._sdl.SDL_JoystickAttachVirtualEx(c.byref(self._description))
        assert index >= 0
        self._handle = c.c_void_p(self._sdl.SDL_JoystickOpen(index))
        for number, rest in enumerate(self._rests, 1):
            self.axis(number, rest)

    def unplug(self):
        sdl, handle, self._handle = self._sdl, self._handle, None
        if handle:
            present = [
                sdl.SDL_JoystickGetDeviceInstanceID(n) for n in range(sdl.SDL_NumJoysticks())
            ]
            sdl.SDL_JoystickDetachVirtual(present.index(sdl.SDL_JoystickInstanceID(handle)))
            sdl.SDL_JoystickClose(handle)

    def axis(self, number, value):
        self._sdl.SDL_JoystickSetVirtualAxis(self._handle, number - 1, round(value * 32767))

    def button(self, number, down):
        self._sdl.SDL_JoystickSetVirtualButton(self._handle, number - 1, int(down))

    def hat(self, way):
        self._sdl.SDL_JoystickSetVirtualHat(self._handle, 0, HAT[way])

    def _rumbled(self, _user, low, high):
        self.rumbles.append((low / 65535, high / 65535))
        return 0


class VirtualPad(Virtual):
    def __init__(self, name="Pad"):
        super().__init__(name, 6, 15, 0, (0, 0, 0, 0, -1, -1), GAMEPAD)

    def set(self, **controls):
        """By the game's names and signs."""
        for name, value in controls.items():
            if name in PAD_BUTTONS:
                self.button(PAD_BUTTONS.index(name) + 1, value)
            elif name.endswith("_trigger"):
                self.axis(PAD_AXES.index(name) + 1, 2 * value - 1)
            else:
                self.axis(PAD_AXES.index(name) + 1, -value if name.endswith("_y") else value)
