"""Remembers where the last important sounds came from, for a pilot who cannot hear them."""

import math

import numpy as np

from vrgame.frame.moment import Moment
from vrgame.frame.sound import CUE, ONCE, Anchor, Flight, Sound
from vrgame.frame.speech import Bearing, Noise
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import unrotate
from vrgame.maths.vector import ZERO, Vec, add, along, length, store, sub, vec

MARKED = {
    Sound.SMALL_EXPLOSION: (Noise.EXPLOSION, 500),
    Sound.MEDIUM_EXPLOSION: (Noise.EXPLOSION, 900),
    Sound.LARGE_EXPLOSION: (Noise.EXPLOSION, 3000),
    Sound.ARRIVAL: (Noise.ARRIVAL, 6000),
    Sound.FLY_BY: (Noise.FLY_BY, 300),
    Sound.COLLISION: (Noise.COLLISION, 300),
    Sound.ROCK_COLLISION: (Noise.COLLISION, 300),
    Sound.LAUNCH: (Noise.LAUNCH, 900),
}
"""What each sound is called, and the metres within which it matters."""
SECONDS = 2.5
STEADY = 1.0
"""Seconds for which a mark keeps to its sound, so that a battle cannot make it spin."""

_REACH = np.dtype([("noise", "i8"), ("reach", "f8")])
_MARK = np.dtype([("time", "f8"), ("aboard", "i8"), ("position", "f8", 3), ("velocity", "f8", 3)])
"""Its position is in the level's frame or, if it was `aboard`, in the seat's space."""


class Bearings:
    """It reads the cues, so it marks nothing that could not be heard."""

    def __init__(self) -> None:
        self._reaches, self._marks = np.zeros(len(Sound), _REACH), np.zeros(len(Noise), _MARK)
        self._reaches[list(MARKED)] = list(MARKED.values())
        self._marks["time"] = -math.inf
        self.notice(Flight(np.zeros(0, CUE), ZERO, Pose(), ZERO), 0.0)  # Compile the kernel now.

    def notice(self, flight: Flight, now: float) -> None:
        ear = flight.local_from_seat.position
        _mark(self._marks, self._reaches, flight.cues, ear, flight.origin, now)

    def shown(self, moment: Moment) -> tuple[Bearing, ...]:
        seat, bearings = moment.level_from_seat, []
        for noise, time in zip(Noise, self._marks["time"].tolist(), strict=True):
            if (age := moment.time - time) < SECONDS:
                _, aboard, position, velocity = self._marks[noise].item()
                place = along(vec(position), vec(velocity), age)
                place = place if aboard else unrotate(seat.orientation, sub(place, seat.position))
                bearings.append(Bearing(noise, place, SECONDS - age))
        return tuple(bearings)


@direct_kernel
def _mark(marks: Table, reaches: Table, cues: Table, ear: Vec, origin: Vec, now: float) -> None:
    for cue in cues:
        rule, position = reaches[cue["sound"]], vec(cue["position"])
        aboard, mark = cue["anchor"] != Anchor.SPACE.value, marks[rule["noise"]]
        near = length(sub(position, ear)) < rule["reach"]
        matters = rule["noise"] == Noise.COLLISION.value if aboard else near
        if matters and cue["holder"] == ONCE and now >= mark["time"] + STEADY:
            mark["time"], mark["aboard"] = now, aboard
            store(mark["position"], position if aboard else add(position, origin))
            store(mark["velocity"], vec(cue["velocity"]))
