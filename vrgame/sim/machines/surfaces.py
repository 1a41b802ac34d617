"""How each footing grips, bounces and drags."""

from typing import NamedTuple

import numpy as np

from vrgame.content.footing import Footing
from vrgame.maths.kernels import shared

RUBBER = 1.2
"""The friction of the material that `grip` is for."""


class Surface(NamedTuple):
    grip: float
    """The friction of a tyre on it."""
    bounce: float
    """That of a contact is the geometric mean of this and the part's."""
    rolling: float
    """The share of its load with which it holds a rolling tyre back."""

    @property
    def friction(self) -> float:
        """As a material's: that of a contact is the geometric mean of the two."""
        return self.grip**2 / RUBBER


SURFACES = {
    Footing.METAL: Surface(0.98, 0.3, 0.012),
    Footing.GRATING: Surface(0.98, 0.2, 0.015),
    Footing.MATTING: Surface(1.0, 0.05, 0.02),
    Footing.ROCK: Surface(0.95, 0.4, 0.018),
    Footing.SAND: Surface(0.75, 0.01, 0.04),
    Footing.ICE: Surface(0.18, 0.2, 0.008),
    Footing.GRASS: Surface(0.65, 0.04, 0.03),
    Footing.WATER: Surface(0.45, 0.0, 0.1),
    Footing.ROAD: Surface(1.1, 0.2, 0.012),
}

GRIPS, _, ROLLING = np.ascontiguousarray(np.array([SURFACES[each] for each in Footing]).T)
"""By footing, for kernels."""
FRIGID_GRIP, SMALL_WORLD = 0.55, 2.0
"""A tyre's on the ice of a world with less gravity than that, where it is too cold to be wet."""
_ICE = Footing.ICE.value


@shared
def grip_of(footing: int, gravity: float) -> float:
    return FRIGID_GRIP if footing == _ICE and gravity < SMALL_WORLD else float(GRIPS[footing])
