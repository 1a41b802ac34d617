"""`Feedback`: what a frame gives the player besides a picture."""

from msgspec import Struct

from vrgame.frame.input import Handedness
from vrgame.frame.sound import Soundscape


class Pulse(Struct, frozen=True, gc=False):
    hand: Handedness
    strength: float
    seconds: float


class Feedback(Struct, frozen=True, kw_only=True):
    pulses: tuple[Pulse, ...] = ()
    sound: Soundscape = Soundscape()
    capture_mouse: bool = False
    recentre: bool = False
    """Make where the head is now the seat's origin, changing only yaw and position."""
    track_eyes: bool = False
    track_hands: bool = False
    """The player allows these, where the headset can."""
