"""What a model recipe is built into: triangles to draw and convex pieces to collide.

`shaders/hull/surface.glsl` decodes the vertices; the renderer declares these constants to it.
"""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from vrgame.maths.kernels import Table

MAX_EMISSION = 40
GRAIN_OCTAVES = 16
"""The span of pattern sizes that a byte holds, in doublings, centred on one metre."""
NO_EDGE = 1000.0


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
    PANEL = 2
    HAZARD = 3
    RIBS = 4
    TREAD = 5
    FABRIC = 6
    WINDOWS = 7
    SCREEN = 8
    NUMBER = 9
    ROCK = 10
    EMBERS = 11


VERTEX = np.dtype(
    [
        ("position", "f4", 3),
        ("normal", "f4", 3),
        # The byte fields reach the surface shader as they are, from 0 to 1.
        ("colour", "u1", 4),  # the square roots of red, green and blue; `Tint`
        ("finish", "u1", 4),  # roughness, metalness, root of emission / MAX_EMISSION, `Pattern`
        # What is see-through has no metalness: that byte is how translucent it is, 0 for glass.
        ("baked", "u1", 4),  # openness to light, wear, soot, log of the pattern's size
        # Curvature: metres to its facet's left, right, lower and upper convex edges; 0 on a bevel.
        ("edges", "f4", 4),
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
class Detail:
    """A simpler stand-in for a model's opaque triangles, with vertices of its own."""

    solid: NDArray[np.uint32]
    """Indices into the model's vertices."""
    error: float
    """Metres: all but a hundredth of its surface is this near to the model's, and the reverse."""


@dataclass(frozen=True)
class Model:
    vertices: Table
    solid: NDArray[np.uint32]
    """Indices of the opaque triangles, anticlockwise from outside, in a flat array."""
    glass: NDArray[np.uint32]
    pieces: tuple[Piece, ...]
    coarser: tuple[Detail, ...] = ()
    """Finest first, each with about a quarter of the triangles of the one before."""
