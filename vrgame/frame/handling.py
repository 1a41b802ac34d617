"""`Handling`: what the pilot's hands are doing to the cockpit's controls, for it to be shown."""

from msgspec import Struct

from vrgame.frame.input import Handedness
from vrgame.frame.sound import Sound
from vrgame.maths.pose import Pose
from vrgame.maths.vector import ZERO, Vec


class Click(Struct, frozen=True, gc=False):
    sound: Sound
    place: Vec
    """In the seat's space."""
    pitch: float = 1.0


class Handling(Struct, frozen=True, gc=False):
    side: float = 1.0
    """1 with the stick on the right, and -1 with it on the left."""
    stabilisers: bool = True
    tilt_rolls: bool = False
    slide: float | None = None
    """Metres ahead of the throttle's detent. None when it is to follow the ship's speed."""
    on_stick: Handedness | None = None
    on_throttle: Handedness | None = None
    tilt: Vec = ZERO
    """Of a stick that is held, in radians about the seat's axes."""
    near: int = 0
    """A bit for each `Knob` that a hand is near; after those, the stick and the throttle."""
    pushed: int = 0
    """A bit for each `Knob` that is held down."""
    pointing: tuple[float, float] = (0.0, 0.0)
    """How far the left glove and the right have come to point, as they near a knob."""
    heeded: bool = False
    """The pilot faces the switchboard."""
    cursor: Vec | None = None
    """Where the look of a pilot with a mouse meets it."""
    on_rim: tuple[Pose | None, Pose | None] = (None, None)
    """In the hands' space, the pieces of a steering wheel that the left and the right hold."""


UNTOUCHED = Handling()
