"""`Driver`: turns each frame's input into where a driver's controls stand."""

from collections.abc import Sequence
from typing import NamedTuple

from vrgame.content.settings import Controls
from vrgame.content.workshop.vehicle import Vehicle
from vrgame.frame.commands import Fly, Steer
from vrgame.frame.feedback import Pulse
from vrgame.frame.input import FrameInput
from vrgame.frame.sound import Sound
from vrgame.maths.vector import ZERO, clamp
from vrgame.modes.bindings import Context
from vrgame.modes.controls.devices import devices_in
from vrgame.modes.controls.layouts import Layouts
from vrgame.modes.controls.reader import Reader, Reading
from vrgame.modes.driving import easing
from vrgame.modes.intent import Intent
from vrgame.modes.levers import Levers, limited
from vrgame.modes.seated import SENDER

PRESSED = 0.1
"""So much throttle lets the parking brake off."""
_STEERING, _THROTTLE = ("steer", "yaw", "strafe"), ("drive", "thrust", "throttle")


def context_of(vehicle: Vehicle) -> Context:
    return Context.TAXI if vehicle.flight else Context.DRIVE


class Wish(NamedTuple):
    """What a way of driving other than the bindings asks."""

    steering: float | None = None
    throttle: float | None = None
    brake: float = 0.0
    held: frozenset[str] = frozenset()
    """This and the next are actions."""
    struck: tuple[str, ...] = ()
    pulses: tuple[Pulse, ...] = ()
    sound: Sound | None = None

    @property
    def intent(self) -> Intent:
        """What of it is not for the construction."""
        presses = Reading({}, set(), list(self.struck)).presses
        return Intent(presses=presses, pulses=self.pulses, sound=self.sound)


class Driver:
    def __init__(self, layouts: Layouts, found: Steer, context: Context) -> None:
        """`found` is how the controls were left."""
        self._reader = Reader(layouts, context)
        self.parking, self.lock = found.parking, found.lock
        self.struck: list[str] = []
        """The actions that were pressed in the last frame."""
        self.let_go()

    def let_go(self) -> None:
        self._reader.let_go()
        self.steering = self.throttle = self._brake = 0.0
        self.pan = 0.0, 0.0
        """Of a stick that moves the view."""
        self.levers, self.is_busy = Levers(), False
        self._held: set[str] = set()
        self._pace, self._was_idle, self._tapped = easing.KEYED_STEERING, True, False

    def read(
        self, frame: FrameInput, controls: Controls, seconds: float, wishes: Sequence[Wish] = ()
    ) -> list[Intent]:
        """Gives what is not for the construction. An earlier wish counts before a later."""
        bound = self._reader.sense(devices_in(frame, controls.hand), frame.time)
        of = bound.amounts.get
        self.struck = [*bound.struck, *(name for wish in wishes for name in wish.struck)]
        self._held = bound.held.union(*(wish.held for wish in wishes))
        self._tapped |= "fire" in self._held
        self._work(bound, wishes, seconds)
        self._brake = min(max([of("brake", 0.0), *(wish.brake for wish in wishes)]), 1.0)
        self.pan = of("turn", 0.0), of("tilt", 0.0)
        look = limited((of("look_across", 0.0), of("look_up", 0.0), 0))
        move = limited((0.0, max(of("rise", 0.0), 0.0), -self.throttle))
        self.levers = Levers(move, ZERO, "boost" in self._held and self.throttle > 0, look=look[:2])

        own = Intent(presses=bound.presses, sound=Sound.SWITCH if self._switch() else None)
        return [*(wish.intent for wish in wishes), own]

    def rest(self) -> None:
        """Park, unless the throttle is down."""
        self.parking |= self._was_idle

    def steer(self, tick: int, lights: bool) -> Steer:
        return Steer(
            SENDER,
            tick,
            throttle=self.throttle,
            steering=self.steering,
            brake=self._brake,
            parking=self.parking,
            jump="hop" in self._held,
            lock=self.lock,
            clutch="clutch" in self._held,
            lights=lights,
        )

    def fly(self, tick: int) -> Fly:
        """For its thrusters and guns. A tap between two ticks still fires."""
        fire, self._tapped = self._tapped or "fire" in self._held, False
        return Fly(SENDER, tick, self.levers.move, boost=self.levers.boost, fire=fire)

    def _work(self, bound: Reading, wishes: Sequence[Wish], seconds: float) -> None:
        steering, throttle = (
            clamp(sum(bound.amounts.get(name, 0.0) for name in names), -1.0, 1.0)
            for names in (_STEERING, _THROTTLE)
        )
        self.is_busy = bool(throttle or bound.amounts.get("brake"))
        turned = next((wish.steering for wish in wishes if wish.steering is not None), None)
        if steering:
            is_keyed = not bound.keyed.isdisjoint(_STEERING)
            self._pace = easing.KEYED_STEERING if is_keyed else easing.STEERING
        if turned is None or steering:
            self.steering = easing.eased(self.steering, steering, self._pace, seconds)
        else:
            self.steering, self._pace = turned, easing.KEYED_STEERING
        pace = easing.THROTTLE if bound.keyed.isdisjoint(_THROTTLE) else easing.KEYED_THROTTLE
        throttle = throttle or next((wish.throttle for wish in wishes if wish.throttle), 0.0)
        self.throttle = easing.eased(self.throttle, throttle, pace, seconds)

    def _switch(self) -> bool:
        """Whether anything was. A throttle that was already down leaves the parking brake on."""
        before, is_idle = (self.parking, self.lock), abs(self.throttle) < PRESSED
        self.parking = self.parking != ("parking" in self.struck)
        self.parking &= is_idle or not self._was_idle
        self.lock = self.lock != ("lock" in self.struck)
        self._was_idle = is_idle
        return before != (self.parking, self.lock) or "headlights" in self.struck
