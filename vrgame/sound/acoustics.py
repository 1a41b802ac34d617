"""What the way to the ear does to a sound: it lowers it, dulls it and shifts its pitch."""

import math

from vrgame.frame.sound import Anchor, Path
from vrgame.maths.kernels import Row, shared
from vrgame.maths.quaternion import Quat, unrotate
from vrgame.maths.vector import ZERO, Vec, length, scale, sub, vec

SPEED_OF_SOUND = 900.0
"""Metres a second. Air's would turn two fighters passing head on into a shriek."""
FASTEST_HEARD = 450.0

SHELF = 5000.0
"""Hz. EFX's filter is a shelf of second order here. Given a gain g, it is flat up to SHELF * √g
and falls by 12 dB an octave from there, so a small gain makes a true low-pass of it."""
CONTACT_CUTOFF = 320.0
"""Hz that solids pass."""
BLOCKED_CUTOFF = 900.0
"""Hz that get round something which wholly hides a sound."""
BLOCKED_GAIN = 0.4
HAZE = 700.0
"""Metres over which a sound loses half of its amplitude at `SHELF`."""

Seat = tuple[Vec, Quat, Vec]
"""The seat's local position, orientation and velocity."""


@shared
def distance_of(cue: Row, seat: Seat) -> float:
    outside = cue["anchor"] == Anchor.SPACE.value
    return length(sub(vec(cue["position"]), seat[0])) if outside else 0.0


@shared
def carrying(sound: Row, distance: float) -> float:
    """The sound's gain at a distance."""
    return float(sound["gain"] / math.sqrt(1 + 3 * (distance / sound["reach"]) ** 2))


@shared
def passing(blocked: float) -> float:
    """The share of a sound's amplitude that gets past what is in the way."""
    return 1 - (1 - BLOCKED_GAIN) * blocked


@shared
def dullness(cue: Row, distance: float) -> float:
    """The filter's loss at `SHELF`, in nepers."""
    dulled = math.log(1 + distance / HAZE) + 2 * math.log(SHELF / BLOCKED_CUTOFF) * cue["blocked"]
    if cue["path"] == Path.CONTACT.value:
        dulled = max(dulled, 2 * math.log(SHELF / CONTACT_CUTOFF))
    return float(dulled)


@shared
def from_seat(cue: Row, seat: Seat) -> tuple[Vec, Vec]:
    """A cue's position and velocity in the seat's space."""
    if cue["anchor"] != Anchor.SPACE.value:
        return vec(cue["position"]), ZERO
    position, orientation, velocity = seat
    moving = sub(vec(cue["velocity"]), velocity)
    moving = scale(moving, FASTEST_HEARD / max(length(moving), FASTEST_HEARD))
    offset = sub(vec(cue["position"]), position)
    return unrotate(orientation, offset), unrotate(orientation, moving)
