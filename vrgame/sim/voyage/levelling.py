"""Brings the nose to the horizon for a pilot who is coming down with hands off."""

import math

from vrgame.frame.landing import Landing
from vrgame.frame.navigation import Regime
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.quaternion import Quat, unrotate
from vrgame.maths.vector import UP, clamp
from vrgame.sim.voyage.stick import GAIN, TURNING

LEVEL = math.radians(0.2)


def levelling(orientation: Quat, regime: Regime, landing: Landing) -> float:
    """A rate of pitch. In an entry a nose that is down is left so: the ground is in view."""
    _, up, back = unrotate(orientation, UP)
    pitch = math.atan2(-back, abs(up))
    is_landing = regime is Regime.SURFACE and landing.gear > 0.0 and landing.carrier == NOBODY
    is_wanted = pitch > 0.0 if regime is Regime.ENTRY else is_landing and not landing.resting
    return clamp(-GAIN * pitch, -TURNING, TURNING) if is_wanted and abs(pitch) > LEVEL else 0.0
