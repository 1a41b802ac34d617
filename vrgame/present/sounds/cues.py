"""Writes cues into a table that has room for them. Each writer returns the new count."""

from vrgame.frame.sound import Anchor, Path
from vrgame.maths.kernels import Table, shared
from vrgame.maths.vector import ZERO, Vec, store


@shared
def in_cabin(
    cues: Table, count: int, sound: int, holder: int, position: Vec, gain: float, pitch: float
) -> int:
    cue = cues[count]
    cue["sound"], cue["anchor"], cue["holder"] = sound, Anchor.CABIN.value, holder
    cue["gain"], cue["pitch"] = gain, pitch
    cue["path"], cue["blocked"] = Path.AIR.value, 0.0
    store(cue["position"], position)
    store(cue["velocity"], ZERO)
    return count + 1


@shared
def in_space(
    cues: Table,
    count: int,
    sound: int,
    holder: int,
    motion: tuple[Vec, Vec],
    gain: float,
    pitch: float,
) -> int:
    """`motion` is a position and a velocity."""
    in_cabin(cues, count, sound, holder, motion[0], gain, pitch)
    cues[count]["anchor"] = Anchor.SPACE.value
    store(cues[count]["velocity"], motion[1])
    return count + 1
