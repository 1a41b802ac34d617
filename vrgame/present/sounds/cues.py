"""Writes cues, each by the path that the rule gives it. One that has no path is left out.

Here a solid is a ship or a rock, named by its handle, and the only air is the cabin's.
"""

from typing import NamedTuple

import numpy as np

from vrgame.frame.snapshot import NOBODY, row_of
from vrgame.frame.sound import Anchor, Path
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import quat, unrotate
from vrgame.maths.vector import FORWARD, ZERO, Vec, length, smoothstep, store, sub, vec
from vrgame.present.sounds.paths import path_between
from vrgame.sim.contact.proxies import MAX_RESIDENTS

CABIN_AIR = 0
AT_HAND, DECKS_AWAY = 10.0, 45.0
"""Metres from the seat between which its own ship's structure comes to dull a sound."""
BULKHEADS = 0.8
"""How much they block at most."""

LISTENER = np.dtype(
    [
        ("ship", "i8"),
        ("seat", "f8", 3),  # in that ship's space
        ("ear", "f8", 3),  # this and the next are in the level's frame
        ("velocity", "f8", 3),
        ("outside", "i8"),  # the body of air beyond the hull: the cabin's own, in a film
        ("touched", "i8", MAX_RESIDENTS),  # its ship, and whatever that lies against
    ]
)


class Sheet(NamedTuple):
    cues: Table
    """It has room for all that is about to be written."""
    used: Table
    """One number: the rows in use."""
    listener: Table
    """One row."""


class Source(NamedTuple):
    """Something out in space, in the level's frame."""

    position: Vec
    velocity: Vec
    solid: int


@shared
def path_from(sheet: Sheet, solid: int) -> int:
    """Of a sound that is made outside the cabin."""
    listener = sheet.listener[0]
    return path_between(listener["outside"], solid, CABIN_AIR, listener["touched"])


@shared
def from_seat(sheet: Sheet, ships: Table, point: Vec) -> Vec:
    """A point of the level in the seat's space; just ahead, once the ship is lost."""
    listener = sheet.listener[0]
    row = row_of(ships, listener["ship"])
    if row == NOBODY:
        return FORWARD
    offset = sub(point, vec(ships[row]["position"]))
    return sub(unrotate(quat(ships[row]["orientation"]), offset), vec(listener["seat"]))


@shared
def in_cabin(sheet: Sheet, sound: int, holder: int, place: Vec, gain: float, pitch: float) -> None:
    """Made in the air that the listener breathes. `place` is in the seat's space."""
    listener = sheet.listener[0]
    path = path_between(CABIN_AIR, listener["ship"], CABIN_AIR, listener["touched"])
    _write(sheet, sound, holder, path, place, gain, pitch)


@shared
def on_hull(sheet: Sheet, sound: int, holder: int, place: Vec, gain: float, pitch: float) -> None:
    """Made on the listener's own ship, outside the cabin."""
    path, distance = path_from(sheet, sheet.listener[0]["ship"]), length(place)
    gain /= 1.0 + max(distance - AT_HAND, 0.0) / DECKS_AWAY
    cue = _write(sheet, sound, holder, path, place, gain, pitch)
    cue["blocked"] = BULKHEADS * smoothstep(AT_HAND, DECKS_AWAY, distance)


@shared
def in_space(
    sheet: Sheet, sound: int, holder: int, source: Source, gain: float, pitch: float
) -> None:
    path = path_from(sheet, source.solid)
    cue = _write(sheet, sound, holder, path, source.position, gain, pitch)
    cue["anchor"] = Anchor.SPACE.value
    store(cue["velocity"], source.velocity)


@shared
def _write(
    sheet: Sheet, sound: int, holder: int, path: int, position: Vec, gain: float, pitch: float
) -> Row:
    cue = sheet.cues[sheet.used[0]]
    sheet.used[0] += path != Path.NONE.value
    cue["sound"], cue["anchor"], cue["holder"] = sound, Anchor.CABIN.value, holder
    cue["gain"], cue["pitch"], cue["path"], cue["blocked"] = gain, pitch, path, 0.0
    store(cue["position"], position)
    store(cue["velocity"], ZERO)
    return cue
