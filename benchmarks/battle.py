"""A moment of a battle, in terms that any engine can take up, and the rules by which it goes on."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

TICK = 1 / 60
THRUST = 30.0
"""m/s² along the nose. Every ship weighs 1 kg."""
DRAG = 0.25
"""Per second, which with `THRUST` makes a fighter's cruising speed."""
GIRTH = 0.3
"""The radius of a ship's capsule, as a share of half its length."""
CLEARANCE = 8.0
"""Metres ahead of the nose at which a bolt starts, so that its own ship does not run into it."""
BOLT_LIFE = 2.0
"""Seconds."""
BOLT_SIZE = 6.0
"""Half the length of a bolt as drawn, in metres."""

TURN, PLACE, SIZE = slice(0, 4), slice(4, 7), 7
"""The columns of a table of poses: a quaternion (xyzw), a position, and half the thing's length."""


@dataclass(frozen=True)
class Battle:
    """Axes are the game's: +Y up and -Z forward. The viewer starts behind the first ship."""

    ships: Floats
    ship_velocities: Floats
    ship_spins: Floats
    """rad/s about the world's axes."""
    rocks: Floats
    bolts: Floats
    bolt_speeds: Floats
    bolt_lives: Floats
    """Seconds left. A bolt that fades or strikes is fired again, so their number holds."""


def headings(poses: Floats) -> Floats:
    """Where each nose points."""
    x, y, z, w = poses[:, TURN].T
    return np.stack((-2 * (x * z + w * y), 2 * (w * x - y * z), 2 * (x * x + y * y) - 1), axis=1)
