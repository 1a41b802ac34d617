"""The reverberation of each `Room`."""

from typing import NamedTuple

from vrgame.frame.sound import Room
from vrgame.sound import openal


class Reverb(NamedTuple):
    """EFX's parameters, in the order of their numbers from `REVERB_DENSITY` on."""

    density: float
    """From 0 to 1. OpenAL takes the room's size from it."""
    diffusion: float
    gain: float
    high_gain: float
    decay: float
    """Seconds to fall by 60 dB."""
    high_decay: float
    """As a share of `decay`."""
    early_gain: float
    early_delay: float
    """Seconds."""
    late_gain: float
    late_delay: float
    """Seconds after the early reflections."""


REVERBS = {
    Room.OPEN: Reverb(0.0, 1.0, 0.0, 1.0, 0.1, 1.0, 0.0, 0.0, 0.0, 0.0),
    Room.CABIN: Reverb(0.1, 1.0, 0.55, 0.6, 0.22, 0.7, 0.6, 0.003, 0.5, 0.004),
    Room.BRIDGE: Reverb(0.3, 0.9, 0.7, 0.55, 0.9, 0.6, 0.8, 0.012, 1.2, 0.015),
    Room.HANGAR: Reverb(1.0, 0.8, 0.8, 0.5, 4.0, 0.5, 0.6, 0.05, 1.5, 0.05),
    Room.DECK: Reverb(0.2, 0.9, 0.6, 0.6, 0.45, 0.7, 0.7, 0.007, 0.8, 0.008),
    Room.HOLD: Reverb(0.5, 0.85, 0.7, 0.65, 1.3, 0.65, 0.8, 0.015, 1.2, 0.02),
}


class Rooms:
    """One effect slot. When it is given another room, OpenAL lets the last one's tail ring out."""

    def __init__(self) -> None:
        al = self._al = openal.library()
        (self.slot,) = openal.generate(al.alGenAuxiliaryEffectSlots, 1).tolist()
        names = openal.generate(al.alGenEffects, len(REVERBS)).tolist()
        self._effects = dict(zip(REVERBS, names, strict=True))
        self._room, self._ringing = Room.OPEN, 0.0
        for room, effect in self._effects.items():
            al.alEffecti(effect, openal.EFFECT_TYPE, openal.EFFECT_REVERB)
            for parameter, value in enumerate(REVERBS[room], openal.REVERB_DENSITY):
                al.alEffectf(effect, parameter, value)

    def enter(self, room: Room, seconds: float) -> None:
        """Call it each frame, `seconds` after the last."""
        self._ringing -= seconds
        # OpenAL can sound two rooms at once, and would cut a tail off to start a third.
        if room is not self._room and self._ringing <= 0:
            left, self._room = REVERBS[self._room], room
            self._ringing = left.early_delay + left.late_delay + left.decay
            self._al.alAuxiliaryEffectSloti(self.slot, openal.SLOT_EFFECT, self._effects[room])
