"""What working a control gives in one frame: a press for the ship, a click and a pulse."""

from typing import NamedTuple

from vrgame.frame.feedback import Pulse
from vrgame.frame.handling import Click
from vrgame.frame.input import Handedness
from vrgame.frame.sound import Sound
from vrgame.maths.vector import Vec
from vrgame.modes.bindings import Press


class Feel(NamedTuple):
    sound: Sound
    strength: float
    seconds: float
    pitch: float = 1.0


class Answers:
    def __init__(self) -> None:
        self.presses: tuple[Press, ...] = ()
        self.pulses: tuple[Pulse, ...] = ()
        self.clicks: tuple[Click, ...] = ()

    def give(
        self, hand: Handedness | None, feel: Feel, place: Vec, press: Press | None = None
    ) -> None:
        """A mouse is no `hand`, and feels nothing."""
        self.clicks += (Click(feel.sound, place, feel.pitch),)
        if hand:
            self.pulses += (Pulse(hand, feel.strength, feel.seconds),)
        if press is not None:
            self.presses += (press,)
