"""What a model recipe is built into: triangles to draw and convex pieces to collide."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from vrgame.maths.kernels import Table


class Tint(IntEnum):
    """What a vertex's colour is multiplied by."""

    OWN = 0
    PAINT = 1
    TRIM = 2
    GLOW = 3
    """It gives off the instance's glow."""


class Pattern(IntEnum):
    PLAIN = 0
    PLATES = 1
    HAZARD = 2
    WINDOWS = 3
    RIBS = 4
    FABRIC = 5
    SCREEN = 6
    TREAD = 7
    PANEL = 8
    BRUSHED = 9


VERTEX = np.dtype(
    [
        ("position", "f4", 3),
        ("normal", "f4", 3),
        # The byte fields reach the surface shader as they are, from 0 to 1.
        ("colour", "u1", 4),  # sRGB, and whose colour it is: its own, the paint's or the trim's
        ("finish", "u1", 4),  # roughness, metalness, emission, pattern
        ("baked", "u1", 4),  # occlusion, curvature, soot, spare
        ("edges", "f4", 4),  # metres to four of the outer edges of its facet
    ]
)


@dataclass(frozen=True)
class Piece:
    """One convex solid of a model's collision shape."""

    points: NDArray[np.float64]
    """Its corners, (n, 3)."""
    planes: NDArray[np.float64]
    """Its faces, (n, 4): an outward normal n and a distance d, with n.x <= d inside."""


@dataclass(frozen=True)
class Model:
    vertices: Table
    solid: NDArray[np.uint32]
    """Indices of the opaque triangles, anticlockwise from outside, in a flat array."""
    glass: NDArray[np.uint32]
    pieces: tuple[Piece, ...]
