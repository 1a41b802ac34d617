"""How a hand lies round OpenXR's grip pose. Frontends and the gloves agree by these figures."""

from vrgame.frame.input import Handedness
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees
from vrgame.maths.vector import Vec

GRIP_FROM_FIST = Pose(orientation=from_degrees((-70.0, 0.0, 0.0)))
"""A fist's space has the grip's origin, with -Z from wrist to knuckles and the thumb on top."""

FINGERTIPS: dict[Handedness, Vec] = {
    Handedness.LEFT: (-0.02, -0.102, -0.073),
    Handedness.RIGHT: (0.02, -0.102, -0.073),
}
"""The tip of a pointing index finger, in the grip's space."""


def fingertip_of(which: Handedness, seat_from_grip: Pose) -> Vec:
    return seat_from_grip.apply(FINGERTIPS[which])
