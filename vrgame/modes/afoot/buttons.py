"""The deck's buttons: pressed by a fingertip, a ray, a resting gaze or the key for "use"."""

import math
from collections.abc import Callable
from typing import NamedTuple

from msgspec import structs

from vrgame.content.decks import Deck, Job
from vrgame.frame.commands import Device
from vrgame.frame.feedback import Pulse
from vrgame.frame.input import Button, FrameInput
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees, rotate
from vrgame.maths.vector import Vec, along, dot, length, sub
from vrgame.modes.bindings import Press, Switch
from vrgame.modes.intent import Intent
from vrgame.ui.panel import Panel
from vrgame.ui.pointer import Dwell, Pointer, Pointers, Source
from vrgame.ui.spaces import frame_in

PRESSES: dict[Job, Press] = {
    Job.SIT: Device.SEAT,
    Job.RAMP: Device.RAMP,
    Job.AIRLOCK: Device.AIRLOCK,
    Job.OPTIONS: Switch.OPTIONS,
}
REACH = 2.6
"""Metres from the head."""
UNIT = 0.02
"""Of a button's panel, in metres."""
FACE, AIMED, SEAT = 0.1, 0.17, 1.5
"""Metres from its middle within which a finger is on it, a ray is, and "use" takes the seat."""
PROUD = 0.03
"""How far its face stands from its place."""


class Plate(NamedTuple):
    """In the ship's space."""

    job: Job
    panel: Panel
    normal: Vec


class Buttons:
    def __init__(self, deck: Deck | None, feet: Vec) -> None:
        """A ship with no deck gets a hologram to climb in by, beside those `feet`."""
        self.hologram = None if deck else _beside(feet)
        self.plates = [_plate(b.does, b.at, b.turn) for b in deck.button] if deck else []
        self.plates += [self.hologram] if self.hologram else []
        self.plate: Plate | None = None
        """The one that is pointed at."""
        self.progress = 0.0
        self._pointers, self._dwell = Pointers(), Dwell()
        self.pointer: Pointer | None = None

    def forget(self) -> None:
        """What is under the gaze must be left before it can be pressed."""
        self._dwell, self.plate, self.progress = Dwell(), None, 0.0

    def read(
        self,
        frame: FrameInput,
        ship_from_seat: Pose,
        reachable: Callable[[Vec], bool],
        dwells: bool,
        seconds: float,
    ) -> Intent | None:
        """`seconds` is any clock that never runs backwards."""
        before, self.plate, self.pointer = self.plate, None, None
        plate = self._nearest(ship_from_seat.apply(frame.head.position))
        if plate and (self.hologram or reachable(along(plate.panel.centre, plate.normal, 0.12))):
            used = not frame.tracked or Button.MOUSE_LEFT in frame.pressed
            frame = structs.replace(frame, mouse_ray=frame.gaze if used else None)
            pointers = self._pointers.read(frame_in(ship_from_seat, frame), plate.panel, seconds)
            pointers = [_widened(each, plate) for each in pointers]
            self.pointer = next((each for each in pointers if _is_on(each, plate)), None)
            self.plate = plate if self.pointer else None
        pointer, plate = self.pointer, self.plate
        gazed = dwells and pointer is not None and pointer.source is Source.GAZE
        self.progress = self._dwell.progress(plate if gazed else None, seconds)
        if pointer is None or plate is None:
            return None
        if pointer.clicked or self.progress == 1:
            self._dwell, self.progress = Dwell(), 0.0
            pulses = (Pulse(pointer.hand, 0.7, 0.04),) if pointer.hand else ()
            return Intent(presses=(PRESSES[plate.job],), pulses=pulses)
        if pointer.hand and plate is not before:
            return Intent(pulses=(Pulse(pointer.hand, 0.15, 0.02),))
        return None

    def _nearest(self, head: Vec) -> Plate | None:
        def distance(plate: Plate) -> float:
            offset = sub(head, plate.panel.centre)
            return length(offset) if dot(offset, plate.normal) > 0 else math.inf

        nearest = min(self.plates, key=distance, default=None)
        return nearest if nearest and distance(nearest) < REACH else None


def _plate(job: Job, at: Vec, turn: Vec) -> Plate:
    right, up, normal = (
        rotate(from_degrees(turn), axis) for axis in ((UNIT, 0, 0), (0, UNIT, 0), (0, 0, 1))
    )
    return Plate(job, Panel(along(at, normal, PROUD), right, up), normal)


def _beside(feet: Vec) -> Plate:
    side = math.copysign(1.0, feet[0])
    return _plate(Job.SIT, (feet[0] - 0.7 * side, feet[1] + 1.45, feet[2]), (0.0, 90 * side, 0.0))


def _widened(pointer: Pointer, plate: Plate) -> Pointer:
    """The seat answers from farther round its button than any panel reaches."""
    if pointer.source is not Source.MOUSE:
        return pointer
    return structs.replace(pointer, spot=plate.panel.hit(pointer.ray))


def _is_on(pointer: Pointer, plate: Plate) -> bool:
    reach = FACE if pointer.source is Source.FINGER else AIMED
    if plate.job is Job.SIT and pointer.source is Source.MOUSE:
        reach = SEAT
    return pointer.spot is not None and max(map(abs, pointer.spot)) * UNIT < reach
