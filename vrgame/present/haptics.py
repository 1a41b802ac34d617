"""What the pilot's hands feel. It is read from the cues, so what is not heard is not felt."""

from typing import NamedTuple

import numpy as np

from vrgame.frame.feedback import Pulse
from vrgame.frame.input import Handedness
from vrgame.frame.sound import CUE, Anchor, Flight, Sound
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table
from vrgame.maths.vector import ZERO, Vec, length, smoothstep, sub, vec


class Feel(NamedTuple):
    strength: float
    seconds: float
    left: float = 1.0
    """The share that a right-handed pilot's left hand gets. The other is on the trigger."""
    reach: float = 0.0
    """Metres within which it is felt when it is not on the pilot's own ship."""


FEELS = {
    Sound.OWN_GUN: Feel(0.25, 0.025, left=0.0),
    Sound.TURRET: Feel(0.3, 0.04, left=0.0),
    Sound.HEAVY_GUN: Feel(0.5, 0.08),
    Sound.HIT_TICK: Feel(0.45, 0.03, left=0.0),
    Sound.KILL: Feel(0.8, 0.15, left=0.0),
    Sound.LAUNCH: Feel(0.6, 0.18),
    Sound.DECOY: Feel(0.3, 0.05),
    Sound.IGNITION: Feel(0.55, 0.3),
    Sound.SHIELD_HIT: Feel(0.35, 0.07),
    Sound.HULL_HIT: Feel(0.7, 0.14),
    Sound.CANOPY_HIT: Feel(0.7, 0.14),
    Sound.COLLISION: Feel(1.5, 0.18),
    Sound.ROCK_COLLISION: Feel(1.5, 0.18),
    Sound.SCRAPE: Feel(0.6, 0.05),
    Sound.ROCK_SCRAPE: Feel(0.7, 0.05),
    Sound.FLAK: Feel(0.4, 0.08, reach=70.0),
    Sound.SMALL_EXPLOSION: Feel(0.6, 0.15, reach=120.0),
    Sound.MEDIUM_EXPLOSION: Feel(0.8, 0.2, reach=250.0),
    Sound.LARGE_EXPLOSION: Feel(1.0, 0.35, reach=700.0),
    Sound.LANDING: Feel(0.6, 0.08),
    Sound.SEAT: Feel(0.25, 0.06),
    Sound.LATCH: Feel(0.5, 0.08),
    Sound.TOUCHDOWN: Feel(1.6, 0.25),
    Sound.WARP_START: Feel(0.4, 0.9),
    Sound.WARP_DROP: Feel(0.7, 0.3),
    Sound.ENTRY: Feel(0.7, 0.05),
    Sound.DISCOVERY: Feel(0.35, 0.12),
    Sound.START_LIGHT: Feel(0.35, 0.1),
    Sound.GATE: Feel(0.3, 0.06),
    Sound.LAP: Feel(0.45, 0.15),
    Sound.BEST_LAP: Feel(0.5, 0.3),
    Sound.GEAR_SLIP: Feel(0.3, 0.04),
    Sound.KNOCK_METAL: Feel(0.5, 0.06),
    Sound.KNOCK_WOOD: Feel(0.45, 0.06),
    Sound.KNOCK_SOFT: Feel(0.4, 0.09),
    Sound.KNOCK_GLASS: Feel(0.45, 0.04),
    Sound.ROLL_ROCK: Feel(0.16, 0.04),
    Sound.ROLL_WATER: Feel(0.14, 0.04),
    Sound.SKID: Feel(0.25, 0.04),
    Sound.SLIDE: Feel(0.18, 0.04),
    Sound.SPRING_CHARGE: Feel(0.35, 0.04),
    Sound.SPRING_THUMP: Feel(0.7, 0.09),
    Sound.SPRING_LEAP: Feel(0.7, 0.15),
}
"""At a gain of 1. No pulse is stronger than 1."""
FAINTEST = 0.08

FEEL = np.dtype([(name, "f8") for name in Feel._fields])
_HANDS = Handedness.LEFT, Handedness.RIGHT


class Haptics:
    def __init__(self) -> None:
        self._feels = np.array([FEELS.get(sound, Feel(0.0, 0.0)) for sound in Sound], FEEL)
        self._playing = dict.fromkeys(_HANDS, (0.0, 0.0))
        _strongest(np.zeros(0, CUE), self._feels, ZERO)

    def feel(self, flight: Flight, now: float, left_handed: bool = False) -> tuple[Pulse, ...]:
        """At most one for each hand. A controller drops a pulse when given the next, so a much
        weaker one waits for it to end."""
        felt = _strongest(flight.cues, self._feels, flight.local_from_seat.position)
        if felt[1][0] < FAINTEST:
            return ()
        pulses = []
        hands = _HANDS[::-1] if left_handed else _HANDS
        for hand, (strength, seconds) in zip(hands, felt, strict=True):
            playing, until = self._playing[hand]
            if strength >= FAINTEST and (now >= until or strength > playing / 2):
                self._playing[hand] = strength, now + seconds
                pulses.append(Pulse(hand, strength, seconds))
        return tuple(pulses)


@direct_kernel
def _strongest(
    cues: Table, feels: Table, ear: Vec
) -> tuple[tuple[float, float], tuple[float, float]]:
    """The strength and the seconds for the left hand, then the right."""
    left = right = (0.0, 0.0)
    for cue in cues:
        feel = feels[cue["sound"]]
        strength = min(feel["strength"] * cue["gain"] * (1.0 - cue["blocked"]), 1.0)
        if cue["anchor"] == Anchor.SPACE.value:
            distance = length(sub(vec(cue["position"]), ear))
            strength *= smoothstep(feel["reach"], 0.0, distance) if feel["reach"] else 0.0
        if strength * feel["left"] > left[0]:
            left = strength * feel["left"], feel["seconds"]
        if strength > right[0]:
            right = strength, feel["seconds"]
    return left, right
