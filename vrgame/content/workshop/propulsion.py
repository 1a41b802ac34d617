"""What a flight computer can get from a construction's thrusters and gyroscopes.

All here has the seat's axes, and is about the centre of mass. A yard and a battle both go by it.
"""

import math
from typing import NamedTuple

import numpy as np

from vrgame.maths.kernels import Table

VANES = 0.35
"""The share of its force that a thruster can give in any direction, turning nothing."""
HARDEST = np.array([(55.0, 55.0, 55.0), (55.0, 55.0, 70.0)])
"""M/s² along each axis, then against it. It throttles back to keep within them."""
HELD = 0.7
"""The share of a ship's torque that may go to holding it straight against off-centre thrust."""
VEER = 0.45
"""The share of that which the pilot feels. It leaves enough to hold a boost."""
QUICKEST = np.radians((66.0, 66.0, 110.0))
"""The top rates of pitch, yaw and roll."""
SPIN_UP, RESPONSE = 1.0, 0.18
"""The most and the least seconds in which a ship reaches its own top rates."""
CRUISE, BRISK = (25.0, 150.0, 175.0), 50.0
"""The least, a fighter's and the most, in m/s; and a fighter's acceleration."""

_WAYS = np.array([np.eye(3), -np.eye(3)])
_TINY = 1e-9


class Drives(NamedTuple):
    """A row for each thruster or gyroscope."""

    arms: Table
    directions: Table
    forces: Table
    torques: Table


class Propulsion(NamedTuple):
    forces: Table
    """For each drive, the most that it gives along each axis, then against it: (n, 2, 3)."""
    torques: Table
    """And about each axis, either way: (n, 3)."""
    reach: Table
    """The accelerations of all together: (2, 3)."""
    twist: Table
    """The angular ones."""
    turn: Table
    """The top rates."""
    veer: Table
    """The angular acceleration that full thrust ahead brings with it."""
    kept: float
    """The share of its thrust ahead that is left once it has throttled back to fly straight."""

    @property
    def ahead(self) -> float:
        return float(self.reach[1, 2])

    @property
    def cruise(self) -> float:
        least, usual, most = CRUISE
        return min(max(usual * math.sqrt(self.ahead / BRISK), least), most)


def propulsion_of(drives: Drives, mass: float, inertia: Table) -> Propulsion:
    """`inertia` is about each axis."""
    torques = _steering(drives) + drives.torques[:, None]
    authority = torques.sum(axis=0)
    main = np.maximum(drives.directions[:, None] * ((1.0,), (-1.0,)), 0.0)
    main *= drives.forces[:, None, None]
    moments = np.cross(np.einsum("nwa,nk->wak", main, drives.arms), _WAYS)
    strain = moments / np.maximum(authority, _TINY)
    held = np.minimum(HELD / np.maximum(abs(strain).max(axis=2), _TINY), 1.0)

    vanes = VANES * drives.forces[:, None, None]
    forces = _eased(np.maximum(main * held[None], vanes), mass)
    unhindered = _eased(np.maximum(main, vanes), mass)[:, 1, 2].sum()
    totals = forces.sum(axis=0)
    used = min(held[1, 2], totals[1, 2] / max(main[:, 1, 2].sum(), _TINY))
    turn = np.minimum(authority / inertia * SPIN_UP, QUICKEST)
    twist = np.minimum(authority / inertia, turn / RESPONSE)
    kept = float(totals[1, 2] / unhindered) if unhindered else 1.0
    veer = VEER * twist * strain[1, 2] * used
    return Propulsion(forces, torques, totals / mass, twist, turn, veer, kept)


def _steering(drives: Drives) -> Table:
    """Thrusters turn a ship about an axis only as hard as others can turn it back."""
    moments = np.cross(drives.arms, drives.directions * drives.forces[:, None])
    one_way, other = np.maximum(moments, 0.0).sum(axis=0), np.maximum(-moments, 0.0).sum(axis=0)
    return np.asarray(abs(moments) * np.minimum(one_way, other) / (one_way + other + _TINY))


def _eased(forces: Table, mass: float) -> Table:
    return np.asarray(forces * np.minimum(HARDEST * mass / (forces.sum(axis=0) + _TINY), 1.0))
