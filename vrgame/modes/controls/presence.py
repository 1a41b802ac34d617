"""Which devices the player has, and which of them is in use."""

from vrgame.content.settings import MainHand
from vrgame.frame.device import Device, Kind, Make
from vrgame.frame.input import FrameInput, Grasp
from vrgame.modes.controls.devices import (
    CONTROLLERS,
    GAMEPAD,
    KEYBOARD,
    KEYS,
    ONE_CONTROLLER,
    STICKLESS,
    flying_hands,
    same_layout,
)

STIR = 0.25
"""How far an axis must go before its device counts as taken up."""
MOUSE_STIR = 4.0
"""Counts in a frame. Fewer is a knock on the desk."""


class Presence:
    def __init__(self) -> None:
        self.in_use = KEYBOARD
        self.joysticks: tuple[Make, ...] = ()
        """Gamepads included."""
        self.grasp, self.main = Grasp.TOUCH, MainHand.RIGHT
        self.hands: tuple[str, ...] = ()
        """The sides, left or right, of those that are awake."""
        self._typed = self._may_gaze = False
        self._seen: tuple[Device, ...] = ()
        self._places: dict[tuple[str, str], float] = {}

    @property
    def makes(self) -> list[Make]:
        """One for each layout that can be bound or shown. The one in use is first."""
        pad = next((make for make in self.joysticks if make.kind is Kind.GAMEPAD), GAMEPAD)
        lone = [ONE_CONTROLLER] * (len(self.hands) == 1)
        found = [KEYBOARD, CONTROLLERS, *lone, pad, *(m for m in self.joysticks if m.is_joystick)]
        found = [self.in_use if same_layout(make, self.in_use) else make for make in found]
        return sorted(found, key=lambda make: make is not self.in_use)

    @property
    def on_joystick(self) -> bool:
        """Or on a gamepad."""
        return bool(self.in_use.name)

    @property
    def joystick_works_menus(self) -> bool:
        """Pedals, a throttle or a wheel with no hat cannot, so beside them the gaze must."""
        return self.on_joystick and any(
            make.kind in (Kind.GAMEPAD, Kind.STICK) or (make.kind is Kind.WHEEL and make.hats)
            for make in self.joysticks
        )

    @property
    def empty_handed(self) -> bool:
        """In a headset, with no sign of anything else: the keyboard is in use only by default."""
        return self._may_gaze and self.in_use == KEYBOARD and not self._typed

    @property
    def steers_by_gaze(self) -> bool:
        """For want of anything else to steer with."""
        held = self.in_use in (CONTROLLERS, ONE_CONTROLLER)
        return self.empty_handed or (held and self.grasp in STICKLESS)

    def notice(self, frame: FrameInput, main: MainHand, gaze_flies: bool = True) -> None:
        self.main, self._may_gaze = main, frame.tracked and gaze_flies
        if frame.hands or self.hands:
            self._notice_hands(frame)
        if frame.joysticks is not self._seen:
            self._notice_joysticks(frame.joysticks)
        right, down = frame.mouse_motion
        if abs(right) + abs(down) > MOUSE_STIR or not KEYS.isdisjoint(frame.pressed):
            self.in_use, self._typed = KEYBOARD, True

    def _notice_hands(self, frame: FrameInput) -> None:
        hands = flying_hands(frame)
        changed = len(hands) != len(self.hands)
        if changed:
            self.hands = tuple(hand.which.name.lower() for hand in hands)
        if not hands:
            if self.in_use in (CONTROLLERS, ONE_CONTROLLER):
                self.in_use = KEYBOARD
            return
        self.grasp = hands[0].grasp
        # Controllers on the desk wake by themselves, so that alone does not displace a joystick.
        # Nor does a bare hand that comes into view displace keys that are being used.
        typing = self._typed and self.in_use == KEYBOARD and self.grasp is Grasp.BARE
        woken = changed and not (self.on_joystick or typing)
        pushed = any(abs(hand.stick[0]) + abs(hand.stick[1]) > STIR for hand in hands)
        if woken or pushed or any(name.startswith(("left_", "right_")) for name in frame.pressed):
            self.in_use = CONTROLLERS if hands[1:] else ONE_CONTROLLER

    def _notice_joysticks(self, devices: tuple[Device, ...]) -> None:
        self._seen, self.joysticks = devices, tuple([device.make for device in devices])
        if title := self.in_use.title:
            self.in_use = next((make for make in self.joysticks if make.title == title), KEYBOARD)
        for device in devices:
            if device.pressed:
                self.in_use = device.make
            for axis, value in device.axes.items():
                key = device.make.title, axis
                if abs(value - self._places.get(key, 0.0)) > STIR:
                    self._places[key], self.in_use = value, device.make
