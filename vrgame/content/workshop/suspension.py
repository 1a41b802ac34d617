"""Where the pieces of a road wheel are, for any travel, steering angle and turn.

Its mount, arms, coil and knuckle are made for one size of tyre, and scaled. They are laid out with
+X outboard and +Y up, and then turned about the part's Y, which is its axle.
"""

import math
from enum import IntEnum
from typing import NamedTuple

from vrgame.maths.kernels import shared
from vrgame.maths.quaternion import IDENTITY, Quat, about, multiply, rotate, unrotate
from vrgame.maths.vector import UP, Vec

MADE_RADIUS, MADE_WIDTH = 0.4, 0.3
ARM, COIL = 0.3, 0.4
"""Their models' lengths."""
PIVOT, TOWER = (0.05, 0.09), (0.085, 0.355)
"""From the middle of the mount's back: the upper arm's pivot, and the top of the coil."""
BALL = (-0.14, 0.125)
"""The upper arm's other end, from the hub. The lower arm is its mirror image."""
PERCH = 0.55
"""How far along the lower arm the coil stands."""
_X, _Z = (1.0, 0.0, 0.0), (0.0, 0.0, 1.0)


class Limb(IntEnum):
    TYRE = 0
    MOUNT = 1
    UPPER_ARM = 2
    LOWER_ARM = 3
    COIL = 4
    KNUCKLE = 5
    HEAT = 6
    """The glow of its brake disc."""


LIMB_MODELS = "wheel-mount", "wheel-arm", "wheel-arm", "wheel-coil", "wheel-knuckle", "wheel-heat"
"""Of each but the tyre, which is the part's own."""


class Stance(NamedTuple):
    """As a `WHEEL` row has it."""

    up: Vec
    travel: float
    steer: float
    turn: float


@shared
def at_rest(orientation: Quat) -> Stance:
    """Upright, however the part has been turned about its axle."""
    x, _, z = unrotate(orientation, UP)
    if abs(z) > abs(x) - 1e-6:
        return Stance((0.0, 0.0, 1.0 if z > 1e-6 else -1.0), 0.0, 0.0, 0.0)
    return Stance((math.copysign(1.0, x), 0.0, 0.0), 0.0, 0.0, 0.0)


@shared
def limb_of(limb: int, size: Vec, width: float, stance: Stance) -> tuple[Vec, Quat, Vec]:
    """Its position and orientation in the part's space, and the scale of each of its axes."""
    tall, wide = 0.5 * size[0] / MADE_RADIUS, width / MADE_WIDTH
    back, hub = -0.5 * size[1], 0.5 * (size[1] - width)
    heading = math.atan2(stance.up[2], -stance.up[0])
    frame = multiply(about(UP, heading), about(_Z, 0.5 * math.pi))
    x, y, turn, ratio = hub, stance.travel, about(UP, stance.steer), (wide, tall, tall)
    if limb == Limb.MOUNT.value:
        x, y, turn, ratio = back, 0.0, IDENTITY, (tall, tall, tall)
    elif Limb.UPPER_ARM.value <= limb <= Limb.COIL.value:
        side = tall if limb == Limb.UPPER_ARM.value else -tall
        x, y = back + tall * PIVOT[0], side * PIVOT[1]
        out, rise = hub + wide * BALL[0] - x, stance.travel + side * BALL[1] - y
        lean, ratio = math.atan2(rise, out), (math.hypot(out, rise) / ARM, tall, tall)
        if limb == Limb.COIL.value:
            x, y = x + PERCH * out, y + PERCH * rise
            out, rise = back + tall * TOWER[0] - x, tall * TOWER[1] - y
            lean, ratio = math.atan2(-out, rise), (tall, math.hypot(out, rise) / COIL, tall)
        turn = about(_Z, lean)
    elif limb == Limb.TYRE.value:
        turn = multiply(turn, multiply(about(_X, stance.turn), about(_Z, -0.5 * math.pi)))
        ratio = tall, wide, tall
    return rotate(frame, (x, y, 0.0)), multiply(frame, turn), ratio
