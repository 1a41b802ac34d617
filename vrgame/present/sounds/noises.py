"""`Noise`: a sound of an expedition, as it is made, before anything has come in its way."""

from enum import Enum, auto
from typing import NamedTuple

from vrgame.frame.sound import Sound
from vrgame.maths.vector import Vec


class Medium(Enum):
    """Where it is made."""

    BODY = auto()
    """By the walker's own feet and suit."""
    HELMET = auto()
    """By the instruments, which speak in the player's ear."""
    DECK = auto()
    """In the ship's air."""
    HULL = auto()
    """On the outside of the ship."""
    WEATHER = auto()
    """In a world's air, all round."""


class Noise(NamedTuple):
    sound: Sound
    medium: Medium
    place: Vec
    """In the ship's space for the deck and the hull, and otherwise in the listener's seat's."""
    gain: float = 1.0
    pitch: float = 1.0
    loops: bool = False
